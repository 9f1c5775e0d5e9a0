//! The model answers as a check links them: each one reports when it is called.

use crate::course::rust::items;
use crate::course::syllabus::Step;

/// The step's model, with a call to `probe::own_model::enter` in each function that is checked.
pub fn instrumented(step: &Step) -> String {
    let mut text = step.model().to_string();
    let parts = step.parts();
    for item in items(step.model()).iter().rev() {
        let name = item.name;
        if item.head.contains("fn ")
            && name != "main"
            && parts.iter().any(|part| part.name == name)
            && let Some(brace) = item.text.find('{')
        {
            let line = text[..item.start].split('\n').count();
            let enter = format!("crate::probe::own_model::enter({:?}, {name:?}, {line})", step.id);
            text.insert_str(item.start + brace + 1, &format!("let _call = {enter};"));
            text.insert_str(item.start, "#[track_caller] ");
        }
    }
    // Step 7.7 has no function, but the block that its macro writes.
    let enter = format!("$crate::probe::own_model::enter({:?}, \"board!\", 0)", step.id);
    text.replace("=> {{", &format!("=> {{{{ let _call = {enter};"))
}
