//! The version policy, and the other doubts that every rule shares.

use super::SkipKind;
use crate::base::version::{Constraint, VersionSet};
use crate::lang::Case;
use crate::module::Module;
use crate::rule::Match;
use crate::syntax::Block;

/// Why a match gives no finding.
pub(super) struct Skip(pub SkipKind, pub String);

impl Skip {
    pub fn quiet(reason: impl Into<String>) -> Self {
        Self(SkipKind::Quiet, reason.into())
    }
}

fn withhold(found: &mut Match, reason: String) {
    if found.change.take().is_some() {
        found.notes.push(format!("no fix, because {reason}"));
    }
}

pub(super) fn provider_versions(
    module: &Module<'_>,
    provider: &str,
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
    let effective = versions
        .effective()
        .ok_or_else(|| Skip::quiet(format!("no {provider} version meets the module's constraints")))?;
    if let Some(unmet) = requirements.iter().find(|required| !required.versions.contains(effective)) {
        withhold(found, format!("the edit needs {provider} {} and the module uses {effective}", unmet.text));
    }
    if let Some(Constraint { text, versions: affected }) =
        case.affected.as_ref().filter(|affected| !affected.versions.contains(effective))
    {
        if case.founding && affected.overlaps(&versions.possible) {
            found.notes.push(format!(
                "this applies only to {provider} {text}, which the module allows but `init` would not pick; \
                 name your version with a lock file or `--provider-version {provider}=VERSION`"
            ));
            found.risks.push(format!("the {provider} version in use may not be affected"));
        } else if all_versions && found.change.is_some() {
            found.notes.push(format!("this applies only to {provider} {text}, and the module uses {effective}"));
            found.risks.push(format!("the {provider} version in use is not affected"));
        } else {
            let kind =
                if case.founding && found.change.is_some() { SkipKind::NeedsAllVersions } else { SkipKind::Quiet };
            return Err(Skip(kind, format!("{provider} {effective} is not affected, only {text}")));
        }
    }
    if let Some(assumed) =
        requirements.iter().find(|required| found.change.is_some() && !versions.possible.is_within(&required.versions))
    {
        found.notes.push(format!(
            "the fix assumes {provider} {}, which `init` would install; a caller that pins an older one cannot use it",
            assumed.text
        ));
    }
    found.risks.extend((!versions.certain).then(|| format!("a constraint on {provider} could not be read")));
    Ok(())
}

pub(super) fn terraform_version(module: &Module<'_>, case: &Case, found: &mut Match) {
    let Some(required) = case.terraform.as_ref().filter(|_| found.change.is_some()) else { return };
    let versions = module.terraform_versions();
    if !versions.effective().is_some_and(|effective| required.versions.contains(effective)) {
        withhold(found, format!("the edit needs Terraform {}, which `required_version` rules out", required.text));
    } else if versions.possible != VersionSet::all() && !versions.possible.is_within(&required.versions) {
        found
            .notes
            .push(format!("the fix assumes Terraform {}, and `required_version` allows older ones", required.text));
    }
    found.risks.extend((!versions.certain).then(|| "`required_version` could not be read".to_owned()));
}

/// The block that the rule saw is not the whole truth when it is overridden or declared twice.
pub(super) fn other_declarations(module: &Module<'_>, block: &Block, found: &mut Match) -> Result<(), Skip> {
    if block.kind != "provider" && module.block(&block.type_name(), block.name()).is_none() {
        found.risks.push(format!("`{}` is declared more than once", block.address()));
    }
    let Some(overrides) = module.overrides_of(block) else {
        found.risks.push("an override file that tfmend cannot read may change this block".to_owned());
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
            return Err(Skip::quiet(format!("an override file sets `{name}`")));
        }
    }
    found.risks.extend((!overrides.is_empty()).then(|| "an override file changes this block".to_owned()));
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
