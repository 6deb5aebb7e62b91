//! Crosses a `module` block: its instances, the arguments that go down, and the outputs that come up.

use std::collections::BTreeMap;
use std::path::Path;

use super::directory::{Declaration, Directory, Kind};
use super::evaluate::Scope;
use super::variables::is_sensitive;
use crate::module::Passed;
use crate::syntax::Step;
use crate::terraform::evaluate::{Binding, Bindings, Evaluator};
use crate::terraform::{Form, Marks, Summary};

/// A larger `count` is taken as one instance with an unknown index.
const MAX_COUNT: usize = 1000;

pub(super) enum Instances {
    Single,
    /// The `count` or `each` of every instance, under its key.
    Counted(Vec<Instance>),
    Keyed(Vec<Instance>),
    /// Any number of them, for which this one stands.
    Unknown(Instance),
    /// What decides whether there are any cannot be worked out.
    Unevaluated,
}

#[derive(Clone)]
pub(super) struct Instance {
    key: String,
    /// `count` or `each`, and its value.
    name: &'static str,
    value: Summary,
}

impl Instance {
    pub fn single() -> Self {
        Self { key: String::new(), name: "", value: Summary::unknown() }
    }

    fn counted(index: Summary) -> Self {
        let key = index.text().unwrap_or_default();
        Self { key, name: "count", value: Form::Map([("index".to_owned(), index)].into()).into() }
    }

    fn keyed(key: Summary, value: Summary) -> Self {
        let name = key.text().unwrap_or_default();
        let each = Form::Map([("key".to_owned(), key), ("value".to_owned(), value)].into());
        Self { key: name, name: "each", value: each.into() }
    }
}

impl Instances {
    pub fn all(&self) -> Vec<Instance> {
        match self {
            Self::Single | Self::Unevaluated => vec![Instance::single()],
            Self::Counted(all) | Self::Keyed(all) => all.clone(),
            Self::Unknown(any) => vec![any.clone()],
        }
    }
}

impl Scope<'_> {
    /// A number that is only assumed, as by a root's default, leaves no instance out.
    pub fn instances(&self, call: &Declaration<'_>) -> Instances {
        if let Some(count) = call.argument("count").map(|count| self.value(&count.value)) {
            let index = |index: usize| Instance::counted(Form::Number(index.to_string()).into());
            return match count.text().and_then(|count| count.parse().ok()) {
                Some(0) if !count.marks.has(Marks::ASSUMED) => Instances::Counted(Vec::new()),
                Some(count @ 1..=MAX_COUNT) => Instances::Counted((0..count).map(index).collect()),
                _ if count.marks.has(Marks::UNEVALUATED) => Instances::Unevaluated,
                _ => Instances::Unknown(Instance::counted(Summary::unknown())),
            };
        }

        let Some(collection) = call.argument("for_each").map(|each| self.value(&each.value)) else {
            let enabled = call.first().lifecycle("enabled").map(|enabled| self.value(&enabled.value));
            let is_off = enabled.is_some_and(|it| it.as_bool() == Some(false) && !it.marks.has(Marks::ASSUMED));
            return if is_off { Instances::Counted(Vec::new()) } else { Instances::Single };
        };

        let is_set = matches!(collection.form(), Form::List(_));
        let instance = |(key, item): (Summary, Summary)| Instance::keyed(if is_set { item.clone() } else { key }, item);
        match collection.items().filter(|items| !items.is_empty() || !collection.marks.has(Marks::ASSUMED)) {
            Some(items) => Instances::Keyed(items.into_iter().map(instance).collect()),
            None => {
                let item = Some(collection.any_item()).filter(|item| *item.form() != Form::Error);
                Instances::Unknown(Instance::keyed(Summary::unknown(), item.unwrap_or_else(Summary::unknown)))
            }
        }
    }

    /// What a variable of `child` holds in one instance of a call.
    pub fn pass(&self, call: &Declaration<'_>, instance: &Instance, child: &Directory, name: &str) -> Passed {
        let binding = Binding { name: instance.name, value: instance.value.clone(), outer: Bindings::default() };
        let argument = call.argument(name);
        let given = argument.map(|argument| self.evaluate(&argument.value, Bindings::of(&binding)));

        let mut value = Scope::new(self.reader, child, self.budget).receive(name, given);
        // Only the name is kept, because the rest of the argument may hold a secret.
        value.first_pass = value.first_pass.or(argument.map(|argument| self.directory.location(argument.name_span)));
        Passed { value, at: argument.map(|argument| self.directory.location(argument.span())) }
    }

    /// `module.NAME`, with only the output that `steps` pick, if they do.
    pub fn call(&self, name: &str, steps: &[Step]) -> Summary {
        let Some(call) = self.declaration(Kind::Call, name) else { return Summary::unknown() };
        let is_repeated = call.argument("count").or(call.argument("for_each")).is_some();
        self.outputs(name, steps.get(usize::from(is_repeated)).and_then(Step::name))
    }

    /// The value of a call, with one of its outputs or all.
    pub fn outputs(&self, name: &str, only: Option<&str>) -> Summary {
        self.remembered(format!("module.{name}.{}", only.unwrap_or("*")), || {
            let target = self.directory.target_of(self.reader.files, name);
            match (self.declaration(Kind::Call, name), target) {
                (Some(call), Some(target)) => self.outputs_of_call(&call, target, only),
                _ => Summary::unknown(),
            }
        })
    }

    fn outputs_of_call(&self, call: &Declaration<'_>, target: &Path, only: Option<&str>) -> Summary {
        let child = self.reader.directory(target);
        let of = |instance: &Instance, is_one: bool| {
            let name = call.first().name();
            let variable = |variable: &str| {
                let key = format!("module.{name}[{:?}] {variable}", instance.key);
                let pass = || self.pass(call, instance, &child, variable).value;
                if is_one { self.remembered(key, pass) } else { pass() }
            };

            let identity =
                self.identity.as_ref().filter(|_| is_one).map(|own| format!("{own} {name}[{}]", instance.key));
            Scope::new(self.reader, &child, self.budget).with_variables(&variable, identity).own_outputs(only)
        };

        match self.instances(call) {
            Instances::Unevaluated => Summary::unknown(),
            Instances::Single => of(&Instance::single(), true),
            Instances::Counted(all) => Form::List(all.iter().map(|instance| of(instance, true)).collect()).into(),
            Instances::Keyed(all) if all.iter().all(|instance| !instance.key.is_empty()) => {
                let marks = all.iter().fold(Marks::default(), |marks, it| marks.and(it.value.attribute("key").marks));
                Summary::from(Form::Map(all.iter().map(|it| (it.key.clone(), of(it, true))).collect())).marked(marks)
            }
            several => Summary::many(Summary::one_of(several.all().iter().map(|instance| of(instance, false)))),
        }
    }

    fn own_outputs(&self, only: Option<&str>) -> Summary {
        let mut names: Vec<&str> = match only {
            Some(name) => vec![name],
            None => self.directory.names(Kind::Output).map(String::as_str).collect(),
        };
        // The budget may end among them, and must always end at the same one.
        names.sort_unstable();

        let outputs: BTreeMap<String, Summary> =
            names.into_iter().map(|name| (name.to_owned(), self.output(name))).collect();
        Form::Map(outputs).into()
    }

    fn output(&self, name: &str) -> Summary {
        let Some(output) = self.declaration(Kind::Output, name) else { return Summary::unknown() };
        let value = output.argument("value").map(|value| self.value(&value.value));
        let value = value.filter(|value| *value.form() != Form::Error).unwrap_or_else(Summary::unknown);
        if is_sensitive(&output) { value.marked(Marks::SECRET) } else { value }
    }
}
