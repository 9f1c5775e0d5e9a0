//! Step 6.6. Most jobs wait for each other, so their order is fixed, and speed has no say. A race
//! cannot be forced in that way, so one part looks for it in many runs.

use crate::course::syllabus::prelude::*;

/// The model, behind a function that keeps it from being compiled once for each probe.
mod exercise {
    pub fn run_jobs<T: Send>(
        jobs: usize,
        threads: usize,
        job: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        crate::platform::process::parallel_map(jobs, threads, &job)
    }
}

/// The parameters of the part that plays `game`.
macro_rules! params {
    ($game:literal) => {
        &[Param::Choice(&[$game]), Param::Number("jobs", 6), Param::Number("threads", 2)]
    };
}

pub fn parts() -> Vec<Part> {
    let count = || {
        probe!(|args| {
            let (_, jobs, threads) = (args.word(), args.number(0..=2000)?, args.number(0..=64)?);
            let watch = Jobs::default();
            let job: Job = &|number| watch.run(number, |_| true);
            let done = exercise::run_jobs(jobs, threads, job);
            let results = Vec::from_iter(done.iter().map(|done| done.0));
            Ok(record!(counted { results, calls: watch.log().started.len() }).into())
        })
    };
    let meet = probe!(|args| {
        let (_, jobs, threads) = (args.word(), args.number(1..=2000)?, args.number(0..=64)?);
        let watch = Jobs::default();
        let allowed = threads.max(1);
        let job: Job = &|number| watch.meet(number, allowed.min(jobs));
        exercise::run_jobs(jobs, threads, job);
        let log = watch.log();
        Ok(match log.threads.len() > allowed {
            true => record!(too_many_threads { threads: allowed }).into(),
            false => record!(at_once { jobs: log.most_at_once }).into(),
        })
    });
    let slow = probe!(|args| {
        let (_, jobs, threads) = (args.word(), args.number(4..=2000)?, args.number(2..=64)?);
        let watch = Jobs::default();
        // Job 1 gets a thread to itself, and ends last.
        let job: Job = &|number| {
            watch.run(number, |log| match number {
                0 => log.started.contains(&1),
                1 => log.ended + 1 >= jobs,
                _ => true,
            })
        };
        let done = exercise::run_jobs(jobs, threads, job);
        Ok(match (watch.log().gave_up, done.iter().map(|done| done.0).eq(0..jobs)) {
            (true, _) => record!(held_up).into(),
            (_, false) => record!(unsorted).into(),
            _ => record!(in_order).into(),
        })
    });
    let race = probe!(|args| {
        let (_, jobs, threads) = (args.word(), args.number(1..=2000)?, args.number(1..=64)?);
        Ok(match loses_jobs(jobs, |job| exercise::run_jobs(jobs, threads, job)) {
            true => record!(jobs_lost).into(),
            false => record!(each_job_once).into(),
        })
    });
    let play = probe!(|args| {
        let (_, games, threads) = (args.word(), args.number(0..=2000)?, args.number(0..=64)?);
        let mut score = ch6::Score::new();
        for outcome in exercise::run_jobs(games, threads, numbered_game) {
            score.add(outcome, Mark::X);
        }
        Ok(record!(played { score: score.to_string() }).into())
    });
    vec![
        Part::new(
            "run_jobs",
            params!("count"),
            || cases("count", &["1 1", "2 1", "5 1", "0 1", "3 0"]),
            count(),
        )
        .mistake("waits_for_a_sender", |case| case.right() || case.timed_out())
        .mistake("needs_a_thread", |case| case.right() != (case.number(2) == 0))
        .mistake("needs_a_job", |case| case.right() != (case.number(1) == 0))
        .mistake("counts_from_one", |case| {
            case.right()
                || case.yours()["results"].numbers().into_iter().eq(1..=case.number(1) as i128)
        })
        .mistake("skips_job_0", |case| {
            case.returned()
                && case.yours()["results"].numbers().into_iter().eq(1..case.number(1) as i128)
        }),
        Part::new("run_jobs", params!("meet"), meetings, meet)
            .rule(|args, yours| {
                let (_, jobs, threads) =
                    (args.word(), args.number(1..=2000)?, args.number(0..=64)?);
                wanted(yours, record!(at_once { jobs: jobs.min(threads.max(1)) }))
            })
            .mistake("extra_threads", |case| case.right() || case.yours().is("too_many_threads"))
            .mistake("one_at_a_time", |case| case.says(record!(at_once { jobs: 1 })))
            .mistake("shares_in_advance", |case| {
                case.right() || case.number(1) % case.number(2).max(1) != 0
            }),
        Part::new(
            "run_jobs",
            params!("slow"),
            || cases("slow", &["4 2", "9 2", "9 3", "40 4", "2000 4"]),
            slow,
        )
        .rule(|_, yours| wanted(yours, record!(in_order)))
        .mistake("shares_in_advance", |case| case.right() || case.yours().is("held_up"))
        .mistake("order_of_arrival", |case| case.right() || case.yours().is("unsorted")),
        Part::new("run_jobs", params!("race"), || cases("race", &["2000 4"]), race)
            .rule(|_, yours| wanted(yours, record!(each_job_once)))
            .mistake("has_a_race", Case::returned),
        Part::new("run_jobs", params!("count"), every_small_size, count()),
        Part::new("run_jobs", params!("match"), || cases("match", &["12 1", "12 3"]), play),
    ]
}

fn wanted(yours: &Value, record: Record) -> Result<(), Value> {
    let expected = Value::from(record);
    if *yours == expected { Ok(()) } else { Err(expected) }
}

fn cases(game: &str, sizes: &[&str]) -> Vec<String> {
    combined(&[game], " ", sizes)
}

fn meetings() -> Vec<String> {
    cases("meet", &["2 2", "4 1", "6 2", "2 4", "9 3", "5 4", "16 4", "40 20", "4 0"])
}

fn every_small_size() -> Vec<String> {
    let small = combined(&listed(0..=9), " ", &listed(0..=5));
    combined(&["count"], " ", &[small, listed(&["300 7", "2000 4"])].concat())
}
