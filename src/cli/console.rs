//! Results go to stdout and everything else to stderr.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::report::Paint;

#[derive(Clone, Copy)]
pub(super) struct Console {
    pub out: Paint,
    pub err: Paint,
}

impl Console {
    pub fn new(choice: clap::ColorChoice) -> Self {
        let paint = |detected: ColorChoice| match choice {
            clap::ColorChoice::Auto => Paint(detected != ColorChoice::Never),
            choice => Paint(choice == clap::ColorChoice::Always),
        };
        Self { out: paint(AutoStream::choice(&io::stdout())), err: paint(AutoStream::choice(&io::stderr())) }
    }

    /// Writes the bytes as they are. A reader that has gone away is no error.
    pub fn print(self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let mut stdout = io::stdout().lock();
        match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result.context("cannot write to stdout"),
        }
    }

    /// There is nowhere left to report a failure of stderr.
    pub fn say(self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }
}
