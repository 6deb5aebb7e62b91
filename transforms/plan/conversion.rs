//! Turns `count = length(LIST)` into `for_each`, and carries every use along.

use std::collections::{BTreeMap, BTreeSet};

use crate::deployment::{Deployment, Home, Seat};
use crate::module::Module;
use crate::plan::{Action, Object, Value};
use crate::rewrite::{Code, Demand, Obstacle, OldName, Rewrite};
use crate::syntax::{self, Block, Expr, ExprKind, Step, StepKind};
use crate::terraform::{Address, AddressKind, Hop, InstanceAddress, InstanceKey};

/// Of a list of objects, the attributes to try first as the key.
const KEY_NAMES: [&str; 3] = ["name", "key", "id"];

pub(super) struct Shift<'d> {
    pub seat: Seat<'d>,
    pub instance: &'d [Hop],
    pub counted: &'d Address,
    /// From the old index to the new.
    pub indexes: BTreeMap<usize, usize>,
}

struct Conversion<'d> {
    module: &'d Module<'d>,
    list: &'d Expr,
    /// The attribute that names an item, unless the items are strings.
    key_name: Option<String>,
    blocks: Vec<&'d Block>,
    rewrite: Rewrite<'d>,
}

pub(super) fn is_count_index(expr: &Expr) -> bool {
    Address::of_reference(expr.unwrapped()).is_some_and(|(address, _)| address.type_name == "count")
}

/// The `LIST` of `count = length(LIST)`. Where that is another counted block, it is that block's list.
pub(super) fn list_of<'d>(module: &'d Module<'d>, block: &'d Block) -> Option<&'d Expr> {
    let measured = |block: &'d Block| match &block.body.value("count")?.unwrapped().kind {
        ExprKind::Call { name, arguments } if name == "length" && arguments.len() == 1 => {
            Some(arguments[0].unwrapped())
        }
        _ => None,
    };

    let list = measured(block)?;
    match Address::of_reference(list) {
        Some((address, [])) if address.is_object() => measured(module.declaration(&address)?),
        _ => Some(list),
    }
}

/// `shifts` are those of one list. Also returns notes on what the next plan still destroys.
pub(super) fn to_for_each<'d>(
    deployment: &Deployment<'d>,
    shifts: &[Shift<'d>],
) -> Result<(Rewrite<'d>, Vec<String>), Obstacle> {
    let Shift { seat: Seat { module, block, is_remote }, instance, .. } = shifts[0];
    let home = deployment.home(instance).filter(|_| !is_remote).ok_or("the resource is in a remote module")?;
    if home.is_shared || deployment.instances(home).len() > 1 {
        return Err("the module has other instances, and each would need `moved` blocks of its own".into());
    }

    let list = list_of(module, block).ok_or("`count` is not written as `length(LIST)`")?;
    if module.values().mentions(list).iter().any(|it| it.is_object()) {
        return Err("the list comes from other resources, and `for_each` needs its keys before they exist".into());
    }
    let (key_name, keys) = keys(&Value::of_summary(&deployment.scope(instance).argument(block, None, list)))?;
    let indexes = agreed(shifts).ok_or("the resources disagree on which item went where")?;

    let objects = |block: &Block| deployment.plan.within(&[instance, &[Hop::whole(&block.address())]].concat());
    let shares_list = |other: &&'d Block| list_of(module, other).is_some_and(|it| module.same_source(it, list));
    let sharing: Vec<&Block> = module.blocks("*").all.iter().copied().filter(shares_list).collect();
    if let Some(block) = sharing.iter().find(|block| objects(block).iter().any(|it| it.action == Action::Other)) {
        return Err(format!("the plan leaves out a part of `{}`; plan again without `-target`", block.address()).into());
    }

    // A new block has nothing to shift, and may be the target of a move by index.
    let is_new = |block: &Block| block.kind != "data" && objects(block).iter().all(|it| it.found == Value::Null);
    let counted = sharing.into_iter().filter(|it| !is_new(it)).collect();
    let blocks = moving_together(module, counted, |block| objects(block).iter().any(Object::is_changed));
    if let Some(block) = blocks.iter().find(|block| meets_other_moves(deployment, home, block, objects(block))) {
        return Err(format!("other moves concern `{}`; apply those first", block.address()).into());
    }

    let mut conversion = Conversion { module, list, key_name, blocks, rewrite: Rewrite::new(module, false) };
    let mut notes = Vec::new();
    for block in conversion.blocks.clone() {
        conversion.convert(block)?;
        let at = |key| InstanceAddress(vec![Hop { address: block.address(), key: Some(key) }]);
        let existing = objects(block).iter().filter(|object| object.found != Value::Null && block.kind != "data");

        for key in existing.filter_map(|object| object.address.0[instance.len()].key.clone()).collect::<BTreeSet<_>>() {
            let InstanceKey::Index(old) = key else { continue };
            match indexes.get(&old).and_then(|new| keys.get(*new)) {
                Some(name) => conversion.rewrite.add_moved(block, &at(key), &at(InstanceKey::Name(name.clone()))),
                None => notes.push(format!("`{}` is no longer in the list, so the next plan destroys it", at(key))),
            }
        }
    }

    let names: Vec<String> = conversion.blocks.iter().map(|block| format!("`{}`", block.address())).collect();
    conversion.rewrite.title(format!("use `for_each` in {}, and move each index to its key", names.join(", ")));
    Ok((conversion.rewrite, notes))
}

/// The changed blocks, and those that are tied to one by a reference. The plan may leave these as they are, but
/// their objects belong to the same items.
fn moving_together<'d>(
    module: &'d Module<'d>,
    counted: Vec<&'d Block>,
    is_changed: impl Fn(&Block) -> bool,
) -> Vec<&'d Block> {
    let refers = |from: &'d Block, to: &Block| module.direct_dependencies(from).contains(&to.address());
    let (mut moving, mut others): (Vec<&Block>, Vec<&Block>) = counted.into_iter().partition(|block| is_changed(block));

    let mut next = 0;
    while let Some(&block) = moving.get(next) {
        moving.extend(others.extract_if(.., |other| refers(block, other) || refers(other, block)));
        next += 1;
    }
    moving.sort_by_key(|block| block.header);
    moving
}

/// Whether an older `moved` block starts at this block, or an object from elsewhere may be about to join it.
fn meets_other_moves(deployment: &Deployment<'_>, home: &Home<'_>, block: &Block, objects: &[Object]) -> bool {
    let address = block.address();
    let created: BTreeSet<&String> =
        objects.iter().filter(|it| it.action == Action::Create).map(|it| &it.resource().type_name).collect();
    let may_join = |old: &Object| {
        old.is_deleted()
            && created.contains(&old.resource().type_name)
            && old.address.0.iter().all(|hop| hop.address != address)
    };
    home.moves().all.iter().any(|it| it.from.0[0].address == address) || deployment.plan.objects.iter().any(may_join)
}

fn agreed(shifts: &[Shift<'_>]) -> Option<BTreeMap<usize, usize>> {
    let all: BTreeSet<(usize, usize)> = shifts.iter().flat_map(|shift| shift.indexes.clone()).collect();
    let indexes: BTreeMap<usize, usize> = all.iter().copied().collect();
    (indexes.len() == all.len() && indexes.values().collect::<BTreeSet<_>>().len() == all.len()).then_some(indexes)
}

/// The attribute that names the items, and the key of each.
fn keys(list: &Value) -> Result<(Option<String>, Vec<String>), Obstacle> {
    let first = list.items().first().ok_or("tfmend cannot work out the list")?;
    let distinct = |name: Option<&str>| {
        let text = |item: &Value| match name.map_or(item, |name| item.get(name)) {
            Value::String(text) => Some(text.clone()),
            _ => None,
        };
        let keys = list.items().iter().map(text).collect::<Option<Vec<_>>>()?;
        (keys.iter().collect::<BTreeSet<_>>().len() == keys.len()).then(|| (name.map(str::to_owned), keys))
    };

    let names = KEY_NAMES
        .into_iter()
        .chain(first.entries().map(|(name, _)| name.as_str()).filter(|name| Code::key(name) == *name));
    let mut candidates = [None].into_iter().chain(names.map(Some));
    candidates.find_map(distinct).ok_or_else(|| "the items have no distinct strings to serve as keys".into())
}

impl<'d> Conversion<'d> {
    fn convert(&mut self, block: &'d Block) -> Result<(), Obstacle> {
        let count = block.body.attribute("count").expect("the block has a list");
        if !self.module.overrides_of(block).is_some_and(<[_]>::is_empty) {
            return Err("an override file changes the block".into());
        }

        let binds_each = |expr: &Expr| matches!(&expr.kind, ExprKind::For(it) if it.value_name == "each" || it.key_name.as_deref() == Some("each"));
        if block.evaluated().into_iter().flat_map(Expr::descendants).any(binds_each) {
            return Err("a `for` in the block has the name `each`".into());
        }

        let list = Code::copy(self.module, self.list.span);
        let for_each = match &self.key_name {
            None => Code::Joined(vec![Code::source("toset("), list, Code::source(")")]),
            Some(name) => Code::Joined(vec![
                Code::source("{ for item in "),
                list,
                Code::source(format!(" : item.{name} => item }}")),
            ]),
        };
        self.rewrite.rename(&block.body, count, "for_each", OldName::Valid);
        self.rewrite.respell_use(count.value.span, &for_each);

        let exprs =
            block.evaluated().into_iter().filter(|expr| expr.span != count.value.span).flat_map(Expr::descendants);
        exprs
            .filter(|expr| matches!(expr.kind, ExprKind::Reference { .. }) && is_count_index(expr))
            .try_for_each(|it| self.replace_index(it))?;
        self.module.references_to(&block.address()).into_iter().try_for_each(|reference| self.carry(reference))
    }

    fn is_converted(&self, address: &Address) -> bool {
        self.blocks.iter().any(|block| block.address() == *address)
    }

    /// Where `count.index` picks from a converted block, [`Self::carry`] sees to it.
    fn replace_index(&mut self, index: &'d Expr) -> Result<(), Obstacle> {
        let obstacle = || Obstacle::from("`count.index` is used for more than picking an item of the list");
        let place = self.module.place(index.span).ok_or_else(obstacle)?;
        let parent = *place.exprs.iter().rev().find(|expr| expr.unwrapped().span != index.span).ok_or_else(obstacle)?;
        let item = Code::source(if self.key_name.is_some() { "each.value" } else { "each.key" });
        let is_list = |span| syntax::fingerprint(self.module.slice(span)) == self.module.fingerprint(self.list);
        let is_own = |expr: &Expr| Address::of_reference(expr).is_some_and(|(address, _)| self.is_converted(&address));

        match &parent.kind {
            ExprKind::Call { name, arguments }
                if name == "element" && arguments.len() == 2 && is_list(arguments[0].span) =>
            {
                self.rewrite.respell_use(parent.span, &item);
            }
            ExprKind::Call { .. } if element_of(parent).is_some_and(is_own) => {}
            ExprKind::Reference { steps, .. } | ExprKind::Traversal { steps, .. } => {
                let step = steps.iter().find(|step| step.span.contains(index.span)).ok_or_else(obstacle)?;
                let is_first = Address::of_reference(parent)
                    .is_some_and(|(_, rest)| rest.first().is_some_and(|it| it.span == step.span));
                if is_list(parent.span.with(parent.span.start()..step.span.start())) {
                    self.rewrite.respell_use(parent.span.with(parent.span.start()..step.span.end()), &item);
                } else if !(is_first && is_own(parent)) {
                    return Err(obstacle());
                }
            }
            _ => return Err(obstacle()),
        }
        Ok(())
    }

    /// Makes a reference to a converted block give what it gave.
    fn carry(&mut self, reference: &'d Expr) -> Result<(), Obstacle> {
        let (address, steps) = Address::of_reference(reference).expect("it was found by its address");
        let place = self.module.place(reference.span).ok_or(Obstacle::OutsideBlocks)?;
        let (user, argument) = (place.top(), place.argument.map_or("", |argument| &argument.name));
        let is_in_converted = self.is_converted(&user.address());
        let parent = place.exprs.iter().rev().nth(1).copied();
        let names =
            |steps: &[Step]| steps.iter().map(|step| Some(format!(".{}", step.name()?))).collect::<Option<String>>();

        let is_static = matches!(argument, "depends_on" | "replace_triggered_by") || user.kind == "import";
        let is_measured = parent.is_some_and(|it| matches!(&it.kind, ExprKind::Call { name, .. } if name == "length"));
        match steps.split_first().map(|(first, rest)| (first, &first.kind, rest)) {
            _ if matches!(user.kind.as_str(), "moved" | "removed") || (is_in_converted && argument == "count") => {}
            None if (is_static && user.kind != "import") || is_measured => {}
            Some((first, StepKind::Index(index), _)) if is_in_converted && is_count_index(index) => {
                self.rewrite.respell_use(first.span, &Code::source("[each.key]"));
            }
            _ if is_static => return Err(format!("`{}` names an instance by its index", user.address()).into()),
            Some((first, StepKind::Index(index), _)) => {
                let (list, index) =
                    (Code::operand(self.module, self.list, Demand::Any), Code::copy(self.module, index.span));
                let name = self.key_name.as_ref().map_or(String::new(), |name| format!(".{name}"));
                let parts = [Code::source("["), list, Code::source("["), index, Code::source(format!("]{name}]"))];
                self.rewrite.respell_use(first.span, &Code::Joined(parts.into()));
            }
            Some((_, StepKind::Splat, rest)) if let Some(rest) = names(rest) => match parent
                .filter(|it| is_in_converted && element_of(it).is_some())
            {
                Some(call) => self.rewrite.respell_use(call.span, &Code::source(format!("{address}[each.key]{rest}"))),
                None => self.rewrite.respell_use(reference.span, &self.in_order(&address, &rest)),
            },
            _ => {
                let end = steps.first().map_or(reference.span.end(), |step| step.span.start());
                self.rewrite
                    .respell_use(reference.span.with(reference.span.start()..end), &self.in_order(&address, ""));
            }
        }
        Ok(())
    }

    /// The instances as a list again, in the order of the items.
    fn in_order(&self, address: &Address, steps: &str) -> Code {
        let key = self.key_name.as_ref().map_or("item".to_owned(), |name| format!("item.{name}"));
        let list = Code::copy(self.module, self.list.span);
        Code::Joined(vec![Code::source("[for item in "), list, Code::source(format!(" : {address}[{key}]{steps}]"))])
    }
}

/// The reference in `element(a.b[*].c, count.index)`.
fn element_of(call: &Expr) -> Option<&Expr> {
    let ExprKind::Call { name, arguments } = &call.kind else { return None };
    let [list, index] = &arguments[..] else { return None };
    let (address, [splat, rest @ ..]) = Address::of_reference(list)? else { return None };

    let is_plain = matches!(splat.kind, StepKind::Splat) && rest.iter().all(|step| step.name().is_some());
    (name == "element" && address.kind != AddressKind::Local && is_plain && is_count_index(index)).then_some(list)
}
