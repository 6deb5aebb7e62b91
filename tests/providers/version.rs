//! Just enough of Terraform's version constraints to choose a provider. It shares no code with
//! tfmend's own, and `tofu init` refuses a choice that a constraint does not allow.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version([u32; 3]);

impl FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(text.split('.').count() <= 3, "bad version `{text}`");
        let mut parts = [0; 3];
        for (part, digits) in parts.iter_mut().zip(text.split('.')) {
            *part = digits.parse().with_context(|| format!("bad version `{text}`"))?;
        }
        Ok(Self(parts))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

impl Version {
    /// Each constraint is spelled as `tofu providers` prints it, such as `~> 3.0` or `2.23.1`.
    pub(crate) fn meets<'a>(self, constraints: impl IntoIterator<Item = &'a String>) -> Result<bool> {
        for constraint in constraints {
            let (operator, text) = constraint.split_once(' ').unwrap_or(("=", constraint));
            let bound: Self = text.parse()?;
            let holds = match operator {
                "=" => self == bound,
                "!=" => self != bound,
                "<" => self < bound,
                "<=" => self <= bound,
                ">" => self > bound,
                ">=" => self >= bound,
                "~>" => {
                    let fixed = text.matches('.').count();
                    self >= bound && self.0[..fixed] == bound.0[..fixed]
                }
                _ => bail!("bad constraint `{constraint}`"),
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
