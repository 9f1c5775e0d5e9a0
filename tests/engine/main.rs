//! Tests of the engine. The long ones run with `cargo test --test engine -- --ignored`.

mod brute;
mod claims;
mod exact;
mod known;
mod levels;
mod limits;
mod matches;
mod memory;
mod opening;
mod review;
mod support;
