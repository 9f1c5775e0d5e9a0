//! A small executor, with a clock that counts **ticks** instead of seconds.
//!
//! It polls its future once in every tick. A real executor sleeps instead,
//! until the `Waker` in the `Context` tells it that a future can go on.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

thread_local! {
    static CLOCK: Cell<u64> = const { Cell::new(0) };
}

/// How many ticks have passed on this thread.
pub fn now() -> u64 {
    CLOCK.get()
}

/// Runs `future` to its end. Nothing else runs on this thread meanwhile.
pub fn block_on<F: Future>(future: F) -> F::Output {
    // A future may point into itself, so it is pinned: it cannot move again.
    let mut future = pin!(future);
    let mut context = Context::from_waker(Waker::noop());
    loop {
        match future.as_mut().poll(&mut context) {
            Poll::Ready(output) => return output,
            Poll::Pending => CLOCK.set(now() + 1),
        }
    }
}

/// Waits for this many ticks, and lets other futures run meanwhile.
pub async fn sleep(ticks: u64) {
    let end = now() + ticks;
    poll_fn(|_| if now() < end { Poll::Pending } else { Poll::Ready(()) }).await
}

/// Runs all the futures at the same time. The outputs are in their order.
pub async fn join_all<F: Future>(futures: Vec<F>) -> Vec<F::Output> {
    let mut tasks: Vec<_> =
        futures.into_iter().map(|future| (Box::pin(future), None)).collect();
    poll_fn(|context| {
        let mut state = Poll::Ready(());
        for (future, output) in tasks.iter_mut().filter(|it| it.1.is_none()) {
            match future.as_mut().poll(context) {
                Poll::Ready(value) => *output = Some(value),
                Poll::Pending => state = Poll::Pending,
            }
        }
        state
    })
    .await;
    tasks.into_iter().filter_map(|(_, output)| output).collect()
}
