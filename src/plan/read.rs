//! Reads a plan in two steps: first its secrets, and then its values without them.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value as Json;

use super::format::{self, Change, Document, Entry, Raw, StateModule, StateResource};
use super::secrets::Collected;
use super::{Action, Configuration, Mask, Object, Plan, Secrets, Value, configuration, difference};
use crate::base::source::Problem;
use crate::terraform::{AddressKind, AttrPath, Hop, InstanceAddress, Segment};

const ON_PURPOSE: [&str; 3] = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];

/// The message of a refusal.
type Read<T> = Result<T, String>;

impl Plan {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let plan = format::parse(bytes).and_then(|document| Self::of_document(path, &document));
        plan.map_err(|message| Problem::new(path, message))
    }

    fn of_document(path: &Path, document: &Document<'_>) -> Read<Self> {
        let drift: HashMap<&str, &Change<'_>> =
            current(&document.resource_drift).map(|entry| (&*entry.address, &entry.change)).collect();
        let entries: Vec<&Entry<'_>> = current(document.resource_changes.as_deref().unwrap_or_default()).collect();
        let mut stored = Vec::new();
        stored_resources(&document.prior_state.values.root_module, &mut stored);
        let secrets = secrets(document, &drift, &stored)?;

        let read = |entry: &&Entry<'_>| object(entry, drift.get(&*entry.address).copied(), &secrets);
        let mut objects: Vec<Object> = entries.par_iter().map(read).collect::<Read<_>>()?;

        // `-target` leaves instances out, and a fix must not take those for absent.
        let planned: HashSet<&str> = entries.iter().map(|entry| &*entry.address).collect();
        for resource in stored.iter().filter(|it| it.mode == "managed" && !planned.contains(&*it.address)) {
            objects.push(object(&Entry { address: resource.address.clone(), ..Entry::default() }, None, &secrets)?);
        }
        objects.retain(|object| object.resource().kind != AddressKind::Ephemeral);
        objects.par_sort_by(|a, b| a.address.cmp(&b.address));
        objects.dedup_by(|a, b| a.address == b.address);

        let root = &document.configuration["root_module"];
        let variables = document.variables.iter().map(|(name, variable)| {
            let sensitive = Mask::read(&root["variables"][name]["sensitive"]);
            (name.clone(), Value::read(variable["value"].clone(), &Json::Null, &sensitive, &secrets))
        });
        Ok(Self {
            path: path.to_owned(),
            terraform_version: document.terraform_version.parse().ok(),
            configuration: Configuration::read(root, &secrets),
            variables: variables.collect(),
            aliased: configuration::aliased(&document.configuration["provider_config"]),
            is_refresh_only: document.resource_changes.is_none() && !drift.is_empty(),
            objects,
            secrets,
        })
    }
}

/// A deposed object is what a failed replacement left behind.
fn current<'e, 'a>(entries: &'e [Entry<'a>]) -> impl Iterator<Item = &'e Entry<'a>> {
    entries.iter().filter(|entry| entry.deposed.is_none())
}

fn stored_resources<'s, 'a>(module: &'s StateModule<'a>, into: &mut Vec<&'s StateResource<'a>>) {
    into.extend(&module.resources);
    module.child_modules.iter().for_each(|child| stored_resources(child, into));
}

fn json(raw: Raw<'_>) -> Read<Json> {
    serde_json::from_str(raw.map_or("null", |raw| raw.get())).map_err(|error| format::damaged(&error))
}

fn mask(raw: Raw<'_>) -> Read<Mask> {
    Ok(Mask::read(&json(raw.filter(|raw| raw.get().contains("true")))?))
}

/// What is sensitive before or after, in the change or in its drift, is so in all of them.
fn sensitive(change: &Change<'_>, drift: Option<&Change<'_>>) -> Read<Mask> {
    let mut masks = [change].into_iter().chain(drift).flat_map(|it| [it.before_sensitive, it.after_sensitive]);
    masks.try_fold(Mask::None, |all, raw| Ok(all.and(mask(raw)?)))
}

fn secrets(
    document: &Document<'_>,
    drift: &HashMap<&str, &Change<'_>>,
    stored: &[&StateResource<'_>],
) -> Read<Secrets> {
    let mut collected = Collected::default();
    let mut add = |raw: Raw<'_>, mask: &Mask| -> Read<()> {
        collected.add(&json(raw.filter(|_| *mask != Mask::None))?, mask);
        Ok(())
    };

    let entries = document.resource_changes.iter().flatten().chain(&document.resource_drift);
    let changes = entries.map(|entry| (&entry.change, drift.get(&*entry.address).copied()));
    for (change, drift) in changes.chain(document.output_changes.values().map(|change| (change, None))) {
        let mask = sensitive(change, drift)?;
        [change.before, change.after, drift.and_then(|it| it.before)]
            .into_iter()
            .try_for_each(|raw| add(raw, &mask))?;
    }
    stored.iter().try_for_each(|resource| add(resource.values, &mask(resource.sensitive_values)?))?;

    for output in document.prior_state.values.outputs.values() {
        collected.add(&output["value"], &Mask::read(&output["sensitive"]));
    }
    let root = &document.configuration["root_module"];
    for (name, variable) in &document.variables {
        collected.add(&variable["value"], &Mask::read(&root["variables"][name]["sensitive"]));
    }
    configuration::collect_secrets(root, &Json::Null, &mut collected);

    Secrets::new(collected).ok_or_else(|| "the plan has too many sensitive values to search for".to_owned())
}

fn object(entry: &Entry<'_>, drift: Option<&Change<'_>>, secrets: &Secrets) -> Read<Object> {
    let address = InstanceAddress::parse(&entry.address).filter(|it| !it.0.last().is_none_or(Hop::is_call));
    let address =
        address.ok_or("the plan has a resource whose address cannot be read; run `terraform show -json` again")?;

    let change = &entry.change;
    let sensitive = sensitive(change, drift)?;
    let value = |raw, unknown| Read::Ok(Value::read(json(raw)?, &json(unknown)?, &sensitive, secrets));
    let mut object = Object {
        address,
        provider: entry.provider_name.clone(),
        action: action(entry, drift),
        applied: drift.map(|drift| value(drift.before, None)).transpose()?,
        found: value(change.before, None)?,
        planned: value(change.after, change.after_unknown)?,
        differences: Vec::new(),
    };

    if !secrets.is_empty() {
        conceal_counterparts(&mut object);
    }

    let replace_paths: Vec<AttrPath> = change.replace_paths.iter().map(|steps| path(steps)).collect();
    object.differences = difference::all(&object, &replace_paths);
    Ok(object)
}

fn conceal_counterparts(Object { applied, found, planned, .. }: &mut Object) {
    applied.iter().for_each(|applied| found.conceal_like(applied));
    found.conceal_like(planned);
    planned.conceal_like(found);
    applied.iter_mut().for_each(|applied| applied.conceal_like(found));
}

fn action(entry: &Entry<'_>, drift: Option<&Change<'_>>) -> Action {
    let actions: Vec<&str> = entry.change.actions.iter().map(String::as_str).collect();
    match (actions.as_slice(), &*entry.action_reason) {
        (["no-op"], _) => Action::Keep,
        (["create"], _) if drift.is_some() => Action::Restore,
        (["create"], _) => Action::Create,
        (["update"], _) => Action::Update,
        (["delete"], _) => Action::Delete,
        (["read"], reason) => Action::Read { awaits_dependency: reason == "read_because_dependency_pending" },
        (["delete", "create"] | ["create", "delete"], reason) if ON_PURPOSE.contains(&reason) => Action::Renew,
        (["delete", "create"] | ["create", "delete"], _) => Action::Replace,
        _ => Action::Other,
    }
}

/// It ends at an item of a set, which the plan spells by its whole value.
fn path(steps: &[Json]) -> AttrPath {
    let segment = |step: &Json| match step {
        Json::String(name) => Some(Segment::Name(name.clone())),
        _ => Some(Segment::Index(step.as_u64()? as usize)),
    };
    steps.iter().map_while(segment).collect()
}
