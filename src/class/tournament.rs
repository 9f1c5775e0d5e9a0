//! Every student's champion against every other. All pairs play the same openings.

use std::cmp::Reverse;
use std::time::Duration;

use super::grades::{Tick, read_hand_ins, teachers_judge};
use super::hand_in::Submission;
use super::roster::Roster;
use crate::ch1::Outcome;
use crate::course::judge::{Cancel, Executable, Finding, Judge, JudgeError, Target};
use crate::course::syllabus::{self, Step};
use crate::message::{Message, keys};
use crate::platform::process::{cores, parallel_map};
use crate::play::Shape;
use crate::play::arena::Match;
use crate::play::error::PlayError;
use crate::play::player::{ChooserCode, Player};
use crate::play::referee::Allowance;
use crate::play::results::Forfeit;
use crate::play::running::Running;
use crate::play::strategy::Strategy;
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
    Compiled(ChooserCode, Executable),
    /// Why the student has no champion that can play.
    Out(Message),
}

enum Ending {
    Draw,
    /// Which of the two players lost, and why if it forfeited.
    Lost(usize, Option<Message>),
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
        let pairs: Vec<_> = (0..count).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        let total = count + pairs.len() * self.games;

        let enter = |index: usize| {
            self.enter(&judge, step, &hand_ins[index].submissions[0], &|| tick(index, total))
        };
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
            let ending = ending?;
            for (side, student) in pairs[index / self.games].into_iter().enumerate() {
                let standing = &mut table[student];
                match (&entrants[student], &ending) {
                    (Entrant::Out(why), _) => standing.lose(Some(why)),
                    (_, Ending::Lost(loser, why)) if *loser == side => standing.lose(why.as_ref()),
                    (_, Ending::Lost(..)) => standing.won += 1,
                    (_, Ending::Draw) => standing.drawn += 1,
                }
            }
        }
        table.sort_unstable_by_key(|it| (Reverse(it.half_points()), it.name.clone()));
        Ok(table)
    }

    /// Of several files, the first that passes the step plays, or else the first that can play.
    fn enter(
        &self,
        judge: &Judge,
        step: &'static Step,
        submission: &Submission,
        cancel: Cancel,
    ) -> Result<Entrant, JudgeError> {
        let mut playable = None;
        let mut why = match submission {
            Submission::NotHandedIn | Submission::Deleted => message!(tournament_not_handed_in),
            Submission::Found(files) if files[0].is_starter => message!(tournament_not_started),
            _ => message!(tournament_unreadable),
        };
        for candidate in submission.candidates() {
            let Some(source) = candidate.started() else { continue };
            let probes = match judge.compiler.build(step, source, Target::Probes, cancel) {
                Ok(probes) => probes,
                Err(error) => {
                    error.into_finding()?;
                    why = message!(tournament_does_not_compile);
                    continue;
                }
            };
            let finding = judge.judge_compiled(step, source, probes.clone(), cancel);
            let name = Player::File(candidate.path.clone());
            let cache = judge.compiler.cache.folder.clone();
            let code = ChooserCode { name, step, source: source.clone(), cache };
            let entrant = Entrant::Compiled(code, probes);
            let passes = matches!(finding, Ok(Finding::Passed { .. }));
            let mut forfeit = match finding {
                Ok(Finding::UsesOwnModel { .. }) => Some(message!(tournament_uses_model)),
                Err(error) if !does_not_start(&error) => return Err(error),
                _ => None,
            };
            for number in 0..2 {
                if forfeit.is_none()
                    && let Ending::Lost(_, reason) = self.game(&[&entrant], number, cancel)?
                {
                    forfeit = reason;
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
            let Entrant::Compiled(code, probes) = player else {
                return Ok(Ending::Lost(side, None));
            };
            pair[side] = Player::Code(code.clone().into());
            match Running::of(probes.clone(), code.cache.clone(), code.step, &code.source, cancel) {
                Err(error) if does_not_start(&error) => {
                    return Ok(Ending::Lost(side, Some(message!(tournament_does_not_start))));
                }
                started => running.push(started?),
            }
        }
        let allowance = Allowance::new(Duration::ZERO, true);
        let contest =
            Match { players: pair, shape: self.shape, games: 2, allowance, seed: self.seed };
        match contest.game(number, &mut running, cancel) {
            Ok(played) if played.outcome == Outcome::Draw => Ok(Ending::Draw),
            Ok(played) => {
                let loser = usize::from(!played.is_lost());
                let Some(Forfeit::Code(bad)) = played.forfeit else {
                    return Ok(Ending::Lost(loser, None));
                };
                let fault = fault(&bad).lines().next().unwrap_or_default().to_string();
                let why = message!(tournament_bad_move { function: bad.function, fault });
                Ok(Ending::Lost(loser, Some(why)))
            }
            Err(PlayError::Judge(error)) => Err(error),
            Err(_) => Err(message!(judge_does_not_start).into()),
        }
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
