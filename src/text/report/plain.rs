//! Small pieces of text.

pub use crate::message::thousands;

/// Someone else's text, cut to `most` short lines, and with no control over the terminal.
pub fn sanitize(text: &str, most: usize) -> String {
    let clean = |line: &str| -> String {
        let visible = line.chars().map(|symbol| match symbol {
            '\t' => '→',
            _ if symbol.is_control() => '\u{fffd}',
            _ => symbol,
        });
        visible.take(200).chain((line.chars().count() > 200).then_some('…')).collect()
    };
    let mut lines: Vec<String> = text.split('\n').take(most).map(clean).collect();
    if text.split('\n').nth(most).is_some() {
        lines.push("…".to_string());
    }
    lines.join("\n")
}

/// Such as `1 case` and `5,478 cases`.
pub fn counted(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", thousands(number as u64), if number == 1 { "" } else { "s" })
}
