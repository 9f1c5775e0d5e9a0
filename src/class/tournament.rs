//! Every student's champion against every other. All pairs play the same openings.

use std::time::Duration;

use super::hand_in::{Answer, HandIn};
use super::marks::{Tick, cache, read_all};
use super::roll::Student;
use crate::ch1::{Mark, Outcome};
use crate::ch6::{Score, run_jobs};
use crate::course::judge::{Cancel, Executable, Finding, Judge, JudgeError, Target};
use crate::course::syllabus::{self, Step};
use crate::platform::process::cores;
use crate::play::Shape;
use crate::play::arena::Match;
use crate::play::error::{BadMove, PlayError};
use crate::play::player::Player;
use crate::play::running::Running;
use crate::play::seat::{Code, Seat};
use crate::play::strategy::Strategy;
use crate::play::table::Allowance;

pub struct Tournament {
    pub shape: Shape,
    /// For each pair.
    pub games: usize,
    pub seed: u64,
}

pub struct Standing<'a> {
    pub student: &'a Student,
    pub score: Score,
    /// How many of its lost games it did not play to their end, and the first reason.
    pub forfeits: Option<(usize, Forfeit)>,
}

pub enum Forfeit {
    NotFound,
    NotStarted,
    Unreadable,
    DoesNotCompile,
    UsesOwnModel,
    NoMove(Box<BadMove>),
}

/// A champion that has been compiled.
struct Entry {
    code: Code,
    executable: Executable,
}

/// A game's outcome for a first player who has `mark`, and the loser's fault if it forfeited.
type Ending = (Outcome, Mark, Option<Box<BadMove>>);

impl Tournament {
    /// The students, best first. One whose champion cannot finish two games against `random`
    /// forfeits all its games, so that nobody waits for it again. A later fault loses one game.
    pub fn play<'a>(
        &self,
        students: &'a [Student],
        tick: Tick,
    ) -> Result<Vec<Standing<'a>>, JudgeError> {
        let step = syllabus::find("champion").expect("a step of that name");
        let (cache, _temporary) = cache(students)?;
        let (judge, hand_ins) = (Judge::new(cache), read_all(students, &[step], tick)?);
        let count = students.len();
        let pairs = Vec::from_iter((0..count).flat_map(|b| (0..b).map(move |a| [a, b])));
        let total = count + pairs.len();
        let cancel = |done: usize| move || tick(done, total);

        let enter = |index| self.enter(&judge, step, index, &hand_ins[index], &cancel(index));
        let entries: Vec<_> = Result::from_iter(run_jobs(count, cores(), enter))?;
        let meet = |number: usize| match pairs[number].map(|index| entries[index].as_ref()) {
            [Ok(a), Ok(b)] => self.meet(a, Some(b), self.games, &cancel(count + number)),
            _ => Ok(Vec::new()),
        };
        let matches: Vec<_> = Result::from_iter(run_jobs(pairs.len(), cores(), meet))?;

        let standing = |(student, entry): (_, Result<Entry, Forfeit>)| Standing {
            student,
            score: Score::new(),
            forfeits: entry.err().map(|why| (self.games * (count - 1), why)),
        };
        let mut table = Vec::from_iter(students.iter().zip(entries).map(standing));
        let is_out = Vec::from_iter(table.iter().map(|standing| standing.forfeits.is_some()));
        for (&[a, b], endings) in pairs.iter().zip(matches) {
            for _ in endings.len()..self.games {
                for side in [a, b] {
                    let winner = if is_out[side] { Mark::O } else { Mark::X };
                    table[side].score.add(Outcome::Won(winner), Mark::X);
                }
            }
            for (outcome, mark, fault) in endings {
                table[a].score.add(outcome, mark);
                table[b].score.add(outcome, mark.other());
                if let Some(bad) = fault {
                    let loser = &mut table[if outcome == Outcome::Won(mark) { b } else { a }];
                    loser.forfeits.get_or_insert((0, Forfeit::NoMove(bad))).0 += 1;
                }
            }
        }
        table.sort_by_key(|standing| std::cmp::Reverse(standing.half_points()));
        Ok(table)
    }

    fn enter(
        &self,
        judge: &Judge,
        step: &'static Step,
        index: usize,
        hand_in: &HandIn,
        cancel: Cancel,
    ) -> Result<Result<Entry, Forfeit>, JudgeError> {
        let source = match &hand_in.answers[0] {
            Answer::Started { source: Ok(source), .. } => source.clone(),
            Answer::Started { .. } | Answer::Unknown => return Ok(Err(Forfeit::Unreadable)),
            Answer::Starter => return Ok(Err(Forfeit::NotStarted)),
            Answer::Absent { .. } => return Ok(Err(Forfeit::NotFound)),
        };
        if let Finding::UsesOwnModel { .. } = judge.judge(step, &source, cancel)?.finding {
            return Ok(Err(Forfeit::UsesOwnModel));
        }
        let Ok(executable) = judge.compiler.build(step, &source, Target::Probes, cancel) else {
            return Ok(Err(Forfeit::DoesNotCompile));
        };
        let cache = judge.compiler.cache.folder.clone();
        let code = Code { player: Player::File(index.to_string()), step, source, cache };
        let entry = Entry { code, executable };
        Ok(match self.meet(&entry, None, 2, cancel)?.into_iter().find_map(|(.., fault)| fault) {
            Some(bad) => Err(Forfeit::NoMove(bad)),
            None => Ok(entry),
        })
    }

    /// Each game has processes of its own, so that no game can change another. Without a `second`,
    /// the opponent is `random`.
    fn meet(
        &self,
        first: &Entry,
        second: Option<&Entry>,
        games: usize,
        cancel: Cancel,
    ) -> Result<Vec<Ending>, JudgeError> {
        let seat = |entry: &Entry| Seat::Code(entry.code.clone());
        let seats = [seat(first), second.map_or(Seat::BuiltIn(Strategy::Random), seat)];
        let allowance = Allowance::new(Duration::ZERO, true);
        let contest = Match { seats, shape: self.shape, games, allowance, seed: self.seed };
        let game = |number: usize| {
            let start = |Entry { code, executable }: &Entry| {
                Running::of(executable.clone(), code.cache.clone(), code.step, &code.source, cancel)
            };
            let mut running = Result::from_iter([first].into_iter().chain(second).map(start))?;
            match contest.game(number, &mut running, cancel) {
                Ok(played) => Ok((played.outcome, played.mark, None)),
                Err(PlayError::NoMove(bad)) => {
                    let is_first = matches!((&bad.player, &first.code.player), (Player::File(a), Player::File(b)) if a == b);
                    Ok((Outcome::Won(if is_first { Mark::O } else { Mark::X }), Mark::X, Some(bad)))
                }
                Err(PlayError::Judge(error)) => Err(error),
                Err(_) => Err(message!(judge_does_not_start).into()),
            }
        };
        (0..games).map(game).collect()
    }
}

impl Standing<'_> {
    /// A win is one point, and a draw is a half.
    pub fn half_points(&self) -> usize {
        let [won, drawn, _] = self.score.counts();
        2 * won + drawn
    }
}
