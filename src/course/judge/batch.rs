//! Judging many answers, on every core and with few calls of the compiler.
//!
//! Most of the time of a small compile goes to starting the compiler and the linker. So several
//! answers become one program, in which each is a module that the others cannot name.

use std::collections::HashSet;

use super::error::JudgeError;
use super::source::Source;
use super::stages::Judge;
use crate::ch6::run_jobs;
use crate::course::syllabus::Step;
use crate::platform::process::cores;

const LARGEST: usize = 24;

impl Judge {
    /// The results of `judge` on the numbers of all the `answers`. Those that have no result of
    /// this `kind` in the cache are compiled ahead of it. `cancel` is told a number too.
    pub fn judge_all<T: Send>(
        &self,
        answers: &[(&Step, &Source)],
        kind: &str,
        cancel: &(dyn Fn(usize) -> bool + Sync),
        judge: impl Fn(usize) -> Result<T, JudgeError> + Sync,
    ) -> Vec<Result<T, JudgeError>> {
        let batches = batches(answers);
        let run = |index: usize| {
            let batch = &batches[index];
            let is_wanted = |&(step, source): &(&Step, &Source)| {
                source.stands_alone()
                    && step.parts()[0].is_call()
                    && !self.has_cached(kind, step, source)
            };
            let wanted = batch.iter().map(|&number| answers[number]).filter(is_wanted);
            // What is not compiled here is compiled alone, and any error comes again then.
            let _ = self.compiler.build_ahead(wanted.collect(), &|| cancel(batch[0]));
            let judged =
                |number| if cancel(number) { Err(JudgeError::Cancelled) } else { judge(number) };
            Vec::from_iter(batch.iter().map(|&number| (number, judged(number))))
        };
        let mut results =
            Vec::from_iter(run_jobs(batches.len(), cores(), run).into_iter().flatten());
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// The answers' numbers, in groups that are optimised alike and have no step twice. There are
/// enough groups to keep every core busy.
fn batches(answers: &[(&Step, &Source)]) -> Vec<Vec<usize>> {
    let size = answers.len().div_ceil(2 * cores()).min(LARGEST);
    let (mut batches, mut open) = (Vec::new(), <[(Vec<usize>, HashSet<&str>); 2]>::default());
    for (number, (step, _)) in answers.iter().enumerate() {
        let batch = &mut open[usize::from(step.is_optimised)];
        if batch.0.len() == size || batch.1.contains(step.id) {
            batches.push(std::mem::take(batch).0);
        }
        batch.0.push(number);
        batch.1.insert(step.id);
    }
    batches.extend(open.into_iter().map(|(batch, _)| batch).filter(|batch| !batch.is_empty()));
    batches
}
