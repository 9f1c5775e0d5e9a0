//! `gomocup`: our players, for another program's manager.

use std::time::Duration;

use arraycade::ch3::initi_board;
use arraycade::ch6::Limits;
use arraycade::play::serve::allowance;

use crate::support::{Ran, assert_has, feed, program};

fn serve(strategy: &[&str], lines: &str) -> Ran {
    feed(program().arg("gomocup").args(strategy), lines.replace("; ", "\r\n") + "\r\n")
}

const FOUR_EACH: &str = "BOARD; 0,3,1; 0,5,2; 1,3,1; 1,5,2; 2,3,1; 2,5,2; 3,3,1; 3,5,2; DONE";

#[test]
fn it_takes_a_win_and_writes_only_answers() {
    for strategy in [&[][..], &["easy"], &["champion"]] {
        let lines = format!("START 20; INFO timeout_turn 0; {FOUR_EACH}; ABOUT; END; START 15");
        let about = format!("name=\"arraycade\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
        let out = format!("OK\n4,3\n{about}\n");
        assert_eq!(serve(strategy, &lines), Ran { out, err: String::new(), code: 0 });
    }
}

#[test]
fn a_position_that_no_game_reaches_gets_a_move_too() {
    let ran = serve(&[], "RECTSTART 9,6; BOARD; 0,5,2; 1,5,2; 2,5,2; 3,5,2; DONE");
    assert_eq!(ran.out, "OK\n4,5\n");
}

#[test]
fn what_it_cannot_play_is_refused() {
    // Piskvork joins stderr to stdout, so the reason is in the answer, and nowhere else.
    for rule in [1, 4, 8] {
        let lines = format!("START 15; INFO rule {rule}; BEGIN; INFO rule 0; {FOUR_EACH}");
        let out = format!(
            "OK\nERROR rule {rule} is not played here; choose rule 0, where five or more in a row win\n4,3\n"
        );
        assert_eq!(serve(&[], &lines), Ran { out, err: String::new(), code: 0 });
    }

    let ran = serve(&["minimax"], "START 15");
    assert_eq!((ran.code, &*ran.out), (1, ""));
    assert_has(&ran.err, "only on 3x3");
}

#[test]
fn a_move_gets_less_than_the_tightest_limit() {
    let millis = |time| Some(Duration::from_millis(time));
    let mut limits = Limits::default();
    let time = |limits: &Limits| allowance(limits, &initi_board(20, 20)).time.as_millis();
    assert_eq!(time(&limits), 870);
    limits.timeout_turn = millis(5000);
    assert_eq!(time(&limits), 4470);
    limits.timeout_match = millis(200_000);
    assert_eq!(time(&limits), 870);
    limits.time_left = millis(2000);
    assert_eq!(time(&limits), 60);
    limits.time_left = millis(0);
    assert_eq!(time(&limits), 0);

    limits.max_memory = Some(70 << 20);
    assert_eq!(allowance(&limits, &initi_board(20, 20)).memory, 54 << 20);
}
