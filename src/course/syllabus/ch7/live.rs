//! Step 7.8. Each game waits until the probe lets it end, so the order is fixed.
//!
//! The probes block, or pause for longer and longer. Steady polling would look like work on a busy
//! machine, and the judge would then take a call that hangs for a slow one.

use super::seasons::lists_of;
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const ORDER: &[Param] = &[Param::Words("order", "2 1")];

/// A probe that starts one game for each word. The words are the games' numbers, in the order in
/// which they may end, and `2:panics` is a game that panics. `end(i)` lets that of word `i` end,
/// and `thread_of(i)` waits until it has begun. After `true`, the last game takes a moment to end.
macro_rules! with_games {
    ($lingers:literal, |$board:ident, $words:ident, $end:ident, $thread_of:ident| $body:expr) => {
        probe!(|args| {
            use std::thread::{self, ThreadId};
            let mut $words = args.rest();
            $words.retain(|&word| word != "none");
            let mut order = sorted($words.clone());
            order.dedup();
            if order.len() < $words.len() || order.len() > 50 {
                return Err(message!(arg_order));
            }
            let caller = thread::current().id();
            let mut gates = Vec::new();
            let mut games: Vec<ch7::LiveGame> = Vec::new();
            for word in &order {
                let name = word.trim_end_matches(":panics").to_string();
                Args::new(&name).number(1..=99).map_err(|_| message!(arg_order))?;
                let panics = name != *word;
                let lingers = $lingers && $words.last() == Some(word);
                let gate = std::sync::Arc::new((
                    std::sync::OnceLock::<()>::new(),
                    std::sync::OnceLock::<ThreadId>::new(),
                ));
                gates.push(gate.clone());
                games.push(Box::new(move || {
                    let thread = *gate.1.get_or_init(|| thread::current().id());
                    if thread != caller {
                        gate.0.wait();
                    }
                    // A `finish` that does not wait is then very likely to miss the last game.
                    if lingers {
                        thread::sleep(std::time::Duration::from_millis(5));
                    }
                    if panics {
                        std::panic::resume_unwind(Box::new(()));
                    }
                    ch7::GameResult::new(&name, "bob", None)
                }));
            }
            let $board = exercise::start(games);
            let gate = |index: usize| &gates[order.binary_search(&$words[index]).unwrap_or(0)];
            let $end = |index| _ = gate(index).0.set(());
            let $thread_of = |index| Some(*gate(index).1.wait()).filter(|&it| it != caller);
            Ok($body.into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let start = with_games!(false, |_board, words, end, thread_of| {
        (0..words.len()).for_each(end);
        let mut threads = Vec::new();
        for thread in (0..words.len()).filter_map(thread_of) {
            if !threads.contains(&thread) {
                threads.push(thread);
            }
        }
        record!(started { threads: threads.len() })
    });
    let so_far = with_games!(false, |board, words, end, thread_of| {
        // Every game is under way when the scoreboard is first looked at.
        (0..words.len()).for_each(|index| _ = thread_of(index));
        let look = || board.so_far().into_iter().map(|game| game.x).collect::<Vec<_>>();
        let mut views = vec![look()];
        let mut due = 0;
        for (index, word) in words.iter().enumerate() {
            end(index);
            due += usize::from(!word.ends_with("panics"));
            for pause in (1..).take_while(|_| look().len() < due) {
                std::thread::sleep(std::time::Duration::from_millis(pause));
            }
            views.push(look());
        }
        record!(views { views })
    });
    let finish = with_games!(true, |board, words, end, _thread_of| {
        // All but the last are on the scoreboard before `finish` is called.
        let mut due = 0;
        for (index, word) in words.iter().enumerate() {
            for pause in (1..).take_while(|_| board.so_far().len() < due) {
                std::thread::sleep(std::time::Duration::from_millis(pause));
            }
            end(index);
            due += usize::from(!word.ends_with("panics"));
        }
        let (results, crashes): (Vec<ch7::GameResult>, usize) = board.finish();
        record!(finished {
            results: results.into_iter().map(|it| it.x).collect::<Vec<_>>(),
            crashes
        })
    });
    let hangs = |case: &Case| case.right() || case.timed_out();
    vec![
        Part::new("start", ORDER, || listed(&["none", "1", "1 2", "1 2 3", "1 2 3 4 5"]), start)
            .mistake("start_waits", hangs)
            .mistake("too_few_threads", Case::returned),
        Part::new("so_far", ORDER, || orders(&["1", "2", "3", "4"]), so_far)
            .mistake("never_shown", |case| {
                let shown =
                    |views: &Value| views["views"].items().last().map(|it| it.items().len());
                let is_short = |count| Some(count) < shown(case.expected());
                case.right() || case.timed_out() || shown(case.yours()).is_some_and(is_short)
            })
            .mistake("wrong_order", Case::returned),
        Part::new("finish", ORDER, || orders(&["1", "2", "3:panics", "4:panics"]), finish)
            .mistake("finish_hangs", hangs)
            .mistake("passes_the_panic_on", |case| case.right() || case.panicked(""))
            .mistake("wrong_crashes", |case| case.yours()["results"] == case.expected()["results"])
            .mistake("does_not_wait", |case| {
                case.right()
                    || case.yours()["results"].items().len()
                        < case.expected()["results"].items().len()
            }),
    ]
}

/// Every order of up to three of these games.
fn orders(games: &[&str]) -> Vec<String> {
    let mut cases = lists_of(games, 3);
    cases.retain(|case| games.iter().all(|game| case.matches(game).count() < 2));
    cases
}
