//! The addresses that plans and `moved` blocks use: a way through module calls, with the key of each instance.

use std::fmt;

use super::{Address, AddressKind, AttrPath, Segment};
use crate::syntax;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum InstanceKey {
    /// Under `count`.
    Index(usize),
    /// Under `for_each`.
    Name(String),
}

/// One call or resource on the way, such as `module.app["eu"]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Hop {
    pub address: Address,
    pub key: Option<InstanceKey>,
}

impl Hop {
    pub fn whole(address: &Address) -> Self {
        Self { address: address.clone(), key: None }
    }

    pub fn is_call(&self) -> bool {
        self.address.kind == AddressKind::Module
    }
}

/// Such as `module.app["eu"].aws_instance.web[0]`. Only the last hop can be a resource, and with none it is the root.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct InstanceAddress(pub Vec<Hop>);

impl InstanceAddress {
    pub fn parse(text: &str) -> Option<Self> {
        Self::of(&text.parse().ok()?)
    }

    pub fn of(path: &AttrPath) -> Option<Self> {
        use Segment::Name;

        let (mut hops, mut rest) = (Vec::<Hop>::new(), path.segments());
        while !rest.is_empty() && hops.last().is_none_or(Hop::is_call) {
            let (kind, named) = match rest {
                [Name(keyword), ..] if keyword == "module" => (AddressKind::Module, rest),
                [Name(keyword), named @ ..] if keyword == "data" => (AddressKind::Data, named),
                [Name(keyword), named @ ..] if keyword == "ephemeral" => (AddressKind::Ephemeral, named),
                [Name(keyword), named @ ..] if keyword == "resource" => (AddressKind::Resource, named),
                _ => (AddressKind::Resource, rest),
            };
            let [Name(type_name), Name(name), after_name @ ..] = named else { return None };

            let key = match after_name.first() {
                Some(Segment::Index(index)) => Some(InstanceKey::Index(*index)),
                Some(Segment::Key(key)) => Some(InstanceKey::Name(key.clone())),
                _ => None,
            };
            rest = &after_name[key.iter().len()..];
            hops.push(Hop { address: Address::new(kind, type_name, name), key });
        }
        rest.is_empty().then_some(Self(hops))
    }

    pub fn joined(start: &[Hop], rest: &[Hop]) -> Self {
        Self([start, rest].concat())
    }
}

impl From<&[Hop]> for InstanceAddress {
    fn from(hops: &[Hop]) -> Self {
        Self(hops.to_vec())
    }
}

impl fmt::Display for Hop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Without the keyword, such a type would be read as one.
        let is_keyword = matches!(&*self.address.type_name, "module" | "data" | "ephemeral" | "resource");
        if self.address.kind == AddressKind::Resource && is_keyword {
            write!(out, "resource.")?;
        }

        write!(out, "{}", self.address)?;
        match &self.key {
            Some(InstanceKey::Index(index)) => write!(out, "[{index}]"),
            Some(InstanceKey::Name(name)) => write!(out, "[{}]", syntax::quote(name)),
            None => Ok(()),
        }
    }
}

impl fmt::Display for InstanceAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.0.iter().map(Hop::to_string).collect::<Vec<_>>().join("."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_it_was_read() {
        for text in [
            "aws_vpc.main",
            "data.aws_region.current[0]",
            "module.app",
            r#"module.app["a.b[0]"].module.db[1].aws_db_instance.this["say \"$${hi}\" %%{ é\n"]"#,
        ] {
            assert_eq!(InstanceAddress::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn anything_else_is_no_address() {
        for text in
            ["", "aws_vpc", "aws_vpc.main.id", "aws_vpc.main[0][1]", "aws_vpc.a.module.b", "a.b[var.c]", "data.a"]
        {
            assert_eq!(InstanceAddress::parse(text), None, "{text}");
        }
    }
}
