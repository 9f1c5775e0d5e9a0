//! A lesson's Markdown as text for a terminal.

use std::mem::take;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use textwrap::core::display_width;

use super::style::{Style, Tone};
use super::wrap::wrap;
use crate::message::{join, language};

/// Stands for a space inside code until the lines are broken, so that none breaks there.
const NO_BREAK_SPACE: &str = "\u{a0}";

/// Translates `markdown`, wraps its prose to the window, and sets its code apart.
pub fn render(style: Style, markdown: &str) -> String {
    let width = style.width();
    let mut page = String::new();
    // The paragraph so far, with its colours already in.
    let mut prose = String::new();
    let mut is_strong = false;
    let mut in_code = false;
    let mut link = String::new();
    // For a numbered list, the next number.
    let mut list = None;
    let mut bullet = String::new();

    for event in Parser::new(&language().page(markdown)) {
        match event {
            Event::Text(text) if in_code => {
                page.extend(text.lines().map(|line| code_line(style, line)))
            }
            // Word by word, so that no colour runs over a line end.
            Event::Text(text) if is_strong => {
                prose += &join(text.split(' ').map(|word| style.paint(word, Tone::Strong)), " ")
            }
            Event::Text(text) => prose += &text,
            Event::Code(code) => {
                let space = if display_width(&code) + 8 < width { NO_BREAK_SPACE } else { " " };
                let code = code.replace(' ', space);
                prose +=
                    &if style.color { style.paint(code, Tone::Code) } else { format!("`{code}`") };
            }
            Event::SoftBreak | Event::HardBreak => prose.push(' '),
            Event::Start(tag) => match tag {
                Tag::Heading { .. } | Tag::Strong | Tag::Emphasis => is_strong = true,
                Tag::Link { dest_url, .. } => link = dest_url.to_string(),
                Tag::CodeBlock(_) => in_code = true,
                Tag::List(first) => list = first,
                Tag::Item => {
                    bullet = list.map_or("  - ".to_string(), |number| format!("  {number}. "));
                    list = list.map(|number| number + 1);
                }
                _ => {}
            },
            Event::End(tag) => match tag {
                TagEnd::Strong | TagEnd::Emphasis => is_strong = false,
                TagEnd::Heading(level) => {
                    let symbol = if level as usize == 1 { "=" } else { "-" };
                    let rule = symbol.repeat(display_width(&prose).min(width));
                    page += &format!("{}\n{}\n", take(&mut prose), style.paint(rule, Tone::Faint));
                    is_strong = false;
                }
                TagEnd::Link if link.starts_with("http") => prose += &format!(" ({link})"),
                TagEnd::CodeBlock | TagEnd::List(_) => {
                    in_code = false;
                    page.push('\n');
                }
                TagEnd::Item | TagEnd::Paragraph if !prose.is_empty() => {
                    let indent = " ".repeat(bullet.len());
                    page += &wrap(&take(&mut prose), width, &take(&mut bullet), &indent);
                    page += if tag == TagEnd::Item { "\n" } else { "\n\n" };
                }
                _ => {}
            },
            _ => {}
        }
    }
    page.trim_end().replace(NO_BREAK_SPACE, " ") + "\n"
}

/// A line of Rust or of a transcript, indented.
fn code_line(style: Style, line: &str) -> String {
    match line.strip_prefix("arraycade> ") {
        _ if line.is_empty() => "\n".to_string(),
        Some(command) => format!("    arraycade> {}\n", style.paint(command, Tone::Code)),
        None => {
            // Only a transcript, or a narrow window, has lines that do not fit.
            let line = wrap(line, style.window.unwrap_or(usize::MAX), "    ", "      ");
            faint_comment(style, &line) + "\n"
        }
    }
}

/// A line of Rust, with its comment dimmed.
pub fn faint_comment(style: Style, line: &str) -> String {
    match line.find("//") {
        Some(start) => format!("{}{}", &line[..start], style.paint(&line[start..], Tone::Faint)),
        None => line.to_string(),
    }
}
