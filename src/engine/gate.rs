//! The version policy, and the other doubts that every rule shares.

use super::SkipKind;
use crate::base::version::{Constraint, VersionSet};
use crate::lang::Case;
use crate::module::Module;
use crate::rewrite::Obstacle;
use crate::rule::{Doubt, Match, Note, SkipReason};
use crate::syntax::Block;
use crate::terraform::{AttrPath, ProviderRef};

/// Why a match gives no finding.
pub(super) struct Skip(pub SkipKind, pub SkipReason);

impl Skip {
    pub fn quiet(reason: SkipReason) -> Self {
        Self(SkipKind::Quiet, reason)
    }
}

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
    Ok(())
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

/// The block that the rule saw is not the whole truth when it is overridden or declared twice.
pub(super) fn other_declarations(module: &Module<'_>, block: &Block, found: &mut Match) -> Result<(), Skip> {
    if block.kind != "provider" && module.declaration(&block.address()).is_none() {
        found.doubts.push(Doubt::DeclaredTwice(block.address()));
    }
    let Some(overrides) = module.overrides_of(block) else {
        found.doubts.push(Doubt::UnreadOverride);
        return Ok(());
    };
    let touched = touched_text(module, block, found);
    for body in overrides.iter().map(|overriding| &overriding.body) {
        let mut names = body
            .attributes
            .iter()
            .map(|attribute| attribute.name.as_str())
            .chain(body.blocks.iter().map(Block::generated_kind));
        if let Some(name) =
            names.find(|name| touched.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == *name))
        {
            return Err(Skip::quiet(SkipReason::OverrideSets(AttrPath::named(name))));
        }
    }
    found.doubts.extend((!overrides.is_empty()).then_some(Doubt::Overridden));
    Ok(())
}

/// The names of the block's members that the match points into or edits, and all that it writes there.
fn touched_text(module: &Module<'_>, block: &Block, found: &Match) -> String {
    let edits =
        || found.change.iter().flat_map(|change| &change.edits).filter(|edit| block.body.span.contains(edit.span));
    let member = |span: crate::base::source::Span| {
        let start = span.at(span.start());
        let attribute = block.body.attribute_around(start).map(|attribute| attribute.name.as_str());
        attribute.or_else(|| block.body.block_around(start).map(Block::generated_kind))
    };
    let members = edits().map(|edit| edit.span).chain([found.span]).filter_map(member);
    let written = edits().flat_map(|edit| [edit.text.as_str(), module.slice(edit.span)]);
    members.chain(written).collect::<Vec<_>>().join(" ")
}
