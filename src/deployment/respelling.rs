//! The ways in which an API spells a value anew that a function of Terraform's can repeat.

use crate::plan::Value;
use crate::syntax::{Expr, ExprKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Respelling {
    Lower,
    Upper,
    TrimSpace,
    TrimSuffix(&'static str),
    Sort,
    /// `jsonencode(jsondecode(…))`
    CompactJson,
}

impl Respelling {
    pub const ALL: [Self; 7] = [
        Self::Lower,
        Self::Upper,
        Self::TrimSpace,
        Self::TrimSuffix("/"),
        Self::TrimSuffix("."),
        Self::Sort,
        Self::CompactJson,
    ];

    /// The outermost one.
    pub fn function(self) -> &'static str {
        match self {
            Self::Lower => "lower",
            Self::Upper => "upper",
            Self::TrimSpace => "trimspace",
            Self::TrimSuffix(_) => "trimsuffix",
            Self::Sort => "sort",
            Self::CompactJson => "jsonencode",
        }
    }

    /// `None` where the function would fail.
    pub fn apply(self, value: &Value) -> Option<Value> {
        let text = match (self, value) {
            (Self::Sort, Value::List(items)) if items.iter().all(|item| matches!(item, Value::String(_))) => {
                let mut items = items.clone();
                items.sort_by(|a, b| a.text().cmp(&b.text()));
                return Some(Value::List(items));
            }
            (Self::Lower, Value::String(text)) => text.to_lowercase(),
            (Self::Upper, Value::String(text)) => text.to_uppercase(),
            (Self::TrimSpace, Value::String(text)) => text.trim().to_owned(),
            (Self::TrimSuffix(suffix), Value::String(text)) => text.strip_suffix(suffix).unwrap_or(text).to_owned(),
            // Terraform escapes these three.
            (Self::CompactJson, _) => value.compact_json().filter(|json| !json.contains(['<', '>', '&']))?,
            _ => return None,
        };
        Some(Value::String(text))
    }

    /// Whether `expr` is a call that turns `planned` into `found`. The plan was then made without it.
    pub(super) fn is_in_place(expr: &Expr, planned: &Value, found: &Value) -> bool {
        let ExprKind::Call { name, .. } = &expr.unwrapped().kind else { return false };
        Self::ALL.iter().any(|it| it.function() == name && it.apply(planned).as_ref() == Some(found))
    }
}
