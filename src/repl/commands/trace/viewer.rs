//! Moving through a trace with the keys. A pipe gets it all as a listing.

use crate::course::trace::TraceEvent;
use crate::platform::signals::is_interrupted;
use crate::platform::terminal::{self, END_OF_INPUT, FullScreen, INTERRUPT, KeyCode, Keys};
use crate::repl::commands::prelude::*;
use crate::repl::pager::{POLL, Scroll};
use crate::text::trace::{TraceReport, TraceView, shown_variables};
use crate::text::wrap::rows;

#[derive(PartialEq)]
enum Page {
    Event,
    /// The same event, with nothing left out.
    Details,
    End,
}

pub fn show(screen: &mut Screen, report: &TraceReport) -> CommandResult {
    let events = &report.trace.events;
    if !screen.can_redraw() || events.is_empty() {
        return screen.print(format!("{}\n{}", report.listing(), report.ending(screen.style())));
    }
    std::io::Write::flush(screen)?;
    let keys = Keys::open();
    let mut full_screen = FullScreen::open()?;
    let mut view = TraceView { report, index: 0, chosen: None, top: 0 };
    let mut page = Page::Event;
    let mut scroll = Scroll::default();
    let mut notice = None;
    let mut drawn_at = None;
    while !is_interrupted() {
        let (height, width) = terminal::size();
        if drawn_at.replace((height, width)) != Some((height, width)) {
            let style = screen.style();
            let mut text = |text: String| scroll.window(&rows(&text, width), height - 1);
            let (mut frame, footer) = match page {
                Page::Event => {
                    let is_last = view.index + 1 == events.len();
                    let footer = if is_last { keys::trace_keys_last } else { keys::trace_keys };
                    (view.frame(style, height - 1, width), notice.unwrap_or(footer))
                }
                Page::Details => (text(view.details(style)), keys::trace_keys_page),
                Page::End => (text(report.ending(style)), keys::trace_keys_page),
            };
            let more = if page == Page::Event { String::new() } else { scroll.more() };
            frame.truncate(height - 1);
            frame.push(style.paint(format!("{footer}{more}"), Tone::Faint));
            full_screen.draw(frame)?;
        }
        let Some(key) = keys.wait(POLL) else { continue };
        drawn_at = None;
        notice = None;
        match key {
            KeyCode::Char('q') if page == Page::Details => page = Page::Event,
            KeyCode::Char('q') | INTERRUPT | END_OF_INPUT => break,
            KeyCode::Home | KeyCode::Char('s') => (page, view.index) = (Page::Event, 0),
            KeyCode::Left | KeyCode::Esc | KeyCode::Char('b' | 'v') if page != Page::Event => {
                page = Page::Event
            }
            _ if page != Page::Event => scroll.press(key),
            KeyCode::Esc => break,
            KeyCode::Char('v') => (page, scroll) = (Page::Details, Scroll::default()),
            KeyCode::Up | KeyCode::Char('k') => choose(&mut view, false),
            KeyCode::Down | KeyCode::Char('j') => choose(&mut view, true),
            _ => match destination(&view, key) {
                Some(index) => view.index = index,
                None if key == KeyCode::Char('c') => notice = Some(keys::trace_no_change),
                None => {
                    view.index = events.len() - 1;
                    (page, scroll) = (Page::End, Scroll::default());
                }
            },
        }
    }
    Ok(())
}

/// The index of the event that `key` leads to. It is `None` past the last one.
fn destination(view: &TraceView, key: KeyCode) -> Option<usize> {
    let events = &view.report.trace.events;
    let depth = events[view.index].depth;
    let next = |is_it: &dyn Fn(&TraceEvent) -> bool| {
        (view.index + 1..events.len()).find(|&index| is_it(&events[index]))
    };
    let changes = |event: &TraceEvent| {
        let mut changed = shown_variables(event).into_iter().filter(|it| it.is_changed());
        changed.any(|it| view.chosen.as_ref().is_none_or(|name| it.name == *name))
    };
    match key {
        KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ' | 'n') => next(&|_| true),
        KeyCode::Left | KeyCode::Backspace | KeyCode::Char('b') => {
            Some(view.index.saturating_sub(1))
        }
        KeyCode::Char('o') => next(&|event| event.depth <= depth),
        KeyCode::Char('u') => next(&|event| event.depth < depth),
        KeyCode::Char('c') => next(&changes),
        KeyCode::Char('p') => {
            Some(events[..view.index].iter().rposition(changes).unwrap_or(view.index))
        }
        KeyCode::End | KeyCode::Char('e') => None,
        _ => Some(view.index),
    }
}

/// Chooses the next variable, or the one before.
fn choose(view: &mut TraceView, is_forward: bool) {
    let mut variables = shown_variables(&view.report.trace.events[view.index]);
    if !is_forward {
        variables.reverse();
    }
    let chosen = variables.iter().position(|it| view.chosen.as_ref() == Some(&it.name));
    view.chosen = variables.get(chosen.map_or(0, |at| at + 1)).map(|it| it.name.clone());
}
