//! The result of a match.

use super::report::{counted, printed, thousands};
use super::style::Style;
use crate::play::player::Player;
use crate::play::results::{Results, Share};

/// How many forfeits of one player are told one by one.
const MAX_FORFEITS: usize = 3;

/// The whole report. Its last line has the first player's name as it was `typed`.
///
/// `saved` are the names of the games' files, if they have any.
pub fn results(style: Style, results: &Results, typed: &Player, saved: &[String]) -> String {
    let [first, second] = &results.players;
    let output = results.games.iter().map(|played| played.printed.as_str());
    let mut text = printed(&String::from_iter(output.filter(|text| !text.is_empty()).take(4)));
    text += &format!("{first} against {second} on {}\n", results.shape);
    let mut notes = Vec::from_iter((0..2).flat_map(|side| forfeits(results, side)));
    notes.push(sureness(results));
    if let Some(file) = saved.first() {
        notes.push(format!("Saved {}, from {file} on.", counted(saved.len(), "game")));
    }
    text += &style.prose(&notes.join("\n"));
    if let Some(index) = results.shortest_loss() {
        let played = &results.games[index];
        let game = match saved.get(index) {
            Some(file) if file.contains(' ') => format!("\"{file}\""),
            Some(file) => file.clone(),
            None => "--loss".to_string(),
        };
        text += &format!(
            "Its shortest loss is game {}, as {}, in {} ({} of them random).\n\
             See it yourself:  review {game}   or   load {game}\n",
            thousands(index as u64 + 1),
            played.mark,
            counted(played.moves.len(), "move"),
            results.random_moves
        );
    }
    text + &format!("{typed}: {}\n", results.score())
}

/// The games that the first player (0) or the second (1) lost by a fault.
fn forfeits(results: &Results, side: usize) -> Vec<String> {
    let player = &results.players[side];
    let games = results.games.iter().zip(1..).filter(|(played, _)| played.is_lost() == (side == 0));
    let mut faults = games.filter_map(|(played, number)| Some((played.forfeit.as_ref()?, number)));
    let tell = |(fault, number)| format!("{player} forfeits game {}: {fault}.", thousands(number));
    let mut lines = Vec::from_iter(faults.by_ref().take(MAX_FORFEITS).map(tell));
    if let more @ 1.. = faults.count() {
        lines.push(format!("{player} forfeits {}.", counted(more, "more game")));
    }
    lines
}

fn sureness(results: &Results) -> String {
    let Share { measured, low, high } = Share::of(&results.games);
    let verdict = match (low > 0.5, high < 0.5) {
        (true, _) => "So it is the stronger player.",
        (_, true) => "So it is the weaker player.",
        _ => "So this match does not show which player is stronger.",
    };
    format!(
        "The first took {:.0}% of the points. In the long run: {}% to {}%, 95% sure.\n{verdict}",
        measured * 100.0,
        (low * 100.0).floor(),
        (high * 100.0).ceil()
    )
}
