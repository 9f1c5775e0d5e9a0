//! What a wrong alpha-beta search did with its window. Each known slip is run on the same small
//! positions, and is named if it visits as many as the learner's search does in every one.

use crate::course::syllabus::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    WindowUnchanged,
    WindowNotSwapped,
    WindowNotNegated,
    WindowWideOpen,
    ScoreNotNegated,
    AlphaNeverRaised,
    CutsOnlyAbove,
    CutsBelow,
}

const SLIPS: [(&str, Slip); 8] = [
    ("window_unchanged", Slip::WindowUnchanged),
    ("window_not_swapped", Slip::WindowNotSwapped),
    ("window_not_negated", Slip::WindowNotNegated),
    ("window_wide_open", Slip::WindowWideOpen),
    ("not_negated", Slip::ScoreNotNegated),
    ("alpha_never_raised", Slip::AlphaNeverRaised),
    ("cuts_only_above", Slip::CutsOnlyAbove),
    ("cuts_below", Slip::CutsBelow),
];

pub fn slip(cases: &[Case]) -> Option<Record> {
    let small = || cases.iter().filter(|case| case.board().moves().len() <= 5);
    let fits = |case: &Case, slip, stays_inside| {
        let position = Counted::new(case.board(), case.number(3) as u64);
        let [alpha, beta] = [1, 2].map(|at| case.word(at).parse().expect("a score"));
        search(&position, alpha, beta, slip, stays_inside);
        case.yours()["visited"] == position.visited().into()
    };
    let is_it = |slip| [false, true].iter().any(|&form| small().all(|case| fits(case, slip, form)));
    SLIPS.into_iter().find(|&(_, slip)| is_it(slip)).map(|(name, _)| Record::new(name))
}

/// A right search may return the best score that it saw, or one that stays inside the window.
fn search(position: &Counted, mut alpha: i32, beta: i32, slip: Slip, stays_inside: bool) -> i32 {
    if let Some(score) = position.final_score() {
        return score;
    }
    let mut best = if stays_inside { alpha } else { -ch4::INFINITY };
    for cell in position.moves() {
        let (low, high) = match slip {
            Slip::WindowUnchanged => (alpha, beta),
            Slip::WindowNotSwapped => (-alpha, -beta),
            Slip::WindowNotNegated => (beta, alpha),
            Slip::WindowWideOpen => (-ch4::INFINITY, ch4::INFINITY),
            _ => (-beta, -alpha),
        };
        let value = search(&position.after(cell), low, high, slip, stays_inside);
        best = best.max(if slip == Slip::ScoreNotNegated { value } else { -value });
        let raised = alpha.max(best);
        if slip != Slip::AlphaNeverRaised {
            alpha = raised;
        }
        let cuts = match slip {
            Slip::CutsOnlyAbove => raised > beta,
            Slip::CutsBelow => raised <= beta,
            _ => raised >= beta,
        };
        if cuts {
            return if stays_inside { beta } else { best };
        }
    }
    best
}
