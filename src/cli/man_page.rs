//! `man`: the command line's grammar as one manual page.

use anyhow::Result;
use clap::{Arg, Command, CommandFactory};
use roff::{Roff, bold, italic, roman};

use super::Status;
use super::args::{Cli, EXAMPLES, EXIT_CODES};
use super::console::Console;

const DESCRIPTION: &str = "tfmend finds configuration that passes validate and still goes wrong: resources replaced on \
every apply, diffs that never clear, deployments that break silently. It rewrites the cause and keeps every other \
byte. Without --unsafe, it applies only fixes that destroy nothing and hide no change that you would make on purpose.";

const FILES: [(&str, &str); 2] = [
    (".tfmend.hcl", "Settings. The nearest at or above a module applies, unless --config names another"),
    (".terraform.lock.hcl", "Read for the provider versions in use"),
];

pub(super) fn print(console: Console) -> Result<Status> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();

    let mut page = Roff::new();
    page.control("TH", ["TFMEND", "1", "\"\"", concat!("tfmend ", env!("CARGO_PKG_VERSION")), "User Commands"]);
    page.control("SH", ["NAME"]).text([roman(format!("tfmend - {}", about(&program)))]);
    page.control("SH", ["SYNOPSIS"]).text([bold("tfmend "), italic("COMMAND"), roman(" [OPTIONS]")]);
    page.control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]);

    page.control("SH", ["OPTIONS"]);
    program.get_arguments().for_each(|argument| add_argument(&mut page, argument));

    page.control("SH", ["COMMANDS"]);
    program.get_subcommands_mut().for_each(|command| add_command(&mut page, command));

    page.control("SH", ["EXIT STATUS"]).text([roman(EXIT_CODES)]);
    page.control("SH", ["FILES"]);
    for (name, purpose) in FILES {
        page.control("TP", []).text([italic(name)]).text([roman(purpose)]);
    }
    page.control("SH", ["EXAMPLES"]).control("nf", []).text([roman(EXAMPLES)]).control("fi", []);

    console.print(page.render())?;
    Ok(Status::Clean)
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn add_command(page: &mut Roff, command: &mut Command) {
    let usage = command.render_usage().to_string();
    page.control("SS", [usage.trim_start_matches("Usage: ")]).text([roman(about(command))]);

    let is_own = |argument: &&Arg| !argument.is_hide_set() && !argument.is_global_set() && argument.get_id() != "help";
    command.get_arguments().filter(is_own).for_each(|argument| add_argument(page, argument));
}

fn add_argument(page: &mut Roff, argument: &Arg) {
    let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
    let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();

    let choices: Vec<String> = argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    if !choices.is_empty() {
        help += &format!(" [one of: {}]", choices.join(", "));
    }

    page.control("TP", []).text([bold(format!("{short}{argument}"))]).text([roman(help)]);
}
