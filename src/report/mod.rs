//! Results as text. Nothing here prints: each function returns a string.

mod excerpt;
pub(crate) mod explain;
pub(crate) mod github;
pub(crate) mod gitlab;
pub(crate) mod json;
pub(crate) mod messages;
pub(crate) mod passed_over;
pub(crate) mod patch;
mod proof;
pub(crate) mod prose;
pub(crate) mod sarif;
pub(crate) mod statistics;
pub(crate) mod summary;
pub(crate) mod text;
pub(crate) mod upgrade;
pub(crate) mod uri;
pub(crate) mod words;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};

use crate::base::source::Problem;
use crate::engine::{Finding, Fix, Skipped};
use crate::rule::Safety;

/// Whether output is coloured.
#[derive(Clone, Copy)]
pub(crate) struct Paint(pub bool);

impl Paint {
    pub const BOLD: Style = Style::new().bold();
    pub const RED: Style = AnsiColor::Red.on_default();
    pub const GREEN: Style = AnsiColor::Green.on_default();
    pub const YELLOW: Style = AnsiColor::Yellow.on_default();
    pub const CYAN: Style = AnsiColor::Cyan.on_default();

    pub fn with(self, style: Style, text: &str) -> String {
        if self.0 { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// The path from the working directory.
pub(crate) fn relative(path: &Path) -> PathBuf {
    static WORKING_DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| Path::new(".").canonicalize().unwrap_or_default());
    let relative = path.is_absolute().then(|| pathdiff::diff_paths(path, &*WORKING_DIRECTORY)).flatten();
    match relative {
        Some(relative) if relative.as_os_str().is_empty() => ".".into(),
        relative => relative.unwrap_or_else(|| path.to_owned()),
    }
}

/// The relative path with forward slashes.
pub(crate) fn shown(path: &Path) -> String {
    relative(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Keeps users' text from starting a new line or driving the terminal.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// `path:line:column: message`.
pub(crate) fn located(problem: &Problem) -> String {
    one_line(&Problem { path: relative(&problem.path), ..problem.clone() }.to_string())
}

/// `path:line:column: reason`.
pub(crate) fn skipped(skipped: &Skipped) -> String {
    located(&Problem {
        position: Some(skipped.position),
        ..Problem::new(&skipped.path, words::skip_reason(&skipped.reason))
    })
}

pub(crate) fn count(number: usize, singular: &str, plural: &str) -> String {
    format!("{number} {}", if number == 1 { singular } else { plural })
}

/// "safe fix", or "unsafe fix" and whether the settings accept it.
pub(crate) fn safety_label(fix: &Fix) -> &'static str {
    match fix.safety {
        Safety::Safe => "safe fix",
        Safety::Unsafe if fix.accepted => "unsafe fix, accepted in the settings",
        Safety::Unsafe => "unsafe fix",
    }
}

/// All that a reader should know beyond the message, the fix and the advice.
pub(crate) fn remarks(finding: &Finding) -> Vec<String> {
    let doubts = finding.fix.iter().flat_map(|fix| &fix.doubts);
    let doubts = doubts.map(|doubt| format!("unsafe, because {}", words::doubt(doubt)));
    finding.notes.iter().map(words::note).chain(doubts).collect()
}
