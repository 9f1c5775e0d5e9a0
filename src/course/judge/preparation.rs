//! Getting ready for the first check while the learner reads.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use super::compiler::Compiler;
use crate::platform::process::in_thread;

/// Compiles the chapters on another thread. Dropping this cancels that.
pub struct Preparation {
    /// The thread stops when it is the last owner of the `Arc`.
    running: Option<(Arc<()>, JoinHandle<()>)>,
}

impl Preparation {
    pub fn start(cache: PathBuf) -> Preparation {
        let wanted = Arc::new(());
        let shared = wanted.clone();
        // If this fails, so will the first check, which then says why.
        let prepare = move || _ = Compiler::new(cache).prepare(&|| Arc::strong_count(&shared) == 1);
        Preparation { running: Some((wanted, in_thread(prepare))) }
    }
}

impl Drop for Preparation {
    fn drop(&mut self) {
        if let Some((wanted, thread)) = self.running.take() {
            drop(wanted);
            let _ = thread.join();
        }
    }
}
