//! The names of the things in a module.

use std::borrow::Cow;
use std::fmt;

use crate::syntax::{Block, Expr, ExprKind, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum AddressKind {
    Resource,
    Data,
    Ephemeral,
    Module,
    Variable,
    Local,
    /// `each.key`, `path.module` and the like, which nothing declares.
    Builtin,
    /// A block that no expression can name, such as an output.
    Other,
}

/// `aws_instance.web`, `data.aws_ami.ubuntu` or `var.region`, without an index.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Address {
    pub kind: AddressKind,
    /// The provider's type, or else the keyword: `aws_ami`, `module`, `var`.
    pub type_name: String,
    pub name: String,
}

impl Address {
    pub fn new(kind: AddressKind, type_name: &str, name: &str) -> Self {
        Self { kind, type_name: type_name.to_owned(), name: name.to_owned() }
    }

    pub(super) fn of_block(block: &Block) -> Self {
        let (kind, type_name) = match block.kind.as_str() {
            "resource" => (AddressKind::Resource, block.label(0)),
            "data" => (AddressKind::Data, block.label(0)),
            "ephemeral" => (AddressKind::Ephemeral, block.label(0)),
            "module" => (AddressKind::Module, "module"),
            "variable" => (AddressKind::Variable, "var"),
            keyword => (AddressKind::Other, keyword),
        };
        Self::new(kind, type_name, block.name())
    }

    /// What a reference starts with, and the steps after that. The caller must know that no `for` or
    /// `dynamic` binds its first name.
    pub fn of_reference(expr: &Expr) -> Option<(Self, &[Step])> {
        let ExprKind::Reference { root, steps } = &expr.kind else { return None };
        let kind = match root.as_str() {
            "data" => AddressKind::Data,
            "ephemeral" => AddressKind::Ephemeral,
            "module" => AddressKind::Module,
            "var" => AddressKind::Variable,
            "local" => AddressKind::Local,
            "each" | "count" | "path" | "terraform" | "tofu" | "self" => AddressKind::Builtin,
            _ => AddressKind::Resource,
        };

        let (type_name, steps) = match root.as_str() {
            "data" | "ephemeral" | "resource" => (steps.first()?.name()?, &steps[1..]),
            _ => (root.as_str(), steps.as_slice()),
        };
        let (name, rest) = steps.split_first()?;
        Some((Self::new(kind, type_name, name.name()?), rest))
    }

    /// The type as rules write it: `aws_instance`, `data.aws_ami`, `module`.
    pub fn qualified_type(&self) -> Cow<'_, str> {
        match self.kind {
            AddressKind::Data => format!("data.{}", self.type_name).into(),
            AddressKind::Ephemeral => format!("ephemeral.{}", self.type_name).into(),
            _ => self.type_name.as_str().into(),
        }
    }

    pub fn has_type(&self, qualified_type: &str) -> bool {
        self.qualified_type() == qualified_type
    }

    /// Whether it names a resource of any mode, or a module call.
    pub fn is_object(&self) -> bool {
        matches!(self.kind, AddressKind::Resource | AddressKind::Data | AddressKind::Ephemeral | AddressKind::Module)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.qualified_type())?;
        if self.name.is_empty() { Ok(()) } else { write!(out, ".{}", self.name) }
    }
}
