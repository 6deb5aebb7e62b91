//! `.tfmend.hcl`, and the files that it extends.

use std::path::{Path, PathBuf};

use super::read::{absolute, directory_of, read};
use crate::base::source::{FileId, Source, Span};
use crate::base::version::Version;
use crate::engine::catalog::{Catalog, Selection};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{self, ExprKind};

pub(crate) const FILE_NAME: &str = ".tfmend.hcl";
const RULE_LISTS: [&str; 4] = ["select", "extend_select", "ignore", "safe"];
const OTHERS: [&str; 5] = ["exclude", "rule_dirs", "provider_versions", "baseline", "extends"];

/// What one file says.
pub(crate) struct Settings {
    pub source: Source,
    extends: Option<(String, Span)>,
    pub baseline: Option<PathBuf>,
    pub selection: Selection,
    pub safe: Option<Vec<String>>,
    pub exclude: Vec<(String, Span)>,
    pub rule_dirs: Vec<(String, Span)>,
    pub provider_versions: Vec<(String, Version)>,
    /// Checked once the rules of `rule_dirs` are known.
    rule_patterns: Vec<(String, Span)>,
}

impl Settings {
    /// The file's own, and then those of each file that it extends in turn.
    pub fn read_chain(path: &Path) -> Parsed<Vec<Self>> {
        let mut chain = vec![Self::parse(read(path)?)?];

        while let Some(last @ Self { extends: Some((name, span)), .. }) = chain.last() {
            let refuse = |message: String| Err(last.source.problem(span.start(), message));
            let base = absolute(&last.directory().join(name))?;
            if !base.is_file() {
                return refuse(format!("`{name}` is no file; paths start at this file's directory"));
            }

            if let Some(start) = chain.iter().position(|earlier| earlier.source.path == base) {
                let names = chain[start..].iter().filter_map(|it| it.extends.as_ref()).map(|(name, _)| name.as_str());
                let cycle = [name.as_str()].into_iter().chain(names).collect::<Vec<_>>().join("` extends `");
                return refuse(format!("the settings extend each other in a cycle: `{cycle}`"));
            }
            chain.push(Self::parse(read(&base)?)?);
        }
        Ok(chain)
    }

    /// Where its paths start.
    pub fn directory(&self) -> &Path {
        directory_of(&self.source.path)
    }

    fn parse(source: Source) -> Parsed<Self> {
        let tree = syntax::parse(&source, FileId::default())?;
        let fields = Fields::new(&source, tree.body.span, &tree.body);
        fields.allow(&[&RULE_LISTS[..], &OTHERS].concat(), &[])?;

        let located = |name: &str| -> Parsed<Vec<(String, Span)>> {
            let items = fields.expr(name).map_or(&[][..], Fields::items);
            items.iter().map(|item| Ok((fields.constant(item)?, item.span))).collect()
        };
        let provider_versions = match fields.expr("provider_versions") {
            None => Vec::new(),
            Some(versions) => match &versions.kind {
                ExprKind::Object(items) => items
                    .attributes
                    .iter()
                    .map(|item| Ok((item.name.clone(), fields.parse(&item.value)?)))
                    .collect::<Parsed<_>>()?,
                _ => {
                    return Err(
                        fields.error(versions.span, "write this as `provider_versions = { docker = \"3.0.2\" }`")
                    );
                }
            },
        };

        let beside = |name: String| absolute(&directory_of(&source.path).join(name));
        Ok(Self {
            extends: fields.get("extends")?.zip(fields.expr("extends").map(|expr| expr.span)),
            baseline: fields.get("baseline")?.map(beside).transpose()?,
            selection: Selection {
                select: fields.expr("select").map(|_| fields.strings("select")).transpose()?,
                extend_select: fields.strings("extend_select")?,
                ignore: fields.strings("ignore")?,
            },
            safe: fields.expr("safe").map(|_| fields.strings("safe")).transpose()?,
            exclude: located("exclude")?,
            rule_dirs: located("rule_dirs")?,
            provider_versions,
            rule_patterns: RULE_LISTS.into_iter().map(located).collect::<Parsed<Vec<_>>>()?.concat(),
            source,
        })
    }

    pub fn validate(&self, catalog: &Catalog) -> Parsed<()> {
        self.rule_patterns.iter().try_for_each(|(pattern, span)| {
            catalog.validate(pattern).map_err(|message| self.source.problem(span.start(), message))
        })
    }
}
