//! `.tfmend.hcl`.

use crate::base::source::{FileId, Source, Span};
use crate::base::version::Version;
use crate::engine::catalog::{Catalog, Selection};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{self, ExprKind};

pub(crate) const FILE_NAME: &str = ".tfmend.hcl";
const RULE_LISTS: [&str; 4] = ["select", "extend_select", "ignore", "safe"];

#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub selection: Selection,
    pub safe: Vec<String>,
    pub exclude: Vec<(String, Span)>,
    pub rule_dirs: Vec<(String, Span)>,
    pub provider_versions: Vec<(String, Version)>,
    /// Checked once the rules of `rule_dirs` are known.
    rule_patterns: Vec<(String, Span)>,
}

impl Settings {
    pub fn parse(source: &Source) -> Parsed<Self> {
        let tree = syntax::parse(source, FileId::default())?;
        let fields = Fields::new(source, tree.body.span, &tree.body);
        fields.allow(&[&RULE_LISTS[..], &["exclude", "rule_dirs", "provider_versions"]].concat(), &[])?;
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
        Ok(Self {
            selection: Selection {
                select: fields.expr("select").map(|_| fields.strings("select")).transpose()?,
                extend_select: fields.strings("extend_select")?,
                ignore: fields.strings("ignore")?,
            },
            safe: fields.strings("safe")?,
            exclude: located("exclude")?,
            rule_dirs: located("rule_dirs")?,
            provider_versions,
            rule_patterns: RULE_LISTS.into_iter().map(located).collect::<Parsed<Vec<_>>>()?.concat(),
        })
    }

    pub fn validate(&self, source: &Source, catalog: &Catalog) -> Parsed<()> {
        self.rule_patterns.iter().try_for_each(|(pattern, span)| {
            catalog.validate(pattern).map_err(|message| source.problem(span.start(), message))
        })
    }
}
