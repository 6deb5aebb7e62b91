//! Starts the programs that `tests/tools/install.sh` installs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) fn directory() -> Result<PathBuf> {
    std::env::var_os("TFMEND_TOOLS")
        .map(PathBuf::from)
        .context("TFMEND_TOOLS is not set; run this test with tests/tools/run.sh")
}

/// An installed program with an empty environment, so that no credential, proxy,
/// Docker host or Terraform setting of the caller's can reach it.
pub(crate) fn command(program: &str, working_dir: &Path) -> Result<Command> {
    command_at(&format!("bin/{program}"), working_dir)
}

/// Likewise, by its path in the tools' folder.
pub(crate) fn command_at(path: &str, working_dir: &Path) -> Result<Command> {
    let mut command = Command::new(directory()?.join(path));
    command.env_clear().env("HOME", working_dir).current_dir(working_dir).stdin(Stdio::null());
    Ok(command)
}

/// Runs the command and returns its stdout, provided that it exits with one of `codes`.
pub(crate) fn stdout(command: &mut Command, codes: &[i32]) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let stdout = String::from_utf8(output.stdout)?;
    ensure!(
        codes.iter().any(|&code| output.status.code() == Some(code)),
        "{command:?} ended with {}\n{stdout}{}",
        output.status,
        String::from_utf8_lossy(&output.stderr),
    );
    Ok(stdout)
}
