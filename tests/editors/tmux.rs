//! A terminal to type into and read from.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Home;
use crate::common::{Output, Project};

/// Only a hang takes this long.
const DEADLINE: Duration = Duration::from_secs(120);

/// A tmux server of its own, with one window.
pub struct Terminal {
    socket: PathBuf,
}

impl Terminal {
    /// Runs a shell command in the project. When it ends, the screen shows `exit` and its code.
    pub fn run(home: &Home, project: &Project, script: &str) -> Self {
        let socket = home.0.path("tmux.socket");
        let mut tmux = home.command(project, "tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(&socket).args(["new-session", "-d", "-x", "160", "-y", "100"]);
        Output::of(tmux.arg(format!("{script}; echo \"exit $?\"; cat")), b"").expect(0);
        Self { socket }
    }

    fn tmux(&self, arguments: &[&str]) -> Output {
        Output::of(Command::new("tmux").arg("-S").arg(&self.socket).args(arguments), b"")
    }

    /// Types a line.
    pub fn enter(&self, line: &str) {
        self.tmux(&["send-keys", line, "Enter"]).expect(0);
    }

    /// The screen, once it shows the text.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]).expect(0).stdout;
            if screen.contains(text) {
                return screen;
            }
            assert!(start.elapsed() < DEADLINE && !screen.contains("\nexit "), "no `{text}` on the screen:\n{screen}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}
