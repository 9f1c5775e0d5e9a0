//! The chart of MENACE learning: a bar for each stage.

use super::report::thousands;
use super::style::{Style, Tone};
use crate::play::training::{Stage, TEST_GAMES};

/// The shades differ, so that the chart can be read without colour.
const SHADES: [(&str, Tone); 3] = [("█", Tone::Good), ("▒", Tone::Faint), ("░", Tone::Bad)];
/// The columns that the numbers on both sides of a bar take.
const LABELS: usize = 29;

pub fn chart(style: Style, stages: &[Stage]) -> String {
    let width = style.width().saturating_sub(LABELS).clamp(10, 40);
    let [won, drawn, lost] = SHADES.map(|(shade, tone)| style.paint(shade, tone));
    let mut text = format!(
        "MENACE plays itself. Each bar is a test of {} games against random.\n\
         {:>9}  {:width$}   won drawn  lost\n",
        thousands(TEST_GAMES as u64),
        "practice",
        ""
    );
    for Stage { practised, results } in stages {
        text += &format!("{:>9}  ", thousands(*practised as u64));
        // Each part's end is rounded, and not its length, so that every bar is as long.
        let (mut games, mut drawn_to) = (0, 0);
        for (count, (shade, tone)) in results.iter().zip(SHADES) {
            games += count;
            let end = share(games, width);
            text += &style.paint(&shade.repeat(end - drawn_to), tone);
            drawn_to = end;
        }
        text.extend(results.map(|count| format!("{:>5}%", share(count, 100))));
        text.push('\n');
    }
    text + &format!("{:11}{won} won   {drawn} drawn   {lost} lost\n", "")
}

/// So many test games as a part of `whole`, rounded.
fn share(games: usize, whole: usize) -> usize {
    (games * whole + TEST_GAMES / 2) / TEST_GAMES
}
