//! The typed edits that a rule can ask for.

use wildmatch::WildMatch;

use super::recipe::{BlockRecipe, Names, Recipe};
use super::subject::{Subject, relative_path};
use crate::module::Found;
use crate::rewrite::{Code, Obstacle, OldName, Rewrite};
use crate::rule::Site;
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{Attribute, Block, Body};
use crate::terraform::{AttrPath, Segment};

pub(super) const KINDS: [&str; 9] =
    ["ignore_changes", "add", "add_block", "append", "replace", "remove", "rename", "prepend", "swap"];

#[derive(Debug)]
pub(super) enum Action {
    IgnoreChanges(Vec<AttrPath>),
    Add {
        path: AttrPath,
        value: Recipe,
        after: Option<String>,
    },
    AddBlock(BlockRecipe),
    Append {
        path: AttrPath,
        value: Recipe,
    },
    /// Acts on each argument that is written at `path`.
    Operate {
        path: AttrPath,
        operation: Operation,
    },
}

#[derive(Debug)]
pub(super) enum Operation {
    Replace(Recipe),
    Remove,
    Rename { to: String, old: OldName },
    Prepend(String),
    Swap { from: Vec<WildMatch>, to: String },
}

impl Action {
    pub fn load(names: &Names<'_>, block: &Block) -> Parsed<Self> {
        let fields = Fields::new(names.fields.source, block.header, &block.body);
        let identifier = |name: &str, span| match hcl::Identifier::new(name) {
            Ok(_) => Ok(name.to_owned()),
            Err(_) => Err(fields.error(span, format!("`{name}` is not a plain name"))),
        };
        match (block.kind.as_str(), block.labels.as_slice()) {
            ("add_block", [kind]) => {
                return Ok(Self::AddBlock(BlockRecipe::load(names, &identifier(kind, block.header)?, &block.body)?));
            }
            ("add_block", _) => return Err(fields.error(block.header, "write this as `add_block \"kind\" { … }`")),
            (kind, [_, ..]) => return Err(fields.error(block.header, format!("`{kind}` takes no label"))),
            _ => {}
        }

        let allowed: &[&str] = match block.kind.as_str() {
            "ignore_changes" => &["names"],
            "add" => &["name", "value", "after"],
            "append" | "replace" => &["name", "value"],
            "rename" => &["name", "to", "both_valid"],
            "prepend" => &["name", "text"],
            "swap" => &["name", "from", "to"],
            _ => &["name"],
        };
        fields.allow(allowed, &[])?;

        let expr = |name| {
            fields.required(name, fields.expr(name).filter(|expr| name == "value" || !Fields::items(expr).is_empty()))
        };
        if block.kind == "ignore_changes" {
            return Ok(Self::IgnoreChanges(
                Fields::items(expr("names")?).iter().map(|name| relative_path(&fields, name)).collect::<Parsed<_>>()?,
            ));
        }

        let path = relative_path(&fields, expr("name")?)?;
        let value = || Recipe::load(names, expr("value")?);
        let to = || identifier(&fields.need::<String>("to")?, expr("to")?.span);
        let operation = match block.kind.as_str() {
            "add" => return Ok(Self::Add { path, value: value()?, after: fields.get("after")? }),
            "append" => return Ok(Self::Append { path, value: value()? }),
            "replace" => Operation::Replace(value()?),
            "rename" => {
                let both_valid = fields.get("both_valid")?.unwrap_or(false);
                Operation::Rename { to: to()?, old: if both_valid { OldName::Valid } else { OldName::Retired } }
            }
            "prepend" => Operation::Prepend(fields.need("text")?),
            "swap" => Operation::Swap {
                from: expr("from").and(fields.strings("from"))?.iter().map(|pattern| WildMatch::new(pattern)).collect(),
                to: to()?,
            },
            _ => Operation::Remove,
        };
        Ok(Self::Operate { path, operation })
    }

    /// The argument that a finding points at, unless the rule says otherwise.
    pub fn argument(&self) -> Option<&AttrPath> {
        match self {
            Self::Operate { path, .. } => Some(path),
            _ => None,
        }
    }

    pub fn perform<'m>(
        &self,
        site: &Site<'m>,
        subjects: &[Subject<'m>],
        rewrite: &mut Rewrite<'m>,
    ) -> Result<(), Obstacle> {
        let module = site.module;
        match self {
            Self::IgnoreChanges(paths) => paths.iter().for_each(|path| rewrite.ignore_changes(site.block, path)),
            Self::AddBlock(block) => rewrite.add_member(site.body(), "", block.member(module, subjects)?),
            Self::Add { path, value, after } => {
                let (body, path) = start(site, path);
                let is_unset = |path: &AttrPath| site.values().find(body, path).values().all(|it| it.is_null());
                if !is_unset(&path) {
                    let is_left_null = site.values().find(body, &path).values().all(|it| module.is_left_null(it));
                    return if is_left_null { Err(Obstacle::InSharedValue) } else { Ok(()) };
                }

                after.iter().for_each(|name| rewrite.place_after(body, name));
                let value = value.code(module, subjects)?;
                match path.split_last() {
                    Some((map, Segment::Key(key))) if is_unset(&map) => {
                        rewrite.add(body, map, Code::Object(vec![(Code::key(key), value)]));
                    }
                    _ => rewrite.add(body, &path, value),
                }
            }
            Self::Append { path, value } => {
                let (body, path) = start(site, path);
                rewrite.append(body, path, vec![value.code(module, subjects)?]);
            }
            Self::Operate { path, operation } => {
                let (body, path) = start(site, path);
                for found in site.values().find(body, &path).found {
                    let attribute = found.attribute.ok_or_else(|| Obstacle::NotAnArgument(path.clone()))?;
                    operation.perform(site, subjects, (&found, attribute), rewrite)?;
                }
            }
        }
        Ok(())
    }
}

impl Operation {
    fn perform<'m>(
        &self,
        site: &Site<'m>,
        subjects: &[Subject<'m>],
        (found, attribute): (&Found<'m>, &'m Attribute),
        rewrite: &mut Rewrite<'m>,
    ) -> Result<(), Obstacle> {
        match self {
            Self::Replace(value) => rewrite.replace(&attribute.value, &value.code(site.module, subjects)?),
            Self::Remove => rewrite.remove(found.parent, attribute),
            Self::Rename { to, old } => rewrite.rename(found.parent, attribute, to, *old),
            Self::Prepend(text) => {
                let lacks_text = |branch: &&'m _| !site.values().text(branch).prefix().starts_with(text.as_str());
                attribute
                    .value
                    .branches()
                    .into_iter()
                    .filter(|branch| !branch.is_null())
                    .filter(lacks_text)
                    .for_each(|branch| rewrite.prepend(branch, text));
            }
            Self::Swap { from, to } => {
                let references = site
                    .values()
                    .elements(&attribute.value)
                    .into_iter()
                    .filter_map(|element| element.reference(site.module));

                let mut spans = Vec::new();
                for reference in references.filter(|reference| {
                    reference.attribute != Some(to)
                        && from.iter().any(|pattern| pattern.matches(&reference.signature()))
                }) {
                    let here = |span: &_| attribute.value.span.contains(*span);
                    spans.push(reference.attribute_span.filter(here).ok_or(Obstacle::NotWrittenHere)?);
                }

                spans.sort();
                spans.dedup();
                spans.into_iter().for_each(|span| rewrite.swap_attribute(span, to));
            }
        }
        Ok(())
    }
}

/// A path starts at `self`, or at the resource when it begins with `lifecycle` or `resource`.
pub(super) fn start<'m>(site: &Site<'m>, path: &AttrPath) -> (&'m Body, AttrPath) {
    match path.first_name() {
        Some("resource") if path.segments().len() > 1 => (&site.block.body, path.without_first()),
        Some("lifecycle") => (&site.block.body, path.clone()),
        _ => (site.body(), path.clone()),
    }
}
