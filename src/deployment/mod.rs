//! A plan together with the source that it was made from.
//!
//! A plan has no positions. Its module path gives the directory, its address the block, and its attribute path the
//! place. A `&[Hop]` called `instance` is one instance of a module, and the empty one is the root.

mod comparison;
mod exact;
mod moved;
mod reach;
mod request;
mod respelling;
mod scope;
mod sources;
mod spot;
mod staleness;
mod standing;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::Path;

pub(crate) use comparison::{Mismatch, MismatchKind};
pub(crate) use moved::Move;
pub(crate) use request::{DriftChoice, Request};
pub(crate) use respelling::Respelling;
pub(crate) use scope::{Reading, Supposed};
pub(crate) use spot::Spot;

use crate::base::source::Span;
use crate::module::{Evidence, Module};
use crate::plan::{Configuration, Declared, Object, Plan, Value};
use crate::syntax::Block;
use crate::terraform::{Address, AttrPath, Hop};

/// One local directory of the deployment.
pub(crate) struct Home<'d> {
    pub directory: &'d Path,
    pub module: &'d Module<'d>,
    /// Another root calls it too.
    pub is_shared: bool,
    configuration: &'d Configuration,
    /// Its calls of local modules, each with the index of that home.
    children: HashMap<&'d Address, usize>,
    /// The ways to it from the root, without keys.
    routes: Vec<Vec<Hop>>,
    instances: OnceCell<Vec<Vec<Hop>>>,
    moves: OnceCell<moved::Moves>,
    /// Of each resource, in all instances of the module.
    objects: HashMap<&'d Address, Vec<&'d Object>>,
}

/// The module in a directory, and whether another root calls it.
pub(crate) type Modules<'a, 'd> = &'a dyn Fn(&Path) -> Option<(&'d Module<'d>, bool)>;

pub(crate) struct Deployment<'d> {
    pub request: &'d Request,
    pub plan: &'d Plan,
    /// The root's comes first.
    homes: Vec<Home<'d>>,
    /// The source as it is.
    reading: Reading<'d>,
    /// By a block's header, what was edited since the plan, so that the plan no longer speaks for it.
    edited: HashMap<Span, Vec<AttrPath>>,
    identifiers: OnceCell<HashSet<&'d str>>,
}

/// The block that stands for an object: its own, or the call of the remote module that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Seat<'d> {
    pub module: &'d Module<'d>,
    pub block: &'d Block,
    pub is_remote: bool,
}

impl<'d> Deployment<'d> {
    /// The error is a directory that `modules` lacks.
    pub fn new(request: &'d Request, modules: Modules<'_, 'd>) -> Result<Self, &'d Path> {
        let plan = &request.plan;
        let (homes, reading, edited, identifiers) = Default::default();
        let mut deployment = Self { request, plan, homes, reading, edited, identifiers };
        deployment.add_home(&request.root, &plan.configuration, Vec::new(), modules)?;

        for object in plan.objects.iter().filter(|object| !object.is_deleted()) {
            let Some(index) = deployment.home_index(object.module()) else { continue };
            deployment.homes[index].objects.entry(object.resource()).or_default().push(object);
        }
        Ok(deployment)
    }

    fn add_home(
        &mut self,
        directory: &'d Path,
        configuration: &'d Configuration,
        route: Vec<Hop>,
        modules: Modules<'_, 'd>,
    ) -> Result<usize, &'d Path> {
        let index = self.homes.iter().position(|home| home.directory == directory).unwrap_or(self.homes.len());
        if index == self.homes.len() {
            let (module, is_shared) = modules(directory).ok_or(directory)?;
            let (children, routes, instances, moves, objects) = Default::default();
            let home =
                Home { directory, module, is_shared, configuration, children, routes, instances, moves, objects };
            self.homes.push(home);
        }

        for (address, call) in &configuration.blocks {
            let (Some(called), Some(target)) = (&call.called, self.request.target(directory, call)) else { continue };
            let child = self.add_home(target, called, [&route[..], &[Hop::whole(address)]].concat(), modules)?;
            self.homes[index].children.insert(address, child);
        }
        self.homes[index].routes.push(route);
        Ok(index)
    }

    fn home_index(&self, instance: &[Hop]) -> Option<usize> {
        instance.iter().try_fold(0, |index: usize, hop| self.homes[index].children.get(&hop.address).copied())
    }

    /// `None` for a remote module, and for one that is no longer called.
    pub fn home(&self, instance: &[Hop]) -> Option<&Home<'d>> {
        Some(&self.homes[self.home_index(instance)?])
    }

    /// What the plan records of the block at the end of `address`.
    pub fn declared(&self, address: &[Hop]) -> Option<&'d Declared> {
        let (last, calls) = address.split_last()?;
        self.configuration(calls)?.blocks.get(&last.address)
    }

    fn configuration(&self, instance: &[Hop]) -> Option<&'d Configuration> {
        let called = |caller: &'d Configuration, hop: &Hop| caller.blocks.get(&hop.address)?.called.as_ref();
        instance.iter().try_fold(&self.plan.configuration, called)
    }

    /// `address` is that of a resource or a call.
    pub fn seat(&self, address: &[Hop]) -> Option<Seat<'d>> {
        let (depth, home) = (0..address.len()).rev().find_map(|depth| Some((depth, self.home(&address[..depth])?)))?;
        let block = home.module.declaration(&address[depth].address)?;
        Some(Seat { module: home.module, block, is_remote: depth + 1 < address.len() })
    }

    /// Every instance that the object's block has, in any instance of its module.
    pub fn siblings(&self, object: &Object) -> &[&'d Object] {
        let of_block = self.home(object.module()).and_then(|home| home.objects.get(object.resource()));
        of_block.map_or(&[], Vec::as_slice)
    }

    pub fn instances<'a>(&'a self, home: &'a Home<'d>) -> &'a [Vec<Hop>] {
        let expand = |parents: Vec<Vec<Hop>>, hop: &Hop| {
            parents.iter().flat_map(|parent| self.scope(parent).instances_of(&hop.address)).collect()
        };
        let of_route = |route: &Vec<Hop>| route.iter().fold(vec![Vec::new()], expand);
        home.instances.get_or_init(|| home.routes.iter().flat_map(of_route).collect())
    }

    /// Whether another root calls the module that this code is in.
    pub fn is_shared(&self, span: Span) -> bool {
        self.homes.iter().any(|home| home.is_shared && home.module.has_file(span.file))
    }

    /// Whether a value is the ID or the ARN of some object.
    pub fn is_identifier(&self, value: &Value) -> bool {
        let of_object = |object: &'d Object| ["id", "arn"].map(|name| object.found.get(name).text());
        let all = self.identifiers.get_or_init(|| self.plan.objects.iter().flat_map(of_object).flatten().collect());
        matches!(value, Value::String(text) if all.contains(text.as_str()))
    }

    pub fn is_edited(&self, block: &Block, path: &AttrPath) -> bool {
        self.edited.get(&block.header).is_some_and(|paths| paths.iter().any(|edited| edited.overlaps(path)))
    }

    /// What the rules get to know about the module in a directory.
    pub fn evidence(&self, directory: &Path) -> Option<Evidence<'d>> {
        let home = self.homes.iter().find(|home| home.directory == directory)?;
        Some(Evidence {
            objects: home.objects.clone(),
            edited: self.edited.clone(),
            is_shared: home.is_shared,
            is_after_apply: self.request.is_after_apply,
        })
    }
}
