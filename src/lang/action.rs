//! The typed edits that a rule can ask for.

use regex_lite::Regex;
use wildmatch::WildMatch;

use super::companion::Companion;
use super::map_key::MapKey;
use super::operation::Operation;
use super::recipe::{BlockRecipe, Names, Recipe};
use super::subject::{Subject, relative_path};
use crate::rewrite::{Code, Obstacle, OldName, Rewrite};
use crate::rule::{Doubt, Site};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{Block, Body};
use crate::terraform::{AttrPath, Segment};

pub(super) const KINDS: [&str; 15] = [
    "ignore_changes",
    "add",
    "add_block",
    "add_resource",
    "append",
    "replace",
    "remove",
    "remove_block",
    "rename",
    "rename_block",
    "rename_resource",
    "prepend",
    "swap",
    "change_case",
    "substitute",
];

#[derive(Debug)]
pub(super) enum Action {
    IgnoreChanges(Vec<AttrPath>),
    Add {
        path: AttrPath,
        value: Recipe,
        after: Option<String>,
    },
    AddBlock(BlockRecipe),
    AddResource(Companion),
    /// Replaces each match in the name.
    RenameResource {
        pattern: Regex,
        with: String,
    },
    /// The empty path is the block that `inside` matched.
    RemoveBlock(AttrPath),
    RenameBlock {
        path: AttrPath,
        to: String,
    },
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
            ("add_resource", _) => return Ok(Self::AddResource(Companion::load(names, block)?)),
            (kind, [_, ..]) => return Err(fields.error(block.header, format!("`{kind}` takes no label"))),
            _ => {}
        }

        let allowed: &[&str] = match block.kind.as_str() {
            "ignore_changes" => &["names"],
            "add" => &["name", "value", "after"],
            "append" | "replace" => &["name", "value"],
            "rename" => &["name", "to", "both_valid"],
            "rename_block" | "change_case" => &["name", "to"],
            "rename_resource" => &["pattern", "with"],
            "substitute" => &["name", "pattern", "with"],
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

        let pattern = || {
            let span = expr("pattern")?.span;
            Regex::new(&fields.need::<String>("pattern")?)
                .map_err(|error| fields.error(span, format!("this is no regular expression: {error}")))
        };
        if block.kind == "rename_resource" {
            return Ok(Self::RenameResource { pattern: pattern()?, with: fields.need("with")? });
        }
        if block.kind == "remove_block" && fields.expr("name").is_none() && !names.scope.inside.is_empty() {
            return Ok(Self::RemoveBlock(AttrPath::default()));
        }

        let path = relative_path(&fields, expr("name")?)?;
        let value = || Recipe::load(names, expr("value")?);
        let to = || identifier(&fields.need::<String>("to")?, expr("to")?.span);
        let operation = match block.kind.as_str() {
            "add" => return Ok(Self::Add { path, value: value()?, after: fields.get("after")? }),
            "append" => return Ok(Self::Append { path, value: value()? }),
            "remove_block" => return Ok(Self::RemoveBlock(path)),
            "rename_block" => return Ok(Self::RenameBlock { path: path.without_indexes(), to: to()? }),
            "change_case" => Operation::ChangeCase(fields.need("to")?),
            "substitute" => Operation::Substitute { pattern: pattern()?, with: fields.need("with")? },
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
            Self::Operate { path, .. } | Self::RemoveBlock(path) | Self::RenameBlock { path, .. } => Some(path),
            _ => None,
        }
    }

    /// The key of a map that it adds, if that is what it does.
    pub fn added_key(&self) -> Option<&AttrPath> {
        match self {
            Self::Add { path, .. } if matches!(path.split_last(), Some((_, Segment::Key(_)))) => Some(path),
            _ => None,
        }
    }

    /// Why there may be nothing to do, although the action makes an edit.
    pub fn doubt(&self, site: &Site<'_>) -> Option<Doubt> {
        let Self::Add { path, .. } = self else { return None };
        MapKey::at(site, path)?.doubt(site)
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
            Self::AddResource(companion) => companion.add(site, subjects, rewrite)?,
            Self::RenameResource { pattern, with } => {
                let name = pattern.replace_all(site.block.name(), with.as_str());
                if name != site.block.name() {
                    rewrite.rename_resource(site.block, &name);
                }
            }
            Self::RemoveBlock(path) => {
                for (parent, block) in written_blocks(site, path)? {
                    rewrite.remove_block(parent, block);
                }
            }
            Self::RenameBlock { path, to } => {
                let mut blocks = written_blocks(site, path)?;
                blocks.dedup_by_key(|(parent, _)| parent.span);
                for (parent, block) in blocks {
                    rewrite.rename_blocks(parent, block.generated_kind(), to);
                }
            }
            Self::Add { path, value, after } => {
                if let Some(key) = MapKey::at(site, path) {
                    return key.add(site, value.code(module, subjects)?, rewrite);
                }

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

/// The nested blocks at a path, each with the body that holds it.
fn written_blocks<'m>(site: &Site<'m>, path: &AttrPath) -> Result<Vec<(&'m Body, &'m Block)>, Obstacle> {
    let (body, path) = start(site, path);
    let headers = match path.is_empty() {
        true => vec![site.section.header],
        false => site.values().find(body, &path).found.iter().map(|found| found.span).collect(),
    };

    let mut blocks = Vec::new();
    for header in headers {
        let place = site.module.place(header).ok_or(Obstacle::OutsideBlocks)?;
        match place.blocks[..] {
            [.., parent, block] if block.header == header => blocks.push((&*parent.body, block)),
            _ => return Err(Obstacle::NotABlock(place.path())),
        }
    }
    Ok(blocks)
}

/// A path starts at `self`, or at the resource when it begins with `lifecycle` or `resource`.
pub(super) fn start<'m>(site: &Site<'m>, path: &AttrPath) -> (&'m Body, AttrPath) {
    match path.first_name() {
        Some("resource") if path.segments().len() > 1 => (&site.block.body, path.without_first()),
        Some("lifecycle") => (&site.block.body, path.clone()),
        _ => (site.body(), path.clone()),
    }
}
