//! Compares a module's source with what the plan records of it.

use std::collections::BTreeSet;

use super::{Deployment, Home};
use crate::base::source::Span;
use crate::module::{Module, Reference};
use crate::plan::{Argument, Arguments, Expression, Value};
use crate::syntax::{Block, Body, Expr, ExprKind};
use crate::terraform::evaluate::Evaluator;
use crate::terraform::{Address, AddressKind, AttrPath, Segment};

/// A plan records none of these.
const UNRECORDED: [&str; 5] = ["provider", "providers", "lifecycle", "provisioner", "connection"];

pub(crate) struct Mismatch<'d> {
    pub module: &'d Module<'d>,
    pub address: Address,
    /// `None` when only the plan has it.
    pub block: Option<&'d Block>,
    /// Empty for the whole block.
    pub path: AttrPath,
    pub span: Option<Span>,
    pub kind: MismatchKind,
}

#[derive(PartialEq)]
pub(crate) enum MismatchKind {
    Added,
    Removed,
    /// A side that is no constant is unknown.
    Changed {
        old: Value,
        new: Value,
    },
}

impl MismatchKind {
    pub(super) const REWRITTEN: Self = Self::Changed { old: Value::Unknown, new: Value::Unknown };
}

impl<'d> Deployment<'d> {
    pub(super) fn compare(&self, home: &Home<'d>) -> Vec<Mismatch<'d>> {
        let (module, recorded) = (home.module, home.configuration);
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());

        for &block in module.blocks("*").all.iter().filter(|block| block.kind != "ephemeral") {
            let address = block.address();
            let mut comparison = Comparison { deployment: self, module, block, found: &mut found };
            let is_plain = module.overrides_of(block).is_some_and(<[_]>::is_empty);
            let whole = AttrPath::default();

            match (block.kind.as_str(), recorded.blocks.get(&address)) {
                ("check", _) => seen.extend(block.body.blocks.iter().map(Block::address)),
                ("variable" | "output", _) if !is_plain => {}
                ("variable", _) => comparison.default(recorded.defaults.get(block.name())),
                ("output", _) => match (recorded.outputs.get(block.name()), block.body.value("value")) {
                    (Some(recorded), Some(value)) => comparison.expression(value, recorded, &"value".into()),
                    _ => comparison.note(whole, block.header, MismatchKind::Added),
                },
                (_, Some(declared)) if is_plain => {
                    comparison.body(&block.body, block.header, &declared.arguments, &whole)
                }
                (_, None) if address.is_object() => comparison.note(whole, block.header, MismatchKind::Added),
                _ => {}
            }
            seen.insert(address);
        }

        let outputs = recorded.outputs.keys().map(|name| Address::new(AddressKind::Other, "output", name));
        for address in recorded.blocks.keys().cloned().chain(outputs).filter(|address| !seen.contains(address)) {
            let path = AttrPath::default();
            found.push(Mismatch { module, address, block: None, path, span: None, kind: MismatchKind::Removed });
        }
        found
    }
}

struct Comparison<'a, 'd> {
    deployment: &'a Deployment<'d>,
    module: &'d Module<'d>,
    block: &'d Block,
    found: &'a mut Vec<Mismatch<'d>>,
}

impl<'d> Comparison<'_, 'd> {
    fn note(&mut self, path: AttrPath, span: Span, kind: MismatchKind) {
        let (module, address, block) = (self.module, self.block.address(), Some(self.block));
        self.found.push(Mismatch { module, address, block, path, span: Some(span), kind });
    }

    /// The value of code that names nothing.
    fn constant(&self, expr: &Expr) -> Value {
        let scope = self.deployment.scope(&[]);
        scope.effort().renew();
        Value::of_summary(&scope.value(expr))
    }

    /// The plan has it converted to the variable's type, so only plain values compare.
    fn default(&mut self, recorded: Option<&Value>) {
        let (Some(old), Some(written)) = (recorded, self.block.body.value("default")) else { return };
        let new = self.constant(written);
        if (old.text().is_some() || matches!(old, Value::Secret(_))) && new.text().is_some() {
            self.constants(old, &new, &"default".into(), written.span);
        }
    }

    fn body(&mut self, body: &'d Body, header: Span, recorded: &Arguments, at: &AttrPath) {
        let written = body.attributes.iter().map(|it| &*it.name).chain(body.blocks.iter().map(Block::generated_kind));
        let names: BTreeSet<&str> = written.chain(recorded.keys().map(String::as_str)).collect();
        let is_json = self.module.source(header).is_translated();

        for name in names.into_iter().filter(|name| !(at.is_empty() && UNRECORDED.contains(name))) {
            let path = at.then(Segment::Name(name.to_owned()));
            let blocks: Vec<&Block> = body.blocks.iter().filter(|it| it.generated_kind() == name).collect();
            let span = blocks.first().map_or(header, |block| block.header);

            match (body.attribute(name), recorded.get(name)) {
                // Without a schema, JSON does not tell a block from an object.
                (None, _) | (_, Some(Argument::Blocks(_))) if is_json => {}
                _ if blocks.iter().any(|block| block.is_dynamic() || !block.labels.is_empty()) => {}
                (Some(written), Some(Argument::Expression(recorded))) => self.argument(&written.value, recorded, &path),
                // The plan leaves out a repetition that has neither a constant nor a reference.
                (Some(written), None) if at.is_empty() && matches!(name, "count" | "for_each") => {
                    self.expression(&written.value, &Expression::default(), &path);
                }
                (Some(written), _) => self.note(path, written.span(), MismatchKind::Added),
                (None, None) => self.note(path, span, MismatchKind::Added),
                (None, Some(_)) if blocks.is_empty() => self.note(path, span, MismatchKind::Removed),
                (None, Some(Argument::Blocks(recorded))) if recorded.len() == blocks.len() => {
                    for (index, (block, recorded)) in blocks.iter().zip(recorded).enumerate() {
                        self.body(&block.body, block.header, recorded, &path.then(Segment::Index(index)));
                    }
                }
                (None, Some(Argument::Blocks(_))) => self.note(path, span, MismatchKind::REWRITTEN),
                // Some arguments can be written as blocks, and the plan then has one list for all.
                (None, Some(Argument::Expression(recorded))) => self.blocks_as_list(&blocks, recorded, path),
            }
        }
    }

    fn blocks_as_list(&mut self, blocks: &[&'d Block], recorded: &Expression, path: AttrPath) {
        let Some(Value::List(items)) = &recorded.constant else { return };
        let is_recorded = |block: &&Block| {
            let values: Vec<_> = block.body.attributes.iter().map(|it| (&it.name, self.constant(&it.value))).collect();
            let agrees = |old: &Value, new: &Value| old.text().is_none() || new.text().is_none() || is_same(old, new);
            items.iter().any(|item| values.iter().all(|(name, new)| agrees(item.get(name), new)))
        };

        if items.len() > blocks.len() || !blocks.iter().all(is_recorded) {
            self.note(path, blocks[0].header, MismatchKind::REWRITTEN);
        }
    }

    fn argument(&mut self, written: &'d Expr, recorded: &Expression, path: &AttrPath) {
        let is_call = self.block.kind == "module";
        match path.segments() {
            // Terraform rewrites the address of a remote module, and the spelling of a constraint.
            [Segment::Name(name)] if is_call && (name == "source" || name == "version") => {
                let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "").to_lowercase();
                let (old, new) = (recorded.constant.as_ref().and_then(Value::text), written.literal());
                let agree = |(old, new): (&str, &str)| letters(old).ends_with(&letters(new));
                if !old.zip(new).is_none_or(agree) {
                    self.note(path.clone(), written.span, MismatchKind::REWRITTEN);
                }
            }
            [Segment::Name(name)] if name == "depends_on" => {
                let listed = match &written.kind {
                    ExprKind::Tuple(entries) => entries.iter().filter_map(AttrPath::of).collect(),
                    _ => Vec::new(),
                };
                let covered =
                    |own: &[AttrPath], other: &[AttrPath]| own.iter().all(|a| other.iter().any(|b| a.overlaps(b)));
                if !covered(&listed, &recorded.references) || !covered(&recorded.references, &listed) {
                    self.note(path.clone(), written.span, MismatchKind::REWRITTEN);
                }
            }
            _ => self.expression(written, recorded, path),
        }
    }

    fn expression(&mut self, written: &'d Expr, recorded: &Expression, path: &AttrPath) {
        let references: Vec<Vec<String>> = written.descendants().filter_map(|it| self.reference(it)).collect();
        let listed: BTreeSet<Vec<String>> = recorded.references.iter().map(|it| steps(it.segments())).collect();
        let starts: BTreeSet<&[String]> =
            references.iter().flat_map(|it| (1..=it.len()).map(|end| &it[..end])).collect();
        if !references.iter().all(|it| listed.contains(it)) || !listed.iter().all(|it| starts.contains(it.as_slice())) {
            return self.note(path.clone(), written.span, MismatchKind::REWRITTEN);
        }
        // For a JSON file, the plan has the text of a template and not its value.
        let is_template =
            |old: &Value| old.to_json().is_none_or(|json| ["${", "%{"].iter().any(|it| json.to_string().contains(it)));
        if !references.is_empty()
            || (self.module.source(written.span).is_translated() && recorded.constant.as_ref().is_some_and(is_template))
        {
            return;
        }

        let is_call = |expr: &Expr| matches!(expr.kind, ExprKind::Call { .. });
        let new = self.constant(written);
        match &recorded.constant {
            Some(old) if is_call(written.unwrapped()) => {
                self.note(path.clone(), written.span, MismatchKind::Changed { old: old.clone(), new });
            }
            Some(old) => self.constants(old, &new, path, written.span),
            None if new.has_unknown() || new == Value::Null || written.descendants().any(is_call) => {}
            None => self.note(path.clone(), written.span, MismatchKind::Changed { old: Value::Unknown, new }),
        }
    }

    fn reference(&self, expr: &'d Expr) -> Option<Vec<String>> {
        let ExprKind::Reference { root, steps: written } = &expr.kind else { return None };
        Reference::written(expr, self.module)?;

        let root = Some(Segment::Name(root.clone())).filter(|_| root != "resource");
        Some(steps(&root.into_iter().chain(written.iter().map_while(Segment::of)).collect::<Vec<_>>()))
    }

    fn constants(&mut self, old: &Value, new: &Value, path: &AttrPath, span: Span) {
        match (old, new) {
            (Value::Map(before), Value::Map(after)) => {
                for key in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
                    self.constants(old.get(key), new.get(key), &path.then(Segment::Key(key.clone())), span);
                }
            }
            (Value::List(before), Value::List(after)) if before.len() == after.len() => {
                for (index, (old, new)) in before.iter().zip(after).enumerate() {
                    self.constants(old, new, &path.then(Segment::Index(index)), span);
                }
            }
            _ if new.has_unknown() || is_same(old, new) => {}
            _ => self.note(path.clone(), span, MismatchKind::Changed { old: old.clone(), new: new.clone() }),
        }
    }
}

/// The source's heredocs keep their indentation and line endings here, and its numbers their rounding.
fn is_same(old: &Value, new: &Value) -> bool {
    let (Some(before), Some(after)) = (old.text(), new.text()) else {
        // A secret can only be compared exactly.
        return old.is_like(new) || (old.has_secret() && new.text().is_none_or(|text| text.contains('\n')));
    };

    let numbers = before.parse::<f64>().ok().zip(after.parse::<f64>().ok());
    before == after
        || (after.contains('\n') && before.split_whitespace().eq(after.split_whitespace()))
        || (matches!(new, Value::Number(_)) && numbers.is_some_and(|(before, after)| before == after))
}

/// Up to the first key that a plan would write without its escapes.
fn steps(segments: &[Segment]) -> Vec<String> {
    let step = |segment: &Segment| match segment {
        Segment::Index(index) => Some(index.to_string()),
        Segment::Name(text) | Segment::Key(text) => (!text.contains(['"', '\\', '$', '%', '\n'])).then(|| text.clone()),
    };
    segments.iter().map_while(step).collect()
}
