//! The fields of `show -json` that tfmend reads, and what to say about a file that is something else.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::base::source::BYTE_ORDER_MARK;

pub(crate) const MAX_PLAN_BYTES: usize = 512 << 20;

pub(crate) const TOO_LARGE: &str = "the plan is larger than the limit of 512 MiB";

const COMMANDS: &str = "run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json`";

/// Left as text until the secrets are known.
pub(super) type Raw<'a> = Option<&'a RawValue>;

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Document<'a> {
    format_version: Option<String>,
    pub terraform_version: String,
    errored: bool,
    planned_values: Option<IgnoredAny>,
    pub variables: BTreeMap<String, Json>,
    pub resource_changes: Option<Vec<Entry<'a>>>,
    pub resource_drift: Vec<Entry<'a>>,
    pub output_changes: BTreeMap<String, Change<'a>>,
    pub prior_state: State<'a>,
    pub configuration: Json,
    /// Only in a state file.
    lineage: Option<IgnoredAny>,
    /// Only in a log.
    #[serde(rename = "@level")]
    level: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Entry<'a> {
    pub address: String,
    pub deposed: Option<IgnoredAny>,
    pub provider_name: String,
    pub action_reason: String,
    pub change: Change<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Change<'a> {
    pub actions: Vec<String>,
    pub before: Raw<'a>,
    pub after: Raw<'a>,
    pub after_unknown: Raw<'a>,
    pub before_sensitive: Raw<'a>,
    pub after_sensitive: Raw<'a>,
    pub replace_paths: Vec<Vec<Json>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct State<'a> {
    pub values: StateValues<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct StateValues<'a> {
    pub outputs: BTreeMap<String, Json>,
    pub root_module: StateModule<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct StateModule<'a> {
    pub resources: Vec<StateResource<'a>>,
    pub child_modules: Vec<StateModule<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct StateResource<'a> {
    pub address: String,
    pub mode: String,
    pub values: Raw<'a>,
    pub sensitive_values: Raw<'a>,
}

/// An error never quotes the input, which may hold secrets.
pub(super) fn parse(bytes: &[u8]) -> Result<Document<'_>, String> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
    match bytes.trim_ascii_start() {
        _ if bytes.len() > MAX_PLAN_BYTES => return Err(TOO_LARGE.to_owned()),
        [] => return Err(format!("the plan is empty; {COMMANDS}")),
        [b'P', b'K', ..] => {
            return Err("this is a binary plan; run `terraform show -json` on it, and pass the output".to_owned());
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            return Err("the plan is in UTF-16, as PowerShell's `>` writes it; save it as UTF-8".to_owned());
        }
        [b'{', ..] => {}
        _ => return Err(format!("this is not JSON; {COMMANDS}")),
    }

    let mut stream = serde_json::Deserializer::from_slice(bytes);
    let document = Document::deserialize(&mut stream).map_err(|error| damaged(&error))?;
    if document.level.is_some() {
        return Err(format!("this is the event stream of `plan -json`, which has no values; {COMMANDS}"));
    }
    stream.end().map_err(|error| damaged(&error))?;

    document.refusal().map_or(Ok(document), Err)
}

pub(super) fn damaged(error: &serde_json::Error) -> String {
    let fault = match error.classify() {
        serde_json::error::Category::Eof => "is cut off",
        serde_json::error::Category::Data => "is not that of a plan",
        _ if error.to_string().starts_with("recursion limit") => "is nested more deeply than the limit of 128",
        _ => "is not valid",
    };
    format!("the JSON {fault} at line {}, column {}; {COMMANDS}", error.line(), error.column())
}

impl Document<'_> {
    fn refusal(&self) -> Option<String> {
        let major = self.format_version.as_ref().and_then(|version| version.split('.').next()?.parse::<u16>().ok());
        let is_plan = self.planned_values.is_some() || self.resource_changes.is_some() || !self.configuration.is_null();

        Some(match major {
            _ if self.lineage.is_some() => format!("this is a state file, not a plan; {COMMANDS}"),
            None => format!("this JSON is no plan, because it has no `format_version`; {COMMANDS}"),
            Some(0) => "the plan has format version 0, and tfmend reads 1; run Terraform 1.1 or later".to_owned(),
            Some(major @ 2..) => format!(
                "the plan has format version {major}, and tfmend reads 1; upgrade tfmend, or run an older `terraform show -json`"
            ),
            _ if !is_plan => format!("this is a state, which `show -json` prints when it gets no plan; {COMMANDS}"),
            _ if self.errored => format!("the plan errored, so it may lack resources; mend that error, and {COMMANDS}"),
            _ if !self.configuration.is_object() => {
                format!("the plan has no `configuration`, so it cannot be checked against the source; {COMMANDS}")
            }
            _ => return None,
        })
    }
}
