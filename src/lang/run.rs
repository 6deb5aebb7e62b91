//! Runs one case of a rule on one block.

use super::Case;
use super::action::{self, Action};
use super::condition::Clause;
use super::join::Join;
use super::subject::{RESOURCE, Subject};
use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::module::{Module, Section};
use crate::rule::{Doubt, Match, Site, SkipReason};
use crate::syntax::Block;
use crate::terraform::{AttrPath, ProviderRef};

/// One way in which a case can hold, with the doubts gathered so far.
#[derive(Clone)]
struct Solution<'m> {
    subjects: Vec<Subject<'m>>,
    undecided: Option<SkipReason>,
    doubts: Vec<Doubt>,
}

impl<'m> Solution<'m> {
    /// `None` when a clause says no. A clause that holds only at the variables' defaults is a risk.
    fn given<'c>(mut self, module: &'m Module<'m>, clauses: impl IntoIterator<Item = &'c Clause>) -> Option<Self> {
        for clause in clauses {
            match clause.evaluate(module.values(), &self.subjects) {
                Truth::No => return None,
                Truth::Yes => {}
                Truth::Unknown if clause.evaluate(module.values_with_defaults(), &self.subjects) == Truth::Yes => {
                    self.doubts.push(Doubt::RestsOnDefault);
                }
                Truth::Unknown => {
                    self.undecided =
                        self.undecided.or_else(|| Some(SkipReason::Unknown { condition: clause.text.clone() }))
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

    fn weakness(&self) -> (bool, usize) {
        (self.undecided.is_some(), self.doubts.len())
    }
}

impl Case {
    /// The provider whose version matters.
    pub fn provider_of<'a>(&'a self, block: &'a Block) -> ProviderRef<'a> {
        self.provider.as_deref().map_or_else(|| ProviderRef::of(block), ProviderRef::named)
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
        let start = Solution { subjects, undecided: None, doubts: Vec::new() };
        let own_clauses = self.when.iter().filter(|clause| clause.last_subject <= RESOURCE);
        let Some(solution) =
            start.given(site.module, own_clauses).and_then(|solution| self.best(site.module, &self.joins, solution))
        else {
            return Vec::new();
        };
        let mut matches = match self.check {
            Some(check) => check(site),
            None => self.act(site, &solution.subjects).into_iter().collect(),
        };
        for found in &mut matches {
            let text = |message: &Option<super::recipe::Message>| {
                message.as_ref().map(|message| message.text(site.module, &solution.subjects))
            };
            found.message = found.message.take().or_else(|| text(&self.message));
            found.advice = found.advice.take().or_else(|| text(&self.advice));
            found.undecided = found.undecided.take().or_else(|| solution.undecided.clone());
            found.doubts.extend(solution.doubts.iter().cloned());
        }
        matches
    }

    /// The way to satisfy the remaining joins that leaves the fewest doubts.
    fn best<'m>(&self, module: &'m Module<'m>, joins: &[Join], mut solution: Solution<'m>) -> Option<Solution<'m>> {
        let Some((join, later)) = joins.split_first() else { return self.complete(module, solution) };
        let candidates = join.candidates(module, &solution.subjects).into_iter();
        if join.absent {
            for candidate in candidates {
                let subjects = solution.with(candidate).subjects;
                match Truth::all(join.when.iter().map(|clause| clause.evaluate(module.values(), &subjects))) {
                    Truth::Yes => return None,
                    Truth::Unknown => solution.undecided = Some(SkipReason::MayBeSettled { types: join.types.clone() }),
                    Truth::No => {}
                }
            }
            solution
                .doubts
                .extend((!module.is_complete()).then(|| Doubt::UnreadFileMayDeclare { types: join.types.clone() }));
            return self.best(module, later, solution);
        }
        let mut best: Option<Solution<'m>> = None;
        for candidate in candidates {
            let doubt = (!candidate.certain).then(|| Doubt::LinkMayNotHold(candidate.block.address()));
            let mut next = solution.with(candidate);
            next.doubts.extend(doubt);
            let Some(next) = next.given(module, &join.when).and_then(|next| self.best(module, later, next)) else {
                continue;
            };
            if next.weakness() == solution.weakness() {
                return Some(next);
            }
            best = best.into_iter().chain([next]).min_by_key(Solution::weakness);
        }
        best
    }

    fn complete<'m>(&self, module: &'m Module<'m>, solution: Solution<'m>) -> Option<Solution<'m>> {
        let mut solution = solution.given(module, self.when.iter().filter(|clause| clause.last_subject > RESOURCE))?;
        let failed =
            self.safe_when.iter().find(|clause| clause.evaluate(module.values(), &solution.subjects) != Truth::Yes);
        solution.doubts.extend(failed.map(|clause| {
            self.risk.clone().map_or_else(|| Doubt::Unproven { condition: clause.text.clone() }, Doubt::Stated)
        }));
        Some(solution)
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
                rewrite.withhold(reason);
            }
        }
        let mut found = found.fix(rewrite)?;
        let renamed = self
            .actions
            .iter()
            .filter_map(Action::renamed)
            .filter(|_| self.inside.is_empty() && found.change.is_some());
        for name in renamed {
            let mut readers = site.module.referrers(site.block, "*", "").into_iter();
            let reader = readers.find(|link| link.reference.attribute == Some(name));
            found
                .doubts
                .extend(reader.map(|link| Doubt::Read { path: AttrPath::named(name), by: link.block.address() }));
        }
        Some(found)
    }

    fn anchor(&self, site: &Site<'_>) -> Option<Span> {
        let written = |body, path: AttrPath| site.values().find(body, path).found.first().map(|found| found.span);
        let named = self.at.as_ref().or_else(|| self.actions.iter().find_map(Action::argument));
        match (named.map(|path| action::start(site, path)), self.actions.first()) {
            (Some((body, path)), _) => written(body, path),
            (None, Some(Action::IgnoreChanges(paths))) => {
                paths.iter().find_map(|path| written(&site.block.body, path.without_indexes()))
            }
            _ => None,
        }
    }
}
