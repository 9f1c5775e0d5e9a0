//! A model answer with its lines in the wrong order, for the learner to put right.

use crate::ch3::Dice;
use crate::course::rust::lexer::{contains, words};
use crate::course::rust::{ItemKind, items};
use crate::course::syllabus::Step;
use crate::message::join;

/// The most lines that are mixed with each other. A longer function is cut into groups.
const MAX_GROUP: usize = 8;

/// Shuffles the body of each function that the starter does not give. `None` if all are too short.
pub fn shuffled_model(step: &Step) -> Option<String> {
    let mut text = step.model().to_string();
    // A fixed seed lets the learner ask for the same puzzle again.
    let mut dice = Dice::new(1);
    for item in items(step.model()).iter().rev() {
        let rest = item.text.split_once("{\n").unwrap_or_default().1;
        let body = rest.trim_end_matches('}').trim_end();
        let mut lines: Vec<&str> = body.lines().collect();
        lines.retain(|line| !line.is_empty() && !line.trim_start().starts_with("//"));
        if item.kind != ItemKind::Function
            || lines.len() < 2
            || contains(&step.starter(), item.text)
        {
            continue;
        }
        let size = lines.len().div_ceil(lines.len().div_ceil(MAX_GROUP));
        let groups = join(lines.chunks(size).map(|group| mixed(group, &mut dice)), "\n\n");
        let start = item.start + item.text.len() - rest.len();
        text.replace_range(start..start + body.len(), &groups);
    }
    (words(&text) != words(step.model())).then_some(text)
}

/// The lines in another order. Those that only close brackets would teach nothing, and stay.
fn mixed(lines: &[&str], dice: &mut Dice) -> String {
    let stays = |line: &str| line.trim_matches([' ', '}', ')', ']', ';', ',']).is_empty();
    let in_order: Vec<&str> = lines.iter().copied().filter(|line| !stays(line)).collect();
    let mut moved = in_order.clone();
    shuffle(&mut moved, dice);
    // They are taken from the end, so this order would be the right one.
    if moved.iter().rev().eq(&in_order) {
        moved.reverse();
    }
    join(lines.iter().filter_map(|&line| if stays(line) { Some(line) } else { moved.pop() }), "\n")
}

/// Puts `items` in a random order.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in 1..items.len() {
        items.swap(last, dice.roll(last + 1));
    }
}
