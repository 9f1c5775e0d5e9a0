//! The steps of chapter 7.

mod r#async;
mod design;
mod fixtures;
mod guard;
mod live;
mod lookups;
mod r#macro;
mod ratings;
mod seasons;
mod table;

use super::step::{Chapter, Step};

#[rustfmt::skip]
pub const CHAPTER: Chapter = Chapter { folder: "ch7_league", rows: &[
    Step::new("7.1", "lookups", lookups::parts, "try 7.1 1 ann:5 draw:9 unplayed"),
    Step::new("7.2", "table", table::parts, "try 7.2 ann:bob:x bob:cy:draw cy:ann:x"),
    Step::new("7.3", "fixtures", fixtures::parts, "try 7.3 ann bob cy dee eve"),
    Step::new("7.4", "ratings", ratings::parts, "try 7.4 ann:bob:x ann:bob:x ann:bob:o"),
    Step::new("7.5", "design", design::parts, "try 7.5 ann bob ann:bob:x ann:cy:o"),
    Step::new("7.6", "guard", guard::parts, "try 7.6 XX./OO./... X 0 2"),
    Step::new("7.7", "macro", r#macro::parts, "try 7.7 wide"),
    Step::new("7.8", "live", live::parts, "try 7.8 3 1 2").patient(5),
    Step::new("7.9", "async", r#async::parts, "try 7.9 3:5 10:1 then 2:2"),
] };
