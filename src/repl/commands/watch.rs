//! `watch`: checks on every save, and answers keys.

mod view;

use std::sync::Mutex;

use view::{Page, WatchView};

use super::edit::open_editor;
use super::prelude::*;
use super::trace::trace_step;
use crate::course::judge::JudgeError;
use crate::platform::process::lock;
use crate::platform::signals::is_interrupted;
use crate::platform::terminal::{END_OF_INPUT, INTERRUPT, KeyCode};
use crate::repl::pager::row_after;
use crate::tutor::Watcher;

pub fn watch(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let is_in_script = session.input.line_number() > Some(0) && !session.screen.has_keyboard;
    refuse_if(is_in_script, message!(watch_in_script))?;
    let step = session.last_step(args)?;
    session.prepare();
    let mut watcher = Watcher::new(course()?, step);
    let mut view = WatchView::open(&mut session.screen)?;
    while !is_interrupted() {
        if watcher.notice_saves() {
            view.turn_to(Page::Report);
        }
        if watcher.is_due && !view.has_keys() {
            // The first check may wait for the chapters to compile, and that wait has no ticks.
            view.show(&watcher)?;
            // A save or a key cancels the check, and then it stays due.
            view.stops_check = false;
            let view = Mutex::new(&mut view);
            match watcher.check(&|watcher| lock(&view).tick(watcher) || is_interrupted()) {
                Err(JudgeError::Cancelled) => {}
                result => result?,
            }
        }
        view.show(&watcher)?;
        let Some(key) = view.next_key() else { continue };
        match (view.page, key) {
            (Page::Lesson | Page::Steps(_), KeyCode::Char('q')) if view.is_full_screen() => {
                view.turn_to(Page::Report)
            }
            (_, KeyCode::Char('q') | INTERRUPT | END_OF_INPUT) => break,
            (_, KeyCode::Esc) => view.turn_to(Page::Report),
            (_, KeyCode::Char('l')) => view.turn_to(Page::Lesson),
            (_, KeyCode::Char('h')) => {
                view.turn_to(Page::Hint(session.state.next_hint(watcher.step())))
            }
            (_, KeyCode::Char('n')) => {
                view.turn_to(Page::Report);
                view.notice =
                    watcher.go_on().map(|step| message!(watch_skipped { step }).to_string());
            }
            _ if !view.is_full_screen() => {}
            (_, KeyCode::Char('s')) => view.turn_to(Page::Steps(watcher.current)),
            (_, KeyCode::Char(letter @ ('e' | 't'))) => {
                // The editor and the trace need the terminal.
                drop(view);
                let result = match letter {
                    'e' => open_editor(watcher.step()),
                    _ => trace_step(session, watcher.step(), &[]),
                };
                view = WatchView::open(&mut session.screen)?;
                view.notice = result.err().map(|why| format!("{} {why}", keys::label_error));
            }
            (Page::Steps(chosen), KeyCode::Enter) => {
                watcher.go_to(chosen);
                view.turn_to(Page::Report);
            }
            (Page::Steps(chosen), _) => {
                view.page = Page::Steps(row_after(key, chosen, 10).min(STEPS.len() - 1))
            }
            _ => view.scroll.press(key),
        }
    }
    session.state.step = Some(watcher.step());
    Ok(())
}
