//! Numbers and lists as text.

use std::fmt::Display;

/// `5478` as `5,478`.
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A slot's value in one of the forms that every message has. `,` groups the digits of a number,
/// and `game|games` is the first word if the number is 1, and otherwise the second.
pub fn in_form(value: &str, form: &str) -> String {
    match (form.split_once('|'), value.parse()) {
        (Some((one, _)), Ok(1)) => one.to_string(),
        (Some((_, several)), _) => several.to_string(),
        (None, Ok(number)) if form == "," => thousands(number),
        _ => value.to_string(),
    }
}

/// The items with `separator` between them. This is for code and data, and not for a sentence.
pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
