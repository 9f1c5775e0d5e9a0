//! Turns the notes of the traced copy into events.

use std::ops::RangeInclusive;

use super::copy::{Hidden, TracedCopy, has_looks};
use super::events::{Contents, TraceEvent, Variable};
use crate::course::rust::PointKind as Kind;
use crate::probe::{Record, Value};

/// A call that has not returned.
#[derive(Default)]
struct Frame {
    /// Its latest event, and the point that it reached last.
    event: Option<usize>,
    point: usize,
    /// The variables that shadowing has put out of sight are here too.
    variables: Vec<Variable>,
    /// The moves whose code has run since their variables were last seen.
    moves: Vec<(usize, Hidden)>,
}

pub struct Recorder<'a> {
    copy: &'a TracedCopy,
    /// The lines of each point.
    lines: Vec<RangeInclusive<usize>>,
    pub events: Vec<TraceEvent>,
    stack: Vec<Frame>,
}

impl Recorder<'_> {
    pub fn new(copy: &TracedCopy) -> Recorder<'_> {
        let points = &copy.map.points;
        let mut lines = Vec::new();
        for (index, point) in points.iter().enumerate() {
            let line = |at| copy.source.files[point.file].text[..at].split('\n').count();
            let next = points[index + 1..].iter().find(|it| starts_line(it.kind));
            // The lines of the statements inside it are not its own.
            let end = match next.filter(|it| it.file == point.file && it.at < point.code.end) {
                Some(inner) => line(inner.code.start) - 1,
                None => line(point.code.end),
            };
            let first = line(point.code.start);
            lines.push(first..=end.max(first));
        }
        Recorder { copy, lines, events: Vec::new(), stack: Vec::new() }
    }

    /// Takes in a note from `probe::trace`. Any other note changes nothing.
    pub fn note(&mut self, note: &Record, printed: usize) -> Option<()> {
        let number = |name| usize::try_from(note.get(name)?.number()?).ok();
        let depth =
            number("depth").filter(|&depth| (1..=self.events.len() + 1).contains(&depth))?;
        let index = number("point");
        let point = index.and_then(|index| self.copy.map.points.get(index));
        if point.is_some_and(|point| point.kind == Kind::Enter) {
            self.stack.truncate(depth - 1);
            self.update(printed, &|_| {});
        }
        self.stack.resize_with(depth, Frame::default);
        match &*note.name {
            "tested" => {
                let holds = note.get("holds")? == &Value::Bool(true);
                self.update(printed, &|event| event.condition = Some(holds));
            }
            "left" => {
                let function = self.copy.map.points[self.stack.last()?.point].function?;
                let has_result = self.copy.map.functions[function].result.is_some();
                let is_early =
                    has_result && self.events[self.stack.last()?.event?].result.is_none();
                self.update(printed, &|event| event.returns_early = is_early);
                self.stack.pop();
            }
            _ => {
                let kind = point?.kind;
                let result = self.see(index?, note.get("values")?.items());
                self.update(printed, &|event| {
                    event.result = result.clone().or(event.result.take())
                });
                if starts_line(kind) {
                    self.start_line(index?, printed);
                }
            }
        }
        Some(())
    }

    /// The run has stopped, so the line that was running gets the last event.
    pub fn finish(&mut self, printed: usize) {
        self.resume();
        if let Some(last) = self.events.last_mut() {
            last.printed = printed;
        }
    }

    /// In the functions that were called, each line that was not: its file's index, and its number.
    pub fn lines_not_run(&self) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        let mut called = Vec::new();
        for (point, lines) in self.copy.map.points.iter().zip(&self.lines) {
            let line = (point.file, *lines.start());
            let has_run = || {
                self.events
                    .iter()
                    .any(|it| it.file == line.0 && (it.line..=it.last_line).contains(&line.1))
            };
            match point.kind {
                Kind::Enter if has_run() => called.push(point.function),
                Kind::Statement if called.contains(&point.function) && !has_run() => {
                    found.push(line)
                }
                _ => {}
            }
        }
        found.dedup();
        found
    }

    /// Stores the `values` that were seen at a point, and returns the function's result if that
    /// is among them.
    fn see(&mut self, point: usize, values: &[Value]) -> Option<Contents> {
        let frame = self.stack.last_mut()?;
        let looks =
            self.copy.looks[point].as_ref().filter(|_| has_looks(&self.copy.map.points[point]))?;
        for look in looks {
            let binding = look.binding;
            let name = &self.copy.map.bindings[binding].name;
            let known = frame.variables.iter().position(|it| it.binding == binding);
            let seen = values.iter().find_map(|value| match value.items() {
                [id, type_name, text] if *id == binding.into() => Some(Contents::Value {
                    type_name: type_name.text().into(),
                    text: text.text().into(),
                }),
                _ => None,
            });
            frame.moves.retain(|&(moved, _)| moved != binding || seen.is_none());
            let moved = frame.moves.iter().find(|(moved, _)| *moved == binding);
            let why = moved.map(|&(_, why)| why).or(look.hidden).unwrap_or(Hidden::Unknown);
            let contents = seen.unwrap_or(Contents::Hidden(why));
            match known {
                _ if name.is_empty() => return Some(contents),
                // It might have been moved, but in this run it was not.
                Some(_) if contents == Contents::Hidden(Hidden::Unknown) => {}
                // An equal value is not stored again.
                Some(known) if frame.variables[known].contents == contents => {}
                Some(known) => frame.variables[known].contents = contents,
                None => {
                    // What a closure captures is not new.
                    let before =
                        self.copy.map.is_captured(binding, point).then(|| contents.clone());
                    let shadows = frame.variables.iter().any(|old| *old.name == *name);
                    let name = name[..].into();
                    frame.variables.push(Variable { binding, name, contents, before, shadows });
                }
            }
        }
        None
    }

    /// Applies `change`, and the changes of the variables, to the line that is running.
    fn update(&mut self, printed: usize, change: &dyn Fn(&mut TraceEvent)) -> Option<()> {
        let has_called = self.resume();
        let frame = self.stack.last_mut()?;
        let event = &mut self.events[frame.event?];
        let before = std::mem::replace(&mut event.printed, printed);
        change(event);
        event.variables = visible(&frame.variables);
        let has_news = event.variables.iter().any(Variable::is_changed)
            || event.condition.is_some()
            || event.result.is_some()
            || event.returns_early
            || before != printed;
        if let Some(earlier) = has_called.filter(|_| !has_news) {
            self.events.pop();
            frame.event = Some(earlier);
        }
        Some(())
    }

    /// If the line that is running has made a call, starts a new event for the rest of it, and
    /// returns its earlier one.
    fn resume(&mut self) -> Option<usize> {
        let earlier = self.stack.last()?.event.filter(|&event| event + 1 < self.events.len())?;
        let TraceEvent { file, line, last_line, ref function, caller, .. } = self.events[earlier];
        let function = function.clone();
        let frame = self.stack.last_mut()?;
        for variable in &mut frame.variables {
            let shown =
                self.events[earlier].variables.iter().find(|it| it.binding == variable.binding);
            if let Some(shown) = shown {
                variable.before = Some(shown.contents.clone());
            }
        }
        let printed = self.events.last()?.printed;
        self.push(TraceEvent {
            file,
            line,
            last_line,
            function,
            caller,
            printed,
            is_resumed: true,
            ..TraceEvent::default()
        });
        Some(earlier)
    }

    fn start_line(&mut self, index: usize, printed: usize) -> Option<()> {
        let point = &self.copy.map.points[index];
        let (line, last_line) = self.lines[index].clone().into_inner();
        let caller = self.stack.iter().rev().nth(1).and_then(|frame| frame.event);
        let frame = self.stack.last_mut()?;
        let moves = self.copy.moves.iter().filter(|(mover, ..)| *mover == index);
        frame.moves.extend(moves.map(|&(_, binding, why)| (binding, why)));
        let is_onward = std::mem::replace(&mut frame.point, index) < index;
        let latest = self.events.len().checked_sub(1).filter(|&last| frame.event == Some(last));
        if let Some(event) = latest.map(|last| &mut self.events[last])
            && is_onward
            && (event.line..=event.last_line).contains(&line)
        {
            // One line is one event, however many statements it has.
            event.last_line = event.last_line.max(last_line);
            return Some(());
        }

        // A shadowed variable is out of scope for now, but it is older than one that is in scope.
        let declared_here = point.kind == Kind::Branch;
        let bindings = &self.copy.map.bindings;
        frame.variables.retain(|it| {
            let is_new = declared_here && bindings[it.binding].uses[0] >= point.code.start;
            let shadows = |&other: &usize| other >= it.binding && bindings[other].name == *it.name;
            !is_new && point.scope.iter().any(shadows)
        });
        for variable in &mut frame.variables {
            variable.before = Some(variable.contents.clone());
        }
        let function = self.copy.map.functions[point.function?].name.clone();
        let is_call = point.kind == Kind::Enter;
        self.push(TraceEvent {
            file: point.file,
            line,
            last_line,
            function,
            caller,
            is_call,
            printed,
            ..TraceEvent::default()
        });
        Some(())
    }

    fn push(&mut self, event: TraceEvent) {
        let depth = self.stack.len();
        if let Some(frame) = self.stack.last_mut() {
            frame.event = Some(self.events.len());
            self.events.push(TraceEvent { depth, variables: visible(&frame.variables), ..event });
        }
    }
}

fn starts_line(kind: Kind) -> bool {
    matches!(kind, Kind::Enter | Kind::Statement | Kind::Branch | Kind::Retest)
}

/// The variables that no newer one of the same name shadows.
fn visible(variables: &[Variable]) -> Vec<Variable> {
    let is_shadowed = |old: &Variable| {
        variables.iter().any(|new| new.name == old.name && new.binding > old.binding)
    };
    variables.iter().filter(|variable| !is_shadowed(variable)).cloned().collect()
}
