//! A step's cases, with the answers that have been found right. In a class, most answers come
//! again and again, and need no second call of the model.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::course::check::{Answer, Case, Part};
use crate::course::syllabus::Step;
use crate::probe::Value;

/// The key to each part that has been checked, by its step's id and its index.
#[derive(Default)]
pub struct AnswerKeys(Mutex<HashMap<(&'static str, usize), Arc<AnswerKey>>>);

pub struct AnswerKey {
    pub calls: Vec<String>,
    /// For each call, the first answer that was right.
    right: Vec<OnceLock<Value>>,
}

impl AnswerKeys {
    pub fn of(&self, step: &Step, index: usize, part: &Part) -> Arc<AnswerKey> {
        let mut keys = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let new = || {
            let calls = (part.cases)();
            Arc::new(AnswerKey { right: vec![OnceLock::new(); calls.len()], calls })
        };
        keys.entry((step.id, index)).or_insert_with(new).clone()
    }
}

impl AnswerKey {
    /// Judges `answer` to the call of this `number`.
    pub fn judge(&self, part: &Part, number: usize, answer: Answer) -> Case {
        let (args, right) = (self.calls[number].clone(), &self.right[number]);
        if answer.result.as_ref().is_ok_and(|yours| right.get() == Some(yours)) {
            return Case { args, answer, objection: None, model: part.probe.model };
        }
        let case = part.judge(args, answer);
        if case.right() && case.returned() {
            right.get_or_init(|| case.yours().clone());
        }
        case
    }
}
