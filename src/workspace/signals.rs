//! Holds back the signals that end the process while files are being written. At any other time they
//! end it at once.

use std::ffi::c_int;
use std::fs;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, Once, PoisonError};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The signal that has arrived, or 0.
static PENDING: AtomicUsize = AtomicUsize::new(0);
static HOLDS: Mutex<usize> = Mutex::new(0);
/// Whether `HOLDS` is 0, for the handler, which cannot take a lock.
static IS_IDLE: AtomicBool = AtomicBool::new(true);

/// While any of these exists, a signal waits. Dropping the last one delivers it.
pub(super) struct Hold(());

impl Hold {
    pub fn new() -> Self {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(install_handlers);

        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        *holds += 1;
        IS_IDLE.store(false, SeqCst);
        Self(())
    }

    /// Whether a signal is waiting, so that no more work should start.
    pub fn is_interrupted(&self) -> bool {
        PENDING.load(SeqCst) != 0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        *holds -= 1;
        if *holds > 0 {
            return;
        }

        // The handler takes these two steps in the other order, so one of the two sees the other's flag.
        IS_IDLE.store(true, SeqCst);
        if let signal @ 1.. = PENDING.load(SeqCst) {
            _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// A signal whose handler cannot be installed keeps its default, which is no reason not to write.
fn install_handlers() {
    let ignored = ignored_signals().unwrap_or(0);

    for signal in SIGNALS.into_iter().filter(|signal| ignored & (1 << (signal - 1)) == 0) {
        _ = flag::register_usize(signal, &PENDING, signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, &IS_IDLE));
    }
}

/// A bit for each signal that the parent had us ignore, as `nohup` does. Only Linux tells this to safe code.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
