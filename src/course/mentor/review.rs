//! A report, with what the mentor makes of it.

use super::diagnostic::Diagnostic;
use crate::course::judge::{Cancel, Error, Extent, Finding, Report, Runner, Source};
use crate::course::syllabus::Step;
use crate::probe::Record;

pub struct Review {
    pub report: Report,
    /// The compiler's errors, or else its warnings.
    pub diagnostics: Vec<Diagnostic>,
    pub causes: Vec<Record>,
}

impl Review {
    /// Judges `source`, and looks for the cause of a failure.
    pub fn of(
        runner: &Runner,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Review, Error> {
        let mut review = Review::bare(runner.report(step, source, cancel)?);
        if let Finding::Failed(failure) = &review.report.finding {
            let flags = ["-Aclippy::all", "-Adead_code", "-Aunused_imports"].map(String::from);
            review.diagnostics =
                Diagnostic::read_all(&runner.compiler.lint(step, source, &flags, cancel)?);
            let mut mistakes = step.parts().swap_remove(failure.part).mistakes.into_iter();
            review.causes.extend(match &failure.extent {
                Extent::Cases => mistakes
                    .find(|(_, fits)| failure.cases.iter().all(fits))
                    .map(|(name, _)| Record::new(name)),
                Extent::Defeat { cause, .. } => cause.clone(),
                Extent::TooSlow | Extent::InGame => None,
            });
        }
        Ok(review)
    }

    /// What can be made of a report without running anything more.
    pub fn bare(report: Report) -> Review {
        let diagnostics = match &report.finding {
            Finding::DoesNotCompile(log) => Diagnostic::read_all(log),
            _ => Vec::new(),
        };
        Review { report, diagnostics, causes: Vec::new() }
    }
}
