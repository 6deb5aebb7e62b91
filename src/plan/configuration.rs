//! What a plan records of the source. It has no locals, `lifecycle`, `dynamic` blocks or positions.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::Value as Json;

use super::secrets::Collected;
use super::{Mask, Secrets, Value};
use crate::terraform::{Address, AddressKind, AttrPath};

const CONSTANT: &str = "constant_value";
const REFERENCES: &str = "references";

/// One module.
#[derive(Default)]
pub(crate) struct Configuration {
    /// Its resources, data sources and calls.
    pub blocks: BTreeMap<Address, Declared>,
    pub outputs: BTreeMap<String, Expression>,
    /// Of its variables.
    pub defaults: BTreeMap<String, Value>,
}

pub(crate) struct Declared {
    /// With `count`, `for_each` and `depends_on`, and a call's `source` and `version`.
    pub arguments: Arguments,
    pub called: Option<Configuration>,
}

pub(crate) type Arguments = BTreeMap<String, Argument>;

pub(crate) enum Argument {
    Expression(Expression),
    Blocks(Vec<Arguments>),
}

/// A function call without references has neither.
#[derive(Default)]
pub(crate) struct Expression {
    pub constant: Option<Value>,
    /// Each up to its first computed step, and the starts of those too.
    pub references: Vec<AttrPath>,
}

impl Configuration {
    pub(super) fn read(module: &Json, secrets: &Secrets) -> Self {
        let resources = items(&module["resources"]).par_iter().filter_map(|resource| {
            let kind = match resource["mode"].as_str()? {
                "managed" => AddressKind::Resource,
                "data" => AddressKind::Data,
                _ => return None,
            };
            let address = Address::new(kind, resource["type"].as_str()?, resource["name"].as_str()?);
            Some((address, Declared { arguments: top_level(resource, secrets), called: None }))
        });
        let mut blocks: BTreeMap<Address, Declared> = resources.collect();

        for (name, call) in entries(&module["module_calls"]) {
            let mut arguments = top_level(call, secrets);
            for (argument, field) in [("source", "source"), ("version", "version_constraint")] {
                let Some(text) = call[field].as_str().filter(|text| !text.is_empty()) else { continue };
                let constant = Some(Value::String(text.to_owned()));
                arguments
                    .insert(argument.to_owned(), Argument::Expression(Expression { constant, references: Vec::new() }));
            }
            let called = Some(Self::read(&call["module"], secrets));
            blocks.insert(Address::new(AddressKind::Module, "module", name), Declared { arguments, called });
        }

        let outputs =
            entries(&module["outputs"]).map(|(name, it)| (name.clone(), expression(&it["expression"], secrets)));
        let defaults =
            entries(&module["variables"]).map(|(name, it)| (name.clone(), constant(&it["default"], secrets)));
        Self { blocks, outputs: outputs.collect(), defaults: defaults.collect() }
    }
}

impl Declared {
    /// A call's `source`, if it is a path.
    pub fn local_source(&self) -> Option<String> {
        let Argument::Expression(source) = self.arguments.get("source")? else { return None };
        let path = source.constant.as_ref()?.text()?.replace('\\', "/");
        matches!(path.split('/').next(), Some("." | "..")).then_some(path)
    }

    pub fn references(&self, argument: &str) -> Vec<&AttrPath> {
        self.arguments.get(argument).map(Argument::references).unwrap_or_default()
    }
}

impl Argument {
    /// Those of nested blocks too.
    pub fn references(&self) -> Vec<&AttrPath> {
        match self {
            Self::Expression(expression) => expression.references.iter().collect(),
            Self::Blocks(blocks) => blocks.iter().flat_map(BTreeMap::values).flat_map(Self::references).collect(),
        }
    }
}

/// What tells the configurations of one provider apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aliases {
    Regions,
    /// Such as accounts or clusters.
    Other,
}

pub(super) fn aliased(configurations: &Json) -> BTreeMap<String, Aliases> {
    let (mut first, mut aliased) = (BTreeMap::new(), BTreeMap::new());
    for (_, configuration) in entries(configurations) {
        let Some(provider) = configuration["full_name"].as_str() else { continue };
        let arguments = entries(&configuration["expressions"]).filter(|(name, _)| *name != "default_tags");
        let (region, others): (Vec<_>, Vec<_>) = arguments.partition(|(name, _)| *name == "region");
        // A module that only requires the provider is listed too.
        if region.is_empty()
            && others.is_empty()
            && configuration["alias"].is_null()
            && !configuration["module_address"].is_null()
        {
            continue;
        }

        match first.get(provider) {
            None => _ = first.insert(provider, (region, others)),
            Some((_, known)) if *known != others => _ = aliased.insert(provider.to_owned(), Aliases::Other),
            Some((known, _)) if *known != region => _ = aliased.entry(provider.to_owned()).or_insert(Aliases::Regions),
            Some(_) => {}
        }
    }
    aliased
}

/// The constants that sensitive variables and outputs get. `arguments` are those of the call.
pub(super) fn collect_secrets(module: &Json, arguments: &Json, into: &mut Collected) {
    for (name, variable) in entries(&module["variables"]) {
        let sensitive = Mask::read(&variable["sensitive"]);
        into.add(&variable["default"], &sensitive);
        into.add(&arguments[name][CONSTANT], &sensitive);
    }
    for (_, output) in entries(&module["outputs"]) {
        into.add(&output["expression"][CONSTANT], &Mask::read(&output["sensitive"]));
    }
    entries(&module["module_calls"]).for_each(|(_, call)| collect_secrets(&call["module"], &call["expressions"], into));
}

fn entries(json: &Json) -> impl Iterator<Item = (&String, &Json)> {
    json.as_object().into_iter().flatten()
}

fn items(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn top_level(block: &Json, secrets: &Secrets) -> Arguments {
    let mut arguments = arguments(&block["expressions"], secrets);
    for (name, field) in [("count", "count_expression"), ("for_each", "for_each_expression")] {
        arguments.extend(block.get(field).map(|it| (name.to_owned(), Argument::Expression(expression(it, secrets)))));
    }

    let awaited = Expression { constant: None, references: references(&block["depends_on"]) };
    if !awaited.references.is_empty() {
        arguments.insert("depends_on".to_owned(), Argument::Expression(awaited));
    }
    arguments
}

fn arguments(expressions: &Json, secrets: &Secrets) -> Arguments {
    let argument = |json: &Json| match json {
        Json::Array(blocks) => Argument::Blocks(blocks.iter().map(|block| arguments(block, secrets)).collect()),
        _ if entries(json).all(|(key, _)| key == CONSTANT || key == REFERENCES) => {
            Argument::Expression(expression(json, secrets))
        }
        block => Argument::Blocks(vec![arguments(block, secrets)]),
    };
    entries(expressions).map(|(name, json)| (name.clone(), argument(json))).collect()
}

fn expression(json: &Json, secrets: &Secrets) -> Expression {
    let constant = json.get(CONSTANT).map(|value| constant(value, secrets));
    Expression { constant, references: references(&json[REFERENCES]) }
}

fn constant(json: &Json, secrets: &Secrets) -> Value {
    Value::read(json.clone(), &Json::Null, &Mask::None, secrets)
}

fn references(list: &Json) -> Vec<AttrPath> {
    items(list).iter().filter_map(|text| text.as_str()?.parse().ok()).collect()
}
