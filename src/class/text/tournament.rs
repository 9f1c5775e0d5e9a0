//! A tournament's table.

use super::notes::name;
use crate::class::tournament::{Forfeit, Standing, Tournament};
use crate::text::refusal::fault;
use crate::text::report::counted;
use crate::text::style::{Style, Tone, wrap};

/// The name comes last in a row, so that no name can push the numbers out of line.
pub fn standings(style: Style, tournament: &Tournament, table: &[Standing]) -> String {
    let (shape, games) = (tournament.shape, counted(tournament.games, "game"));
    let head = style.paint("rank  points    won  drawn   lost  student", Tone::Strong);
    let mut text = format!("{shape}, {games} for each pair\n{head}\n");
    for standing in table {
        let rank = 1 + table.partition_point(|other| other.half_points() > standing.half_points());
        let (points, [won, drawn, lost]) =
            (standing.half_points() as f64 / 2.0, standing.score.counts());
        let student = name(&standing.student.name);
        text += &format!("{rank:>4}{points:>8.1}{won:>7}{drawn:>7}{lost:>7}  {student}\n");
    }
    for Standing { student, forfeits, .. } in table {
        let Some((games, forfeit)) = forfeits else { continue };
        let why = match forfeit {
            Forfeit::NotFound => "step 4.7 was not handed in".to_string(),
            Forfeit::NotStarted => "step 4.7 is not started".to_string(),
            Forfeit::Unreadable => "no file for step 4.7 can be read; `grade` says why".to_string(),
            Forfeit::DoesNotCompile => "its file does not compile".to_string(),
            Forfeit::UsesOwnModel => "its moves come from the model answer".to_string(),
            Forfeit::NoMove(bad) => {
                format!("`{}` {}", bad.function, fault(bad).lines().next().unwrap_or_default())
            }
        };
        let line = format!("{} forfeits {}: {why}", name(&student.name), counted(*games, "game"));
        text += &(wrap(&line, style.width(), "", "  ") + "\n");
    }
    text
}
