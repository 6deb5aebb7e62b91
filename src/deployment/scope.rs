//! What the names in one instance of a module stand for, given the plan's variables and objects.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Deployment, exact};
use crate::base::source::{Location, Span};
use crate::module::Module;
use crate::plan::{Action, Object, Value, composed};
use crate::syntax::{Block, Expr, Step, StepKind};
use crate::terraform::evaluate::{Binding, Bindings, Effort, Evaluator};
use crate::terraform::{Address, AddressKind, Form, Hop, InstanceAddress, InstanceKey, Summary, conform, functions};

/// An edit that is only tried. With a key it sets that item of the object, or removes it for a null.
#[derive(Clone, PartialEq)]
pub(crate) struct Supposed {
    pub key: Option<String>,
    pub value: Value,
}

/// One way to read the source, and the values that follow from it.
#[derive(Default)]
pub(crate) struct Reading<'d> {
    pub(super) edits: HashMap<Span, Supposed>,
    /// For an object that is to be created, the one that exists in its place.
    partners: HashMap<&'d InstanceAddress, &'d Object>,
    /// The objects that keep an attribute as it was found, with its name.
    pub(super) kept: HashMap<&'d InstanceAddress, &'d str>,
    known: RefCell<HashMap<(Vec<Hop>, String), Summary>>,
    effort: Effort,
}

impl<'d> Reading<'d> {
    pub fn with_edits(edits: HashMap<Span, Supposed>) -> Self {
        Self { edits, ..Self::default() }
    }

    pub fn keeping(objects: &[&'d Object], attribute: &'d str) -> Self {
        Self { kept: objects.iter().map(|object| (&object.address, attribute)).collect(), ..Self::default() }
    }

    pub fn with_partners(partners: HashMap<&'d InstanceAddress, &'d Object>) -> Self {
        Self { partners, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a, 'd> {
    deployment: &'a Deployment<'d>,
    reading: &'a Reading<'d>,
    instance: &'a [Hop],
    /// `None` for a remote one, in which everything is unknown.
    module: Option<&'d Module<'d>>,
}

impl<'d> Deployment<'d> {
    pub fn scope<'a>(&'a self, instance: &'a [Hop]) -> Scope<'a, 'd> {
        self.scope_under(&self.reading, instance)
    }

    pub fn scope_under<'a>(&'a self, reading: &'a Reading<'d>, instance: &'a [Hop]) -> Scope<'a, 'd> {
        Scope { deployment: self, reading, instance, module: self.home(instance).map(|home| home.module) }
    }
}

impl<'d> Scope<'_, 'd> {
    /// An expression in the instance of `block` that has this key.
    pub fn argument(&self, block: &Block, key: Option<&InstanceKey>, expr: &Expr) -> Summary {
        self.reading.effort.renew();
        self.in_block(block, key, expr)
    }

    fn in_block(&self, block: &Block, key: Option<&InstanceKey>, expr: &Expr) -> Summary {
        let (name, items) = match key {
            None => return self.value(expr),
            Some(InstanceKey::Index(index)) => ("count", vec![("index", Form::Number(index.to_string()).into())]),
            Some(InstanceKey::Name(name)) => {
                let (collection, key) = (self.repetition(block), Summary::string(name));
                let is_set = matches!(collection.form(), Form::List(_));
                ("each", vec![("value", if is_set { key.clone() } else { collection.select(&key) }), ("key", key)])
            }
        };

        let value = Form::Map(items.into_iter().map(|(name, item)| (name.to_owned(), item)).collect()).into();
        self.evaluate(expr, Bindings::of(&Binding { name, value, outer: Bindings::default() }))
    }

    fn repetition(&self, block: &Block) -> Summary {
        let Some(repetition) = block.repetition() else { return Summary::unknown() };
        self.remembered(format!("repetition of {}", block.address()), || self.value(&repetition.value))
    }

    /// The keys that the source gives a repeated block.
    pub fn keys(&self, block: &Block) -> Option<BTreeSet<InstanceKey>> {
        /// Terraform has no such limit, but a plan of that many is past ours.
        const MAX_COUNT: usize = 1_000_000;

        match (block.repetition()?.name.as_str(), self.repetition(block).form()) {
            ("count", Form::Number(count) | Form::String(count)) => {
                Some((0..count.parse().ok().filter(|count| *count < MAX_COUNT)?).map(InstanceKey::Index).collect())
            }
            ("for_each", Form::Map(items)) => Some(items.keys().map(|key| InstanceKey::Name(composed(key))).collect()),
            ("for_each", Form::List(items)) => {
                items.iter().map(|item| Some(InstanceKey::Name(composed(&item.text()?)))).collect()
            }
            _ => None,
        }
    }

    /// The addresses of a block's instances. Where neither the source nor the plan has keys, one stands for all.
    pub fn instances_of(&self, address: &Address) -> Vec<Vec<Hop>> {
        let keys = self.block(address).and_then(|block| self.keys(block));
        let keys: BTreeSet<Option<InstanceKey>> = match keys {
            Some(keys) => keys.into_iter().map(Some).collect(),
            None => {
                let planned = self.objects(address).map(|object| object.address.0[self.instance.len()].key.clone());
                Some(planned.collect::<BTreeSet<_>>()).filter(|keys| !keys.is_empty()).unwrap_or([None].into())
            }
        };
        keys.into_iter().map(|key| self.below(address, key)).collect()
    }

    fn below(&self, address: &Address, key: Option<InstanceKey>) -> Vec<Hop> {
        [self.instance, &[Hop { address: address.clone(), key }]].concat()
    }

    fn objects(&self, address: &Address) -> impl Iterator<Item = &'d Object> + use<'d> {
        self.deployment.plan.within(&self.below(address, None)).iter().filter(|object| !object.is_deleted())
    }

    /// `None` also when an override file changes it.
    pub(super) fn block(&self, address: &Address) -> Option<&'d Block> {
        let module = self.module?;
        module.declaration(address).filter(|block| module.overrides_of(block).is_some_and(<[_]>::is_empty))
    }

    /// What refers to itself is unknown.
    fn remembered(&self, name: String, make: impl FnOnce() -> Summary) -> Summary {
        let key = (self.instance.to_vec(), name);
        if let Some(known) = self.reading.known.borrow().get(&key) {
            return known.clone();
        }

        self.reading.known.borrow_mut().insert(key.clone(), Summary::unknown());
        let value = make();
        self.reading.known.borrow_mut().insert(key, value.clone());
        value
    }

    pub(super) fn variable(&self, address: &Address) -> Option<Summary> {
        let declaration = self.block(address)?;
        let given = match self.instance.split_last() {
            None => Some(self.deployment.plan.variables.get(&address.name)?.summary()),
            Some((hop, parent)) => {
                let caller = self.deployment.scope_under(self.reading, parent);
                let call = caller.block(&hop.address)?;
                call.body.value(&address.name).map(|value| caller.in_block(call, hop.key.as_ref(), value))
            }
        };
        Some(conform::receive(self, |name| declaration.body.value(name), given))
    }

    /// A resource or a call, with only the instance and the attribute that the steps pick.
    fn object(&self, address: &Address, steps: &[Step], bindings: Bindings<'_>) -> Option<Summary> {
        let repetition = self.block(address)?.repetition();
        let attribute = steps.get(repetition.iter().len()).and_then(Step::name);
        let Some(repetition) = repetition else {
            return Some(self.follow(self.attributes(&self.below(address, None), attribute)?, steps, bindings));
        };

        let is_counted = repetition.name == "count";
        if let Some(StepKind::Index(key)) = steps.first().map(|step| &step.kind) {
            let key = self.evaluate(key, bindings).text()?;
            let key = if is_counted { InstanceKey::Index(key.parse().ok()?) } else { InstanceKey::Name(key) };
            return Some(self.follow(
                self.attributes(&self.below(address, Some(key)), attribute)?,
                &steps[1..],
                bindings,
            ));
        }

        let all = || self.all_instances(address, attribute, is_counted).unwrap_or_else(Summary::unknown);
        Some(self.follow(self.remembered(format!("{address}[*].{}", attribute.unwrap_or("*")), all), steps, bindings))
    }

    fn all_instances(&self, address: &Address, attribute: Option<&str>, is_counted: bool) -> Option<Summary> {
        let (mut list, mut map) = (Vec::new(), BTreeMap::new());
        for instance in self.instances_of(address) {
            let value = self.attributes(&instance, attribute)?;
            match instance.last()?.key.clone()? {
                InstanceKey::Index(_) => list.push(value),
                InstanceKey::Name(name) => _ = map.insert(name, value),
            }
        }
        Some(if is_counted { Form::List(list) } else { Form::Map(map) }.into())
    }

    fn attributes(&self, address: &[Hop], only: Option<&str>) -> Option<Summary> {
        if address.last()?.is_call() {
            return self.deployment.scope_under(self.reading, address).outputs(only);
        }

        let object =
            self.deployment.plan.object(address).filter(|it| !it.is_deleted() && it.action != Action::Other)?;
        let partner = self.reading.partners.get(&object.address);
        let wanted = object.planned.entries().filter(|(name, _)| only.is_none_or(|only| only == *name));
        let items = wanted.map(|(name, planned)| {
            let value = partner.filter(|_| planned.has_unknown()).map_or(planned, |partner| partner.found.get(name));
            let is_kept = self.reading.kept.get(&object.address) == Some(&name.as_str());
            (name.clone(), if is_kept { object.found.get(name) } else { value }.summary())
        });
        Some(Form::Map(items.collect()).into())
    }

    fn outputs(&self, only: Option<&str>) -> Option<Summary> {
        let outputs = self.module?.blocks("output");
        let wanted = outputs.all.iter().filter(|output| only.is_none_or(|only| only == output.name()));
        let items = wanted.map(|output| {
            let expr = self.block(&output.address()).and_then(|output| output.body.value("value"));
            let value = || expr.map_or_else(Summary::unknown, |expr| self.value(expr));
            (output.name().to_owned(), self.remembered(output.address().to_string(), value))
        });
        Some(Form::Map(items.collect()).into())
    }
}

impl Evaluator for Scope<'_, '_> {
    fn effort(&self) -> &Effort {
        &self.reading.effort
    }

    fn location(&self, span: Span) -> Location {
        self.deployment.homes[0].module.location(span)
    }

    fn reference(&self, expr: &Expr, _: &str, _: &[Step], bindings: Bindings<'_>) -> Summary {
        let Some((address, steps)) = Address::of_reference(expr) else { return Summary::unknown() };
        let named = || match address.kind {
            AddressKind::Local => Some(self.value(self.module?.local(&address.name)?)),
            AddressKind::Variable => self.variable(&address),
            _ => None,
        };

        if address.is_object() {
            return self.object(&address, steps, bindings).unwrap_or_else(Summary::unknown);
        }
        self.follow(self.remembered(address.to_string(), || named().unwrap_or_else(Summary::unknown)), steps, bindings)
    }

    fn function(&self, name: &str, arguments: &[Summary]) -> Summary {
        exact::call(name, arguments).map_or_else(|| functions::call(name, arguments), |value| value.summary())
    }

    fn adjust(&self, expr: &Expr, mut value: Summary) -> Summary {
        if let Some(Supposed { key, value: new }) = self.reading.edits.get(&expr.span) {
            value = match (key, value.form()) {
                (None, _) => new.summary(),
                (Some(key), Form::Map(items)) => {
                    let mut items = items.clone();
                    items.remove(key);
                    items.extend((*new != Value::Null).then(|| (key.clone(), new.summary())));
                    Form::Map(items).into()
                }
                _ => Summary::unknown(),
            };
        }

        // These say what an item may be, which is no proof of what it is.
        if matches!(value.form(), Form::Many(_) | Form::OneOf(_)) { Summary::unknown() } else { value }
    }
}
