//! One event of a trace as a whole screen.

use textwrap::core::display_width;

use super::listing::{TraceReport, remarks};
use super::value::{assignment, fit, one_line, picture};
use crate::course::trace::{TraceEvent, Variable};
use crate::text::style::{Style, Tone};

const PRINTED_ROWS: usize = 3;
/// Pictures leave this many columns for the other variables.
const MIN_LIST_WIDTH: usize = 26;

/// Where a person is in a trace.
pub struct TraceView<'a> {
    pub report: &'a TraceReport,
    pub index: usize,
    /// The name of the variable that they have chosen.
    pub chosen: Option<&'a str>,
    /// How many lines of the source are above the screen.
    pub top: usize,
}

impl<'a> TraceView<'a> {
    /// Exactly `height` rows, unless that is tiny.
    pub fn frame(&mut self, style: Style, height: usize, width: usize) -> Vec<String> {
        let trace = &self.report.trace;
        let event = &trace.events[self.index];
        let count = message!(trace_count { number: self.index + 1, total: trace.events.len() });
        let count = format!("  {count}");
        let title = match event.file {
            0 => self.report.title.to_string(),
            file => self.report.source.files[file].path.clone(),
        };
        let title = fit(&title, width.saturating_sub(display_width(&count)));
        let mut bottom = vec![style.paint(fit_end(&self.calls().join(" > "), width), Tone::Faint)];
        if !trace.run.printed.is_empty() {
            bottom.push(rule(style, &message!(trace_output).to_string(), Tone::Faint, width));
            let mut lines: Vec<&str> = self.printed().lines().rev().take(PRINTED_ROWS).collect();
            lines.reverse();
            lines.resize(PRINTED_ROWS, "");
            bottom.extend(lines.iter().map(|line| fit(line, width)));
        }
        let room = height.saturating_sub(bottom.len() + 2).max(2);

        let mut rows = vec![style.paint(title, Tone::Strong) + &count];
        rows.extend(self.source(style, event, room - room / 2, width));
        let mut said = remarks(event);
        match &event.function {
            Some(function) if event.is_call => {
                said.insert(0, message!(trace_call { function }).into())
            }
            _ if event.is_resumed => said.insert(0, message!(trace_resumed).into()),
            _ => {}
        }
        if self.index + 1 == trace.events.len() && matches!(trace.run.result, Some(Err(_))) {
            said = vec![message!(trace_stops_here).into()];
        }
        rows.push(rule(style, &said.join("; "), Tone::Strong, width));
        rows.extend(self.variables(style, &event.variables, room / 2, width));
        rows.extend(bottom);
        rows
    }

    /// All the variables, all the calls and all that has been printed, with nothing cut off.
    pub fn details(&self, style: Style) -> String {
        let mut text = String::new();
        for variable in &self.report.trace.events[self.index].variables {
            text += &match picture(style, variable) {
                Some(picture) => format!("{}\n{}\n", picture.heading, picture.rows.join("\n")),
                None => format!("{} = {}\n", variable.name, plain(&one_line(&variable.contents))),
            };
        }
        let calls = self.calls().join("\n");
        text + &message!(trace_details { calls, printed: plain(self.printed()) }).to_string()
    }

    fn printed(&self) -> &'a str {
        let trace = &self.report.trace;
        &trace.run.printed[..trace.events[self.index].printed]
    }

    /// The calls that led here, the outermost first.
    fn calls(&self) -> Vec<String> {
        let events = &self.report.trace.events;
        let mut calls = Vec::new();
        let mut next = Some(self.index);
        while let Some(TraceEvent { function, line, caller, .. }) = next.map(|index| &events[index])
        {
            calls.push(String::from(match function {
                Some(function) => message!(trace_in_function { function, line }),
                None => message!(trace_in_closure { line }),
            }));
            next = *caller;
        }
        calls.reverse();
        calls
    }

    fn source(
        &mut self,
        style: Style,
        event: &TraceEvent,
        height: usize,
        width: usize,
    ) -> Vec<String> {
        // The text stays still for as long as the line is in sight.
        if event.line <= self.top || event.last_line >= self.top + height {
            self.top = event.line.saturating_sub(1 + height / 4);
        }
        let lines = self.report.source.files[event.file].text.lines();
        let lines = lines.map(Some).chain(std::iter::repeat(None));
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(lines).skip(self.top).take(height) {
            let code = fit(line.unwrap_or_default(), width.saturating_sub(6));
            rows.push(match line {
                None => String::new(),
                _ if (event.line..=event.last_line).contains(&number) => {
                    style.paint(format!("> {number:>3} {code}"), Tone::Good)
                }
                _ => style.paint(format!("  {number:>3} "), Tone::Faint) + &code,
            });
        }
        rows
    }

    /// Pictures stand on the right, as far as there is room. The others are listed on the left.
    fn variables(
        &self,
        style: Style,
        all: &[Variable],
        height: usize,
        width: usize,
    ) -> Vec<String> {
        let is_chosen = |variable: &Variable| self.chosen == Some(&*variable.name);
        let label = |variable: &Variable, text: &str, width: usize| {
            let arrow = if is_chosen(variable) { '>' } else { ' ' };
            match variable.is_changed() {
                true => style.paint(fit(&format!("{arrow}* {text}"), width), Tone::Good),
                false => fit(&format!("{arrow}  {text}"), width),
            }
        };
        let mut rows = vec![String::new(); height];
        let mut left = width;
        let mut listed = Vec::new();
        for variable in all {
            let drawn = picture(style, variable).map(|picture| {
                let width = display_width(&picture.rows[0]).max(display_width(&picture.heading));
                (picture, width + 4)
            });
            match drawn {
                Some((picture, width))
                    if picture.rows.len() < height && width + MIN_LIST_WIDTH <= left =>
                {
                    left -= width;
                    rows[0] += &label(variable, &picture.heading, width);
                    for (index, row) in rows[1..].iter_mut().enumerate() {
                        let cells = picture.rows.get(index).map_or("", String::as_str);
                        *row +=
                            &format!("  {cells}{}", " ".repeat(width - 2 - display_width(cells)));
                    }
                }
                _ => listed.push(variable),
            }
        }

        // If there are too many, the oldest of those that are neither changed nor chosen go.
        let hidden = if listed.len() > height { listed.len() - height + 1 } else { 0 };
        for _ in 0..hidden {
            let dull = listed.iter().position(|it| !it.is_changed() && !is_chosen(it));
            listed.remove(dull.unwrap_or(0));
        }
        let line = |it: &&Variable| label(it, &assignment(it, left.saturating_sub(4)), left);
        let mut lines: Vec<String> = listed.iter().map(line).collect();
        if hidden > 0 {
            lines.push(
                style.paint(
                    fit(&format!("   {}", message!(trace_more { hidden })), left),
                    Tone::Faint,
                ),
            );
        }
        lines.resize(height, " ".repeat(left));
        lines.into_iter().zip(rows).map(|(line, pictures)| line + &pictures).collect()
    }
}

/// A line across the screen, with `text` in it.
fn rule(style: Style, text: &str, tone: Tone, width: usize) -> String {
    let text = if text.is_empty() {
        String::new()
    } else {
        format!(" {} ", fit(text, width.saturating_sub(5)).trim_end())
    };
    let rest = "─".repeat(width.saturating_sub(2 + display_width(&text)));
    style.paint("──", Tone::Faint) + &style.paint(text, tone) + &style.paint(rest, Tone::Faint)
}

/// The end of `text`, in at most `width` characters.
fn fit_end(text: &str, width: usize) -> String {
    match text.chars().count().checked_sub(width + 1) {
        Some(extra) => "…".chars().chain(text.chars().skip(extra + 2)).collect(),
        None => text.to_string(),
    }
}

/// `text` with no control over the terminal.
pub fn plain(text: &str) -> String {
    text.replace('\r', "")
        .replace(|symbol: char| symbol.is_control() && !"\n\t".contains(symbol), "\u{fffd}")
}
