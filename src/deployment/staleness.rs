//! Tells the edits that make a plan out of date from those that tfmend made because of it.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::standing::{Standing, against_planned};
use super::{Deployment, Home, Mismatch, MismatchKind, Spot};
use crate::plan::{Action, Object, Value};
use crate::syntax::Expr;
use crate::terraform::{Address, AddressKind, AttrPath, Hop, InstanceKey, Segment};

/// By an instance of a module and a block in it: its keys, and whether the plan has them all.
type Keys<'d> = HashMap<(&'d [Hop], &'d Address), (Option<BTreeSet<InstanceKey>>, bool)>;

impl<'d> Deployment<'d> {
    /// Returns the edits that nothing explains. `is_rules` says whether a rule's fix makes such an edit.
    pub fn reconcile(&mut self, is_rules: &dyn Fn(&Mismatch<'d>) -> bool) -> Vec<Mismatch<'d>> {
        let (mut unexplained, mut edited) = (Vec::new(), Vec::new());
        for home in &self.homes {
            let converted = self.converted_blocks(home);
            edited.extend(converted.iter().filter_map(|it| Some((home.module.declaration(it)?, AttrPath::default()))));

            let (mut others, mut rewritten) = (Vec::new(), converted.clone());
            for mismatch in self.compare(home) {
                let is_cure = self.is_cure(home, &mismatch);
                if is_cure && mismatch.kind != MismatchKind::Removed {
                    continue;
                }

                edited.extend(mismatch.block.map(|block| (block, argument_of(&mismatch.path, is_cure))));
                if is_cure || converted.contains(&mismatch.address) {
                    continue;
                } else if !is_rules(&mismatch) {
                    others.push(mismatch);
                } else if mismatch.kind == MismatchKind::Removed {
                    rewritten.insert(mismatch.address);
                }
            }
            unexplained.extend(others.into_iter().filter(|mismatch| !is_carried_use(mismatch, &rewritten)));
        }

        for (block, path) in edited {
            self.edited.entry(block.header).or_default().push(path);
        }
        if unexplained.is_empty() { self.stale_values() } else { unexplained }
    }

    /// Those that went from `count` to `for_each` with their `moved` blocks.
    fn converted_blocks(&self, home: &Home<'d>) -> BTreeSet<Address> {
        let was_counted =
            |address| home.configuration.blocks.get(address).is_some_and(|it| it.arguments.contains_key("count"));
        let has_for_each =
            |address| home.module.declaration(address).is_some_and(|it| it.body.value("for_each").is_some());

        let moves = home.moves().all.iter().filter_map(|it| match (&it.from.0[..], &it.to.0[..]) {
            ([from], [to]) if from.address == to.address && matches!(to.key, Some(InstanceKey::Name(_))) => {
                Some(&to.address)
            }
            _ => None,
        });
        let moved: Vec<&Address> = moves.collect();

        // A data source follows without any.
        let data = home.configuration.blocks.keys().filter(|it| it.kind == AddressKind::Data && !moved.is_empty());
        moved
            .iter()
            .copied()
            .chain(data)
            .filter(|address| was_counted(*address) && has_for_each(*address))
            .cloned()
            .collect()
    }

    /// Whether the edit gives an object, in the block or below the call, what the refresh found.
    fn is_cure(&self, home: &Home<'d>, mismatch: &Mismatch<'d>) -> bool {
        let is_elsewhere = mismatch.block.is_some_and(|block| block.kind == "module")
            || mismatch.path.first_name() == Some("for_each");

        let mut objects = self
            .instances(home)
            .iter()
            .flat_map(|instance| self.plan.within(&[&instance[..], &[Hop::whole(&mismatch.address)]].concat()));
        objects.any(|object| {
            object.differences.iter().map(|difference| &difference.path).any(|path| match &mismatch.kind {
                _ if mismatch.path.is_empty() => false,
                MismatchKind::Changed { old, new } if is_elsewhere => {
                    holds(object.planned.at(path), old)
                        && holds(object.found.at(path), new)
                        && self.has_found(object, path)
                }
                _ if is_elsewhere || !path.overlaps(&mismatch.path) => false,
                MismatchKind::Removed if object.found.at(path).is_empty() => true,
                _ => self.has_found(object, path),
            })
        })
    }

    fn has_found(&self, object: &Object, path: &AttrPath) -> bool {
        let (written, found) = (self.written_value(object, path), object.found.at(path));
        let is_ignored = self.seat(&object.address.0).is_some_and(|seat| seat.module.ignores(seat.block, path));
        written.is_like(found) || (!is_ignored && self.standing(object, path) == Standing::Cured)
    }

    /// The plan records no locals, so an edit to one shows only in the values and the keys that it gives.
    fn stale_values(&self) -> Vec<Mismatch<'d>> {
        let deleted = self.plan.objects.iter().filter(|object| object.is_deleted());
        let deleted_types: HashSet<&str> = deleted.map(|object| &*object.resource().type_name).collect();
        let (mut stale, mut keys) = (Vec::new(), HashMap::new());

        for object in self.plan.objects.iter().filter(|object| object.is_changed() && !object.is_deleted()) {
            let address = &object.address.0;
            let mut depths = (0..address.len()).filter(|&depth| !self.has_same_keys(object, depth, &mut keys));
            stale.extend(depths.find_map(|depth| {
                let repetition = self.seat(&address[..=depth])?.block.repetition()?;
                self.stale_at(&address[..=depth], AttrPath::named(&repetition.name))
            }));

            let changed = object.differences.iter().map(|difference| difference.path.clone());
            let mut paths: Vec<AttrPath> =
                changed.filter(|path| self.standing(object, path) == Standing::Stale).collect();
            if object.action == Action::Create && deleted_types.contains(&*object.resource().type_name) {
                paths.extend(self.stale_arguments(object));
            }
            stale.extend(paths.into_iter().filter_map(|path| self.stale_at(address, path)));
        }
        stale
    }

    /// For the block at one depth of an object's address. `known` has its keys in the source.
    fn has_same_keys(&self, object: &'d Object, depth: usize, known: &mut Keys<'d>) -> bool {
        let (instance, hop) = (&object.address.0[..depth], &object.address.0[depth]);
        let scope = self.scope(instance);
        let Some(block) = scope.block(&hop.address).filter(|block| block.repetition().is_some()) else { return true };
        let (keys, is_complete) = known.entry((instance, &hop.address)).or_insert_with(|| {
            let keys = scope.keys(block);
            let address = |key: &InstanceKey| [instance, &[Hop { key: Some(key.clone()), ..hop.clone() }]].concat();
            let is_complete = keys.iter().flatten().all(|key| !self.plan.below(&address(key)).is_empty());
            (keys, is_complete)
        });

        // `-target` leaves new instances out, and an instance of a call may have no object.
        let may_lack_keys = || {
            object.differences.is_empty()
                || hop.is_call()
                || self.plan.objects.iter().any(|it| it.action == Action::Other)
        };
        let has_key = |key| keys.as_ref().is_none_or(|keys| keys.contains(key));
        hop.key.as_ref().is_some_and(has_key) && (*is_complete || may_lack_keys())
    }

    fn stale_arguments(&self, object: &Object) -> Vec<AttrPath> {
        let plain = object.planned.entries().filter(|(_, planned)| planned.text().is_some());
        let stale = plain.map(|(name, planned)| (AttrPath::named(name), planned)).filter(|(path, planned)| {
            let written = self.constant(object, path).is_none().then(|| self.written_value(object, path));
            written.is_some_and(|it| !it.is_empty() && against_planned(&it, planned) == Standing::Stale)
        });
        stale.map(|(path, _)| path).collect()
    }

    fn stale_at(&self, address: &[Hop], path: AttrPath) -> Option<Mismatch<'d>> {
        let seat = self.seat(address).filter(|seat| !self.is_edited(seat.block, &path))?;
        let span = Some(Spot::find(seat.block, &path).narrowed().span());
        let (address, block) = (seat.block.address(), Some(seat.block));
        Some(Mismatch { module: seat.module, address, block, path, span, kind: MismatchKind::REWRITTEN })
    }
}

/// A list is adopted whole, and compared by its items.
fn holds(value: &Value, part: &Value) -> bool {
    *part == Value::Unknown || value.is_like(part) || value.items().iter().any(|item| item.is_like(part))
}

/// What the plan no longer speaks for.
fn argument_of(path: &AttrPath, is_exact: bool) -> AttrPath {
    let names = path.segments().iter().take_while(|segment| is_exact || !matches!(segment, Segment::Key(_)));
    names.cloned().collect()
}

/// Whether the edited code refers to a block that has new keys, or a new name for an argument.
fn is_carried_use(mismatch: &Mismatch<'_>, rewritten: &BTreeSet<Address>) -> bool {
    let exprs = mismatch.block.into_iter().flat_map(|block| block.body.expressions());
    let edited = exprs.filter(|expr| Some(expr.span) == mismatch.span);
    edited.flat_map(Expr::descendants).filter_map(Address::of_reference).any(|(it, _)| rewritten.contains(&it))
}
