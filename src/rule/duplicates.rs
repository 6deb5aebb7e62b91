//! Finds resources that each want to be the only writer of one remote setting.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::marker::PhantomData;

use super::identity::Identity;
use super::{Match, Site, SkipReason};
use crate::module::Module;
use crate::syntax::{Block, ExprKind};
use crate::terraform::Address;

/// What one resource writes to one setting.
pub(crate) struct Write {
    pub setting: Vec<Identity>,
    /// A writer that lists all of these leaves this resource's work in place.
    pub entries: BTreeSet<Identity>,
}

impl Write {
    /// A write whose entries no other resource is taken to repeat.
    pub fn new(block: &Block, setting: Vec<Identity>) -> Self {
        Self { setting, entries: [Identity::text(block.address().to_string())].into() }
    }
}

/// A family of resources that write to the same kind of setting.
pub(crate) trait Writers: 'static {
    /// Types or patterns.
    const TYPES: &[&str];

    /// Every setting that the resource writes to. The one that it overwrites whole comes first.
    fn writes<'m>(module: &'m Module<'m>, block: &'m Block) -> Vec<Write>;
}

pub(crate) enum Conflict {
    /// The resource overwrites the work of the one with this address.
    With(Address),
    /// So it does if both exist, which different conditions decide.
    PossiblyWith(Address),
    OwnInstances,
}

impl Conflict {
    /// `message` is given the name of what is overwritten.
    pub fn finding(self, found: Match, message: impl FnOnce(&str) -> String) -> Match {
        match self {
            Self::With(address) => found.message(message(&format!("`{address}`"))),
            Self::OwnInstances => found.message(message("its other instances")),
            Self::PossiblyWith(address) => Match::undecided(found.span, SkipReason::MayNotCoexist(address)),
        }
    }
}

/// What the site's resource overwrites.
pub(crate) fn conflict<W: Writers>(site: &Site<'_>) -> Option<Conflict> {
    let Site { module, block, .. } = *site;
    let write = W::writes(module, block).into_iter().next().filter(|_| takes_part(module, block))?;
    if !write.setting.iter().any(Identity::varies) && has_unlike_instances(module, block) {
        return Some(Conflict::OwnInstances);
    }
    let index = module.memo(|| Index::<W>::new(module));
    let rival = |presence: Presence| {
        let writers = index.writers.get(&(write.setting.clone(), presence))?;
        writers.iter().find(|writer| !writer.entries.is_subset(&write.entries)).map(|writer| writer.address.clone())
    };
    match Presence::of(module, block) {
        Presence::Always => rival(Presence::Any).map(Conflict::With),
        same => rival(Presence::Always)
            .or_else(|| rival(same))
            .map(Conflict::With)
            .or_else(|| rival(Presence::Any).map(Conflict::PossiblyWith)),
    }
}

/// When a resource exists.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Presence {
    Always,
    /// By the fingerprint of its `count`, `for_each` or `enabled`.
    When(String),
    /// Every writer is also indexed under this.
    Any,
}

impl Presence {
    fn of<'m>(module: &'m Module<'m>, block: &'m Block) -> Self {
        if module.always_exists(block) {
            return Self::Always;
        }
        Self::When(block.conditions().map(|condition| module.fingerprint(&condition.value)).collect())
    }
}

struct Writer {
    address: Address,
    entries: BTreeSet<Identity>,
}

struct Index<W> {
    writers: HashMap<(Vec<Identity>, Presence), Vec<Writer>>,
    family: PhantomData<W>,
}

impl<W: Writers> Index<W> {
    fn new<'m>(module: &'m Module<'m>) -> Self {
        let mut writers: HashMap<_, Vec<Writer>> = HashMap::new();
        // One of each kind is enough, and keeps the search short among thousands that are alike.
        let mut seen = HashSet::new();
        let blocks = W::TYPES.iter().flat_map(|pattern| module.blocks(pattern).all.clone());
        for block in blocks.filter(|block| takes_part(module, block)) {
            for Write { setting, entries } in W::writes(module, block) {
                for presence in [Presence::of(module, block), Presence::Any] {
                    let key = (setting.clone(), presence);
                    if seen.insert((key.clone(), entries.clone())) {
                        writers
                            .entry(key)
                            .or_default()
                            .push(Writer { address: block.address(), entries: entries.clone() });
                    }
                }
            }
        }
        Self { writers, family: PhantomData }
    }
}

/// Files that declare one address twice are alternatives, and are never applied together.
fn takes_part<'m>(module: &'m Module<'m>, block: &'m Block) -> bool {
    !module.never_exists(block) && module.declaration(&block.address()).is_some()
}

/// Whether the block is written to have several instances, with different contents.
fn has_unlike_instances<'m>(module: &'m Module<'m>, block: &'m Block) -> bool {
    let Some(repetition) = block.repetition() else { return false };
    let values = module.values();
    let several = match module.instance_counts(block) {
        Some(counts) => counts.iter().any(|&count| count > 1),
        None if repetition.name == "for_each" => true,
        // Any other unknown `count` is most often a switch.
        None => values
            .outcomes(&repetition.value)
            .iter()
            .filter_map(|count| count.expr())
            .any(|count| matches!(&count.kind, ExprKind::Call { name, .. } if name == "length")),
    };
    several && block.body.expressions().into_iter().any(|expr| values.varies(expr))
}
