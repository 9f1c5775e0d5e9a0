//! A large struct is shown a field at a time, so that its grids are drawn and its changes stand out.

use super::value::with_boards;
use crate::course::rust::lexer::{closing, tokens};
use crate::course::trace::{Contents, TraceEvent, Variable};

/// A struct with at most this many characters stays on one line.
const MAX_WHOLE: usize = 48;
const MAX_DEPTH: usize = 2;

/// The variables of `event`. A large struct is followed by its fields, as in `self.moves`.
pub fn shown_variables(event: &TraceEvent) -> Vec<Variable> {
    let mut shown = Vec::new();
    event.variables.iter().for_each(|variable| add(variable.clone(), 0, &mut shown));
    shown
}

fn add(variable: Variable, depth: usize, shown: &mut Vec<Variable>) {
    let Contents::Value { type_name, text } = &variable.contents else {
        return shown.push(variable);
    };
    let now = fields(&variable.contents);
    let short = with_boards(text);
    if now.is_empty() || depth == MAX_DEPTH || short.len() <= MAX_WHOLE || !short.ends_with('}') {
        return shown.push(variable);
    }
    let earlier = variable.before.as_ref().map(fields).unwrap_or_default();
    let text = format!("{} {{ .. }}", text.split(' ').next().unwrap_or_default()).into();
    let contents = Contents::Value { type_name: type_name.clone(), text };
    let before = (!earlier.is_empty()).then(|| contents.clone());
    shown.push(Variable { contents, before, ..variable.clone() });
    for (field, contents) in now {
        let before = earlier.iter().find(|(name, _)| *name == field).map(|(_, old)| old.clone());
        let name = format!("{}.{field}", variable.name).into();
        add(Variable { name, contents, before, ..variable }, depth + 1, shown);
    }
}

/// The fields in the text `Name { field: value, ... }`. Anything else has none.
fn fields(contents: &Contents) -> Vec<(&str, Contents)> {
    let Contents::Value { text, .. } = contents else { return Vec::new() };
    let all = tokens(text);
    let mut fields = Vec::new();
    if all.get(1).is_some_and(|open| open.text == "{") && closing(&all, 1) + 1 == all.len() {
        for field in all[2..all.len() - 1].split(|token| token.depth == 1 && token.text == ",") {
            if let [name, _colon, first, ..] = field
                && let Some(last) = field.last()
            {
                let text = text[first.start..last.start + last.text.len()].into();
                fields.push((name.text, Contents::Value { type_name: "".into(), text }));
            }
        }
    }
    fields
}
