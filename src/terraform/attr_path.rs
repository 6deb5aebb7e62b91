//! Paths into a resource, for rules, lookups and `ignore_changes` alike.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::base::source::{FileId, Source};
use crate::syntax::{self, Expr, ExprKind, Step, StepKind};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Segment {
    /// `.name`
    Name(String),
    /// `["key"]`
    Key(String),
    /// `[0]` or `.0`
    Index(usize),
}

impl Segment {
    /// `None` for a splat or a computed index.
    pub fn of(step: &Step) -> Option<Self> {
        match &step.kind {
            StepKind::Name(name) => Some(Self::Name(name.clone())),
            StepKind::Index(Expr { kind: ExprKind::Number(index), .. }) => Some(Self::Index(*index as usize)),
            StepKind::Index(key) => Some(Self::Key(key.literal()?.to_owned())),
            StepKind::Splat => None,
        }
    }

    /// The name or the key.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Name(text) | Self::Key(text) => Some(text),
            Self::Index(_) => None,
        }
    }
}

/// Such as `site_config[0].app_settings["A"]`. A name without an index stands for every block of that
/// name, and the empty path for the whole resource. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct AttrPath(Arc<[Segment]>);

impl AttrPath {
    /// Reads a path that is written bare or in quotes.
    pub fn of(written: &Expr) -> Option<Self> {
        if let Some(quoted) = written.literal() {
            return quoted.parse().ok();
        }

        let ExprKind::Reference { root, steps } = &written.kind else { return None };
        [Some(Segment::Name(root.clone()))].into_iter().chain(steps.iter().map(Segment::of)).collect()
    }

    pub fn named(name: &str) -> Self {
        Self::default().then(Segment::Name(name.to_owned()))
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names and keys, without indexes.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(Segment::text)
    }

    pub fn first_name(&self) -> Option<&str> {
        self.0.first()?.text()
    }

    /// Each name or key, with the indexes that follow it.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| matches!(next, Segment::Index(_)))
    }

    pub fn then(&self, segment: Segment) -> Self {
        self.0.iter().cloned().chain([segment]).collect()
    }

    pub fn join(&self, inner: &Self) -> Self {
        self.0.iter().chain(&*inner.0).cloned().collect()
    }

    /// The path before the last segment, and that segment.
    pub fn split_last(&self) -> Option<(Self, &Segment)> {
        let (last, parent) = self.0.split_last()?;
        Some((parent.into(), last))
    }

    pub fn without_first(&self) -> Self {
        self.0.iter().skip(1).cloned().collect()
    }

    pub fn without_indexes(&self) -> Self {
        self.0.iter().filter(|segment| segment.text().is_some()).cloned().collect()
    }

    /// Whether this is `other` or a parent of it. `[0]` is optional, as on a single block.
    pub fn covers(&self, other: &Self) -> bool {
        let is_significant = |segment: &&Segment| **segment != Segment::Index(0);
        let is_same = |a: &Segment, b: &Segment| a == b || (a.text().is_some() && a.text() == b.text());

        let mut theirs = other.0.iter().filter(is_significant);
        self.0.iter().filter(is_significant).all(|own| theirs.next().is_some_and(|their| is_same(own, their)))
    }

    /// Whether either path may lie within the other, whatever their indexes.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.names().zip(other.names()).all(|(own, their)| own == their)
    }

    /// The spelling that Terraform 0.11 needs.
    pub fn dotted(&self) -> String {
        let segments = self.0.iter().map(|segment| match segment {
            Segment::Name(text) | Segment::Key(text) => text.clone(),
            Segment::Index(index) => index.to_string(),
        });
        segments.collect::<Vec<_>>().join(".")
    }
}

impl FromIterator<Segment> for AttrPath {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        Self(segments.into_iter().collect())
    }
}

impl From<&[Segment]> for AttrPath {
    fn from(segments: &[Segment]) -> Self {
        Self(segments.into())
    }
}

impl From<&AttrPath> for AttrPath {
    fn from(path: &AttrPath) -> Self {
        path.clone()
    }
}

/// For paths that our own code spells, in the dotted form: `"spec.0.replicas"`.
impl From<&'static str> for AttrPath {
    fn from(dotted: &'static str) -> Self {
        let segment = |word: &str| word.parse().map_or_else(|_| Segment::Name(word.to_owned()), Segment::Index);
        dotted.split_terminator('.').map(segment).collect()
    }
}

/// For paths that users write, in HCL.
impl FromStr for AttrPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A plan has thousands of plain names, which need no parser.
        let is_name = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_lowercase())
                && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
                && !matches!(word, "true" | "false" | "null")
        };
        if text.split('.').all(is_name) {
            return Ok(text.split('.').map(|name| Segment::Name(name.to_owned())).collect());
        }

        let invalid = || format!("`{text}` is not a path such as `block[0].argument` or `tags[\"Key\"]`");
        let tree =
            syntax::parse(&Source::new("", format!("path = {text}")), FileId::default()).map_err(|_| invalid())?;

        match (tree.body.attributes.as_slice(), tree.body.blocks.as_slice()) {
            ([only], []) if only.value.literal().is_none() => Self::of(&only.value).ok_or_else(invalid),
            _ => Err(invalid()),
        }
    }
}

impl fmt::Display for AttrPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, segment)| match segment {
            Segment::Name(name) if position == 0 => write!(out, "{name}"),
            Segment::Name(name) => write!(out, ".{name}"),
            Segment::Key(key) => write!(out, "[{}]", syntax::quote(key)),
            Segment::Index(index) => write!(out, "[{index}]"),
        })
    }
}
