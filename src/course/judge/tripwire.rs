//! The model answers as a check links them: each one tells when it is called.

use crate::course::rust::lexer::tokens;
use crate::course::syllabus::Step;

/// The step's model, with a call to `probe::own_model::enter` in each function that is checked.
pub fn instrumented(step: &Step) -> String {
    let names = Vec::from_iter(step.parts().iter().map(|part| part.name));
    let (model, mut text) = (step.model(), step.model().to_string());
    let tokens = tokens(model);
    for (index, head) in tokens.windows(2).enumerate().rev() {
        let end = tokens[index..].iter().find(|token| token.text == "{");
        if let (Some(body), "fn", name) = (end, head[0].text, head[1].text)
            && names.contains(&name)
            && name != "main"
            && !model[head[0].start..body.start].contains(";\n")
        {
            let before = &model[..head[0].start];
            let line = before.matches('\n').count() + 1;
            let call = format!(
                "let _call = crate::probe::own_model::enter({:?}, {name:?}, {line});",
                step.id
            );
            text.insert_str(body.start + 1, &call);
            text.insert_str(before.rfind('\n').map_or(0, |end| end + 1), "#[track_caller] ");
        }
    }
    text
}
