//! A progress bar on stderr, for runs on a terminal that last.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

/// Runs `work`, which counts modules on the bar. The bar is gone when this returns.
pub(super) fn tracked<T>(work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style =
        ProgressStyle::with_template("{pos}/{len} modules {wide_bar} {elapsed}").expect("the template is valid");
    let bar = &ProgressBar::hidden().with_style(style);
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let lasts = |time| finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(PATIENCE) {
                // This target draws nothing unless stderr is a terminal.
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
                while lasts(REDRAW) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(bar)
    })
}
