//! The command-line front end.

mod args;
mod check;
mod completions;
mod console;
mod filter;
mod interactive;
mod man_page;
mod manual;
mod progress;
mod rule_tests;
mod run;
mod upgrade;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::{Cli, Command};
use console::Console;

use crate::driver::STACK_BYTES;
use crate::report::messages;
use crate::workspace::Options;

/// What `tfmend lsp` runs, which says whether it was shut down. It is passed in, so that neither front end knows
/// the other.
type LanguageServer = fn(Options) -> Result<bool>;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Clean = 0,
    Findings = 1,
    Error = 2,
}

pub(crate) fn run(arguments: Vec<OsString>, language_server: LanguageServer) -> ExitCode {
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            if error.use_stderr() {
                filter::echo_if_filtering(&arguments);
            }
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { Status::Error } else { Status::Clean } as u8);
        }
    };

    let console = Console::new(cli.color);
    // It fails only when the calling program has a pool already.
    _ = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global();
    let status = dispatch(cli.command, console, language_server).unwrap_or_else(|error| {
        let message = error.downcast_ref().map_or_else(|| format!("{error:#}"), crate::report::located);
        console.say(&messages::error(&message, console.err));
        Status::Error
    });
    ExitCode::from(status as u8)
}

fn dispatch(command: Command, console: Console, language_server: LanguageServer) -> Result<Status> {
    match command {
        Command::Check(args) => check::check(&args, console),
        Command::Diff { run } => run::diff(&run, console),
        Command::Fix { run, stdin_filename: Some(name), .. } => filter::fix_stdin(&run, &name, console),
        Command::Fix { run, interactive: true, .. } => interactive::fix(run, console),
        Command::Fix { run, .. } => run::fix(&run, console),
        Command::Upgrade(args) => upgrade::run(&args, console),
        Command::Rules { settings } => manual::rules(settings.options(), console),
        Command::Explain { rule, settings } => manual::explain(&rule, settings.options(), console),
        Command::Test { dir } => rule_tests::run(&dir, console),
        Command::Lsp { rules, .. } => {
            // The protocol asks for 1 when the editor leaves without a `shutdown`.
            Ok(if language_server(rules.options())? { Status::Clean } else { Status::Findings })
        }
        Command::Completions { shell } => completions::print(shell, console),
        Command::Man => man_page::print(console),
    }
}
