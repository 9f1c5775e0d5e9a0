//! Putting a learner's code through the parts of a check.

use std::time::Instant;

use super::case::Case;
use super::{Cancel, Crash, Error, Learner, Part, Step, thousands};

/// The first part that went wrong.
pub struct Failure {
    /// Which part.
    pub part: usize,
    /// How much is wrong, such as "is wrong on 62 of 5,478 cases. The smallest".
    pub summary: String,
    /// The case to show.
    pub case: Case,
    /// A later case that ended the check.
    pub fatal: Option<Case>,
    /// The known mistake that the answers fit.
    pub advice: Option<String>,
}

impl Failure {
    /// Whether another run would say the same. A busy machine can cause a time-out or a kill.
    pub fn is_lasting(&self) -> bool {
        let last = self.fatal.as_ref().unwrap_or(&self.case);
        !matches!(
            last.answer.result,
            Err(Crash::Timeout { was_working: false, .. } | Crash::Exit(_))
        )
    }
}

/// What ends a check early.
pub enum Halt {
    Failed(Box<Failure>),
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Error(error)
    }
}

/// Runs every part, and returns how many cases passed, or the first failure.
pub fn judge(
    step: &Step,
    learner: &mut Learner,
    cancel: Cancel,
) -> Result<Result<usize, Box<Failure>>, Error> {
    let mut passed = 0;
    for (index, part) in step.parts().iter().enumerate() {
        let mut ask = Ask { learner, index, part, cancel, calls: 0 };
        match ask.all_cases().and_then(|()| part.games.map_or(Ok(()), |games| games(&mut ask))) {
            Ok(()) => passed += ask.calls,
            Err(Halt::Failed(failure)) => return Ok(Err(failure)),
            Err(Halt::Error(error)) => return Err(error),
        }
    }
    Ok(Ok(passed))
}

/// The line to one of the learner's functions.
pub struct Ask<'a> {
    learner: &'a mut Learner,
    index: usize,
    part: &'a Part,
    cancel: Cancel<'a>,
    calls: usize,
}

impl Ask<'_> {
    fn all_cases(&mut self) -> Result<(), Halt> {
        let calls = (self.part.cases)();
        let total = thousands(calls.len() as u64);
        self.learner.request(self.index, &calls);
        // No call may be slow, and nor may all of them together.
        let (start, work) = (Instant::now(), self.learner.work());
        let allowed = self.learner.patience * 5;
        let mut cases = Vec::new();
        let mut fatal = None;
        for args in calls {
            let mut case = self.next_case(args)?;
            if let Some(crash) = self.learner.overdue(allowed, start.elapsed(), work) {
                case.answer.result = Err(crash);
                case.objection = self.part.objection(&case.args, &case.answer);
                if cases.iter().all(Case::right) {
                    let done = thousands(cases.len() as u64);
                    return Err(self.fail(
                        format!("is too slow: it got through {done} of {total} cases. The last"),
                        case,
                        None,
                    ));
                }
            }
            if case.answer.is_fatal() {
                fatal = Some(case);
                break;
            }
            cases.push(case);
        }

        let wrong = cases.iter().filter(|case| !case.right()).count();
        let done = thousands(cases.len() as u64);
        let smallest = cases.iter().find(|case| !case.right()).cloned();
        cases.extend(fatal.clone());
        let summary = match (wrong, &fatal) {
            (0, None) => return Ok(()),
            (_, None) if cases.len() == 1 => "is wrong".to_string(),
            (0, Some(_)) => {
                format!("stopped the check at case {} of {total}", thousands(cases.len() as u64))
            }
            (_, None) => {
                format!("is wrong on {} of {total} cases. The smallest", thousands(wrong as u64))
            }
            (_, Some(_)) => format!(
                "is wrong on {} of the {done} cases that ran. The smallest",
                thousands(wrong as u64)
            ),
        };
        let mistake = self.part.mistakes.iter().find(|(_, fits)| cases.iter().all(fits));
        let advice = mistake.map(|(advice, _)| advice.to_string());
        let case = smallest.or_else(|| fatal.take()).expect("a wrong or a fatal case");
        Err(Halt::Failed(Box::new(Failure { part: self.index, summary, case, fatal, advice })))
    }

    /// Asks for one move of a game. An answer that breaks the part's rule ends the check.
    pub fn call(&mut self, args: String) -> Result<Case, Halt> {
        self.learner.request(self.index, &[&args]);
        let case = self.next_case(args)?;
        if case.right() {
            Ok(case)
        } else {
            Err(self.fail("went wrong in a game, here".to_string(), case, None))
        }
    }

    /// Ends the check with a failure of this part.
    pub fn fail(&self, summary: String, case: Case, advice: Option<String>) -> Halt {
        Halt::Failed(Box::new(Failure { part: self.index, summary, case, fatal: None, advice }))
    }

    fn next_case(&mut self, args: String) -> Result<Case, Error> {
        self.calls += 1;
        if self.calls % 256 == 1 && (self.cancel)() {
            return Err(Error::Cancelled);
        }
        let mut answer = self.learner.answer(self.cancel)?;
        // Thousands of cases are kept, and only the start of what each printed is ever shown.
        if answer.printed.len() > 1500 {
            answer.printed = answer.printed.chars().take(1500).collect();
        }
        let objection = self.part.objection(&args, &answer);
        Ok(Case { args, answer, objection, model: self.part.probe.model })
    }
}
