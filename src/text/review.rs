//! The review of a game: its mistakes, and the one that settled it.

use super::board::board;
use super::record::name;
use super::report::counted;
use super::style::{Style, Tone, wrap};
use crate::ch1::Outcome;
use crate::engine::{Mistake, Review, Value, Verdict};
use crate::play::{Cell, Game};

pub fn review(style: Style, game: &Game, review: &Review) -> String {
    let moves = counted(game.record().moves.len(), "move");
    let mut text = format!("Review of {moves} on {}\n", game.shape());
    if let Some(turn) = review.turning_point() {
        let heads = row(["move", "played", "before it", "after it", "better"].map(String::from));
        text += &format!("{}\n", style.paint(&heads, Tone::Faint));
        text.extend(review.mistakes.iter().map(|mistake| entry(game, mistake) + "\n"));
        text += &turning_point(style, game, turn);
    }
    text + &style.prose(match (review.mistakes.is_empty(), review.exact) {
        (true, true) => "No move threw away a win or a draw. That is proved.",
        (false, true) => "Every position is proved, so there is no other mistake.",
        (true, false) => "The engine found no mistake, but that is only its opinion.",
        (false, false) => "Not every position is proved, so there may be other mistakes.",
    }) + if review.exact { "" } else { "A longer `--time` may prove more.\n" }
}

fn row([number, played, before, after, better]: [String; 5]) -> String {
    format!("{number:>4}  {played:<11}{before:<16}{after:<16}{better}")
}

fn entry(game: &Game, mistake: &Mistake) -> String {
    let worth = |Verdict { value, proved }| {
        let value = match value {
            Value::Win => "win",
            Value::Draw if proved => "draw",
            Value::Draw => "even",
            Value::Loss => "loss",
        };
        format!("{value} ({})", if proved { "proved" } else { "opinion" })
    };
    row([
        (mistake.index + 1).to_string(),
        format!("{} {}", mistake.mark, name(game, mistake.played)),
        worth(mistake.before),
        worth(mistake.after),
        name(game, mistake.better),
    ])
}

/// The board before `mistake`, and where each of the two moves leads.
fn turning_point(style: Style, game: &Game, mistake: &Mistake) -> String {
    let mut before = game.clone();
    while before.record().moves.len() > mistake.index {
        before.undo();
    }
    let note = |cell| match cell {
        _ if cell == mistake.played => Some(('?', Tone::Bad)),
        _ if cell == mistake.better => Some(('!', Tone::Good)),
        _ => None,
    };
    format!(
        "\nThe turning point is move {}: {} took the ?, and the ! was better.\n{}{}{}",
        mistake.index + 1,
        mistake.mark,
        board(style, &before, false, &note),
        sequel(style, &before, '?', mistake.after, &mistake.refutation),
        sequel(style, &before, '!', mistake.before, &mistake.line),
    )
}

/// What the first move of `line` is worth in `game`, and the play that shows it.
fn sequel(style: Style, game: &Game, sign: char, verdict: Verdict, line: &[Cell]) -> String {
    let claim = match (verdict.value, verdict.proved) {
        (Value::Win, true) => "is proved to win",
        (Value::Draw, true) => "is proved to draw",
        (Value::Loss, true) => "is proved to lose",
        (Value::Win, false) => "seems to win, in the engine's opinion",
        (Value::Draw, false) => "seems to leave the game even, in the engine's opinion",
        (Value::Loss, false) => "seems to lose, in the engine's opinion",
    };
    let first = line.first().map_or(String::new(), |&cell| name(game, cell));
    if !verdict.proved {
        return format!("{sign} {first} {claim}.\n");
    }
    let (mut game, mut moves) = (game.clone(), Vec::new());
    for &cell in line {
        // The no-break space keeps a mark and its cell on one line.
        moves.push(format!("{}\u{a0}{}", game.turn(), name(&game, cell)));
        game.play(cell).expect("the engine's line is legal");
    }
    let end = match game.outcome() {
        Outcome::Won(mark) => format!("and {mark} has won"),
        Outcome::Draw => "and the board is full".to_string(),
        Outcome::Ongoing => "and so on".to_string(),
    };
    let text = format!("{sign} {first} {claim}: {}, {end}.", moves.join(", "));
    wrap(&text, style.width(), "", "  ").replace('\u{a0}', " ") + "\n"
}
