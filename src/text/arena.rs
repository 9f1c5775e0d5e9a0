//! The result of a match.

use super::report::printed;
use super::style::Style;
use crate::ch6::Score;
use crate::play::arena::Match;
use crate::play::error::PlayError;
use crate::play::player::Player;
use crate::play::results::{Played, Share, shortest_loss};

/// How many forfeits of one player are listed one by one.
const MAX_FORFEITS: usize = 3;

/// The whole report. Its last line has the first player's name as it was `typed`.
///
/// `saved` are the names of the games' files, if they have any.
pub fn results(
    style: Style,
    contest: &Match,
    games: &[Played],
    typed: &Player,
    saved: &[String],
) -> String {
    let [first, second] = &contest.players;
    let output = games.iter().map(|played| played.printed.as_str());
    let mut text = printed(&output.filter(|text| !text.is_empty()).take(4).collect::<String>());
    text += &format!("{}\n", message!(arena_title { first, second, shape: contest.shape }));
    for (player, lost) in [(first, true), (second, false)] {
        let mut count = 0;
        for (played, number) in games.iter().zip(1..) {
            if let Some(PlayError::Program(_, fault)) = played.forfeit.as_deref()
                && played.is_lost() == lost
            {
                count += 1;
                if count <= MAX_FORFEITS {
                    text += &style.prose(message!(arena_forfeit { player, number, fault }));
                }
            }
        }
        if count > MAX_FORFEITS {
            text +=
                &style.prose(message!(arena_more_forfeits { player, count: count - MAX_FORFEITS }));
        }
    }
    let Share { measured, low, high } = Share::of(games);
    text += &style.prose(message!(arena_share {
        share: format!("{:.0}", measured * 100.0),
        low: (low * 100.0).floor(),
        high: (high * 100.0).ceil()
    }));
    text += &style.prose(match (low > 0.5, high < 0.5) {
        (true, _) => message!(arena_stronger),
        (_, true) => message!(arena_weaker),
        _ => message!(arena_undecided),
    });
    if let Some(file) = saved.first() {
        text += &style.prose(message!(arena_saved { count: saved.len(), file }));
    }
    if let Some(index) = shortest_loss(games) {
        let Played { mark, moves, .. } = &games[index];
        let game = match saved.get(index) {
            Some(file) if file.contains(' ') => &format!("\"{file}\""),
            Some(file) => file,
            None => "--loss",
        };
        let random = contest.random_moves();
        let loss = message!(arena_shortest_loss {
            number: index + 1,
            mark,
            moves: moves.len(),
            random,
            game
        });
        text += &format!("{loss}\n");
    }
    let mut score = Score::new();
    games.iter().for_each(|played| score.add(played.outcome, played.mark));
    format!("{text}{typed}: {score}\n")
}
