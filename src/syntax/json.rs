//! Reads JSON with the place of each value, and with the repeated keys that Terraform allows.

use std::fmt;
use std::ops::Range;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::lexer::MAX_DEPTH;
use crate::base::source::{BYTE_ORDER_MARK, Problem, Source};

pub(crate) struct Node {
    pub range: Range<usize>,
    pub value: Json,
}

pub(crate) enum Json {
    /// A number, a boolean or null, which HCL spells alike.
    Plain,
    String(String),
    Array(Vec<Node>),
    Object(Vec<Property>),
}

pub(crate) struct Property {
    pub name: String,
    pub name_range: Range<usize>,
    pub node: Node,
}

impl Property {
    pub fn range(&self) -> Range<usize> {
        self.name_range.start..self.node.range.end
    }
}

pub(crate) fn parse(source: &Source) -> Result<Node, Problem> {
    let text = source.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&source.text);
    let reader = Reader { source };
    reader.node(serde_json::from_str(text).map_err(|error| reader.problem(text, &error))?, 0)
}

struct Reader<'a> {
    source: &'a Source,
}

impl<'a> Reader<'a> {
    fn node(&self, raw: &'a RawValue, depth: usize) -> Result<Node, Problem> {
        let (text, range) = (raw.get(), self.range(raw.get()));
        if depth > MAX_DEPTH {
            return Err(self
                .source
                .problem(range.start, format!("nesting is deeper than the limit of {MAX_DEPTH} levels")));
        }

        let invalid = |error| self.problem(text, &error);
        let value = match text.as_bytes()[0] {
            b'"' => Json::String(serde_json::from_str(text).map_err(invalid)?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).map_err(invalid)?;
                Json::Array(items.into_iter().map(|item| self.node(item, depth + 1)).collect::<Result<_, _>>()?)
            }
            b'{' => {
                let pairs = serde_json::Deserializer::from_str(text).deserialize_map(Pairs).map_err(invalid)?;
                Json::Object(pairs.into_iter().map(|pair| self.property(pair, depth + 1)).collect::<Result<_, _>>()?)
            }
            _ => Json::Plain,
        };
        Ok(Node { range, value })
    }

    fn property(&self, (key, value): (&'a RawValue, &'a RawValue), depth: usize) -> Result<Property, Problem> {
        let name = serde_json::from_str(key.get()).map_err(|error| self.problem(key.get(), &error))?;
        Ok(Property { name, name_range: self.range(key.get()), node: self.node(value, depth)? })
    }

    /// `part` is borrowed from the source.
    fn range(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.source.text.as_ptr().addr();
        start..start + part.len()
    }

    fn problem(&self, part: &str, error: &serde_json::Error) -> Problem {
        let earlier_lines: usize = part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = self.range(part).start + earlier_lines + error.column().saturating_sub(1);

        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        self.source.problem(offset, format!("the JSON is not valid: {cause}"))
    }
}

struct Pairs;

impl<'a> Visitor<'a> for Pairs {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
