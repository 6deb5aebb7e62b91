//! Runs one case of a rule on one block.

use super::Case;
use super::action::{self, Action};
use super::condition::Clause;
use super::join::Join;
use super::subject::{RESOURCE, Subject};
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::module::{Module, Section};
use crate::rule::{Match, Site};
use crate::syntax::{Block, ExprKind};

/// One way in which a case can hold, with the doubts gathered so far.
#[derive(Clone)]
struct Binding<'m> {
    subjects: Vec<Subject<'m>>,
    undecided: Option<String>,
    risks: Vec<String>,
}

impl<'m> Binding<'m> {
    /// `None` when a clause says no. A clause that holds only at the variables' defaults is a risk.
    fn given<'c>(mut self, module: &'m Module<'m>, clauses: impl IntoIterator<Item = &'c Clause>) -> Option<Self> {
        for clause in clauses {
            match clause.evaluate(module.values(), &self.subjects) {
                Truth::No => return None,
                Truth::Yes => {}
                Truth::Unknown if clause.evaluate(module.values_with_defaults(), &self.subjects) == Truth::Yes => {
                    self.risks.push("it rests on a variable's default, which a caller may override".to_owned());
                }
                Truth::Unknown => {
                    self.undecided =
                        self.undecided.or_else(|| Some(format!("the module does not show whether `{}`", clause.text)))
                }
            }
        }
        Some(self)
    }

    fn with(&self, subject: Subject<'m>) -> Self {
        let mut next = self.clone();
        next.subjects.push(subject);
        next
    }

    fn doubts(&self) -> (bool, usize) {
        (self.undecided.is_some(), self.risks.len())
    }
}

impl Case {
    /// The local name of the provider whose version matters.
    pub fn provider_of<'a>(&'a self, block: &'a Block) -> &'a str {
        let chosen = block.body.value("provider").and_then(|provider| match &provider.kind {
            ExprKind::Reference { root, .. } => Some(root.as_str()),
            _ => provider.literal()?.split('.').next(),
        });
        self.provider.as_deref().or(chosen).unwrap_or_else(|| block.label(0).split('_').next().unwrap_or(""))
    }

    /// `block` must match the case's target.
    pub fn run<'m>(&'m self, module: &'m Module<'m>, block: &'m Block) -> Vec<Match> {
        let sections = if self.inside.is_empty() {
            vec![Section::of(block)]
        } else {
            module.values().sections(&block.body, &self.inside).found
        };
        let sites =
            sections.into_iter().map(|section| Site { module, block, section, provider: self.provider_of(block) });
        sites.flat_map(|site| self.run_at(&site)).collect()
    }

    fn run_at<'m>(&self, site: &Site<'m>) -> Vec<Match> {
        let subject = |body, certain| Subject { block: site.block, body, reference: None, certain };
        let subjects = vec![subject(site.body(), site.section.certain), subject(&site.block.body, true)];
        let start = Binding { subjects, undecided: None, risks: Vec::new() };
        let own_clauses = self.when.iter().filter(|clause| clause.last_subject <= RESOURCE);
        let Some(binding) =
            start.given(site.module, own_clauses).and_then(|binding| self.best(site.module, &self.joins, binding))
        else {
            return Vec::new();
        };
        let mut matches = match self.check {
            Some(check) => check(site),
            None => self.act(site, &binding.subjects).into_iter().collect(),
        };
        for found in &mut matches {
            let text = |message: &Option<super::recipe::Message>| {
                message.as_ref().map(|message| message.text(site.module, &binding.subjects))
            };
            found.message = found.message.take().or_else(|| text(&self.message));
            found.advice = found.advice.take().or_else(|| text(&self.advice));
            found.undecided = found.undecided.take().or_else(|| binding.undecided.clone());
            found.risks.extend(binding.risks.iter().cloned());
        }
        matches
    }

    /// The way to satisfy the remaining joins that leaves the fewest doubts.
    fn best<'m>(&self, module: &'m Module<'m>, joins: &[Join], mut binding: Binding<'m>) -> Option<Binding<'m>> {
        let Some((join, later)) = joins.split_first() else { return self.complete(module, binding) };
        let candidates = join.candidates(module, &binding.subjects).into_iter();
        if join.absent {
            let types = join.types.join(" or ");
            for candidate in candidates {
                let subjects = binding.with(candidate).subjects;
                match Truth::all(join.when.iter().map(|clause| clause.evaluate(module.values(), &subjects))) {
                    Truth::Yes => return None,
                    Truth::Unknown => {
                        binding.undecided = Some(format!("the module does not show whether a {types} settles it"))
                    }
                    Truth::No => {}
                }
            }
            binding.risks.extend(
                (!module.is_complete()).then(|| format!("a file that tfmend cannot read may declare a {types}")),
            );
            return self.best(module, later, binding);
        }
        let mut best: Option<Binding<'m>> = None;
        for candidate in candidates {
            let doubt = (!candidate.certain)
                .then(|| format!("the link with `{}` may not hold for every instance", candidate.block.address()));
            let mut next = binding.with(candidate);
            next.risks.extend(doubt);
            let Some(next) = next.given(module, &join.when).and_then(|next| self.best(module, later, next)) else {
                continue;
            };
            if next.doubts() == binding.doubts() {
                return Some(next);
            }
            best = best.into_iter().chain([next]).min_by_key(Binding::doubts);
        }
        best
    }

    fn complete<'m>(&self, module: &'m Module<'m>, binding: Binding<'m>) -> Option<Binding<'m>> {
        let mut binding = binding.given(module, self.when.iter().filter(|clause| clause.last_subject > RESOURCE))?;
        let failed =
            self.safe_when.iter().find(|clause| clause.evaluate(module.values(), &binding.subjects) != Truth::Yes);
        binding
            .risks
            .extend(failed.map(|clause| {
                self.risk.clone().unwrap_or_else(|| format!("it is not certain that `{}`", clause.text))
            }));
        Some(binding)
    }

    /// `None` when the actions find nothing left to do.
    fn act<'m>(&self, site: &Site<'m>, subjects: &[Subject<'m>]) -> Option<Match> {
        let found = Match::at(self.anchor(site).unwrap_or(site.section.header));
        if self.actions.is_empty() {
            return Some(found);
        }
        let mut rewrite = site.rewrite();
        for action in &self.actions {
            if let Err(reason) = action.perform(site, subjects, &mut rewrite) {
                rewrite.block(reason);
            }
        }
        let mut found = found.fix(rewrite)?;
        let renamed = self
            .actions
            .iter()
            .filter_map(Action::renamed)
            .filter(|_| self.inside.is_empty() && found.change.is_some());
        for name in renamed {
            let mut readers = site.module.referrers(site.block, "*", &[""; 0]).into_iter();
            let reader = readers.find(|link| link.reference.attribute == Some(name));
            found.risks.extend(
                reader.map(|link| format!("`{}` reads `{name}`, which would then be unset", link.block.address())),
            );
        }
        Some(found)
    }

    fn anchor(&self, site: &Site<'_>) -> Option<Span> {
        let written = |body, path: &[String]| site.values().find(body, path).found.first().map(|found| found.span);
        let named = self.at.as_deref().or_else(|| self.actions.iter().find_map(Action::argument));
        match (named.map(|path| action::start(site, path)), self.actions.first()) {
            (Some((body, path)), _) => written(body, path),
            (None, Some(Action::IgnoreChanges(paths))) => {
                paths.iter().find_map(|path| written(&site.block.body, &path.names()))
            }
            _ => None,
        }
    }
}
