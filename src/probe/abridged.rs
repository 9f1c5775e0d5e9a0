//! Text that may be too large for a report.

use super::value::Value;
use crate::record;

/// `text` itself if it fits a screen. Otherwise its start, its size and a checksum of it all.
pub fn abridged(text: &str) -> Value {
    let lines = text.lines().count();
    if lines <= 16 && text.lines().all(|line| line.len() <= 72) {
        return text.into();
    }
    let start = String::from_iter(text.lines().next().unwrap_or_default().chars().take(24));
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x100_0193);
    let checksum = format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix));
    record!(abridged { start, lines, checksum }).into()
}
