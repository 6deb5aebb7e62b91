//! Runs the suspects under each distinct set of versions and inputs.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::{Callers, Suspect};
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
}

type Conditions = (Option<Arc<Installation>>, Option<String>);

pub(super) struct Trials<'s> {
    pub callers: Callers<'s>,
    pub suspects: &'s [Suspect<'s>],
    pub tried: Vec<Tried>,
    /// All that the trials asked.
    pub questions: Questions,
    made: RefCell<HashMap<Conditions, Trial>>,
    /// Callers' files, parsed if they have ignore comments.
    pub commented: RefCell<HashMap<PathBuf, Option<Rc<File>>>>,
}

impl<'s> Trials<'s> {
    pub fn run(callers: Callers<'s>, suspects: &'s [Suspect<'s>], contexts: Vec<Context>) -> Self {
        let (tried, questions, made, commented) = Default::default();
        let mut trials = Self { callers, suspects, tried, questions, made, commented };

        for context in contexts {
            let inputs = Rendered::new(&context.inputs);
            let by_text = trials.trial(&context.installation, None);
            let by_inputs = trials.trial(&context.installation, Some(&inputs).filter(|_| !context.inputs.is_empty()));
            trials.tried.push(Tried { context, inputs, words: OnceCell::new(), by_text, by_inputs });
        }

        for run in trials.made.get_mut().values().flat_map(|trial| trial.iter().flatten()) {
            trials.questions.add(&run.answer.questions);
        }
        trials
    }

    /// Equal contexts share one.
    pub fn trial(&self, installation: &Option<Arc<Installation>>, inputs: Option<&Rendered>) -> Trial {
        let conditions = (installation.clone(), inputs.map(|inputs| inputs.text.clone()));
        if let Some(known) = self.made.borrow().get(&conditions) {
            return known.clone();
        }

        let (unit, view) = (self.callers.unit, self.callers.view);
        let supplied = inputs.map(Supplied::new);
        let module =
            Module::new(&unit.files, &view.entries, &view.pins).within(installation.as_deref(), supplied.as_ref());
        let runs = self.suspects.iter().map(|suspect| self.runs(&module, supplied.as_ref(), suspect)).collect();

        // Inputs that are too large to follow are as good as unknown.
        let trial =
            if module.refusal().is_some() && inputs.is_some() { self.trial(installation, None) } else { Rc::new(runs) };
        self.made.borrow_mut().insert(conditions, trial.clone());
        trial
    }

    fn runs<'m>(&'m self, module: &'m Module<'m>, supplied: Option<&Supplied>, suspect: &'m Suspect<'m>) -> Vec<Run> {
        let (Callers { unit, view, .. }, block) = (self.callers, suspect.block);
        let gate = Gate { module, view, suppressions: suspect.suppressions, all_versions: view.policy.all_versions };
        let marks = || supplied.map(Supplied::marks).unwrap_or_default();

        module.take_questions();
        let is_switched_off = module.values_in_context().never_exists(block) && !module.never_exists(block);
        let exists = !is_switched_off || marks().is_assumed;
        let about_instances = module.take_questions();
        supplied.map(Supplied::take_consulted);

        module.for_each_instance(block, || {
            let mut answer = unit.answer(&gate, block, &suspect.cases);
            // Whether a block exists matters only once something is wrong with it.
            if answer.has_match {
                answer.questions.add(&about_instances);
            }

            let provider = suspect.cases[0].case().provider_of(block);
            let version = answer.questions.versions.then(|| module.provider_versions(provider).effective()).flatten();
            let version = version.map(|version| (provider.name.to_owned(), version));
            let marks = marks();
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
