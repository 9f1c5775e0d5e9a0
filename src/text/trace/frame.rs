//! One event of a trace as a whole screen.

use std::rc::Rc;

use textwrap::core::display_width;

use super::fields::shown_variables;
use super::listing::{TraceReport, remarks};
use super::value::{assignment, fit, one_line, picture};
use crate::course::trace::{TraceEvent, Variable};
use crate::text::style::{Style, Tone};
use crate::text::wrap::wrap;

const PRINTED_ROWS: usize = 3;
/// Pictures leave this many columns for the other variables.
const MIN_LIST_WIDTH: usize = 26;

/// Where a person is in a trace.
pub struct TraceView<'a> {
    pub report: &'a TraceReport,
    pub index: usize,
    /// The name of the variable that they have chosen.
    pub chosen: Option<Rc<str>>,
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
        let calls = message!(trace_calls { calls: self.calls().join(" > ") });
        let mut bottom = vec![style.paint(fit_end(&calls.to_string(), width), Tone::Faint)];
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
                said.insert(0, message!(trace_call { function }).to_string())
            }
            _ if event.is_resumed => said.insert(0, message!(trace_resumed).to_string()),
            _ => {}
        }
        if self.index + 1 == trace.events.len() && matches!(trace.run.result, Some(Err(_))) {
            said = vec![message!(trace_stops_here).to_string()];
        }
        rows.push(rule(style, &said.join("; "), Tone::Strong, width));
        rows.extend(self.variables(style, &shown_variables(event), room / 2, width));
        rows.extend(bottom);
        rows
    }

    /// All the variables, all the calls and all that has been printed, with nothing cut off.
    pub fn details(&self, style: Style) -> String {
        let mut text = String::new();
        for variable in &shown_variables(&self.report.trace.events[self.index]) {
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
            let call = match function {
                Some(function) => message!(trace_in_function { function, line }),
                None => message!(trace_in_closure { line }),
            };
            calls.push(call.to_string());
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
        let width = width.saturating_sub(6).max(1);
        let lines: Vec<&str> = self.report.source.files[event.file].text.lines().collect();
        // Only the marked lines are wrapped, so that they can be read to their ends.
        let mut marked = Vec::new();
        for (number, line) in (1..).zip(&lines).take(event.last_line).skip(event.line - 1) {
            let line = fit(line, height * width);
            let indent = " ".repeat((line.len() - line.trim_start().len() + 4).min(width / 2));
            let mut label = number.to_string();
            for piece in wrap(line.trim_end(), width, "", &indent).lines() {
                let row = format!("> {:>3} {}", std::mem::take(&mut label), fit(piece, width));
                marked.push(style.paint(row, Tone::Good));
            }
        }
        // The text stays still for as long as they are in sight.
        if event.line <= self.top || event.line + marked.len() > self.top + height {
            let above = (height / 4).min(height.saturating_sub(marked.len()));
            self.top = event.line.saturating_sub(1 + above);
        }
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(&lines).skip(self.top).take(height) {
            if (event.line..=event.last_line).contains(&number) {
                rows.append(&mut marked);
            } else {
                rows.push(style.paint(format!("  {number:>3} "), Tone::Faint) + &fit(line, width));
            }
        }
        rows.resize(height, String::new());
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
        let is_chosen = |variable: &Variable| self.chosen.as_ref() == Some(&variable.name);
        let label = |variable: &Variable, text: &str, width: usize| {
            let arrow = if is_chosen(variable) { '>' } else { ' ' };
            match variable.is_changed() {
                true => style.paint(fit(&format!("{arrow}• {text}"), width), Tone::Good),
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
        let longest = listed.iter().map(|it| display_width(&assignment(it, width)) + 5).max();
        let left = left.min(longest.unwrap_or(0).max(width / 2));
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

/// The end of `text`, in at most `width` columns.
fn fit_end(text: &str, width: usize) -> String {
    let backwards = |text: &str| String::from_iter(text.chars().rev());
    backwards(fit(&backwards(text), width).trim_end())
}

/// `text` with no control over the terminal.
pub fn plain(text: &str) -> String {
    text.replace('\r', "")
        .replace(|symbol: char| symbol.is_control() && !"\n\t".contains(symbol), "\u{fffd}")
}
