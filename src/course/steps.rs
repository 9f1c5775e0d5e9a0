//! The syllabus. Ids are permanent, because learners' files carry them.

use std::fmt;
use std::time::Duration;

use super::{Part, checks};

/// Each chapter's folder.
pub const CHAPTERS: [&str; 4] = ["ch1_tic_tac_toe", "ch2_spiral", "ch3_any_board", "ch4_search"];

/// A lesson, an exercise, a check and a model answer, under one name.
pub struct Step {
    /// Such as `1.3`.
    pub id: &'static str,
    /// Such as `win`.
    pub name: &'static str,
    /// The chapter's folder.
    pub chapter: &'static str,
    /// The whole lesson file.
    pub lesson: &'static str,
    /// The chapter's module.
    pub model: &'static str,
    /// A command that puts the learner's new code to use.
    pub showcase: &'static str,
    pub(super) check: &'static str,
    parts: fn() -> Vec<Part>,
}

macro_rules! step {
    ($folder:ident, $chapter:literal, $number:literal, $name:ident, $showcase:literal) => {
        Step {
            id: concat!($chapter, ".", $number),
            name: stringify!($name),
            chapter: stringify!($folder),
            lesson: include_str!(concat!(
                "../../exercises/",
                stringify!($folder),
                "/ex",
                $chapter,
                "_",
                $number,
                "_",
                stringify!($name),
                ".md"
            )),
            model: include_str!(concat!(
                "../chapters/",
                stringify!($folder),
                "/",
                stringify!($name),
                ".rs"
            )),
            showcase: $showcase,
            check: include_str!(concat!("checks/", stringify!($name), ".rs")),
            parts: checks::$name::parts,
        }
    };
}

/// Every step, in order.
#[rustfmt::skip]
pub static STEPS: [Step; 28] = [
    step!(ch1_tic_tac_toe, 1, 1, init, "try 1.1 8"),
    step!(ch1_tic_tac_toe, 1, 2, list, "try 1.2 XO./.X./..."),
    step!(ch1_tic_tac_toe, 1, 3, win, "try 1.3 XO./OX./..X X"),
    step!(ch1_tic_tac_toe, 1, 4, place, "try 1.4 0"),
    step!(ch1_tic_tac_toe, 1, 5, outcome, "try 1.5 XOX/OXO/OXX"),
    step!(ch1_tic_tac_toe, 1, 6, duel, "try 1.6"),
    step!(ch1_tic_tac_toe, 1, 7, autosele, "new vs mine:1.7"),
    step!(ch1_tic_tac_toe, 1, 8, versus, "try 1.8"),
    step!(ch2_spiral, 2, 1, walls, "try 2.1 5"),
    step!(ch2_spiral, 2, 2, turn, "try 2.2 up 3 4"),
    step!(ch2_spiral, 2, 3, fill, "try 2.3 6"),
    step!(ch2_spiral, 2, 4, print, "try 2.4 10x10"),
    step!(ch2_spiral, 2, 5, rectangle, "try 2.5 3x7 cw"),
    step!(ch2_spiral, 2, 6, formula, "try 2.6 1000000000 123456789 987654321"),
    step!(ch3_any_board, 3, 1, menu, "try 3.1"),
    step!(ch3_any_board, 3, 2, grid, "try 3.2 3x5 2 4"),
    step!(ch3_any_board, 3, 3, display, "try 3.3 XO.../..X../....."),
    step!(ch3_any_board, 3, 4, player, "try 3.4"),
    step!(ch3_any_board, 3, 5, random, "arena mine:3.5 textbook"),
    step!(ch3_any_board, 3, 6, winner, "try 3.6 XXO./.XO./..O./.... 3"),
    step!(ch3_any_board, 3, 7, game, "try 3.7"),
    step!(ch4_search, 4, 1, tree, "try 4.1 .../.../..."),
    step!(ch4_search, 4, 2, forks, "audit mine:4.2"),
    step!(ch4_search, 4, 3, minimax, "new vs mine:4.3"),
    step!(ch4_search, 4, 4, alphabeta, "try 4.4 .../.../..."),
    step!(ch4_search, 4, 5, memo, "try 4.5 .../.../..."),
    step!(ch4_search, 4, 6, bitboard, "try 4.6 XX./.O./... X"),
    step!(ch4_search, 4, 7, champion, "new 11x11 vs mine:4.7"),
];

impl Step {
    /// The step that is called `1.3`, `win`, `ex1_3` or `ex1_3_win`, or that has this file.
    pub fn find(word: &str) -> Option<&'static Step> {
        let word = word.to_lowercase();
        let word = word.rsplit(['/', '\\']).next()?.trim_end_matches(".rs").trim_end_matches(".md");
        let id = word.trim_start_matches("ex").replace('_', ".");
        STEPS.iter().find(|step| step.id == id || step.name == word || step.stem() == word)
    }

    /// The step after this one.
    pub fn next(&self) -> Option<&'static Step> {
        STEPS.iter().skip_while(|step| step.id != self.id).nth(1)
    }

    /// Such as `ex1_3_win`.
    pub fn stem(&self) -> String {
        format!("ex{}_{}", self.id.replace('.', "_"), self.name)
    }

    /// The learner's file, from the top of the course folder.
    pub fn file(&self) -> String {
        format!("exercises/{}/{}.rs", self.chapter, self.stem())
    }

    /// The lesson's file.
    pub fn lesson_file(&self) -> String {
        format!("exercises/{}/{}.md", self.chapter, self.stem())
    }

    /// The model answer's file.
    pub fn model_file(&self) -> String {
        format!("src/chapters/{}/{}.rs", self.chapter, self.name)
    }

    /// The check, one part for each function.
    pub fn parts(&self) -> Vec<Part> {
        (self.parts)()
    }

    /// Whether the exercise does so much work that optimising it saves time.
    pub(super) fn searches(&self) -> bool {
        matches!(self.name, "tree" | "minimax" | "alphabeta" | "memo" | "champion")
    }

    /// How long one call may take before it counts as a hang.
    pub(super) fn patience(&self) -> Duration {
        Duration::from_secs(match self.name {
            "champion" => 10,
            _ if self.searches() => 4,
            _ => 2,
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.id, self.name)
    }
}
