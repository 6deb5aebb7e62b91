//! The resources and data sources that an argument reads, through locals, variables and outputs.

use std::collections::{BTreeSet, HashSet};

use super::{Deployment, Spot};
use crate::plan::Object;
use crate::syntax::{Block, Expr, Step};
use crate::terraform::{Address, AddressKind, AttrPath, Hop};

/// Something that is named in an instance of a module. For a call, perhaps with the output that is picked.
type Name = (Address, Option<String>);

impl<'d> Deployment<'d> {
    /// The objects of every block that a path of this object reads. The empty path is all its arguments.
    pub fn sources(&self, object: &Object, path: &AttrPath) -> impl Iterator<Item = &'d Object> + use<'d> {
        let (mut blocks, mut seen) = (BTreeSet::new(), HashSet::new());
        let mut pending = vec![(object.module().to_vec(), self.names_at(&object.address.0, path))];

        while let Some((instance, names)) = pending.pop() {
            for (address, output) in names.into_iter().filter(|name| seen.insert((instance.clone(), name.clone()))) {
                let here = [&instance[..], &[Hop::whole(&address)]].concat();
                match (address.kind, self.home(&instance)) {
                    (AddressKind::Resource | AddressKind::Data, _) => _ = blocks.insert(here),
                    (AddressKind::Variable, _) if !instance.is_empty() => {
                        let caller = instance[..instance.len() - 1].to_vec();
                        pending.push((caller, self.names_at(&instance, &AttrPath::named(&address.name))));
                    }
                    (AddressKind::Module, _) => {
                        for child in self.scope(&instance).instances_of(&address) {
                            let names = self.names_in_outputs(&child, output.as_deref());
                            pending.push((child, names));
                        }
                    }
                    (AddressKind::Local, Some(home)) => {
                        pending.push((instance.clone(), names_in(home.module.local(&address.name))));
                    }
                    // The plan does not say what a remote module's local reads. Its data sources are the likely ones.
                    (AddressKind::Local, None) => {
                        let declared = self.configuration(&instance).into_iter().flat_map(|it| it.blocks.keys());
                        let data = declared.filter(|it| it.kind == AddressKind::Data).map(|it| (it.clone(), None));
                        pending.push((instance.clone(), data.collect()));
                    }
                    _ => {}
                }
            }
        }

        let plan = self.plan;
        blocks.into_iter().flat_map(move |block| plan.within(&block))
    }

    /// Those at a path of a resource or a call, and those that its `each` stands for.
    fn names_at(&self, address: &[Hop], path: &AttrPath) -> Vec<Name> {
        let mut names = self.names_written_at(address, path);
        if names.iter().any(|(name, _)| name.type_name == "each") {
            names.extend(self.names_written_at(address, &"for_each".into()));
        }
        names
    }

    fn names_written_at(&self, address: &[Hop], path: &AttrPath) -> Vec<Name> {
        let Some(seat) = self.seat(address).filter(|seat| !seat.is_remote) else {
            let arguments = self.declared(address).into_iter().flat_map(|declared| &declared.arguments);
            let wanted = arguments.filter(|(name, _)| path.first_name().is_none_or(|first| first == *name));
            return wanted.flat_map(|(_, argument)| argument.references()).filter_map(recorded_name).collect();
        };

        let within = |block: &'d Block| block.body.expressions();
        match Spot::find(seat.block, path).narrowed() {
            _ if path.is_empty() => names_in(seat.block.evaluated()),
            Spot::Argument { attribute, .. } => names_in([&attribute.value]),
            Spot::Blocks { blocks, .. } => names_in(blocks.into_iter().flat_map(within)),
            Spot::Dynamic(header) => names_in(seat.block.body.block_around(header).into_iter().flat_map(within)),
            Spot::Absent(_) => Vec::new(),
        }
    }

    fn names_in_outputs(&self, instance: &[Hop], only: Option<&str>) -> Vec<Name> {
        let is_wanted = |name: &str| only.is_none_or(|only| only == name);
        let Some(home) = self.home(instance) else {
            let outputs = self.configuration(instance).into_iter().flat_map(|it| &it.outputs);
            let references = outputs.filter(|(name, _)| is_wanted(name)).flat_map(|(_, it)| &it.references);
            return references.filter_map(recorded_name).collect();
        };

        let outputs = home.module.blocks("output");
        names_in(outputs.all.iter().filter(|it| is_wanted(it.name())).filter_map(|it| it.body.value("value")))
    }
}

fn names_in<'e>(exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Name> {
    let references = exprs.into_iter().flat_map(Expr::descendants).filter_map(Address::of_reference);
    references.map(|(address, steps)| (address, steps.iter().find_map(Step::name).map(str::to_owned))).collect()
}

fn recorded_name(reference: &AttrPath) -> Option<Name> {
    let (kind, type_name, name, output) = match reference.names().collect::<Vec<_>>()[..] {
        ["data", type_name, name, ..] => (AddressKind::Data, type_name, name, None),
        ["module", name, .., output] => (AddressKind::Module, "module", name, Some(output.to_owned())),
        ["module", _] => return None,
        ["var", name, ..] => (AddressKind::Variable, "var", name, None),
        ["local", name, ..] => (AddressKind::Local, "local", name, None),
        [type_name, name, ..] => (AddressKind::Resource, type_name, name, None),
        _ => return None,
    };
    Some((Address::new(kind, type_name, name), output))
}
