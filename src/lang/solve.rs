//! Finds the blocks that satisfy a case's conditions and joins.

use super::Case;
use super::condition::Clause;
use super::join::Join;
use super::subject::{RESOURCE, Subject};
use crate::base::truth::Truth;
use crate::module::Module;
use crate::rule::{Doubt, Site, SkipReason, evidence};

/// One way in which a case can hold, with the doubts gathered so far.
#[derive(Clone)]
pub(super) struct Solution<'m> {
    pub subjects: Vec<Subject<'m>>,
    pub undecided: Option<SkipReason>,
    pub doubts: Vec<Doubt>,
}

/// The error says why the case does not hold.
type Solved<'m> = Result<Solution<'m>, SkipReason>;

impl<'m> Solution<'m> {
    /// A clause that holds only at the variables' defaults is a doubt.
    fn given<'c>(mut self, module: &'m Module<'m>, clauses: impl IntoIterator<Item = &'c Clause>) -> Solved<'m> {
        for clause in clauses {
            match clause.evaluate(module.values_in_context(), &self.subjects) {
                Truth::Yes => {}
                Truth::No => return Err(SkipReason::False { condition: clause.text.clone() }),
                Truth::Unknown if clause.evaluate(module.values_with_defaults(), &self.subjects) == Truth::Yes => {
                    self.doubts.push(Doubt::RestsOnDefault);
                }
                Truth::Unknown => _ = self.undecided.get_or_insert(SkipReason::Unknown(clause.topics.clone())),
            }
        }
        Ok(self)
    }

    fn joined_with(&self, module: &'m Module<'m>, subject: Subject<'m>) -> Self {
        let mut next = self.clone();
        if !subject.certain {
            next.doubts.push(Doubt::LinkMayNotHold(subject.block.address()));
        }
        next.doubts.extend(evidence::doubts(module, self.subjects[RESOURCE].block, subject.block));
        next.subjects.push(subject);
        next
    }

    /// Holds when no block that the join reaches meets its `when`.
    fn without(mut self, module: &'m Module<'m>, join: &Join) -> Solved<'m> {
        for candidate in join.candidates(module, &self.subjects) {
            let block = candidate.block;
            let subjects = [&self.subjects[..], &[candidate]].concat();
            match Truth::all(join.when.iter().map(|clause| clause.evaluate(module.values_in_context(), &subjects))) {
                Truth::Yes => return Err(SkipReason::Settled(block.address())),
                Truth::Unknown => self.undecided = Some(SkipReason::MayBeSettled { types: join.types.clone() }),
                Truth::No if module.overrides_of(block).is_some_and(|overrides| !overrides.is_empty()) => {
                    self.doubts.push(Doubt::Overridden(block.address()));
                }
                Truth::No => {}
            }
        }

        if !module.is_complete() {
            self.doubts.push(Doubt::UnreadFileMayDeclare { types: join.types.clone() });
        }
        Ok(self)
    }

    /// Lower is better.
    fn weakness(&self) -> (bool, usize) {
        (self.undecided.is_some(), self.doubts.len())
    }
}

impl Case {
    pub(super) fn solve<'m>(&self, site: &Site<'m>) -> Solved<'m> {
        let subject = |body, certain| Subject { block: site.block, body, reference: None, certain };
        let subjects = vec![subject(site.body(), site.section.certain), subject(&site.block.body, true)];
        let start = Solution { subjects, undecided: None, doubts: Vec::new() };

        // These need no join, and rule out most blocks cheaply.
        let own_clauses = self.when.iter().filter(|clause| clause.last_subject <= RESOURCE);
        let solution = self.best(site.module, &self.joins, start.given(site.module, own_clauses)?)?;

        if solution.doubts.contains(&Doubt::RestsOnDefault) && !self.exists_by_default(site) {
            return Err(SkipReason::NoSection(self.inside.clone()));
        }
        Ok(solution)
    }

    /// The defaults that make a condition hold may also leave a `dynamic` block empty.
    fn exists_by_default(&self, site: &Site<'_>) -> bool {
        let sections = || site.module.values_with_defaults().sections(&site.block.body, &self.inside).found;
        self.inside.is_empty() || sections().iter().any(|section| section.header == site.section.header)
    }

    /// A depth-first search, one join to a level, for the solution with the fewest doubts.
    fn best<'m>(&self, module: &'m Module<'m>, joins: &[Join], so_far: Solution<'m>) -> Solved<'m> {
        let Some((join, later)) = joins.split_first() else { return self.complete(module, so_far) };
        if join.absent {
            return self.best(module, later, so_far.without(module, join)?);
        }

        let mut best = Err(SkipReason::NoJoin { types: join.types.clone() });
        for candidate in join.candidates(module, &so_far.subjects) {
            if module.is_absent_for_caller(candidate.block) {
                continue;
            }

            let attempt = so_far.joined_with(module, candidate).given(module, &join.when);
            match (attempt.and_then(|next| self.best(module, later, next)), &best) {
                // Doubts only add up, so a candidate that adds none cannot be beaten.
                (Ok(solution), _) if solution.weakness() == so_far.weakness() => return Ok(solution),
                (Ok(solution), Ok(earlier)) if solution.weakness() < Solution::weakness(earlier) => best = Ok(solution),
                (_, Ok(_)) => {}
                (attempt, Err(_)) => best = attempt,
            }
        }
        best
    }

    /// Asks the clauses that need the joined blocks, and `safe_when`.
    fn complete<'m>(&self, module: &'m Module<'m>, so_far: Solution<'m>) -> Solved<'m> {
        let mut solution = so_far.given(module, self.when.iter().filter(|clause| clause.last_subject > RESOURCE))?;

        let is_unproven =
            |clause: &&Clause| clause.evaluate(module.values_in_context(), &solution.subjects) != Truth::Yes;
        if let Some(clause) = self.safe_when.iter().find(is_unproven) {
            let unproven = Doubt::Unproven { condition: clause.text.clone() };
            solution.doubts.push(self.risk.clone().map_or(unproven, Doubt::Stated));
        }
        Ok(solution)
    }
}
