//! Runs the suspects under each distinct set of versions and inputs.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::{Callers, Suspect};
use crate::base::source::Problem;
use crate::base::version::Version;
use crate::engine::answer::Answer;
use crate::engine::gate::Gate;
use crate::module::{Context, File, Installation, Module, Questions, Rendered, Supplied};
use crate::terraform::Marks;

/// A suspect's answer in one instance of its block.
pub(super) struct Run {
    pub answer: Answer,
    /// The parts of the inputs that the rule looked at.
    pub consulted: Vec<usize>,
    pub marks: Marks,
    /// False when the inputs switch the block off.
    pub exists: bool,
    /// Of the provider, if the answer depends on it.
    pub version: Option<(String, Version)>,
}

/// For each suspect, one run for each instance.
pub(super) type Trial = Rc<Vec<Vec<Run>>>;

/// A context with its trials.
pub(super) struct Tried {
    pub context: Context,
    pub inputs: Rendered,
    /// Those in the strings of the inputs.
    pub words: OnceCell<HashSet<String>>,
    /// Under its versions, with every input unknown.
    pub by_text: Trial,
    pub by_inputs: Trial,
    pub in_every_branch: OnceCell<Trial>,
}

/// What a trial knows of the inputs.
#[derive(Clone, Copy)]
pub(super) enum Inputs<'a> {
    Unknown,
    Deciding(&'a Rendered),
    /// They decide no condition, so the branches that this caller does not take count too.
    InEveryBranch(&'a Rendered),
}

type Conditions = (Option<Arc<Installation>>, Option<String>, bool);

pub(super) struct Trials<'s> {
    pub callers: Callers<'s>,
    pub suspects: &'s [Suspect<'s>],
    pub tried: Vec<Tried>,
    pub has_unseen_callers: bool,
    /// All that the trials asked.
    pub questions: Questions,
    made: RefCell<HashMap<Conditions, Trial>>,
    /// Callers' files, parsed if they have ignore comments.
    pub commented: RefCell<HashMap<PathBuf, Option<Rc<File>>>>,
    /// As [`Analysis::used_ignores`](crate::engine::Analysis), for those comments.
    pub used_ignores: RefCell<Vec<Problem>>,
}

impl<'s> Trials<'s> {
    pub fn run(
        callers: Callers<'s>,
        suspects: &'s [Suspect<'s>],
        contexts: Vec<Context>,
        has_unseen_callers: bool,
    ) -> Self {
        let (tried, questions, made, commented, used_ignores) = Default::default();
        let mut trials =
            Self { callers, suspects, tried, has_unseen_callers, questions, made, commented, used_ignores };

        for context in contexts {
            let inputs = Rendered::new(&context.inputs);
            let by_text = trials.trial(&context.installation, Inputs::Unknown);
            let by_inputs = trials.trial(&context.installation, Inputs::Deciding(&inputs));
            trials.tried.push(Tried {
                context,
                inputs,
                words: OnceCell::new(),
                by_text,
                by_inputs,
                in_every_branch: OnceCell::new(),
            });
        }

        for run in trials.made.get_mut().values().flat_map(|trial| trial.iter().flatten()) {
            trials.questions.add(&run.answer.questions);
        }
        trials
    }

    /// Equal contexts share one.
    pub fn trial(&self, installation: &Option<Arc<Installation>>, inputs: Inputs<'_>) -> Trial {
        let (inputs, decides) = match inputs {
            Inputs::Deciding(inputs) if !inputs.parts.is_empty() => (Some(inputs), true),
            Inputs::InEveryBranch(inputs) => (Some(inputs), false),
            _ => (None, false),
        };
        let conditions = (installation.clone(), inputs.map(|inputs| inputs.text.clone()), decides);
        if let Some(known) = self.made.borrow().get(&conditions) {
            return known.clone();
        }

        let (unit, view) = (self.callers.unit, self.callers.view);
        let supplied = inputs.map(|inputs| Supplied::new(inputs, decides));
        let module = Module::new(&unit.files, &view.entries, &view.pins)
            .within(installation.as_deref(), supplied.as_ref())
            .with_evidence(self.callers.evidence);
        let runs = self.suspects.iter().map(|suspect| self.runs(&module, supplied.as_ref(), suspect)).collect();

        // Inputs that are too large to follow are as good as unknown.
        let trial = if module.refusal().is_some() && inputs.is_some() {
            self.trial(installation, Inputs::Unknown)
        } else {
            Rc::new(runs)
        };
        self.made.borrow_mut().insert(conditions, trial.clone());
        trial
    }

    fn runs<'m>(&'m self, module: &'m Module<'m>, supplied: Option<&Supplied>, suspect: &'m Suspect<'m>) -> Vec<Run> {
        let (Callers { unit, view, .. }, block) = (self.callers, suspect.block);
        let gate = Gate { module, view, suppressions: suspect.suppressions, all_versions: view.policy.all_versions };
        let marks = || supplied.map(Supplied::marks).unwrap_or_default();

        module.for_each_instance(block, suspect.cases[0].case().nested_kind(), || {
            module.take_questions();
            let exists = !module.is_switched_off(block) || marks().has(Marks::ASSUMED);
            let (about_instances, is_in_doubt) = (module.take_questions(), marks().has(Marks::UNEVALUATED));
            supplied.map(Supplied::take_consulted);

            let mut answer = unit.answer(&gate, block, &suspect.cases);
            // Whether a block exists matters only once something is wrong with it.
            if answer.has_match {
                answer.questions.add(&about_instances);
            }

            let provider = suspect.cases[0].case().provider_of(block);
            let version = answer.questions.versions.then(|| module.provider_versions(provider).effective()).flatten();
            let version = version.map(|version| (provider.name.to_owned(), version));
            let marks = if is_in_doubt { marks().and(Marks::UNEVALUATED) } else { marks() };
            Run {
                answer,
                marks,
                consulted: supplied.map(Supplied::take_consulted).unwrap_or_default(),
                exists,
                version,
            }
        })
    }
}
