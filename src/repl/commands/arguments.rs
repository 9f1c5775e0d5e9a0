//! The arguments that several commands take.

use super::prelude::*;
use crate::message::{join, list};
use crate::play::Shape;
use crate::play::player::Player;
use crate::repl::args::normalize;

impl CommandArgs {
    /// Takes `ROWSxCOLS [K]`, if it is there.
    pub fn shape(&mut self) -> CommandResult<Option<Shape>> {
        let shape = self.size().map(|(rows, cols)| Shape::new(rows, cols, self.number()));
        shape.transpose().map_err(CommandError::Usage)
    }

    /// Takes a strategy.
    pub fn player(&mut self) -> CommandResult<Player> {
        self.next_as(Player::named).ok_or_else(|| {
            let problem = self.missing(keys::args_no_strategy, keys::args_not_strategy);
            message!(args_strategies { problem, names: list(Player::all(), keys::list_comma) })
                .into()
        })
    }

    /// Takes the name of a file, which ends the line.
    pub fn file(&mut self) -> CommandResult<String> {
        self.last_path(message!(args_no_file), message!(sgf_one_file))
    }

    /// Takes the name of a folder, which ends the line.
    pub fn folder(&mut self) -> CommandResult<String> {
        self.last_path(message!(args_no_folder), message!(args_many_folders))
    }

    fn last_path(&mut self, if_absent: Message, if_several: Message) -> CommandResult<String> {
        let path = self.next().unwrap_or_default();
        self.reject_if(path.is_empty(), if_absent)?;
        self.reject_if(!self.is_empty(), if_several)?;
        refuse_if(path.contains('\u{fffd}'), message!(args_name_not_utf8))?;
        Ok(path)
    }
}

/// The steps of one word: a step, a chapter, a range, or `all`.
pub fn step_range(word: &str) -> Option<&'static [Step]> {
    if word == "all" { Some(&STEPS) } else { syllabus::find_range(word) }
}

/// The steps of a list such as `1.1-1.4,2`, in the order of the course.
pub fn steps(text: &str) -> CommandResult<Vec<&'static Step>> {
    let text = normalize(text).replace(['–', '—', '~'], "-").replace("..", "-").replace(',', " ");
    let mut ids = Vec::new();
    for piece in join(text.split('-').map(str::trim), "-").split_whitespace() {
        let problem = CommandError::Usage(message!(args_not_steps { word: quoted(piece) }));
        ids.extend(step_range(piece).ok_or(problem)?.iter().map(|step| step.id));
    }
    if ids.is_empty() {
        return Err(CommandError::Usage(message!(args_no_steps)));
    }
    Ok(STEPS.iter().filter(|step| ids.contains(&step.id)).collect())
}
