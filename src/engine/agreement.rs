//! Merges the findings of several views of the same files.

use std::collections::{HashMap, HashSet};

use super::{Finding, Fix, Unit};
use crate::rewrite::{Claim, Obstacle};
use crate::rule::Doubt;

/// For each file, the indexes of the views that have it.
struct Holders(Vec<Vec<usize>>);

impl Holders {
    fn new(unit: &Unit) -> Self {
        let mut holders = vec![Vec::new(); unit.files.len()];
        for (index, view) in unit.views.iter().enumerate() {
            for entry in &view.entries {
                holders[entry.file.index()].push(index);
            }
        }
        Self(holders)
    }

    /// Each view that the fix changes, once. Lazy, because thousands of views can share a file.
    fn changed_by(&self, fix: &Fix) -> impl Iterator<Item = usize> {
        let mut seen = HashSet::new();
        let views = fix.files.iter().flat_map(|file| &self.0[file.edits[0].span.file.index()]);
        views.copied().filter(move |&view| seen.insert(view))
    }
}

impl Unit {
    /// Reports a place once, and keeps its fix only if each view of the edited files proposed it.
    pub(super) fn agreed(&self, findings: Vec<Finding>) -> Vec<Finding> {
        let mut groups: Vec<Vec<Finding>> = Vec::new();
        let mut positions = HashMap::new();
        for finding in findings {
            let key = (finding.rule.id.clone(), finding.span, finding.message.clone());
            let position = *positions.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(finding);
        }

        let holders = Holders::new(self);
        groups.into_iter().filter_map(|group| self.merged(group, &holders)).collect()
    }

    fn merged(&self, group: Vec<Finding>, holders: &Holders) -> Option<Finding> {
        let is_unanimous = self.is_unanimous(&group, holders);

        let weakness = |finding: &Finding| finding.fix.as_ref().map(|fix| (!fix.is_trusted(), fix.safety, fix.effect));
        let mut weakest = group.into_iter().max_by_key(weakness)?;
        if !is_unanimous {
            weakest.withhold_fix(Obstacle::ModulesDisagree);
        }

        if let Some(fix) = &mut weakest.fix {
            fix.claims = claims_by_view(fix, holders);
        }
        Some(weakest)
    }

    fn is_unanimous(&self, group: &[Finding], holders: &Holders) -> bool {
        let proposed = group[0].edits();
        if group.iter().any(|other| other.edits() != proposed) {
            return false;
        }
        let Some(fix) = &group[0].fix else { return true };

        // Terraform cannot see that evidence, and the fix is unsafe for just this reason.
        let mut doubts = group.iter().flat_map(|finding| &finding.fix).flat_map(|fix| &fix.doubts);
        let excuses_terraform = doubts.any(|doubt| matches!(doubt, Doubt::OnlyForOpenTofu(_)));

        // A voter beyond the number of proposals made none.
        let mut voters = holders.changed_by(fix).filter(|&view| !(self.views[view].is_terraforms && excuses_terraform));
        voters.nth(group.len()).is_none()
    }
}

/// A name, such as a new block's, is claimed within a module. Left as they are, equal claims of
/// linked modules would take a pass each.
fn claims_by_view(fix: &Fix, holders: &Holders) -> Vec<Claim> {
    let mut claims = Vec::new();
    for claim in &fix.claims {
        match claim {
            Claim::Name(name) => {
                claims.extend(holders.changed_by(fix).map(|view| Claim::Name(format!("{view}/{name}"))))
            }
            Claim::Text { .. } => claims.push(claim.clone()),
        }
    }
    claims
}
