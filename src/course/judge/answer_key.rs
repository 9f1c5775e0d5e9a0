//! A step's cases, with the answers that have been found right. In a class, most answers come
//! again and again, and need no second call of the model.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::course::check::{Case, Part, Response};
use crate::course::syllabus::Step;
use crate::platform::process::lock;
use crate::probe::Value;

const MAX_KEPT: usize = 8;

/// The key to each part that has been checked, by its step's id and its index.
#[derive(Default)]
pub struct AnswerKeys(Mutex<HashMap<(&'static str, usize), Arc<AnswerKey>>>);

pub struct AnswerKey {
    pub calls: Vec<String>,
    /// For each call, the first few answers that were right.
    right: Vec<Mutex<Vec<Value>>>,
}

impl AnswerKeys {
    pub fn of(&self, step: &Step, index: usize, part: &Part) -> Arc<AnswerKey> {
        let mut keys = lock(&self.0);
        let new = || {
            let calls = (part.cases)();
            Arc::new(AnswerKey { right: calls.iter().map(|_| Mutex::default()).collect(), calls })
        };
        keys.entry((step.id, index)).or_insert_with(new).clone()
    }
}

impl AnswerKey {
    /// Judges `answer` to the call of this `number`.
    pub fn judge(&self, part: &Part, number: usize, answer: Response) -> Case {
        let args = self.calls[number].clone();
        let mut right = lock(&self.right[number]);
        if answer.result.as_ref().is_ok_and(|yours| right.contains(yours)) {
            return part.right_case(args, answer);
        }
        let case = part.judge(args, answer);
        if case.right() && case.returned() && right.len() < MAX_KEPT {
            right.reserve_exact(1);
            right.push(case.yours().clone());
        }
        case
    }
}
