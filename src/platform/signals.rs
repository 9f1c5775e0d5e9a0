//! Ctrl-C, and the signals that end the program. Nothing is left behind: no child process, and no
//! change to the terminal.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{process, terminal};

/// How long a command has to tidy up, when Ctrl-C ends the program.
const GRACE: Duration = Duration::from_millis(300);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether Ctrl-C has been pressed.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub fn clear_interrupt() {
    IS_INTERRUPTED.store(false, Relaxed);
}

/// Ends the program with the status that shells know for Ctrl-C.
pub fn exit_interrupted() -> ! {
    clean_up();
    std::process::exit(130)
}

fn clean_up() {
    process::kill_all();
    terminal::clear_status_line();
    terminal::leave_full_screen();
}

/// At the prompt, Ctrl-C only stops the running command. Elsewhere it ends the program.
fn on_ctrl_c(has_prompt: bool) {
    IS_INTERRUPTED.store(true, Relaxed);
    if !has_prompt {
        std::thread::sleep(GRACE);
        exit_interrupted();
    }
}

#[cfg(windows)]
pub fn catch(has_prompt: bool) {
    let _ = ctrlc::set_handler(move || on_ctrl_c(has_prompt));
}

#[cfg(unix)]
pub fn catch(has_prompt: bool) {
    use nix::sys::signal::SigSet;
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
    use nix::unistd::{getpgrp, tcgetpgrp};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::low_level;

    let stdin = std::io::stdin();
    let settings = tcgetattr(&stdin);
    let endings = [SIGTERM, SIGHUP, SIGQUIT];
    for signal in endings {
        // SAFETY: the function calls only `signal`, which a handler may do.
        let _ = unsafe { low_level::register(signal, never_stop_again) };
    }
    let Ok(mut signals) = signal_hook::iterator::Signals::new(endings.iter().chain(&[SIGINT]))
    else {
        return;
    };
    process::in_thread(move || {
        // Handlers run on the other threads, and the terminal never stops this one.
        let _ = SigSet::all().thread_block();
        for signal in &mut signals {
            if signal == SIGINT {
                on_ctrl_c(has_prompt);
                continue;
            }
            clean_up();
            // While we are in the background, the terminal's settings are another program's.
            let is_in_background = tcgetpgrp(&stdin).is_ok_and(|group| group != getpgrp());
            if let (Ok(settings), false) = (&settings, is_in_background) {
                let _ = tcsetattr(&stdin, SetArg::TCSANOW, settings);
            }
            let _ = low_level::emulate_default_handler(signal);
        }
    });
}

/// A program in the background is stopped when it reads or sets the terminal. Once it has been told
/// to end, that would stop it again before it could.
#[cfg(unix)]
fn never_stop_again() {
    use nix::sys::signal::{SigHandler, Signal, signal};

    extern "C" fn do_nothing(_: std::ffi::c_int) {}
    for stop in [Signal::SIGTTIN, Signal::SIGTTOU] {
        // SAFETY: the handler does nothing. Ignoring the signal would let the terminal be set.
        let _ = unsafe { signal(stop, SigHandler::Handler(do_nothing)) };
    }
}
