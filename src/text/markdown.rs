//! A lesson's Markdown as text for a terminal.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use textwrap::core::display_width;

use super::style::{Style, Tone, wrap};

/// Stands for a space inside code until the lines are broken, so that none breaks there.
const GLUE: &str = "\u{a0}";

/// Wraps prose to the window, and sets code apart.
pub fn render(style: Style, markdown: &str) -> String {
    let width = style.width();
    let mut page = String::new();
    // The paragraph so far, with its colours already in.
    let mut prose = String::new();
    let mut tone = None;
    let mut in_code = false;
    let mut link = String::new();
    // For a numbered list, the next number.
    let mut list: Option<u64> = None;
    let mut bullet = String::new();

    // Word by word, so that no colour runs over a line end.
    let paint = |text: &str, tone| {
        text.split(' ').map(|word| style.paint(word, tone)).collect::<Vec<_>>().join(" ")
    };
    let glued = |code: &str| {
        if code.chars().count() + 8 < width { code.replace(' ', GLUE) } else { code.to_string() }
    };
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) if in_code => {
                page.extend(text.lines().map(|line| code_line(style, line)))
            }
            Event::Text(text) => prose += &tone.map_or(text.to_string(), |tone| paint(&text, tone)),
            Event::Code(code) if style.color => prose += &style.paint(&glued(&code), Tone::Code),
            Event::Code(code) => prose += &format!("`{}`", glued(&code)),
            Event::SoftBreak | Event::HardBreak => prose.push(' '),
            Event::Start(Tag::Heading { .. } | Tag::Strong | Tag::Emphasis) => {
                tone = Some(Tone::Strong)
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => tone = None,
            Event::End(TagEnd::Heading(level)) => {
                let rule = if level as usize == 1 { "=" } else { "-" }
                    .repeat(display_width(&prose).min(width));
                page += &format!(
                    "{}\n{}\n",
                    std::mem::take(&mut prose),
                    style.paint(&rule, Tone::Faint)
                );
                tone = None;
            }
            Event::Start(Tag::Link { dest_url, .. }) => link = dest_url.to_string(),
            Event::End(TagEnd::Link) if link.starts_with("http") => prose += &format!(" ({link})"),
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock | TagEnd::List(_)) => {
                in_code = false;
                page.push('\n');
            }
            Event::Start(Tag::List(first)) => list = first,
            Event::Start(Tag::Item) => {
                bullet = list.map_or("  - ".to_string(), |number| format!("  {number}. "));
                list = list.map(|number| number + 1);
            }
            Event::End(TagEnd::Item) => {
                page += &paragraph(&std::mem::take(&mut prose), &std::mem::take(&mut bullet), width)
            }
            Event::End(TagEnd::Paragraph) => {
                page +=
                    &paragraph(&std::mem::take(&mut prose), &std::mem::take(&mut bullet), width);
                page.push('\n');
            }
            _ => {}
        }
    }
    page.trim_end().replace(GLUE, " ") + "\n"
}

/// A line of Rust or of a transcript, indented.
fn code_line(style: Style, line: &str) -> String {
    match line.strip_prefix("arraycade> ") {
        _ if line.is_empty() => "\n".to_string(),
        Some(command) => format!("    arraycade> {}\n", style.paint(command, Tone::Code)),
        None => format!("    {}\n", faint_comment(style, line)),
    }
}

/// A line of Rust, with its comment dimmed.
pub fn faint_comment(style: Style, line: &str) -> String {
    match line.find("//") {
        Some(start) => format!("{}{}", &line[..start], style.paint(&line[start..], Tone::Faint)),
        None => line.to_string(),
    }
}

fn paragraph(prose: &str, bullet: &str, width: usize) -> String {
    if prose.is_empty() {
        return String::new();
    }
    wrap(prose, width, bullet, &" ".repeat(bullet.len())) + "\n"
}
