//! Finds the deleted and the created objects that are one.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::identity;
use crate::deployment::{Deployment, Reading, Seat};
use crate::plan::{Action, Digest, Mask, Object, Value};
use crate::terraform::shapes::mirrors;
use crate::terraform::{AddressKind, AttrPath, Hop, InstanceAddress};

/// Each round can tell apart the objects that refer to those of the last.
const MAX_ROUNDS: usize = 20;
const UNSTABLE_FUNCTIONS: [&str; 3] = ["timestamp", "uuid", "bcrypt"];

#[derive(Clone, Copy)]
pub(super) struct Pair<'d> {
    pub old: &'d Object,
    pub new: &'d Object,
}

/// New objects, and old ones that fit each of them equally well.
#[derive(Default)]
pub(super) struct Class<'d> {
    pub olds: Vec<&'d Object>,
    pub news: Vec<&'d Object>,
}

pub(super) struct Pairing<'a, 'd> {
    pub deployment: &'a Deployment<'d>,
    pub pairs: Vec<Pair<'d>>,
    pub ambiguous: Vec<Class<'d>>,
    /// By the address of the new object.
    partners: HashMap<&'d InstanceAddress, &'d Object>,
    /// The source, with each new object standing for its partner.
    reading: Reading<'d>,
    left: Class<'d>,
    /// Each with its type and its attribute.
    defaults: OnceCell<HashSet<(&'d str, &'d str, &'d Value)>>,
}

impl<'a, 'd> Pairing<'a, 'd> {
    pub fn of(deployment: &'a Deployment<'d>) -> Self {
        let (pairs, ambiguous, partners, reading, left, defaults) = Default::default();
        let mut pairing = Self { deployment, pairs, ambiguous, partners, reading, left, defaults };
        pairing.gather();

        for _ in 0..MAX_ROUNDS {
            let classes = pairing.classes();
            let mut found: Vec<Pair<'d>> = classes.iter().flat_map(|class| pairing.settle(class)).collect();
            if found.is_empty() {
                found = pairing.by_module(&classes);
            }
            if found.is_empty() {
                found = identity::pairs(&pairing.left, &classes);
            }
            if found.is_empty() {
                pairing.ambiguous = classes.into_iter().filter(|it| pairing.is_worth_listing(it)).collect();
                break;
            }
            pairing.accept(found);
        }
        pairing
    }

    /// An object that the source moves already is settled, and so is the one that it becomes.
    fn gather(&mut self) {
        let (deployment, plan) = (self.deployment, self.deployment.plan);
        for old in plan.objects.iter().filter(|it| it.is_deleted() && it.resource().kind == AddressKind::Resource) {
            match deployment.moved(&old.address.0) {
                Some(address) => self.partners.extend(plan.object(&address).map(|new| (&new.address, old))),
                None if deployment.is_removed(&old.address.0) => {}
                None => self.left.olds.push(old),
            }
        }

        let types: HashSet<&String> = self.left.olds.iter().map(|old| &old.resource().type_name).collect();
        let news =
            plan.objects.iter().filter(|it| it.action == Action::Create && types.contains(&it.resource().type_name));
        self.left.news = news.collect();
        self.accept(Vec::new());
    }

    fn accept(&mut self, pairs: Vec<Pair<'d>>) {
        let olds: HashSet<&InstanceAddress> = pairs.iter().map(|pair| &pair.old.address).collect();
        self.partners.extend(pairs.iter().map(|pair| (&pair.new.address, pair.old)));
        self.left.olds.retain(|old| !olds.contains(&old.address));
        self.left.news.retain(|new| !self.partners.contains_key(&new.address));
        self.reading = Reading::with_partners(self.partners.clone());
        self.pairs.extend(pairs);
    }

    /// The arguments that the source sets.
    pub fn arguments(&self, new: &'d Object) -> impl Iterator<Item = (&'d String, &'d Value)> + use<'d> {
        let declared = self.deployment.declared(&new.address.0);
        new.planned.entries().filter(move |(name, _)| declared.is_some_and(|it| it.arguments.contains_key(*name)))
    }

    /// The planned values, with what they take from other new objects filled in from the partners of those.
    pub fn wanted(&self, new: &'d Object) -> Value {
        let mut items: BTreeMap<String, Value> =
            new.planned.entries().map(|(name, it)| (name.clone(), it.clone())).collect();
        for (name, _) in self.arguments(new).filter(|(_, planned)| planned.has_unknown()) {
            let written = Value::of_summary(&self.deployment.written_under(&self.reading, new, &AttrPath::named(name)));
            let is_plain = written.text().is_some() || written.items().iter().any(|item| item.text().is_some());
            if is_plain && !written.has_unknown() {
                items.insert(name.clone(), written);
            }
        }
        Value::Map(items)
    }

    /// What a comparison leaves out.
    pub fn mask(&self, new: &Object, wanted: &Value) -> Mask {
        let seat = self.deployment.seat(&new.address.0).filter(|seat| !seat.is_remote);
        let ignored = seat
            .into_iter()
            .flat_map(|seat| seat.module.ignored_paths(seat.block).to_vec())
            .filter(|it| !it.is_empty());
        let mirrored = ignored.flat_map(|path| mirrors(&path).chain([path.clone()]).collect::<Vec<_>>());
        mirrored.fold(Mask::of_unknown(wanted), |mask, path| mask.and(Mask::of_path(path.segments())))
    }

    /// A new object that this one refers to, and that has no partner.
    pub fn new_parent(&self, new: &'d Object, wanted: &Value) -> Option<&'d Object> {
        let mut unknown = self.arguments(new).filter(|(name, _)| wanted.get(name).has_unknown());
        unknown.find_map(|(name, _)| {
            let mut sources = self.deployment.sources(new, &AttrPath::named(name));
            sources.find(|it| it.action == Action::Create && !self.partners.contains_key(&it.address))
        })
    }

    /// An argument that is unknown, and would be so after the move too.
    pub fn unsettled(&self, new: &'d Object, wanted: &Value) -> Option<&'d String> {
        let Seat { module, block, .. } = self.deployment.seat(&new.address.0).filter(|seat| !seat.is_remote)?;
        let mut unknown = self.arguments(new).map(|(name, _)| name).filter(|name| wanted.get(name).has_unknown());

        unknown.find(|name| {
            let path = AttrPath::named(name);
            let is_unstable =
                block.body.value(name).is_some_and(|it| !module.values().calls(it, &UNSTABLE_FUNCTIONS).is_empty());
            let is_renewed = || {
                self.deployment
                    .sources(new, &path)
                    .any(|it| matches!(it.action, Action::Renew | Action::Restore) || self.is_replaced_anyway(it))
            };
            !module.ignored_paths(block).iter().any(|ignored| ignored.overlaps(&path)) && (is_unstable || is_renewed())
        })
    }

    /// A replacement for an unknown value may just follow from the move, and go away with it.
    fn is_replaced_anyway(&self, object: &Object) -> bool {
        object.action == Action::Replace
            && object.differences.iter().any(|it| !object.planned.at(&it.path).has_unknown())
    }

    /// Whether some argument is known that could tell it from another object of its type.
    pub fn has_substance(&self, new: &'d Object, wanted: &Value) -> bool {
        let unknown = Mask::of_unknown(wanted);
        let is_known = |name: &str| wanted.get(name).digest(unknown.part(name)) != Digest::default();
        self.arguments(new).any(|(name, _)| !identity::is_scope(name) && is_known(name))
    }

    /// Objects are looked up by a digest of their known values, so that the work grows with their number.
    fn classes(&self) -> Vec<Class<'d>> {
        let mut by_mask: BTreeMap<(&str, &str, Mask), BTreeMap<Digest, Class<'d>>> = BTreeMap::new();
        for &new in &self.left.news {
            let wanted = self.wanted(new);
            let mask = self.mask(new, &wanted);
            let digest = wanted.digest(&mask);
            by_mask
                .entry((&new.provider, &new.resource().type_name, mask))
                .or_default()
                .entry(digest)
                .or_default()
                .news
                .push(new);
        }

        let mut olds: HashMap<(&str, &str), Vec<&'d Object>> = HashMap::new();
        self.left
            .olds
            .iter()
            .for_each(|old| olds.entry((&old.provider, &old.resource().type_name)).or_default().push(old));
        for ((provider, type_name, mask), classes) in &mut by_mask {
            for &old in olds.get(&(*provider, *type_name)).into_iter().flatten() {
                // Drift spoils the match with what was found.
                let digests: HashSet<Digest> =
                    old.applied.iter().chain([&old.found]).map(|it| it.digest(mask)).collect();
                for digest in digests {
                    classes.get_mut(&digest).into_iter().for_each(|class| class.olds.push(old));
                }
            }
        }

        let mut classes: Vec<Class<'d>> = by_mask.into_values().flat_map(BTreeMap::into_values).collect();
        classes.retain(|class| !class.olds.is_empty());
        classes.sort_by_key(|class| &class.news[0].address);
        merge_rivals(classes)
    }

    /// The pairs of a class that need no guess.
    fn settle(&self, Class { olds, news }: &Class<'d>) -> Vec<Pair<'d>> {
        let wanted = self.wanted(news[0]);
        if !self.has_substance(news[0], &wanted) && self.new_parent(news[0], &wanted).is_some() {
            return Vec::new();
        }
        if let ([old], [new]) = (&olds[..], &news[..]) {
            return vec![Pair { old, new }];
        }

        // One block or one module was renamed, and its instances kept their keys.
        let block = |object: &'d Object| object.address.0.iter().map(|hop| &hop.address).collect::<Vec<_>>();
        let keys = |object: &'d Object| object.address.0.iter().filter_map(|hop| hop.key.as_ref()).collect::<Vec<_>>();
        let share_block = |side: &[&'d Object]| side.iter().all(|it| block(it) == block(side[0]));
        let share_module = |side: &[&'d Object]| side.iter().all(|it| it.module() == side[0].module());

        let pairs = match () {
            () if share_block(olds) && share_block(news) => {
                joined(olds, news, |it| Some(keys(it)), |it| Some(keys(it)))
            }
            () if share_module(olds) && share_module(news) => {
                joined(olds, news, |it| Some(it.hop()), |it| Some(it.hop()))
            }
            () => Vec::new(),
        };
        // Or each instance of a module has one of them.
        let by_instance = || joined(olds, news, |it| Some(it.module()), |it| Some(it.module()));

        let is_whole = |pairs: &Vec<Pair<'d>>| {
            pairs.len() == olds.len().min(news.len()) && pairs.iter().all(|pair| self.fits(*pair))
        };
        Some(pairs)
            .filter(is_whole)
            .or_else(|| Some(by_instance()).filter(|pairs| olds.len() == news.len() && is_whole(pairs)))
            .unwrap_or_default()
    }

    /// Pairs the objects of one name in two modules whose other objects are paired.
    fn by_module(&self, classes: &[Class<'d>]) -> Vec<Pair<'d>> {
        let mut targets: HashMap<&[Hop], Option<&[Hop]>> = HashMap::new();
        for Pair { old, new } in self.pairs.iter().filter(|pair| pair.old.hop() == pair.new.hop()) {
            let target = targets.entry(old.module()).or_insert(Some(new.module()));
            *target = target.filter(|known| *known == new.module());
        }

        let moved = |old: &'d Object| Some(((*targets.get(old.module())?)?, old.hop()));
        let pairs = classes
            .iter()
            .flat_map(|class| joined(&class.olds, &class.news, moved, |it| Some((it.module(), it.hop()))));
        pairs.filter(|pair| self.fits(*pair)).collect()
    }

    pub fn fits(&self, Pair { old, new }: Pair<'d>) -> bool {
        let wanted = self.wanted(new);
        let mask = self.mask(new, &wanted);
        old.applied.iter().chain([&old.found]).any(|value| value.digest(&mask) == wanted.digest(&mask))
    }

    /// Whether an object's value is plainly one that the server fills in: it says so, or an object that does not set
    /// it has it too, and is left as it is.
    pub fn is_default(&self, old: &'d Object, name: &'d str) -> bool {
        let unset = |object: &'d Object| {
            let declared = self.deployment.declared(&object.address.0);
            let entries = object
                .found
                .entries()
                .filter(move |(name, _)| declared.is_some_and(|it| !it.arguments.contains_key(*name)));
            entries.map(move |(name, value)| (&*object.resource().type_name, name.as_str(), value))
        };
        let kept = || self.deployment.plan.objects.iter().filter(|object| object.action == Action::Keep);

        let value = old.found.get(name);
        // A plan records no `dynamic` block, so a list may have come from one.
        value.text().is_some_and(|text| {
            text == "default"
                || self.defaults.get_or_init(|| kept().flat_map(unset).collect()).contains(&(
                    &*old.resource().type_name,
                    name,
                    value,
                ))
        })
    }

    fn is_worth_listing(&self, class: &Class<'d>) -> bool {
        let wanted = self.wanted(class.news[0]);
        self.has_substance(class.news[0], &wanted) || self.new_parent(class.news[0], &wanted).is_none()
    }
}

/// Joins the classes that share an old object, so that none gets it just by coming first.
fn merge_rivals(classes: Vec<Class<'_>>) -> Vec<Class<'_>> {
    let mut sets = petgraph::unionfind::UnionFind::new(classes.len());
    let mut holders = HashMap::new();
    for (index, class) in classes.iter().enumerate() {
        class.olds.iter().for_each(|old| _ = sets.union(index, *holders.entry(&old.address).or_insert(index)));
    }

    let mut merged: BTreeMap<usize, Class<'_>> = BTreeMap::new();
    for (index, Class { olds, news }) in classes.into_iter().enumerate() {
        let class = merged.entry(sets.find(index)).or_default();
        class.olds.extend(olds);
        class.news.extend(news);
    }
    for class in merged.values_mut() {
        class.olds.sort_by_key(|old| &old.address);
        class.olds.dedup_by_key(|old| &old.address);
    }
    merged.into_values().collect()
}

/// The pairs of an old and a new object that alone have some key.
pub(super) fn joined<'d, K: Ord>(
    olds: &[&'d Object],
    news: &[&'d Object],
    old_key: impl Fn(&'d Object) -> Option<K>,
    new_key: impl Fn(&'d Object) -> Option<K>,
) -> Vec<Pair<'d>> {
    let mut classes: BTreeMap<K, Class<'d>> = BTreeMap::new();
    olds.iter()
        .filter_map(|&old| Some((old_key(old)?, old)))
        .for_each(|(key, old)| classes.entry(key).or_default().olds.push(old));
    news.iter()
        .filter_map(|&new| Some((new_key(new)?, new)))
        .for_each(|(key, new)| classes.entry(key).or_default().news.push(new));

    let pairs = classes.into_values().filter_map(|class| match (&class.olds[..], &class.news[..]) {
        (&[old], &[new]) => Some(Pair { old, new }),
        _ => None,
    });
    pairs.collect()
}
