//! Merges the findings of several views of the same files.

use std::collections::HashMap;

use super::{Finding, Unit, View};
use crate::rewrite::Obstacle;
use crate::rule::Doubt;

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

        groups.into_iter().filter_map(|group| self.merged(group)).collect()
    }

    fn merged(&self, group: Vec<Finding>) -> Option<Finding> {
        let proposed = group[0].edits();
        let is_edited =
            |view: &&View| view.entries.iter().any(|entry| proposed.iter().any(|edit| edit.span.file == entry.file));
        // Terraform cannot see that evidence, and the fix is unsafe for just this reason.
        let mut doubts = group.iter().flat_map(|finding| &finding.fix).flat_map(|fix| &fix.doubts);
        let excuses_terraform = doubts.any(|doubt| matches!(doubt, Doubt::OnlyForOpenTofu(_)));

        let voters = self.views.iter().filter(is_edited).filter(|view| !(view.is_terraforms && excuses_terraform));
        let is_unanimous = group.len() >= voters.count() && group.iter().all(|other| other.edits() == proposed);

        let weakness = |finding: &Finding| finding.fix.as_ref().map(|fix| (!fix.is_trusted(), fix.safety, fix.effect));
        let mut weakest = group.into_iter().max_by_key(weakness)?;
        if !is_unanimous {
            weakest.withhold_fix(Obstacle::ModulesDisagree);
        }
        Some(weakest)
    }
}
