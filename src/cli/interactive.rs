//! `fix --interactive`. Questions go to stderr, and each answer is a line of stdin.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::Status;
use super::args::RunArgs;
use super::console::Console;
use super::run::{conclude, run_each};
use crate::base::source::{Source, Span};
use crate::deployment::DriftChoice;
use crate::driver::Task;
use crate::engine::Finding;
use crate::report::summary::Fate;
use crate::report::{Paint, text};
use crate::terraform::Address;
use crate::workspace::BaselineChoice;

const PROMPT: &str = "Apply? [y]es, [n]o, [a]ll of this rule, [q]uit: ";
const HELP: &str = "\
y  apply this fix
n  leave this one
a  apply this and every later fix of this rule, unsafe ones too
q  ask no more, and keep the fixes accepted so far
";

pub(super) fn fix(args: RunArgs, console: Console) -> Result<Status> {
    ensure!(
        args.plan.as_ref().is_none_or(|plan| plan != Path::new("-")),
        "`--interactive` reads its answers from stdin; give `--plan` a file"
    );

    // All modules are analysed first, so that there is no wait between questions.
    let (driver, mut each) =
        run_each(&args, Task::Check, &[DriftChoice::Adopt, DriftChoice::Ignore], BaselineChoice::Off)?;

    let mut dialogue = Dialogue { console, accepted_rules: HashSet::new(), refusals: HashMap::new(), has_quit: false };
    for (job, results) in driver.jobs().iter().zip(&mut each) {
        let is_fixable = results.analysis.findings.iter().any(|finding| finding.applicable_fix(true).is_some());
        if is_fixable && !dialogue.has_quit {
            *results = driver.write_approved(job, &mut |finding| dialogue.approves(finding));
        }
    }

    // Of the choices for one drift, only one can be taken.
    let mut results = driver.total(each);
    results.analysis.findings.dedup_by(|a, b| kind_of(a).1.is_some() && (a.span, &a.message) == (b.span, &b.message));
    Ok(conclude(&results, Fate::Handed, &RunArgs { allow_unsafe: true, ..args }, console))
}

/// What the answer `a` accepts.
fn kind_of(finding: &Finding) -> (String, Option<DriftChoice>) {
    (finding.rule.id.clone(), finding.fix.as_ref().and_then(|fix| fix.choice))
}

struct Dialogue {
    console: Console,
    accepted_rules: HashSet<(String, Option<DriftChoice>)>,
    refusals: HashMap<Question, Refusals>,
    has_quit: bool,
}

/// What stays the same about a finding while other fixes move it.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    rule: String,
    path: PathBuf,
    address: Address,
    title: Option<String>,
}

/// Nested blocks can give several findings one question. They come in order and the accepted ones
/// go away, so in every pass the refused ones are the first `count`.
#[derive(Default)]
struct Refusals {
    count: usize,
    text: Option<Arc<Source>>,
    places: Vec<Span>,
}

impl Refusals {
    fn cover(&mut self, finding: &Finding) -> bool {
        if !self.text.replace(finding.source.clone()).is_some_and(|text| Arc::ptr_eq(&text, &finding.source)) {
            self.places.clear();
        }
        if !self.places.contains(&finding.span) {
            self.places.push(finding.span);
        }
        self.places.iter().take(self.count).any(|place| *place == finding.span)
    }
}

enum Answer {
    Yes,
    No,
    All,
    Quit,
}

impl Dialogue {
    fn approves(&mut self, finding: &Finding) -> bool {
        let question = Question {
            rule: finding.rule.id.clone(),
            path: finding.source.path.clone(),
            address: finding.address.clone(),
            title: finding.fix.as_ref().map(|fix| fix.title.clone()),
        };
        let refusals = self.refusals.entry(question).or_default();
        if refusals.cover(finding) {
            return false;
        }
        // This holds after a quit too, for the rest of the module in hand.
        if self.accepted_rules.contains(&kind_of(finding)) {
            return true;
        }
        if self.has_quit {
            return false;
        }
        let answer = ask(finding, self.console);
        match answer {
            Answer::Yes => {}
            Answer::No => refusals.count += 1,
            Answer::All => _ = self.accepted_rules.insert(kind_of(finding)),
            Answer::Quit => self.has_quit = true,
        }
        matches!(answer, Answer::Yes | Answer::All)
    }
}

fn ask(finding: &Finding, console: Console) -> Answer {
    console.say(&text::render(finding, console.err));
    loop {
        console.say(&console.err.with(Paint::BOLD, PROMPT));
        let line = io::stdin().lock().split(b'\n').next().and_then(Result::ok);
        let was_echoed = line.is_some() && io::stdin().is_terminal();
        console.say(if was_echoed { "\n" } else { "\n\n" });
        match line.map(|line| line.trim_ascii().to_ascii_lowercase()).as_deref() {
            Some(b"y" | b"yes") => return Answer::Yes,
            Some(b"n" | b"no") => return Answer::No,
            Some(b"a" | b"all") => return Answer::All,
            Some(b"q" | b"quit") | None => return Answer::Quit,
            Some(_) => console.say(HELP),
        }
    }
}
