//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum};

use crate::catalog::Selection;
use crate::version::Version;
use crate::workspace::Options;

/// Fixes Terraform and OpenTofu that validates and still goes wrong
#[derive(Parser)]
#[command(name = "tfmend", version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// When to colour the output
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// List every finding with its proposed edit; exit 1 if there are any
    Check {
        #[command(flatten)]
        run: RunArgs,

        /// How to print the findings
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
    },
    /// Print the patch that `fix` would apply, and write nothing
    Diff {
        #[command(flatten)]
        run: RunArgs,
    },
    /// Rewrite files in place, or filter stdin for an editor
    Fix {
        #[command(flatten)]
        run: RunArgs,

        /// Fix stdin as if it were this file, print all of it, and write nothing
        #[arg(long, value_name = "FILE")]
        stdin_filename: Option<PathBuf>,
    },
    /// List the rules
    Rules,
    /// Show a rule's reason, versions, example and evidence
    Explain {
        /// A rule id, as `tfmend rules` lists them
        rule: String,
    },
    /// Run your own rules against their fixtures; exit 1 if any fails
    Test {
        /// A directory of rule files, with fixtures in RULE/CASE/ below it
        dir: PathBuf,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub(super) struct RunArgs {
    /// Files, or directories to walk [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// Also apply unsafe fixes
    #[arg(long = "unsafe")]
    pub allow_unsafe: bool,

    #[command(flatten)]
    pub rules: RuleArgs,

    /// Also list the matches that were skipped or undecided, with the reasons
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Args)]
pub(super) struct RuleArgs {
    /// Run only these rules: ids, globs such as 'aws-*', or 'all'
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    select: Option<Vec<String>>,

    /// Run these rules as well
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    extend_select: Vec<String>,

    /// Do not run these rules
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    ignore: Vec<String>,

    /// The provider version in use, such as docker=3.0.2; repeatable
    #[arg(long, value_name = "NAME=VERSION", value_parser = provider_version)]
    provider_version: Vec<(String, Version)>,

    /// Also propose edits, as unsafe, where the provider version is not affected
    #[arg(long)]
    all_versions: bool,
}

impl RuleArgs {
    pub fn options(&self) -> Options {
        let trimmed = |patterns: &Vec<String>| patterns.iter().map(|pattern| pattern.trim().to_owned()).collect();
        Options {
            selection: Selection {
                select: self.select.as_ref().map(trimmed),
                extend_select: trimmed(&self.extend_select),
                ignore: trimmed(&self.ignore),
            },
            provider_versions: self.provider_version.clone(),
            all_versions: self.all_versions,
        }
    }
}

fn provider_version(text: &str) -> Result<(String, Version), String> {
    let (source, version) = text
        .split_once('=')
        .filter(|(name, _)| !name.is_empty())
        .ok_or("write it as NAME=VERSION, such as docker=3.0.2")?;
    Ok((source.rsplit('/').next().unwrap_or(source).to_owned(), version.parse()?))
}
