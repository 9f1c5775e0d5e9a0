//! The review of a game: its mistakes, and the one that decided it.

use super::board::{board, cell_name};
use super::style::{Style, Tone};
use crate::ch1::Outcome;
use crate::engine::{GameValue, Mistake, Review, Variation};
use crate::message::{Key, Message, keys, list};
use crate::play::Game;

pub fn review(style: Style, game: &Game, Review { mistakes, exact }: &Review) -> String {
    let count = game.record().moves.len();
    let mut text = format!("{}\n", message!(review_title { count, shape: game.shape }));
    if let Some(Mistake { index, played, better }) = mistakes.last() {
        text += &format!("{}\n", style.paint(message!(review_columns), Tone::Faint));
        text.extend(mistakes.iter().map(|mistake| row(game, mistake)));

        let before = before_move(game, *index);
        let note = |cell| match cell {
            _ if cell == played.moves[0] => Some(('?', Tone::Bad)),
            _ if cell == better.moves[0] => Some(('!', Tone::Good)),
            _ => None,
        };
        text += &format!(
            "\n{}\n{}{}{}",
            message!(review_turning_point { number: index + 1, mark: before.turn() }),
            board(style, &before, false, &note),
            explain(style, &before, '?', played),
            explain(style, &before, '!', better),
        );
    }
    text + &style.prose(match (mistakes.is_empty(), exact) {
        (true, true) => message!(review_none_proved),
        (false, true) => message!(review_all_proved),
        (true, false) => message!(review_none_found),
        (false, false) => message!(review_some_proved),
    })
}

fn before_move(game: &Game, index: usize) -> Game {
    let mut before = game.clone();
    while before.record().moves.len() > index {
        before.history.undo();
    }
    before
}

/// What a variation is worth: a label for the table, and a sentence.
fn worth(variation: &Variation) -> (Key, Key) {
    match (variation.rating.value(), variation.rating.proved) {
        (GameValue::Win, true) => (keys::review_win, keys::review_wins),
        (GameValue::Draw, true) => (keys::review_draw, keys::review_draws),
        (GameValue::Loss, true) => (keys::review_loss, keys::review_loses),
        (GameValue::Win, false) => (keys::review_likely_win, keys::review_seems_to_win),
        (GameValue::Draw, false) => (keys::review_even, keys::review_seems_even),
        (GameValue::Loss, false) => (keys::review_likely_loss, keys::review_seems_to_lose),
    }
}

fn row(game: &Game, Mistake { index, played, better }: &Mistake) -> String {
    format!(
        "{:>4}  {} {:<9}{:<16}{:<16}{}\n",
        index + 1,
        before_move(game, *index).turn(),
        cell_name(game, played.moves[0]),
        worth(better).0,
        worth(played).0,
        cell_name(game, better.moves[0]),
    )
}

/// What the first move of `variation` is worth in `game`, and the play that shows it.
fn explain(style: Style, game: &Game, sign: char, variation: &Variation) -> String {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for &cell in &variation.moves {
        // The no-break space keeps a mark and its cell on one line.
        moves.push(format!("{}\u{a0}{}", game.turn(), cell_name(&game, cell)));
        game.history.play(cell);
    }
    let moves = list(moves, keys::list_comma);
    let play = match game.outcome() {
        Outcome::Won(mark) => message!(review_play_won { moves, mark }),
        Outcome::Draw => message!(review_play_drawn { moves }),
        Outcome::Ongoing => message!(review_play_goes_on { moves }),
    };
    let cell = cell_name(&game, variation.moves[0]);
    let claim = Message::new(worth(variation).1, &[("cell", &cell), ("play", &play)]);
    style.wrap(format!("{sign} {claim}"), "", "  ").replace('\u{a0}', " ") + "\n"
}
