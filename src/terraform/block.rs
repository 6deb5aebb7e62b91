//! What Terraform reads into a block's labels and meta-arguments.

use std::borrow::Cow;

use super::Address;
use crate::syntax::{Attribute, Block, Expr};

impl Block {
    /// The last label.
    pub fn name(&self) -> &str {
        self.labels.last().map_or("", String::as_str)
    }

    pub fn address(&self) -> Address {
        Address::of_block(self)
    }

    /// A top-level block's type as rules write it: `aws_instance`, `data.aws_ami`, `module`, `output`.
    pub fn qualified_type(&self) -> Cow<'_, str> {
        match self.kind.as_str() {
            "resource" => self.label(0).into(),
            "data" | "ephemeral" => format!("{}.{}", self.kind, self.label(0)).into(),
            keyword => keyword.into(),
        }
    }

    /// Terraform refuses other labels, and no reference could spell them.
    pub fn can_be_named(&self) -> bool {
        self.labels.iter().all(|label| hcl::Identifier::new(label).is_ok())
    }

    pub fn is_dynamic(&self) -> bool {
        self.kind == "dynamic"
    }

    /// The kind of nested block that this one writes, seeing through `dynamic`.
    pub fn generated_kind(&self) -> &str {
        if self.is_dynamic() { self.label(0) } else { &self.kind }
    }

    /// `count` or `for_each`.
    pub fn repetition(&self) -> Option<&Attribute> {
        let body = self.body.if_it_may_have(&["count", "for_each"])?;
        body.attribute("count").or_else(|| body.attribute("for_each"))
    }

    /// What decides whether the block has instances: its repetition, and OpenTofu's `enabled`.
    pub fn conditions(&self) -> impl Iterator<Item = &Attribute> {
        self.repetition().into_iter().chain(self.lifecycle("enabled"))
    }

    /// The expressions of a top-level block, without those that only look like references.
    pub fn evaluated(&self) -> Vec<&Expr> {
        let names =
            [self.body.attribute("provider"), self.body.attribute("providers"), self.lifecycle("ignore_changes")];
        let is_name = |expr: &Expr| names.iter().flatten().any(|name| name.value.span == expr.span);

        let mut expressions = self.body.expressions();
        expressions.retain(|expr| self.kind == "locals" || !is_name(expr));
        expressions
    }

    /// An argument of the `lifecycle` block.
    pub fn lifecycle(&self, name: &str) -> Option<&Attribute> {
        self.body.if_it_may_have(&[name])?.block("lifecycle")?.body.attribute(name)
    }
}
