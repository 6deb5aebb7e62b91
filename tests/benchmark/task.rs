//! One command, timed again and again.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub const TFMEND: &str = env!("CARGO_BIN_EXE_tfmend");
pub const ROUNDS: usize = 7;

pub struct Task {
    name: String,
    command: Command,
    stdin: Option<PathBuf>,
    /// Short tasks run several times in each round.
    repeats: usize,
    seconds: Vec<f64>,
    peak_bytes: u64,
}

impl Task {
    pub fn new(name: &str, repeats: usize, program: &str, arguments: &[&str], path: impl AsRef<OsStr>) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).arg(path).stdout(Stdio::null()).stderr(Stdio::null());
        Self { name: name.to_owned(), command, stdin: None, repeats, seconds: Vec::new(), peak_bytes: 0 }
    }

    pub fn reading(self, file: &Path) -> Self {
        Self { stdin: Some(file.to_owned()), ..self }
    }

    pub fn run(&mut self) -> Result<()> {
        for _ in 0..self.repeats {
            self.command.stdin(self.stdin.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from));
            let start = Instant::now();
            let used = self.command.spawn().with_context(|| format!("cannot start {}", self.name))?.wait4()?;
            self.seconds.push(start.elapsed().as_secs_f64());
            self.peak_bytes = self.peak_bytes.max(used.rusage.maxrss);

            // A real directory has findings and broken files; a buffer and a plan must be accepted.
            let worst = if self.stdin.is_some() { 1 } else { 2 };
            ensure!(used.status.code().is_some_and(|code| code <= worst), "{} failed: {}", self.name, used.status);
        }
        Ok(())
    }

    pub fn median(&self) -> f64 {
        median(&self.seconds)
    }

    pub fn peak_mebibytes(&self) -> f64 {
        self.peak_bytes as f64 / f64::from(1 << 20)
    }
}

pub fn median(seconds: &[f64]) -> f64 {
    let mut seconds = seconds.to_vec();
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

pub fn print_times(tasks: &[Task]) {
    println!("\n| Run | Median | Peak memory |\n|---|--:|--:|");
    for task in tasks {
        println!("| {} | {:.1} ms | {:.0} MiB |", task.name, task.median() * 1000.0, task.peak_mebibytes());
    }
}

/// Each with its name and its target.
pub fn print_figures(figures: &[(&str, f64, &str)]) {
    println!("\n| Figure | Measured | Target |\n|---|--:|--:|");
    for (name, figure, target) in figures {
        println!("| {name} | {figure:.2} | {target} |");
    }
}
