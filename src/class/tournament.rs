//! Every student's champion against every other. All pairs play the same openings.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::grade::Grade;
use super::judging::{Tick, read_hand_ins, teachers_judge};
use super::roster::Roster;
use crate::ch1::Outcome;
use crate::course::judge::{
    Cancel, Compiler, Executable, Finding, Judge, JudgeError, Subject, Target,
};
use crate::course::syllabus;
use crate::message::{Message, keys};
use crate::platform::process::{cores, parallel_map};
use crate::play::Shape;
use crate::play::arena::Match;
use crate::play::error::PlayError;
use crate::play::player::{ChooserCode, Player};
use crate::play::referee::Allowance;
use crate::play::strategy::Strategy;
use crate::probe::sorted_by;
use crate::text::refusal::fault;

pub struct Tournament {
    pub shape: Shape,
    /// For each pair.
    pub games: usize,
    pub seed: u64,
}

/// How one student did.
#[derive(Default)]
pub struct Standing {
    pub name: String,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The reason for each lost game that was not played to its end.
    pub forfeits: Vec<Message>,
}

enum Entrant {
    Compiled(Arc<ChooserCode>, Executable),
    /// Why the student has no champion that can play.
    Out(Message),
}

struct Ending {
    /// Which of the two players lost. `None` is a draw.
    loser: Option<usize>,
    /// Why, if it forfeited.
    forfeit: Option<Message>,
}

impl Tournament {
    /// The students, best first. One whose champion cannot finish two games against `random`
    /// forfeits all its games, so that nobody waits for it again. A later fault loses one game.
    pub fn play(&self, roster: &Roster, tick: Tick) -> Result<Vec<Standing>, JudgeError> {
        let step = syllabus::find("champion").expect("a step of that name");
        let (judge, _scratch) = teachers_judge(roster)?;
        let hand_ins = read_hand_ins(roster, &[step], tick)?;
        let count = hand_ins.len();
        judge.compiler.prepare(&|| tick(0, count))?;
        let mut pairs = Vec::new();
        for b in 0..count {
            pairs.extend((0..b).map(|a| [a, b]));
        }
        let total = count + pairs.len() * self.games;

        let enter =
            |index: usize| self.enter(&judge, &hand_ins[index].grades, &|| tick(index, total));
        let entrants: Vec<_> = Result::from_iter(parallel_map(count, cores(), &enter))?;
        let play = |index: usize| {
            let players = pairs[index / self.games].map(|student| &entrants[student]);
            self.game(&players, index % self.games, &|| tick(count + index, total))
        };

        let mut table = Vec::new();
        for student in &roster.students {
            table.push(Standing { name: student.name.clone(), ..Standing::default() });
        }
        for (index, ending) in parallel_map(total - count, cores(), &play).into_iter().enumerate() {
            let Ending { loser, forfeit } = ending?;
            for (side, student) in pairs[index / self.games].into_iter().enumerate() {
                let standing = &mut table[student];
                match &entrants[student] {
                    Entrant::Out(why) => standing.lose(Some(why)),
                    _ if loser == Some(side) => standing.lose(forfeit.as_ref()),
                    _ if loser.is_some() => standing.won += 1,
                    _ => standing.drawn += 1,
                }
            }
        }
        Ok(sorted_by(table, |it| (Reverse(it.half_points()), it.name.clone())))
    }

    /// Of several files, the first that passes the step plays, or else the first that can play.
    fn enter(&self, judge: &Judge, files: &[Grade], cancel: Cancel) -> Result<Entrant, JudgeError> {
        let mut playable = None;
        let mut why = match files[0].reason.key {
            keys::class_not_handed_in => message!(tournament_not_handed_in),
            keys::class_starter => message!(tournament_not_started),
            _ => message!(tournament_unreadable),
        };
        for grade in files {
            let Grade { step, source: Some(source), file: Some(file), .. } = grade else {
                continue;
            };
            let probes = match judge.compiler.build(step, source, Target::Probes, cancel) {
                Ok(probes) => probes,
                Err(error) => {
                    error.into_finding()?;
                    why = message!(tournament_does_not_compile);
                    continue;
                }
            };
            let finding = judge.judge_compiled(step, source, probes.clone(), cancel);
            let name = Player::File(file.clone());
            let compiler = Compiler::new(judge.compiler.cache.folder.clone());
            let code = ChooserCode { name, step, source: source.clone(), compiler };
            let entrant = Entrant::Compiled(code.into(), probes);
            let passes = matches!(finding, Ok(Finding::Passed { .. }));
            let mut forfeit = match finding {
                Ok(Finding::UsesOwnModel { .. }) => Some(message!(tournament_uses_model)),
                Err(error) if !does_not_start(&error) => return Err(error),
                _ => None,
            };
            for number in 0..2 {
                if forfeit.is_none() {
                    forfeit = self.game(&[&entrant], number, cancel)?.forfeit;
                }
            }
            match forfeit {
                Some(reason) => why = reason,
                None if passes => return Ok(entrant),
                None => playable = playable.or(Some(entrant)),
            }
        }
        Ok(playable.unwrap_or(Entrant::Out(why)))
    }

    /// Each game has processes of its own, so that no game can change another. A single player
    /// plays against `random`.
    fn game(
        &self,
        players: &[&Entrant],
        number: usize,
        cancel: Cancel,
    ) -> Result<Ending, JudgeError> {
        let mut pair = [Strategy::Random; 2].map(Player::BuiltIn);
        let mut running = Vec::new();
        for (side, player) in players.iter().enumerate() {
            let lost = |forfeit| Ok(Ending { loser: Some(side), forfeit });
            let Entrant::Compiled(code, probes) = player else {
                return lost(None);
            };
            pair[side] = Player::Code(code.clone());
            match Subject::start(probes.clone(), code.step, &code.source, cancel) {
                Err(error) if does_not_start(&error) => {
                    return lost(Some(message!(tournament_does_not_start)));
                }
                started => running.push(started?),
            }
        }
        let allowance = Allowance::new(Duration::ZERO, true);
        let contest =
            Match { players: pair, shape: self.shape, games: 2, allowance, seed: self.seed };
        let played = contest.game(number, &mut running, cancel);
        let loser = (played.outcome != Outcome::Draw).then_some(usize::from(!played.is_lost()));
        let forfeit = match played.forfeit.map(|error| *error) {
            None => None,
            Some(PlayError::NoMove(bad)) => {
                let fault = fault(&bad).lines().next().unwrap_or_default().to_string();
                Some(message!(tournament_bad_move { function: bad.function, fault }))
            }
            Some(PlayError::Judge(error)) => return Err(error),
            Some(_) => return Err(message!(judge_does_not_start).into()),
        };
        Ok(Ending { loser, forfeit })
    }
}

fn does_not_start(error: &JudgeError) -> bool {
    matches!(error, JudgeError::Machine(why) if why.key == keys::judge_does_not_start)
}

impl Standing {
    /// A win is one point, and a draw is a half.
    pub fn half_points(&self) -> usize {
        2 * self.won + self.drawn
    }

    fn lose(&mut self, forfeit: Option<&Message>) {
        self.lost += 1;
        self.forfeits.extend(forfeit.cloned());
    }
}
