//! One path of one block that the plan changes, in any number of instances.

use std::collections::BTreeMap;

use super::wording;
use crate::base::source::Span;
use crate::deployment::{Deployment, Reading, Seat, Spot};
use crate::plan::{Object, Value};
use crate::rewrite::{Obstacle, Rewrite};
use crate::rule::{Doubt, Effect, Match, PlanMatch};
use crate::terraform::shapes::MIRRORS;
use crate::terraform::{AttrPath, InstanceAddress};

pub(super) struct Change<'d> {
    pub seat: Seat<'d>,
    pub path: &'d AttrPath,
    ignorable: &'d AttrPath,
    /// Never empty.
    pub objects: Vec<&'d Object>,
}

impl<'d> Change<'d> {
    /// Those that the source still asks for.
    pub fn all(deployment: &Deployment<'d>, is_wanted: impl Fn(&Object, &AttrPath) -> bool) -> Vec<Self> {
        let mut changes = BTreeMap::new();
        for object in &deployment.plan.objects {
            for difference in &object.differences {
                let (path, ignorable) = (&difference.path, &difference.ignorable);
                let is_open = is_wanted(object, path) && deployment.is_open(object, path);
                let Some(seat) = deployment.seat(&object.address.0).filter(|_| is_open) else { continue };

                let key = (seat.block.header, object.resource(), path);
                changes.entry(key).or_insert(Self { seat, path, ignorable, objects: Vec::new() }).objects.push(object);
            }
        }
        changes.into_values().collect()
    }

    pub fn found(&self) -> &'d Value {
        self.objects[0].found.at(self.path)
    }

    pub fn planned(&self) -> &'d Value {
        self.objects[0].planned.at(self.path)
    }

    pub fn spot(&self) -> Spot<'d> {
        match self.seat.is_remote {
            true => Spot::Absent(self.seat.block.header),
            false => Spot::find(self.seat.block, self.path).narrowed(),
        }
    }

    pub fn span(&self) -> Span {
        self.spot().span()
    }

    /// The path, and its instances where the block does not say it all.
    pub fn subject(&self) -> String {
        match &self.objects[..] {
            [only] if only.module().is_empty() && only.hop().key.is_none() => format!("`{}`", self.path),
            objects => format!("`{}` of {}", self.path, wording::objects(objects, 1)),
        }
    }

    pub fn rewrite(&self) -> Rewrite<'d> {
        Rewrite::new(self.seat.module, false)
    }

    /// Why no edit to the block can be right, whatever its instances.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if self.seat.is_remote {
            return Some("the resource is in a remote module".into());
        }

        let (argument, mirror) = MIRRORS.iter().find(|(_, mirror)| self.path.first_name() == Some(mirror))?;
        Some(format!("the provider fills in `{mirror}` from its own default `{argument}`").into())
    }

    /// For an edit that reaches every instance of the block.
    pub fn demand_all_instances(&self, deployment: &Deployment<'d>) -> Result<(), Obstacle> {
        let is_unanimous = deployment.siblings(self.objects[0]).len() == self.objects.len();
        if is_unanimous { Ok(()) } else { Err(Obstacle::InstancesDisagree) }
    }

    pub fn ignore(&self, deployment: &Deployment<'d>) -> Result<Rewrite<'d>, Obstacle> {
        self.obstacle().map_or(Ok(()), Err)?;
        self.demand_all_instances(deployment)?;

        let is_edit = |object: &Object, path| !deployment.request.is_after_apply && !object.undoes_drift(path);
        if self.objects.iter().any(|object| object.differences_at(self.ignorable).any(|path| is_edit(object, path))) {
            return Err(format!("ignoring `{}` would also hide an edit that is not applied yet", self.ignorable).into());
        }

        let mut rewrite = self.rewrite();
        rewrite.ignore_changes(self.seat.block, self.ignorable);
        Ok(rewrite)
    }

    /// Something that reads the value, and would get the one that was found in place of the planned one.
    pub fn reader(&self, deployment: &Deployment<'d>) -> Option<InstanceAddress> {
        deployment.side_effect(&Reading::keeping(&self.objects, self.path.first_name()?))
    }

    /// Says what any fix does to such a reader, and to other roots.
    pub fn with_side_effects(&self, deployment: &Deployment<'d>, found: Match) -> Match {
        let found = found.doubt_if(deployment.is_shared(self.span()), Doubt::OtherRoots);
        let Some(reader) = self.reader(deployment) else { return found };
        found
            .doubt(format!("`{reader}` reads the value, and is updated or replaced for the one that was found"))
            .effect(Effect::Replace)
    }

    pub fn report(&self, found: Match) -> PlanMatch<'d> {
        let change = (!self.seat.is_remote).then(|| self.path.clone());
        PlanMatch { change, ..PlanMatch::new(self.seat, found) }
    }
}
