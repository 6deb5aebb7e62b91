//! Runs the action's step as a GitHub runner would, from what `action.yml` says.

use std::collections::BTreeMap;

use crate::common::{Output, Project, root};

pub const REPOSITORY: &str = "owner/tfmend";

pub struct Runner {
    /// Holds the runner's own files, and in `server` those that it can download.
    pub machine: Project,
    pub os: &'static str,
    pub architecture: &'static str,
}

#[derive(Debug)]
pub struct Step {
    pub log: Output,
    pub outputs: BTreeMap<String, String>,
}

impl Runner {
    pub fn new() -> Self {
        Self { machine: Project::new([("temp/.keep", ""), ("bin/.keep", "")]), os: "Linux", architecture: "X64" }
    }

    /// Demands `code` of the step and of its `exit-code` output, and that it leaves no temporary file.
    #[track_caller]
    pub fn run(&self, workspace: &Project, inputs: &[(&str, &str)], code: i32) -> Step {
        let action = root().join("packaging/action");
        let manifest = std::fs::read_to_string(action.join("action.yml")).unwrap();
        let (_, step) = manifest.split_once("      env:\n").unwrap();
        let (variables, script) = step.split_once("      run: ").unwrap();

        let mut bash = workspace.command("bash");
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script]).env_clear();
        for (name, expression) in variables.lines().map(|line| line.trim().split_once(": ").unwrap()) {
            bash.env(name, evaluate(expression, inputs));
        }

        self.machine.write("outputs", "");
        bash.env("PATH", format!("{}:/usr/bin:/bin", self.machine.path("bin").display()))
            .env("GITHUB_ACTION_PATH", action)
            .env("GITHUB_OUTPUT", self.machine.path("outputs"))
            .env("GITHUB_SERVER_URL", format!("file://{}", self.machine.path("server").display()))
            .env("RUNNER_TEMP", self.machine.path("temp"))
            .envs([("RUNNER_OS", self.os), ("RUNNER_ARCH", self.architecture)]);
        let log = Output::of(&mut bash, b"").expect(code);

        let step = Step { log, outputs: self.outputs() };
        assert_eq!(step.outputs["exit-code"], code.to_string());
        assert_eq!(std::fs::read_dir(self.machine.path("temp")).unwrap().count(), 1);
        step
    }

    fn outputs(&self) -> BTreeMap<String, String> {
        let text = self.machine.read("outputs");
        let pairs = text.lines().map(|line| line.split_once('=').unwrap());
        pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }
}

fn evaluate<'a>(expression: &str, inputs: &[(&str, &'a str)]) -> &'a str {
    let name = expression.trim_matches(['$', '{', '}', ' ']);
    if name == "github.action_repository" {
        return REPOSITORY;
    }

    let input = name.strip_prefix("inputs.").unwrap();
    inputs.iter().find(|(given, _)| *given == input).map_or("", |(_, value)| value)
}
