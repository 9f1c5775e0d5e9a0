//! Step 6.7. A case is the manager's lines, joined by `;`. It waits for each answer, as a real one does.

use super::referee::referee;
use crate::course::check::{CheckKind, ProbeCode, ProgramInput, Ran};
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    vec![
        part(greetings)
            .mistake("answers_late", |case| {
                case.right() || hung_after(case).is_some_and(|line| line != "END")
            })
            .mistake("ignores_end", |case| case.right() || hung_after(case) == Some("END"))
            .mistake("misses_the_end", |case| {
                case.right() || case.answer.is_fatal() && !case.args.contains("END")
            })
            .mistake("answers_info", |case| case.right() != case.args.contains("INFO"))
            .mistake("answers_empty_lines", |case| case.right() != case.args.contains("; ;"))
            .mistake("chats_on_stdout", |case| {
                case.right()
                    || answers(case.yours()).len() > questions(&mut Args::new(&case.args)).len()
            }),
        part(moves)
            .mistake("row_first", |case| {
                case.right() || case.expected()["wanted"]["is_swapped"] == true.into()
            })
            .mistake("swaps_width_and_height", |case| {
                case.right() != case.args.starts_with("RECTSTART")
            })
            .mistake("forgets_a_move", |case| {
                let wanted = &case.expected()["wanted"];
                case.right() || wanted["is_taken"] == true.into() || wanted.is("error")
            })
            .mistake("mixes_up_the_sides", |case| {
                case.right() || case.expected()["wanted"].is("win")
            })
            .mistake("misses_a_threat", |case| {
                case.right()
                    || ["win", "block"].iter().any(|name| case.expected()["wanted"].is(name))
            }),
        part(changes).mistake("keeps_old_marks", |case| {
            let wanted = &case.expected()["wanted"];
            case.right()
                || (case.returned() && (wanted.is("error") || !wanted["cells"].items().is_empty()))
        }),
        part(errors)
            .mistake("panics", |case| {
                case.right() || matches!(case.answer.result, Err(Crash::Panic { .. }))
            })
            .mistake("accepts_anything", |case| {
                case.right() || case.expected()["wanted"].is("error")
            }),
        part(refused_changes).mistake("changes_on_error", Case::returned),
    ]
}

fn part(cases: fn() -> Vec<String>) -> Part {
    let model = ProbeCode::unlinked(|args| {
        let (script, mut stdout) = (script(args)?, Vec::new());
        let input = join(script.input.iter().map(|(text, _)| text), "");
        let choose = |grid: &Grid, mark, _: &ch6::Limits| ch4::champion(grid, 5, mark);
        let ended = ch6::brain(&mut input.as_bytes(), &mut stdout, ("champion", "1.0"), choose);
        let stdout = String::from_utf8_lossy(&stdout).into_owned();
        Ok(read(&script, &Ran { code: ended.is_err().into(), stdout, stderr: String::new() }))
    });
    let lines = &[Param::Words("lines", "START 15; BEGIN; END")];
    Part::new("main", lines, cases, model).by(CheckKind::Program { script, read }).rule(
        |args, yours| {
            let (questions, answers) = (questions(args), answers(yours));
            if *yours == Value::Unit {
                return Ok(()); // a crash is shown beside the model's answer
            }
            referee(&questions, &answers)?;
            match answers.len() == questions.len() && yours["code"] == 0.into() {
                true => Ok(()),
                false => Err(record!(clean_end { answers: questions.len() }).into()),
            }
        },
    )
}

/// The commands up to any `END`, each as its lines. They may be typed in small letters.
fn commands(args: &mut Args) -> Vec<Vec<String>> {
    let mut commands: Vec<Vec<String>> = Vec::new();
    for line in args.rest().join(" ").split(';').map(str::trim) {
        let (word, rest) = line.split_at(line.find(' ').unwrap_or(line.len()));
        let line = word.to_uppercase() + rest;
        match commands.last_mut() {
            Some(last) if name(&last[0]) == "END" => break,
            Some(last) if is_open(last) => last.push(line),
            _ => commands.push(vec![line]),
        }
    }
    commands
}

fn name(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

/// Whether this is a `BOARD` without its `DONE`.
fn is_open(command: &[String]) -> bool {
    name(&command[0]) == "BOARD" && command[command.len() - 1] != "DONE"
}

fn is_question(command: &[String]) -> bool {
    !["", "INFO", "END"].contains(&name(&command[0])) && !is_open(command)
}

fn questions(args: &mut Args) -> Vec<Vec<String>> {
    commands(args).into_iter().filter(|command| is_question(command)).collect()
}

fn script(args: &mut Args) -> Result<ProgramInput, Message> {
    let commands = commands(args);
    let input =
        commands.iter().map(|lines| (lines.join("\r\n") + "\r\n", is_question(lines))).collect();
    let input_ends = commands.iter().all(|lines| name(&lines[0]) != "END");
    let is_answer = |line: &str| {
        !line.trim().is_empty() && !line.starts_with("MESSAGE") && !line.starts_with("DEBUG")
    };
    Ok(ProgramInput { args: Vec::new(), input, is_answer, input_ends })
}

/// Pairs the answers with the questions, in order.
fn read(script: &ProgramInput, ran: &Ran) -> Value {
    let mut asked =
        script.input.iter().filter(|(_, is_question)| *is_question).map(|(text, _)| text);
    let exchange = |answer: &str| match asked.next().and_then(|text| text.lines().next()) {
        Some(command) => record!(exchange { command, answer }),
        None => record!(unasked { answer }),
    };
    let exchanges =
        Vec::from_iter(ran.stdout.lines().filter(|line| (script.is_answer)(line)).map(exchange));
    record!(talk { exchanges, code: ran.code }).into()
}

fn answers(talk: &Value) -> Vec<&str> {
    talk["exchanges"].items().iter().map(|exchange| exchange["answer"].text()).collect()
}

fn hung_after(case: &Case) -> Option<&str> {
    Some(
        case.answer
            .notes
            .iter()
            .find(|note| note.name == "hung_after")?
            .get("input")?
            .text()
            .trim(),
    )
}

fn greetings() -> Vec<String> {
    listed(&[
        "START 15",
        "END",
        "START 20; END",
        "START 5; RECTSTART 20,5; RESTART; END",
        "ABOUT; END",
        "DANCE; START 15; STARTLE 15; END",
        "ENDLESS; START 15; RESTARTED; END",
        "INFO timeout_turn 1000; START 15; END",
        "START 15; INFO folder c:/my games; INFO rule 0; ABOUT; END",
        "START 15; ; ABOUT; END",
    ])
}

/// A `BOARD` with the brain's cells and the opponent's, in turn.
fn board(mine: &str, theirs: &str) -> String {
    let (mine, theirs) = (listed(mine.split_whitespace()), listed(theirs.split_whitespace()));
    let mut lines = String::new();
    for turn in 0..mine.len().max(theirs.len()) {
        for (cells, owner) in [(&theirs, 2), (&mine, 1)] {
            if let Some(cell) = cells.get(turn) {
                lines += &format!("{cell},{owner}; ");
            }
        }
    }
    format!("BOARD; {lines}DONE")
}

/// The brain must block at 4,1.
fn threat() -> String {
    board("0,3 2,3 4,4", "0,1 1,1 2,1 3,1")
}

fn moves() -> Vec<String> {
    let mut cases =
        listed(&["START 15; BEGIN", "START 20; TURN 19,19", "RECTSTART 20,5; TURN 19,0"]);
    cases.extend([
        "RECTSTART 5,20; TURN 0,19; TURN 4,0; TURN 4,10".to_string(),
        format!("START 5; {}", threat()),
        format!("START 5; {}", board("1,0 1,1 1,2 1,3", "3,0 3,1 4,3 0,4")),
        format!("START 6; {}", board("1,0 1,1 1,2 1,3", "3,0 3,1 3,2 3,3")),
        format!("START 6; {}; TURN 5,5", threat()),
        // Each first move is forced. Then it must block a `TURN`, or else win with that first move.
        format!(
            "START 7; {}; TURN 6,3",
            board("0,0 0,2 0,4 1,6 2,0 4,6", "3,3 3,4 3,5 3,6 6,0 6,1 6,2")
        ),
        format!(
            "START 7; {}; TURN 6,3",
            board("0,2 1,2 2,2 0,6 1,5 5,6", "3,3 3,4 3,5 3,6 6,0 6,1 6,2")
        ),
        format!("START 20; {}", board("19,10 18,11 16,13 15,14", "0,0 2,0 4,0 6,0")),
        format!("START 9; {}", board("2,2 3,3 5,5 6,6", "0,8 2,8 4,8 6,8")),
        "START 5; BOARD; 0,1,2; 1,1,2; ; 2,1,2; 3,1,2; 0,3,1; 2,3,1; 4,4,1; DONE".to_string(),
        // One of these cells is likely to be its own by then.
        "START 5; BEGIN; TURN 2,2; TURN 0,0".to_string(),
        "START 5; TURN 0,0; TURN 2,2; TURN 1,1; TURN 0,1; TURN 1,0".to_string(),
        // Four in a row wins nothing here.
        format!("START 9; {}", board("1,7 2,7 3,7 8,8", "2,1 3,2 5,4 6,5")),
    ]);
    cases
}

fn changes() -> Vec<String> {
    let threat = threat();
    vec![
        "START 9; TURN 0,0; RESTART; TURN 0,0".to_string(),
        "START 9; TURN 0,0; START 9; TURN 0,0".to_string(),
        "START 9; TURN 0,1; TAKEBACK 0,1; TURN 0,1".to_string(),
        "START 5; START 20; TURN 19,19".to_string(),
        "RECTSTART 9,5; RESTART; TURN 8,0".to_string(),
        "START 9; TURN 8,0; BOARD; DONE; TURN 8,0".to_string(),
        format!("START 9; {threat}; TAKEBACK 4,1; TURN 8,8"),
        format!("RECTSTART 9,5; {threat}; {threat}; TURN 8,0"),
    ]
}

fn errors() -> Vec<String> {
    let mut cases = listed(&["BEGIN", "TURN 0,0", "TAKEBACK 0,0"]);
    cases.extend(listed(&["BOARD; DONE", "BOARD; 1,1,1; 2,2,2; DONE; START 5; BEGIN", "RESTART"]));
    let bad = [
        "START 4",
        "START 21",
        "START 0",
        "START",
        "START big",
        "RECTSTART 9",
        "RECTSTART 9,21",
        "RECTSTART 21,9",
        "RECTSTART 4,9",
        "RECTSTART 9,4",
        "TURN 9,0",
        "TURN 0,6",
        "TURN -1,0",
        "TURN 3",
        "TURN",
        "TURN a,b",
        "TAKEBACK 1,2",
        "TAKEBACK 9,0",
        "TAKEBACK",
    ];
    for line in &bad {
        cases.push(format!("RECTSTART 9,6; {line}; TURN 8,5"));
    }
    cases.push("START 9; TURN 1,2; TURN 1,2".to_string());
    cases.push(format!("START 9; {}; TURN 4,1; TAKEBACK 4,1; TURN 8,8", threat()));
    cases.push(format!("START 9; {}; START 4; TURN 0,1", threat()));
    cases.push(format!("START 5; {}; RESTART; BEGIN", filled_board(25)));
    cases
}

/// A `BOARD` for 5 by 5 in which the first `count` cells are taken, and nobody has five.
fn filled_board(count: usize) -> String {
    let cells = |side| -> String {
        let all = (0..count).map(|index| (index % 5, index / 5));
        join(all.filter(|(x, y)| (x / 2 + y) % 2 == side).map(|(x, y)| format!("{x},{y}")), " ")
    };
    board(&cells(1), &cells(0))
}

/// In each, a command gets `ERROR`, and the last one shows whether it has changed the board.
fn refused_changes() -> Vec<String> {
    // Its forced move makes four in a row, from 0,2.
    let four = board("0,2 1,2 2,2 0,6 1,5 5,6", "3,3 3,4 3,5 3,6 6,0 6,1 6,2");
    vec![
        // It takes 4,4, which is then freed. After the `TURN` it would have no move.
        format!("START 5; {}; TAKEBACK 4,4; TURN 4,4; TAKEBACK 4,4", filled_board(24)),
        format!("START 5; {}; TURN 0,0", filled_board(25)),
        format!("START 7; {four}; TURN 0,2; TURN 6,3"),
        format!("START 7; {four}; RECTSTART 9,21; TURN 6,3"),
    ]
}
