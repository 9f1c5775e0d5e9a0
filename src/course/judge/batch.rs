//! Judging many answers, on every core and with few calls of the compiler.
//!
//! Most of the time of a small compile goes to starting the compiler and the linker. So several
//! answers become one program, in which each is a module that the others cannot name.

use std::sync::Mutex;

use super::cache::CacheKind;
use super::error::JudgeError;
use super::source::Source;
use super::stages::Judge;
use crate::course::check::CheckKind;
use crate::course::syllabus::Step;
use crate::platform::process::{cores, lock, parallel_map};

const MAX_BATCH: usize = 24;

impl Judge {
    /// The results of `judge` on the index of each of the `answers`. Those that have no result of
    /// this `kind` in the cache are compiled first. `cancel` is given an index too.
    pub fn judge_all<T: Send>(
        &self,
        answers: &[(&Step, &Source)],
        kind: CacheKind,
        cancel: &(dyn Fn(usize) -> bool + Sync),
        judge: impl Fn(usize) -> Result<T, JudgeError> + Sync,
    ) -> Vec<Result<T, JudgeError>> {
        let batches = batches(answers);
        let results: Mutex<Vec<_>> =
            Mutex::new(answers.iter().map(|_| Err(JudgeError::Cancelled)).collect());
        parallel_map(batches.len(), cores(), &|number| {
            let batch = &batches[number];
            let mut wanted: Vec<_> = batch.iter().map(|&index| answers[index]).collect();
            wanted.retain(|(step, source)| {
                !self.has_cached(kind, step, source)
                    && source.stands_alone()
                    && matches!(step.kind(), CheckKind::Call)
            });
            // What is not compiled here is compiled alone, and any error comes again then.
            let _ = self.compiler.build_ahead(wanted, &|| cancel(batch[0]));
            for &index in batch.iter().filter(|&&index| !cancel(index)) {
                let result = judge(index);
                lock(&results)[index] = result;
            }
        });
        std::mem::take(&mut lock(&results))
    }
}

/// The answers' indices, in groups that are optimised alike and have no step twice. There are
/// enough groups to keep every core busy.
fn batches(answers: &[(&Step, &Source)]) -> Vec<Vec<usize>> {
    let size = answers.len().div_ceil(2 * cores()).min(MAX_BATCH);
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for (index, (step, _)) in answers.iter().enumerate() {
        let last =
            batches.iter_mut().rfind(|batch| answers[batch[0]].0.is_optimised == step.is_optimised);
        match last {
            Some(batch)
                if batch.len() < size
                    && batch.iter().all(|&other| answers[other].0.id != step.id) =>
            {
                batch.push(index)
            }
            _ => batches.push(vec![index]),
        }
    }
    batches
}
