//! Starts the servers in `fakes/`, which listen on 127.0.0.1 only.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::tofu::Root;
use crate::{common, tools};

pub(crate) struct Server {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Server {
    /// Starts the script and points the root's provider at it, through the variable `port`.
    pub(crate) fn start(script: &str, arguments: &[&str], root: &mut Root) -> Result<Self> {
        let mut child = tools::command("python", &root.project.path(""))?
            .arg("-B")
            .arg(common::root().join("tests/providers/fakes").join(script))
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start python")?;
        let replies = BufReader::new(child.stdout.take().context("no stdout")?).lines();
        let mut server = Self { child, replies };
        root.set_variable("port", &server.reply()?);
        Ok(server)
    }

    /// What the server holds now.
    pub(crate) fn state(&mut self) -> Result<Map<String, Value>> {
        writeln!(self.child.stdin.as_ref().context("no stdin")?)?;
        Ok(serde_json::from_str(&self.reply()?)?)
    }

    fn reply(&mut self) -> Result<String> {
        Ok(self.replies.next().context("the server has stopped")??)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its stdin, which ends it.
        let _ = self.child.wait();
    }
}
