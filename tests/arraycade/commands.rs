//! What the commands promise to scripts.

use arraycade::boards::board_text;
use arraycade::ch1::{self, Mark, Outcome};
use arraycade::ch2::{self, Spiral};
use arraycade::ch4::{self, Position};

use crate::support::{assert_has, feed, output, positions, program, root, script};

fn statuses(text: &str) -> Vec<&str> {
    let starts = ["X to move", "O to move", "X wins", "O wins", "Draw"];
    text.lines()
        .filter_map(|line| starts.into_iter().find(|start| line.starts_with(start)))
        .collect()
}

#[test]
fn position_accepts_exactly_the_reachable_boards() {
    let slot = |code: usize, index: usize| {
        [None, Some(Mark::X), Some(Mark::O)][code / 3_usize.pow(index as u32) % 3]
    };
    let boards: Vec<ch1::Board> =
        (0..19_683).map(|code| std::array::from_fn(|index| slot(code, index))).collect();
    let ran = script(
        boards.iter().map(|board| format!("position {}\n", board_text(board))).collect::<String>(),
    );
    let reachable = positions();
    let status = |board: &ch1::Board| match ch1::outcome(board) {
        Outcome::Won(mark) => format!("{mark} wins"),
        Outcome::Draw => "Draw".to_string(),
        Outcome::Ongoing => format!("{} to move", ch1::turn(board)),
    };
    assert_eq!(
        statuses(&ran.out),
        boards.iter().filter(|board| reachable.contains(*board)).map(status).collect::<Vec<_>>()
    );
    let refused =
        (1..).zip(&boards).filter(|(_, board)| !reachable.contains(*board)).map(|(line, _)| line);
    assert!(
        ran.err
            .lines()
            .filter_map(|line| line
                .strip_prefix("error: line ")?
                .split(':')
                .next()?
                .parse::<usize>()
                .ok())
            .eq(refused)
    );
}

#[test]
fn position_says_why_it_refuses() {
    for (position, why) in [
        ("XXX/.../...", "wrong counts"),
        (".O./.../...", "wrong counts"),
        ("OOO/XXX/...", "two winners"),
        ("XXX/OO./..O", "play after a win"),
        ("XXX.O/OO.O./O.XXX 3", "play after a win"),
        ("XXXXXX/OO.OO./O..... 3", "play after a win"),
        ("X../..../...", "ragged"),
    ] {
        assert_has(&script(format!("position {position}")).err, why);
    }
    assert_eq!(statuses(&output("position XXXXX/OO.OO/..... 3")), ["X wins"]);
    assert!(output("new 4x6 3\n7\nposition").ends_with("\n....../X...../....../...... 3\n"));
}

#[test]
fn each_move_ends_with_one_status_line() {
    let text = output(
        "new 4 vs random second\nai\nundo\nshow\nnew\n1\nai\ntrace ai engine\ntrace win\nanalyze\naudit textbook\nlesson 1.5\n",
    );
    assert_eq!(
        statuses(&text),
        ["O to move", "O to move", "O to move", "O to move", "X to move", "O to move", "X to move"]
    );
}

#[test]
fn no_lesson_hint_or_help_has_a_line_like_a_status() {
    let mut script = String::from("help show\nhelp analyze\n");
    for step in arraycade::course::syllabus::STEPS.iter() {
        script += &format!("lesson {}\nhint\nhint\nhint\n", step.id);
    }
    assert_eq!(statuses(&output(&script)), [""; 0]);
}

#[test]
fn every_command_has_help_that_names_files_which_exist() {
    let list = output("help all");
    let rows = list.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(' '));
    let rows: Vec<_> = rows.filter(|(name, _)| !name.is_empty()).collect();
    assert!(rows.len() > 30, "{list}");
    for (name, summary) in rows {
        let page = output(&format!("help {name}"));
        let details = page.lines().nth(2).unwrap().to_lowercase();
        assert!(!summary.trim().is_empty(), "{name}");
        assert!(details.starts_with(&summary.trim().to_lowercase()), "{page}");
        for path in page.split_whitespace().filter(|word| word.starts_with("src/")) {
            assert!(root().join(path).exists(), "{name}: {path}");
        }
    }
}

#[test]
fn flags_may_stand_anywhere_and_have_their_value_attached() {
    let run = |args: &str| feed(program().args(args.split(' ')), "");
    let plain = run("--seed 7 --color always ai random");
    assert_eq!((plain.code, plain.out.contains('\x1b')), (0, true));
    for args in
        ["ai --seed=7 random --colour=ALWAYS", "--seed 1 --color always --seed 7 -- ai random"]
    {
        assert_eq!(run(args), plain, "{args}");
    }
    assert_eq!(run("spiral 3 -h"), run("help spiral"));
    assert_has(&run("spiral -- --help").err, "`--help` is not a size");
}

#[test]
fn the_textbook_plays_autosele_and_gives_a_true_reason() {
    let open: Vec<_> =
        positions().into_iter().filter(|board| ch1::outcome(board) == Outcome::Ongoing).collect();
    let text = output(
        &open
            .iter()
            .map(|board| format!("position {}\nai\n", board_text(board)))
            .collect::<String>(),
    );
    let moves: Vec<&str> = text.lines().filter(|line| line.contains(" plays ")).collect();
    assert_eq!(moves.len(), open.len());
    for (board, line) in open.iter().zip(moves) {
        let mark = ch1::turn(board);
        let cell = ch1::autosele(board, mark).unwrap();
        let (wins, blocks) = (ch4::threats(board, mark), ch4::threats(board, mark.other()));
        assert!(line.starts_with(&format!("{mark} plays {cell} ")), "{line}");
        assert_eq!(
            line.contains("over a win"),
            !wins.is_empty() && !wins.contains(&cell),
            "{line}"
        );
        assert_eq!(
            line.contains("over a block"),
            wins.is_empty() && !blocks.is_empty() && !blocks.contains(&cell),
            "{line}"
        );
        assert_eq!(
            line.contains("wins at once"),
            cell != 5 && ch1::win(&board.after(cell), mark),
            "{line}"
        );
    }
}

#[test]
fn audit_gives_the_known_counts() {
    let textbook = output("audit textbook");
    assert_has(
        &textbook,
        "as X: 94 games, 80 won, 14 drawn, 0 lost\nas O: 489 games, 350 won, 127 drawn, 12 lost\n",
    );
    for strategy in ["forks", "minimax", "alphabeta", "engine"] {
        assert_eq!(
            output(&format!("audit {strategy}")).matches(" 0 lost\n").count(),
            2,
            "{strategy}"
        );
    }
}

#[test]
fn solve_and_analyze_print_their_fixed_lines() {
    for (line, value) in [
        ("solve", "draw"),
        ("solve 4x4 3", "win"),
        ("position X../.O./..X\n3\nsolve", "win"),
        ("position XXX/OO./...\nsolve", "loss"),
    ] {
        assert_has(&output(line), &format!("value: {value}\nnodes: "));
    }
    assert_has(&output("solve 8x8 5 --time 0.01"), "value: unknown\n");
    assert_has(&output("position X../.O./..X\nanalyze"), " X │ D │ L\n");
    assert_has(&output("position X../.O./..X\nanalyze"), "\nvalue: draw\nbest: 2 4 6 8\n");
}

#[test]
fn one_seed_gives_one_game() {
    let lines = "new 6x7 4\nai random\nai random\ntrace ai random\nai random\narena random champion 4\narena engine random 2 --time 0.01\n";
    assert_eq!(output(lines), output(lines));
    assert_ne!(output(lines), feed(program().args(["--seed", "2"]), lines).out);
}

#[test]
fn a_perfect_player_loses_no_arena_game() {
    let text = output("arena alphabeta random 40");
    assert!(
        text.lines()
            .last()
            .is_some_and(|line| line.starts_with("alphabeta: ") && line.ends_with(" 0 lost")),
        "{text}"
    );
}

#[test]
fn streamed_spirals_equal_walked_ones() {
    for (rows, cols, clockwise) in [
        (101, 101, false),
        (1, 101, false),
        (9999, 1, true),
        (5, 10_000, true),
        (1001, 1000, false),
    ] {
        let line = format!("spiral {rows}x{cols} {}", if clockwise { "cw" } else { "" });
        assert!(
            output(&line) == ch2::print(&ch2::rectangle(Spiral { rows, cols, clockwise })),
            "{line}"
        );
    }
    assert_eq!(output("spiral 1000000000 cw at 500000001 500000000"), "1000000000000000000\n");
}

#[test]
fn a_script_goes_on_after_an_error_and_one_command_exits_by_its_result() {
    let ran = script("# a comment\n\nplace 0\nspiral 1 # another\nquit\nspiral 2\n");
    assert_eq!((ran.code, &*ran.out), (1, "  1\n"));
    assert!(ran.err.starts_with("error: line 3: "));
    for (args, code) in [
        ("spiral 2", 0),
        ("--help", 0),
        ("spiral --help", 0),
        ("--version", 0),
        ("spiral 0", 1),
        ("--sed 1", 1),
        ("--seed x", 1),
        ("--color red", 1),
    ] {
        let ran = feed(program().args(args.split(' ')), "");
        assert_eq!(
            (ran.code, ran.err.starts_with("error: "), ran.out.is_empty()),
            (code, code == 1, code == 1),
            "{args}"
        );
    }
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    for (flag, variables, coloured) in [
        ("auto", vec![], false),
        ("auto", vec![("CLICOLOR_FORCE", "1")], true),
        ("auto", vec![("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
        ("auto", vec![("CLICOLOR_FORCE", "1"), ("NO_COLOR", "")], true),
        ("always", vec![("NO_COLOR", "1")], true),
        ("never", vec![("CLICOLOR_FORCE", "1")], false),
    ] {
        let ran =
            feed(program().args(["--color", flag]).envs(variables.clone()), "show\nnonsense\n");
        assert_eq!(
            (ran.out.contains('\x1b'), ran.err.contains('\x1b')),
            (coloured, coloured),
            "{flag} {variables:?}"
        );
    }
}
