//! Hard times for a save: a disk that fills up, and a program that reads the file meanwhile.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// For how long a file is saved again and again while it is being read.
const WATCH_TIME: Duration = Duration::from_millis(100);

pub type Save<'a> = &'a (dyn Fn(&Path, &str) -> io::Result<Option<PathBuf>> + Sync);

/// Lets no file of this process grow past `bytes`, or lifts that limit. Returns whether it worked.
#[cfg(all(unix, target_pointer_width = "64"))]
pub fn limit_file_size(bytes: Option<u64>) -> bool {
    const RLIMIT_FSIZE: i32 = 1;
    const SIGXFSZ: i32 = 25;
    const SIG_IGN: usize = 1;
    unsafe extern "C" {
        fn getrlimit(resource: i32, limits: &mut [u64; 2]) -> i32;
        fn setrlimit(resource: i32, limits: &[u64; 2]) -> i32;
        fn signal(number: i32, handler: usize) -> usize;
    }
    let mut limits = [0; 2];
    // SAFETY: on these systems an `rlimit` is two `u64`s: the limit, and the most that it may be.
    unsafe {
        // The signal would end the process. Without it, the write returns an error.
        signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &mut limits) == 0
            && setrlimit(RLIMIT_FSIZE, &[bytes.unwrap_or(limits[1]), limits[1]]) == 0
    }
}

#[cfg(not(all(unix, target_pointer_width = "64")))]
pub fn limit_file_size(_: Option<u64>) -> bool {
    false
}

/// Saves `text` over itself many times, and says whether a reader always found all of it.
pub fn stays_whole(path: &Path, text: &str, save: Save) -> bool {
    let start = Instant::now();
    // On Windows, a reader would make the right answer's `rename` fail.
    let goes_on = || cfg!(unix) && start.elapsed() < WATCH_TIME;
    let is_whole = || match fs::read(path) {
        Ok(bytes) => bytes == text.as_bytes(),
        Err(error) => error.kind() != ErrorKind::NotFound,
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while goes_on() {
                let _ = save(path, text).ok().flatten().map(fs::remove_file);
            }
        });
        std::iter::from_fn(|| goes_on().then(is_whole)).all(|was_whole| was_whole)
    })
}
