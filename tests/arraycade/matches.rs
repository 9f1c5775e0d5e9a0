//! `arena`, the levels, and `--time`.

use std::fs;

use arraycade::ch1::{Mark, Outcome};
use arraycade::play::results::{Played, Share};

use crate::support::{assert_has, feed, files, output, program, script};

/// The games won, drawn and lost, from the last line.
fn score(text: &str) -> Vec<usize> {
    text.lines().last().unwrap().split(' ').flat_map(str::parse).collect()
}

#[test]
fn a_seeded_match_is_the_same_on_any_number_of_threads() {
    let run = |threads: usize| {
        let folder = tempfile::tempdir().unwrap();
        let lines = format!(
            "new 6x7 4\narena easy random 21 --save a --threads {threads}\n\
             arena engine easy 6 --time 0.002 --save b --threads={threads}\nai random\n"
        );
        let ran = feed(program().args(["--seed", "3"]).current_dir(&folder), lines);
        (ran, files(folder.path()))
    };
    let alone = run(1);
    assert_eq!((alone.0.code, alone.1.len()), (0, 27));
    assert_eq!(run(2), alone);
    assert_eq!(run(7), alone);
}

#[test]
fn saved_games_agree_with_the_score_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("My Games");
    fs::create_dir(&games).unwrap();
    fs::write(games.join("game-01.sgf"), "mine").unwrap();
    let run = |lines: &str| feed(program().args(["--seed", "1"]).current_dir(&folder), lines).out;
    let text = run("ARENA Random Textbook 30 --SAVE \"My Games\"");
    assert_eq!(fs::read_to_string(games.join("game-01.sgf.1.bak")).unwrap(), "mine");

    let saved = Vec::from_iter((1..=30).map(|number| {
        let text = fs::read_to_string(games.join(format!("game-{number:02}.sgf"))).unwrap();
        let (name, loss) = if number % 2 == 1 { ("PB", "RE[W+]") } else { ("PW", "RE[B+]") };
        assert_has(&text, &format!("{name}[random]"));
        (text.contains(loss), text.matches(';').count() - 1)
    }));
    let losses = Vec::from_iter(saved.iter().filter(|(lost, _)| *lost).map(|(_, moves)| moves));
    assert_eq!(losses.len(), score(&text)[2]);

    let offer = text.split("See it yourself:  ").nth(1).unwrap().lines().next().unwrap();
    let shortest = format!("{} moves", losses.iter().min().unwrap());
    for command in offer.split("   or   ") {
        assert_has(&run(command), &shortest);
    }
}

#[test]
fn the_shortest_loss_is_that_of_the_last_match() {
    let text = output("arena random forks 20\nload --loss\n");
    assert_has(&text, "Loaded the shortest loss: 3x3, 3 in a row, 5 moves.\nX: forks\nO: random\n");
    let ran = script("arena random forks 20\narena forks random 4\nload --loss\n");
    assert_has(&ran.err, "line 3: there is no loss");
}

#[test]
fn the_range_of_a_share_is_that_of_agresti_and_coull() {
    let range = |pairs: &[(usize, Outcome)]| {
        let outcomes = pairs.iter().flat_map(|&(count, outcome)| vec![outcome; 2 * count]);
        let game = |outcome| Played {
            mark: Mark::X,
            moves: Vec::new(),
            outcome,
            forfeit: None,
            printed: String::new(),
        };
        let Share { low, measured, high } = Share::of(&Vec::from_iter(outcomes.map(game)));
        [low, measured, high].map(|share| (share * 1000.0).round())
    };
    let (won, lost) = (Outcome::Won(Mark::X), Outcome::Won(Mark::O));
    assert_eq!(range(&[(50, won), (50, lost)]), [404.0, 500.0, 596.0]);
    assert_eq!(range(&[(10, won)]), [679.0, 1000.0, 1000.0]);
    // Draws tell more than as many wins and losses.
    assert_eq!(range(&[(100, Outcome::Draw)]), [482.0, 500.0, 518.0]);
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in ["easy random", "medium easy", "hard medium"] {
        let text = output(&format!("new 15x15\narena {pair} 40"));
        assert_has(&text, "So it is the stronger player.");
    }
}

#[test]
fn the_time_of_a_game_holds_until_a_move_has_its_own() {
    let position = format!("position {}", ["........."; 9].join("/")).replacen("....", ".X.O", 1);
    let trace = |game: &str, flag: &str| {
        let text = output(&format!("new 9 vs engine {game}\n{position}\ntrace ai {flag}"));
        text.split_once("X to move").unwrap().1.to_string()
    };
    let short = trace("--time 0.001", "");
    assert_eq!(short, trace("--time 0.05", "--time 0.001"));
    assert_ne!(short, trace("--time 0.05", ""));

    let answer = |flag: &str| output(&format!("new 9 vs engine {flag}\n5 5\nai --time 0.001"));
    assert_ne!(answer("--time 0.0001"), answer("--time 0.05"));
}
