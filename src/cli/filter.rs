//! `fix --stdin-filename`. Editors replace the buffer with stdout, some whatever the exit code, so
//! every path through here prints the whole buffer.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::Status;
use super::args::RunArgs;
use super::console::Console;
use super::run::conclude;
use crate::base::source::{MAX_FILE_BYTES, Source};
use crate::driver::{Driver, Results, Task};
use crate::report::summary::Fate;
use crate::workspace::locate;

pub(super) fn fix_stdin(args: &RunArgs, name: &Path, console: Console) -> Result<Status> {
    let mut input = Vec::new();
    io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut input).context("cannot read stdin")?;

    let attempt = panic::catch_unwind(AssertUnwindSafe(|| fix_buffer(args, name, &input)));
    let results = attempt.unwrap_or_else(|_| Err(anyhow!("tfmend failed; the text is left as it was")));

    let fixed = results.as_ref().ok().and_then(|results| results.files.first());
    console.print(fixed.map_or(&input[..], |file| file.after.text.as_bytes()))?;
    if input.len() > MAX_FILE_BYTES {
        echo_stdin();
    }
    Ok(conclude(&results?, Fate::Handed, args, console))
}

fn fix_buffer(args: &RunArgs, name: &Path, input: &[u8]) -> Result<Results> {
    ensure!(
        args.paths.iter().all(|path| path == Path::new("-")),
        "`--stdin-filename` takes the place of PATH; give only one of them"
    );

    let mut driver = Driver::on_buffer(args.rules.options(), name)?;
    // An excluded file passes through, whatever its encoding.
    if !driver.jobs().is_empty() {
        driver.overlay([Arc::new(Source::decode(&locate(name)?.real, input.to_vec())?)]);
    }

    let mut results = driver.run(if args.allow_unsafe { Task::Preview { allow_unsafe: true } } else { Task::Save });
    if !results.analysis.problems.is_empty() {
        results.files.clear();
    }
    Ok(results)
}

/// A mistyped flag in an editor's settings must not empty the buffer either.
pub(super) fn echo_if_filtering(arguments: &[OsString]) {
    if arguments.iter().any(|argument| argument.as_encoded_bytes().starts_with(b"--stdin"))
        && !io::stdin().is_terminal()
    {
        echo_stdin();
    }
}

/// Only used on the way to an error exit, so a failure here has nothing to add.
fn echo_stdin() {
    _ = io::copy(&mut io::stdin().lock(), &mut io::stdout().lock());
}
