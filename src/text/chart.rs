//! The chart of MENACE learning: a bar for each stage.

use super::style::{Style, Tone};
use crate::message::thousands;
use crate::play::training::{TEST_GAMES, TrainingStage};

/// The shades differ, so that the chart can be read without colour.
const SHADES: [(&str, Tone); 3] = [("█", Tone::Good), ("▒", Tone::Faint), ("░", Tone::Bad)];
/// The columns that the numbers on both sides of a bar take.
const LABELS: usize = 29;

pub fn chart(style: Style, stages: &[TrainingStage]) -> String {
    let width = style.width().saturating_sub(LABELS).clamp(10, 40);
    let title = message!(train_title { games: TEST_GAMES });
    let mut text = format!(
        "{title}\n{:>9}  {:width$}   {}\n",
        message!(train_practice),
        "",
        message!(train_columns)
    );
    for TrainingStage { practised, results } in stages {
        text += &format!("{:>9}  ", thousands(*practised as u64));
        // Each part's end is rounded, and not its length, so that every bar is as long.
        let mut games = 0;
        let mut drawn_to = 0;
        for (count, (shade, tone)) in results.iter().zip(SHADES) {
            games += count;
            let end = share(games, width);
            text += &style.paint(shade.repeat(end - drawn_to), tone);
            drawn_to = end;
        }
        for &count in results {
            text += &format!("{:>5}%", share(count, 100));
        }
        text.push('\n');
    }
    let [won, drawn, lost] = SHADES.map(|(shade, tone)| style.paint(shade, tone));
    format!("{text}{:11}{}\n", "", message!(train_legend { won, drawn, lost }))
}

/// So many test games as a part of `whole`, rounded.
fn share(games: usize, whole: usize) -> usize {
    (games * whole + TEST_GAMES / 2) / TEST_GAMES
}
