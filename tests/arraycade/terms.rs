//! The terms, the glossaries and the questions fit together, and the lessons fit the window.

use arraycade::course::rust::lexer::{contains, is_in_word, words};
use arraycade::course::syllabus::{STEPS, Term, search_key};
use arraycade::text::excerpt::fit;
use arraycade::text::shuffled::shuffled_model;
use textwrap::core::display_width;

use arraycade::message::ENGLISH;

use crate::support::{assert_has, blocks, lock, output, script};

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_term_has_one_lesson_and_one_entry() {
    let terms = Term::all();
    let mut faults = Vec::new();
    for Term { name, step, text, .. } in &terms {
        if terms.iter().filter(|other| other.name == *name).count() > 1 {
            faults.push(format!("{step}: another lesson introduces {name} too"));
        }
        if step.glossary().matches(&format!("\n## {name}\n")).count() != 1 {
            faults.push(format!("{step}: its glossary needs one heading that is exactly {name}"));
        } else if blocks(text, "rust").is_empty() || text.starts_with("```") {
            faults.push(format!("{step}: the entry of {name} needs sentences and an example"));
        }
    }
    for step in STEPS.iter().filter(|step| step.id.ends_with(".1")) {
        for name in step.glossary().lines().filter_map(|line| line.strip_prefix("## ")) {
            if !terms.iter().any(|term| term.name == name && term.step.chapter == step.chapter) {
                faults.push(format!("{}: no lesson introduces {name}", step.chapter));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_lesson_speaks_of_each_of_its_terms() {
    let mut faults = Vec::new();
    for term @ Term { name, step, .. } in Term::all() {
        let [_, other_names] = term.names_in(ENGLISH);
        let after_list = step.text().split_once("**New terms:**").unwrap().1.split_once("\n\n");
        let words: Vec<&str> = after_list.unwrap().1.split_whitespace().collect();
        let lesson = words.join(" ").replace('*', "").to_lowercase();
        if !other_names.iter().chain([&name]).any(|name| lesson.contains(&search_key(name))) {
            faults.push(format!("{step} does not speak of {name}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn what_a_step_practises_is_taught_and_left_to_the_learner() {
    for step in STEPS.iter() {
        let [term, ..] = step.practises else { continue };
        let taught = Term::find(term);
        let earlier = || STEPS.iter().take_while(|other| other.id != step.id).chain([step]);
        assert!(
            earlier().any(|other| taught.iter().any(|term| term.step.id == other.id)),
            "{step}"
        );
        let has_it = |text: &str| step.practises.iter().any(|code| contains(text, code));
        assert!(has_it(step.model()) && !has_it(&step.starter()), "{step}");
    }
}

#[test]
fn no_lesson_has_too_many_new_terms() {
    for step in STEPS.iter() {
        let limit = match &step.id[..1] {
            "0" => 2,
            "1" | "2" | "3" => 3,
            _ => 6,
        };
        assert!(step.terms().len() <= limit, "{step}");
    }
}

/// Whether `code` uses this word of Rust. A variable may have the name of a method.
fn uses(code: &str, term: &str) -> bool {
    const KEYWORDS: &str = "as break const continue dyn else enum fn for if impl let loop match mod \
                            move mut pub return self static struct super trait type use where while";
    let is_function = term.starts_with(char::is_lowercase)
        && term.chars().all(is_in_word)
        && !KEYWORDS.split(' ').any(|keyword| keyword == term)
        && !["bool", "char", "str", "usize", "isize"].contains(&term)
        && !term.ends_with(char::is_numeric);
    let calls = [format!(".{term}("), format!(".{term}::"), format!("::{term}(")];
    if is_function { calls.iter().any(|call| contains(code, call)) } else { contains(code, term) }
}

#[test]
fn no_code_uses_a_term_before_its_lesson() {
    let mut faults = Vec::new();
    for Term { name, step: home, .. } in Term::all() {
        let Some(term) = name.strip_prefix('`').and_then(|name| name.strip_suffix('`')) else {
            continue;
        };
        assert!(!words(term).is_empty(), "{name}");
        for step in STEPS.iter().take_while(|step| step.id != home.id) {
            let mut pieces = blocks(step.text(), "rust");
            pieces.extend(step.questions().iter().map(|question| question.program()));
            pieces.push(step.model());
            // The learner does not have to write what the starter gives.
            if pieces.iter().any(|code| uses(code, term)) && !uses(&step.starter(), term) {
                faults.push(format!("{step} uses {name}, which {home} introduces"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn all_code_fits_80_columns() {
    let mut faults = Vec::new();
    for step in STEPS.iter() {
        let mut limits = vec![(step.model(), 80)];
        let (lesson, starter) = step.lesson().split_once("\n## Starter").unwrap();
        limits.extend(blocks(starter, "rust").into_iter().map(|code| (code, 80)));
        let glossary = if step.id.ends_with(".1") { step.glossary() } else { "" };
        for page in [lesson, glossary] {
            // A transcript is the program's own prose, which may be wrapped.
            let fenced = page.split("```").skip(1).step_by(2);
            limits
                .extend(fenced.filter(|code| !code.starts_with("console")).map(|code| (code, 76)));
        }
        for (code, limit) in limits {
            let wide = code.lines().filter(|line| display_width(line) > limit);
            faults.extend(wide.map(|line| format!("{step}, over {limit}: {line}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_step_has_two_or_three_whole_questions() {
    for step in STEPS.iter() {
        let questions = step.questions();
        assert!((2..=3).contains(&questions.len()), "{step}");
        assert!(questions.iter().any(|question| question.text.contains("```rust\n")), "{step}");
        let asked = output(&format!("lesson {0}\nquiz {0}\nhint {0} 1", step.id));
        for question in questions {
            assert_has(question.program(), "fn main(");
            for letter in ["A", "B", "C", question.letter()] {
                assert!(!question.choice(letter).is_empty(), "{step} has no choice {letter}");
            }
            let why = question.answer.split_once("** ").unwrap().1;
            let start: String = why.chars().take(40).collect();
            assert!(why.len() > 40 && !question.text.contains(&start), "{step}");
            assert!(question.program().lines().all(|line| asked.contains(line)), "{step}");
        }
        assert!(!asked.contains("\nAnswer\n") && !asked.contains("details>"), "{step}");
    }
}

#[test]
fn doc_explains_every_term_under_each_of_its_names() {
    for term @ Term { name, step, .. } in Term::all() {
        let [_, other_names] = term.names_in(ENGLISH);
        let word = name.trim_matches('`');
        // A `#` would start a comment.
        let shown = output(&format!("doc {}", word.trim_start_matches('#')));
        assert!(
            shown.contains(name) && shown.contains(&format!("Step {step} ")),
            "{word}: {shown}"
        );
        for other in other_names {
            assert!(!Term::find(&search_key(other)).is_empty(), "{other}");
        }
    }
}

#[test]
fn shuffling_keeps_every_line_of_code_and_not_their_order() {
    let code = |text: &str| -> Vec<String> {
        let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
        text.lines().filter(is_code).map(String::from).collect()
    };
    for step in STEPS.iter() {
        let hint = output(&format!("hint {} 3", step.id));
        let ran = script(format!("solution {} shuffled", step.id));
        assert_eq!(hint.contains("shuffled"), ran.code == 0, "{step}");
        if shuffled_model(step).is_none() {
            assert_has(&ran.err, "too short to shuffle");
            continue;
        }
        let (mut shuffled, mut model) = (code(&ran.out), code(step.model()));
        assert_ne!(shuffled, model, "{step}");
        shuffled.sort();
        model.sort();
        assert_eq!(shuffled, model, "{step}");
    }
}

#[test]
fn terms_and_questions_look_the_same() {
    let commands = [
        "doc HashMap<K, V>",
        "doc cells.first()",
        "doc recurson",
        "quiz 4.1",
        "quiz 4.99",
        "quiz",
        "solution 4.1 shuffled",
    ];
    lock("terms", &[], &commands);
}

#[test]
fn a_narrow_window_keeps_underlines_under_their_code() {
    let picture = "  |
7 |     let 名字: usize = first_function(1) + second_function(2);
  |               -----                       ^^^^^^^^^^^^^^^^^^ expected `usize`, found `i32`
  |               |
  |               expected due to this
8 |     short();
  |     ^^^^^ not found
";
    let folded = "  |
7 |     let 名字: usize = first_function
  |               -----
  |               |
  |               expected due to this
7 | (1) + second_function(2);
  |       ^^^^^^^^^^^^^^^^^^
  |        expected `usize`, found `i32`
8 |     short();
  |     ^^^^^ not found
";
    assert_eq!(fit(picture, 40), folded);
    assert_eq!(fit(picture, 100), picture);
    for width in 14..100 {
        let text = fit(picture, width);
        assert_eq!(text.matches('^').count(), 23, "{text}");
    }
}
