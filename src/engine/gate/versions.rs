//! Whether the versions in use have the problem, and take the edit.

use super::Skip;
use crate::base::version::{Constraint, Version, VersionSet};
use crate::engine::SkipKind;
use crate::lang::Case;
use crate::module::{Module, Versions};
use crate::rewrite::Obstacle;
use crate::rule::{Doubt, Match, Note, SkipReason};
use crate::terraform::ProviderRef;

pub(super) fn provider_versions(
    module: &Module<'_>,
    provider: ProviderRef<'_>,
    case: &Case,
    all_versions: bool,
    found: &mut Match,
) -> Result<(), Skip> {
    let needs = found
        .needs
        .map(|version| Constraint { text: format!(">= {version}"), versions: VersionSet::from_version(version) });
    let requirements: Vec<&Constraint> = case.requires.iter().chain(&needs).collect();
    if case.affected.is_none() && requirements.is_empty() {
        return Ok(());
    }

    let versions = module.provider_versions(provider);
    let name = || provider.name.to_owned();
    let effective = versions.effective().ok_or_else(|| Skip::quiet(SkipReason::NoVersion { provider: name() }))?;
    if let Some(unmet) = requirements.iter().find(|required| !required.versions.contains(effective)) {
        found.withhold(Obstacle::NeedsProvider { provider: name(), constraint: unmet.text.clone(), effective });
    }

    if let Some(constraint) = case.affected.as_ref().filter(|affected| !affected.versions.contains(effective)) {
        let affected = constraint.text.clone();
        if case.report_older_versions && constraint.versions.overlaps(&versions.possible) {
            found.notes.push(Note::OnlyOlderVersions { provider: name(), affected });
            found.doubts.push(Doubt::MayBeUnaffected { provider: name() });
        } else if all_versions && found.change.is_some() {
            found.notes.push(Note::OnlyOtherVersions { provider: name(), affected, effective });
            found.doubts.push(Doubt::Unaffected { provider: name() });
        } else {
            let is_counted = case.count_when_skipped && found.change.is_some();
            let kind = if is_counted { SkipKind::NeedsAllVersions } else { SkipKind::Quiet };
            return Err(Skip(kind, SkipReason::Unaffected { provider: name(), affected, effective }));
        }
    }

    let assumed = requirements.iter().find(|required| !versions.possible.is_within(&required.versions));
    if let Some(assumed) = assumed.filter(|_| found.change.is_some()) {
        found.notes.push(Note::AssumesProvider { provider: name(), constraint: assumed.text.clone() });
    }
    if !versions.certain {
        found.doubts.push(Doubt::UnreadConstraint { provider: name() });
    }
    if depends_on_inherited_lock(&versions, effective, case.affected.iter().chain(requirements)) {
        found.doubts.push(Doubt::InheritedLock { provider: name() });
    }
    Ok(())
}

/// A lock that may not apply is harmless when every version that the module allows would take the same fix.
fn depends_on_inherited_lock<'a>(
    versions: &Versions,
    locked: Version,
    mut ranges: impl Iterator<Item = &'a Constraint>,
) -> bool {
    let Some(allowed) = &versions.without_inherited_lock else { return false };

    // An edit that is written for one major version may use what the next one removes.
    let allows_later_major = allowed.newest().is_some_and(|newest| newest.0[0] != locked.0[0]);
    allows_later_major || ranges.any(|range| !allowed.is_within(&range.versions))
}

pub(super) fn terraform_version(module: &Module<'_>, case: &Case, found: &mut Match) {
    let Some(required) = case.terraform.as_ref().filter(|_| found.change.is_some()) else { return };
    let versions = module.terraform_versions();
    let constraint = required.text.clone();

    if !versions.effective().is_some_and(|effective| required.versions.contains(effective)) {
        found.withhold(Obstacle::NeedsTerraform { constraint });
    } else if versions.possible != VersionSet::all() && !versions.possible.is_within(&required.versions) {
        found.notes.push(Note::AssumesTerraform { constraint });
    }
    if !versions.certain {
        found.doubts.push(Doubt::UnreadRequiredVersion);
    }
}
