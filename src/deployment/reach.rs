//! What else would change if some literals were edited.
//!
//! The text gives the blocks that may read them. Each argument of those is then worked out with and without the
//! edits. Where that gives no exact value, any part of it that changes counts.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::spot::pick;
use super::{Deployment, Reading};
use crate::base::source::Span;
use crate::plan::Value;
use crate::syntax::{Block, Body, Expr, ExprKind, Step};
use crate::terraform::{Address, AddressKind, AttrPath, Hop, InstanceAddress, InstanceKey, Segment};

/// A longer chain of locals, variables and outputs counts as changed.
const MAX_DEPTH: usize = 200;

/// One instance of a top-level block.
#[derive(Clone, Copy)]
struct Position<'a> {
    instance: &'a [Hop],
    block: &'a Block,
    key: Option<&'a InstanceKey>,
}

impl<'d> Deployment<'d> {
    /// The first thing that would change, other than to what the refresh found there, or refuse its new value.
    pub fn side_effect(&self, edited: &Reading<'d>) -> Option<InstanceAddress> {
        for (home, block) in self.readers(edited).into_values() {
            let mut instances = self.instances(&self.homes[home]).iter();
            let mut trial = Trial { deployment: self, edited, seen: HashSet::new() };
            if let Some(changed) = instances.find_map(|instance| trial.changed_instance(instance, block)) {
                return Some(changed.as_slice().into());
            }
        }
        None
    }

    /// By their headers, the blocks that may read an edited value, each with the index of its home.
    fn readers(&self, edited: &Reading<'d>) -> BTreeMap<Span, (usize, &'d Block)> {
        let holders =
            |span: Span| (0..self.homes.len()).filter(move |&home| self.homes[home].module.has_file(span.file));
        let mut pending: Vec<_> =
            edited.edits.keys().flat_map(|&span| holders(span).map(move |home| (home, span))).collect();
        let kept = edited
            .kept
            .keys()
            .filter_map(|it| Some((self.home_index(&it.0[..it.0.len() - 1])?, &it.0.last()?.address)));
        for (home, address) in kept.collect::<BTreeSet<_>>() {
            pending.extend(self.homes[home].module.references_to(address).into_iter().map(|it| (home, it.span)));
        }

        let (mut readers, mut seen) = (BTreeMap::new(), HashSet::new());

        while let Some((index, span)) = pending.pop() {
            let home = &self.homes[index];
            let Some(place) = home.module.place(span) else { continue };
            let (block, argument) = (place.top(), place.argument.map_or("", |argument| &argument.name));

            let mut names: Vec<(usize, Address, &[Segment])> = Vec::new();
            let path = place.path();
            match (block.kind.as_str(), home.children.get(&block.address())) {
                ("variable" | "check" | "moved" | "removed" | "import", _) => {}
                ("locals", _) => {
                    let objects = place.exprs.iter().take_while(|expr| matches!(expr.kind, ExprKind::Object(_)));
                    let keys = &path.segments()[1..path.segments().len().min(objects.count() + 1)];
                    names.push((index, Address::new(AddressKind::Local, "local", argument), keys));
                }
                ("output", _) => {
                    for (caller, other) in self.homes.iter().enumerate() {
                        let calls = other.children.iter().filter(|(_, child)| **child == index);
                        names.extend(calls.map(|(call, _)| (caller, (*call).clone(), &[][..])));
                    }
                }
                (_, child) => {
                    readers.insert(block.header, (index, block));
                    let passed =
                        block.body.attributes.iter().filter(|it| it.name == argument || argument == "for_each");
                    let variables = passed.map(|it| Address::new(AddressKind::Variable, "var", &it.name));
                    names.extend(variables.filter_map(|variable| Some((*child?, variable, &[][..]))));
                }
            }

            for (home, name, keys) in names {
                if seen.insert((home, name.clone(), keys.to_vec())) {
                    let variable = self.homes[home].module.declaration(&name).filter(|it| it.kind == "variable");
                    readers.extend(variable.map(|block| (block.header, (home, block))));
                    let references = self.homes[home].module.references_to(&name).into_iter();
                    pending.extend(references.filter(|it| may_pick(it, keys)).map(|it| (home, it.span)));
                }
            }
        }
        readers
    }
}

/// A map just has one item less, and an object has a null in its place.
fn loses_attribute(old: &Value, new: &Value) -> bool {
    new.entries().any(|(key, item)| {
        (*item == Value::Null && *old.get(key) != Value::Null) || loses_attribute(old.get(key), item)
    }) || old.items().iter().zip(new.items()).any(|(old, new)| loses_attribute(old, new))
}

fn may_pick(reference: &Expr, keys: &[Segment]) -> bool {
    let steps = Address::of_reference(reference).into_iter().flat_map(|(_, steps)| steps);
    steps.map_while(Segment::of).zip(keys).all(|(step, key)| step.text().is_none_or(|text| Some(text) == key.text()))
}

struct Trial<'a, 'd> {
    deployment: &'a Deployment<'d>,
    edited: &'a Reading<'d>,
    /// What the current question has asked already.
    seen: HashSet<(Vec<Hop>, Span, Vec<Segment>)>,
}

impl Trial<'_, '_> {
    fn changed_instance(&mut self, instance: &[Hop], block: &Block) -> Option<Vec<Hop>> {
        let (before, after) = (self.deployment.scope(instance), self.deployment.scope_under(self.edited, instance));
        let whole = [instance, &[Hop::whole(&block.address())]].concat();

        if block.kind == "variable" {
            return self.is_refused(instance, block).then_some(whole);
        }

        if let Some(repetition) = block.repetition() {
            let keys_change = match before.keys(block).zip(after.keys(block)) {
                Some((before, after)) => before != after,
                None => {
                    self.is_stray(Position { instance, block, key: None }, &repetition.value, &[], &AttrPath::default())
                }
            };
            if keys_change {
                return Some(whole);
            }
        }

        // A local module's own blocks tell what its variables change.
        if self.deployment.home(&whole).is_some() {
            return None;
        }
        before.instances_of(&block.address()).into_iter().find(|address| {
            let key = address.last().and_then(|hop| hop.key.as_ref());
            self.has_stray(Position { instance, block, key }, &block.body, &AttrPath::default())
        })
    }

    /// Whether a variable's new value fails a validation, or lacks an attribute of its type.
    fn is_refused(&self, instance: &[Hop], variable: &Block) -> bool {
        let conditions = variable.body.blocks.iter().filter_map(|validation| validation.body.value("condition"));
        let (before, after) = (self.deployment.scope(instance), self.deployment.scope_under(self.edited, instance));
        let [old, new] =
            [before, after].map(|it| it.variable(&variable.address()).map(|value| Value::of_summary(&value)));

        let removes = self.edited.edits.values().any(|edit| edit.key.is_some() && edit.value == Value::Null);
        (removes && old.zip(new).is_some_and(|(old, new)| loses_attribute(&old, &new)))
            || conditions
                .into_iter()
                .any(|condition| after.argument(variable, None, condition).as_bool() == Some(false))
    }

    fn has_stray(&mut self, at: Position<'_>, body: &Body, path: &AttrPath) -> bool {
        let is_value = |name: &str| match name {
            "depends_on" | "replace_triggered_by" => false,
            "for_each" => !path.is_empty(),
            _ => true,
        };
        let mut arguments = body.attributes.iter().filter(|it| is_value(&it.name));
        if arguments.any(|it| self.is_stray(at, &it.value, &[], &path.then(Segment::Name(it.name.clone())))) {
            return true;
        }

        body.blocks.iter().enumerate().any(|(position, block)| {
            let index = body.blocks[..position].iter().filter(|earlier| earlier.kind == block.kind).count();
            self.has_stray(at, &block.body, &path.then(Segment::Name(block.kind.clone())).then(Segment::Index(index)))
        })
    }

    /// Whether the part of an argument that `steps` pick changes, other than to what was found at its path.
    fn is_stray(&mut self, at: Position<'_>, expr: &Expr, steps: &[Segment], path: &AttrPath) -> bool {
        self.seen.clear();
        if !self.changes(at, expr, steps, 0) {
            return false;
        }

        let (before, after) = self.values(at, expr, steps);
        let address = [at.instance, &[Hop { address: at.block.address(), key: at.key.cloned() }]].concat();
        let is_cured = self.deployment.plan.object(&address).is_some_and(|object| {
            let mut paths = object.differences.iter().map(|difference| &difference.path);
            paths.any(|it| it.covers(path) && path.covers(it) && after.is_like(object.found.at(it)))
        });

        let parts: BTreeSet<Segment> = match (&before, &after) {
            _ if is_cured => return false,
            (Value::Map(old), Value::Map(new)) => old.keys().chain(new.keys()).cloned().map(Segment::Key).collect(),
            (Value::List(old), Value::List(new)) if old.len() == new.len() => {
                (0..old.len()).map(Segment::Index).collect()
            }
            _ => return true,
        };
        parts
            .into_iter()
            .any(|part| self.is_stray(at, expr, &[steps, std::slice::from_ref(&part)].concat(), &path.then(part)))
    }

    fn values(&self, at: Position<'_>, expr: &Expr, steps: &[Segment]) -> (Value, Value) {
        let under = |reading| {
            let value = self.deployment.scope_under(reading, at.instance).argument(at.block, at.key, expr);
            Value::of_summary(&pick(value, steps))
        };
        (under(&self.deployment.reading), under(self.edited))
    }

    fn changes(&mut self, at: Position<'_>, expr: &Expr, steps: &[Segment], depth: usize) -> bool {
        let (before, after) = self.values(at, expr, steps);
        if before != after || depth > MAX_DEPTH {
            return true;
        }
        if !before.has_unknown() || !self.seen.insert((at.instance.to_vec(), expr.span, steps.to_vec())) {
            return false;
        }

        let first_key = steps.first().and_then(Segment::text);
        let edit = self.edited.edits.get(&expr.span);
        if edit.is_some_and(|edit| edit.key.is_none() || first_key.is_none() || edit.key.as_deref() == first_key) {
            return true;
        }

        let expr = expr.unwrapped();
        match (&expr.kind, first_key) {
            (ExprKind::Object(body), Some(key)) if body.attributes.iter().all(|it| it.computed_key.is_none()) => {
                body.value(key).is_some_and(|item| self.changes(at, item, &steps[1..], depth + 1))
            }
            (ExprKind::Call { name, arguments }, _) if name == "merge" => {
                // `merge(list...)` has its maps one level down.
                let steps = if arguments.len() > 1 { steps } else { &[] };
                arguments.iter().any(|argument| self.changes(at, argument, steps, depth + 1))
            }
            _ => {
                expr.children().into_iter().any(|child| self.changes(at, child, &[], depth + 1))
                    || self.definition_changes(at, expr, steps, depth + 1).unwrap_or(true)
            }
        }
    }

    /// `None` when the definition cannot be seen. A resource's own arguments are tried apart.
    fn definition_changes(&mut self, at: Position<'_>, expr: &Expr, later: &[Segment], depth: usize) -> Option<bool> {
        let Some((address, written)) = Address::of_reference(expr) else { return Some(false) };
        let mut steps: Vec<Segment> = written.iter().map_while(Segment::of).collect();
        steps.extend(later.iter().filter(|_| written.iter().all(|step| Segment::of(step).is_some())).cloned());
        let outside = Position { key: None, ..at };

        Some(match (address.kind, at.instance.split_last()) {
            (AddressKind::Local, _) => {
                let definition = self.deployment.home(at.instance)?.module.local(&address.name)?;
                self.changes(outside, definition, &steps, depth)
            }
            (AddressKind::Variable, Some((hop, instance))) => {
                let block = self.deployment.scope(instance).block(&hop.address)?;
                let caller = Position { instance, block, key: hop.key.as_ref() };
                block.body.value(&address.name).is_some_and(|value| self.changes(caller, value, &steps, depth))
            }
            (AddressKind::Builtin, _) if address.type_name == "each" && address.name == "value" => {
                let steps = match at.key {
                    Some(InstanceKey::Name(key)) => [vec![Segment::Key(key.clone())], steps].concat(),
                    _ => Vec::new(),
                };
                self.changes(outside, at.block.body.value("for_each")?, &steps, depth)
            }
            (AddressKind::Module, _) => {
                let picked = written.iter().find_map(Step::name);
                let children = self.deployment.scope(at.instance).instances_of(&address);
                children.iter().any(|child| self.output_changes(child, picked, depth))
            }
            _ => false,
        })
    }

    /// A remote module's arguments are tried apart.
    fn output_changes(&mut self, instance: &[Hop], picked: Option<&str>, depth: usize) -> bool {
        let Some(home) = self.deployment.home(instance) else { return false };
        let outputs = home.module.blocks("output");
        let is_named = outputs.all.iter().any(|output| Some(output.name()) == picked);

        outputs.all.iter().filter(|output| !is_named || Some(output.name()) == picked).any(|block| {
            let at = Position { instance, block, key: None };
            block.body.value("value").is_some_and(|value| self.changes(at, value, &[], depth))
        })
    }
}
