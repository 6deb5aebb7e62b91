//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::base::version::Version;
use crate::engine::catalog::Selection;
use crate::workspace::Options;

pub(super) const EXAMPLES: &str = "  tfmend check                           List the findings below this directory
  tfmend diff                            Show what `fix` would change
  tfmend fix                             Apply the safe fixes
  tfmend fix --interactive               Decide on each fix, unsafe ones too
  tfmend fix --plan plan.json            Also mend what a plan shows
  tfmend upgrade azurerm --to 4 --diff   Show what a new major version takes
  tfmend explain docker-container-image  Read about one rule";

pub(super) const EXIT_CODES: &str =
    "0 success, 1 findings (check), work for a person (upgrade) or failed tests (test), 2 error";

const CHECK_EXAMPLES: &str = "\
Examples:
  tfmend check modules/app main.tf
  tfmend check --statistics
  tfmend check --write-baseline .tfmend-baseline.jsonl
  tfmend check envs/prod --var-file envs/prod/eu.tfvars
  tfmend check --select 'azurerm-*' --provider-version azurerm=3.90.0
  terraform show -json tfplan | tfmend check --plan - --after-apply
  tfmend check --format sarif > tfmend.sarif";

const DIFF_EXAMPLES: &str = "\
Examples:
  tfmend diff --unsafe
  tfmend diff > fixes.patch && git apply fixes.patch";

const FIX_EXAMPLES: &str = "\
Examples:
  tfmend fix
  tfmend fix --interactive modules/app
  tfmend fix --unsafe --select azurerm-image-ignore-changes
  tfmend fix --plan plan.json --unsafe --drift adopt envs/prod
  tfmend fix --stdin-filename main.tf < main.tf";

const UPGRADE_EXAMPLES: &str = "\
Examples:
  tfmend upgrade azurerm --to 4 --diff
  tfmend upgrade helm modules/ingress --from 2.17.0 --not-deployed
  terraform show -json | tfmend upgrade aws --state -";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  tfmend completions bash > ~/.local/share/bash-completion/completions/tfmend
  tfmend completions fish > ~/.config/fish/completions/tfmend.fish
  tfmend completions zsh > \"${fpath[1]}/_tfmend\"";

const MAN_EXAMPLES: &str = "\
Examples:
  tfmend man > ~/.local/share/man/man1/tfmend.1";

/// Fixes Terraform and OpenTofu that validates and still goes wrong
#[derive(Parser)]
#[command(name = "tfmend", version, after_help = format!("Examples:\n{EXAMPLES}\n\nExit codes: {EXIT_CODES}"))]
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
    #[command(after_help = CHECK_EXAMPLES)]
    Check(CheckArgs),
    /// Print the patch that `fix` would apply, and write nothing
    #[command(after_help = DIFF_EXAMPLES)]
    Diff {
        #[command(flatten)]
        run: RunArgs,
    },
    /// Rewrite files in place, or filter stdin for an editor
    #[command(after_help = FIX_EXAMPLES)]
    Fix {
        #[command(flatten)]
        run: RunArgs,

        /// Fix stdin as if it were this file, print all of it, and write nothing
        #[arg(long, value_name = "FILE", conflicts_with = "plan")]
        stdin_filename: Option<PathBuf>,

        /// Show each fix with its effect, unsafe ones too, and ask whether to apply it
        #[arg(short, long, conflicts_with = "stdin_filename")]
        interactive: bool,
    },
    /// Move to a provider's next major version; exit 1 if that needs a person
    #[command(after_help = UPGRADE_EXAMPLES)]
    Upgrade(UpgradeArgs),
    /// List the rules
    Rules {
        #[command(flatten)]
        settings: SettingsArgs,
    },
    /// Show a rule's reason, versions, example and evidence
    Explain {
        /// A rule id, as `tfmend rules` lists them
        rule: String,

        #[command(flatten)]
        settings: SettingsArgs,
    },
    /// Run your own rules and upgrade tables against their fixtures; exit 1 if any fails
    Test {
        /// A directory of rule files, with fixtures in RULE/CASE/ below it
        dir: PathBuf,
    },
    /// Run the language server on stdin and stdout
    Lsp {
        #[command(flatten)]
        rules: RuleArgs,

        /// Some clients always pass this
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print a shell's completion script
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell that will load it
        shell: Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = MAN_EXAMPLES)]
    Man,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Sarif,
    Github,
    Gitlab,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Drift {
    /// Write the value that was found
    Adopt,
    /// Add its path to `ignore_changes`
    Ignore,
}

#[derive(Args)]
pub(super) struct CheckArgs {
    #[command(flatten)]
    pub run: RunArgs,

    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// Count the findings by rule instead of listing them; beside another format, on stderr
    #[arg(long)]
    pub statistics: bool,

    /// Report only the findings that this baseline does not have [default: the `baseline` setting]
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,

    /// Report every finding, whatever the `baseline` setting says
    #[arg(long, conflicts_with = "baseline")]
    pub no_baseline: bool,

    /// Accept today's findings by recording them in a baseline
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "add_ignores", "format", "statistics"])]
    pub write_baseline: Option<PathBuf>,

    /// Accept today's findings by writing an ignore comment above each
    #[arg(long, conflicts_with = "plan")]
    pub add_ignores: bool,

    /// Exit 0 even if there are findings; an error still exits 2
    #[arg(long)]
    pub exit_zero: bool,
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

    /// Also mend what this plan shows: the output of `terraform show -json`, or - for stdin. The first PATH is its
    /// root module
    #[arg(long, value_name = "FILE")]
    pub plan: Option<PathBuf>,

    /// The unsafe fix to propose for drift that the plan would undo
    #[arg(long, value_enum, value_name = "HOW", requires = "plan")]
    pub drift: Option<Drift>,

    /// Say that nothing was edited since the last apply, so that any change in the plan is an endless diff
    #[arg(long, requires = "plan")]
    pub after_apply: bool,

    /// Also list the matches that were skipped or undecided, with the reasons
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Args)]
pub(super) struct UpgradeArgs {
    /// aws, azurerm, docker, google, helm, kubernetes, or one that you have a table for
    pub provider: String,

    /// Modules, or directories to walk. The local modules that they call are upgraded too [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The major version to move to [default: the newest known]
    #[arg(long, value_name = "MAJOR")]
    pub to: Option<u32>,

    /// The version in use [default: from the lock file, the constraints or the callers]
    #[arg(long, value_name = "VERSION")]
    pub from: Option<Version>,

    /// Print the patch, and write nothing
    #[arg(long)]
    pub diff: bool,

    /// Write what can be done and exit 0, even if the rest would fail `validate`
    #[arg(long)]
    pub partial: bool,

    /// Hand objects over to new types by `removed` and `import`: the output of `terraform show -json`, or - for
    /// stdin. The first PATH is its root module
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,

    /// Say that no state holds these resources, so that types can simply change
    #[arg(long, conflicts_with = "state")]
    pub not_deployed: bool,

    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Args)]
pub(super) struct SettingsArgs {
    /// Take the settings of every module from this file, and read no `.tfmend.hcl`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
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

    /// Take the root module's variables from this file too, as Terraform's -var-file; repeatable
    #[arg(long, value_name = "FILE")]
    var_file: Vec<PathBuf>,

    #[command(flatten)]
    settings: SettingsArgs,
}

impl SettingsArgs {
    pub fn options(&self) -> Options {
        Options { settings_file: self.config.clone(), ..Options::default() }
    }
}

impl RunArgs {
    /// The arguments that decide the findings, as a shell would take them.
    pub fn repeated(&self) -> String {
        let RuleArgs { select, extend_select, ignore, provider_version, all_versions, var_file, settings } =
            &self.rules;
        let path = |path: &PathBuf| path.display().to_string();
        let list = |rules: &Vec<String>| (!rules.is_empty()).then(|| rules.join(","));

        let drift = self.drift.and_then(|drift| drift.to_possible_value());
        let flags: [(&str, Vec<String>); 8] = [
            ("--config", settings.config.iter().map(path).collect()),
            ("--select", select.iter().filter_map(list).collect()),
            ("--extend-select", Vec::from_iter(list(extend_select))),
            ("--ignore", Vec::from_iter(list(ignore))),
            ("--provider-version", provider_version.iter().map(|(name, it)| format!("{name}={it}")).collect()),
            ("--var-file", var_file.iter().map(path).collect()),
            ("--plan", self.plan.iter().map(|it| if it == "-" { "PLAN.json".to_owned() } else { path(it) }).collect()),
            ("--drift", drift.iter().map(|it| it.get_name().to_owned()).collect()),
        ];

        let mut words: Vec<String> = Vec::new();
        for (flag, values) in flags {
            words.extend(values.iter().map(|value| format!("{flag} {}", quoted(value))));
        }
        words.extend(all_versions.then(|| "--all-versions".to_owned()));
        words.extend(self.after_apply.then(|| "--after-apply".to_owned()));
        words.extend(self.paths.iter().map(|it| quoted(&path(it))));
        words.join(" ")
    }
}

/// One word of a shell's.
pub(super) fn quoted(word: &str) -> String {
    shlex::try_quote(word).expect("an argument or a path has no zero byte").into_owned()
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
            variable_files: self.var_file.clone(),
            ..self.settings.options()
        }
    }
}

fn provider_version(text: &str) -> Result<(String, Version), String> {
    let (name, version) = text
        .split_once('=')
        .filter(|(name, _)| !name.is_empty())
        .ok_or("write it as NAME=VERSION, such as docker=3.0.2")?;
    Ok((name.to_owned(), version.parse()?))
}
