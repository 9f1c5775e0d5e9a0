//! The questions of a lesson.

use super::lesson::between;
use super::step::Step;

pub struct Question {
    pub step: &'static Step,
    /// What is asked, the program and the choices, in Markdown.
    pub text: &'static str,
    /// The right choice's letter in bold, and then why it is right.
    pub answer: &'static str,
}

impl Step {
    pub fn questions(&'static self) -> Vec<Question> {
        let section = between(self.lesson(), "\n## Questions", "\n## Hints");
        let question = |text| Question {
            step: self,
            text: between(text, "\n", "<details>"),
            answer: between(text, "</summary>", "</details>").trim(),
        };
        section.split("\n### ").skip(1).map(question).collect()
    }
}

impl Question {
    pub fn program(&self) -> &'static str {
        between(between(self.text, "```", "```"), "\n", "```")
    }

    /// The letter of the right choice.
    pub fn letter(&self) -> &'static str {
        between(self.answer, "**", ".")
    }

    /// The text of the choice that has this letter. It is empty if there is none.
    pub fn choice(&self, letter: &str) -> &'static str {
        between(self.text, &format!("\n- {letter}. "), "\n- ").trim()
    }
}
