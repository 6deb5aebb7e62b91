//! Whether the source still asks for a change that the plan shows.

use super::{Deployment, Respelling, Spot};
use crate::plan::{Argument, Object, Value};
use crate::terraform::{AttrPath, Segment};

/// The lengths of MD5, SHA-1 and SHA-256 in hex, which providers store in place of some values.
const HASH_LENGTHS: [usize; 3] = [32, 40, 64];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Open,
    /// The source now has what was found, or ignores it.
    Cured,
    /// The plan no longer speaks for it, and need not be out of date.
    Unclear,
    /// The source has a third value.
    Stale,
}

impl Deployment<'_> {
    pub fn is_open(&self, object: &Object, path: &AttrPath) -> bool {
        self.standing(object, path) == Standing::Open
    }

    pub(super) fn standing(&self, object: &Object, path: &AttrPath) -> Standing {
        let Some(seat) = self.seat(&object.address.0) else { return Standing::Unclear };
        let (found, planned) = (object.found.at(path), object.planned.at(path));
        match () {
            () if seat.is_remote => return Standing::Open,
            () if self.is_edited(seat.block, path) => return Standing::Unclear,
            () if seat.module.ignores(seat.block, path) => return Standing::Cured,
            () => {}
        }

        let written = self.written_value(object, path);
        match Spot::find(seat.block, path).narrowed() {
            Spot::Blocks { .. } if written.is_part_of(found) && !written.is_part_of(planned) => Standing::Cured,
            Spot::Argument { attribute, rest, .. }
                if rest.is_empty() && Respelling::is_in_place(&attribute.value, planned, found) =>
            {
                Standing::Cured
            }
            Spot::Argument { .. } if self.constant(object, path) != Some(&written) => judge(&written, object, path),
            _ => Standing::Open,
        }
    }

    /// The constant that the plan records at a path.
    pub(super) fn constant(&self, object: &Object, path: &AttrPath) -> Option<&Value> {
        let (mut arguments, mut rest) = (&self.declared(&object.address.0)?.arguments, path.segments());
        loop {
            let (first, after) = rest.split_first()?;
            (arguments, rest) = match (arguments.get(first.text()?)?, after) {
                (Argument::Expression(expression), _) => return Some(expression.constant.as_ref()?.at(&after.into())),
                (Argument::Blocks(blocks), [Segment::Index(index), after @ ..]) => (blocks.get(*index)?, after),
                (Argument::Blocks(blocks), _) => (blocks.first()?, after),
            };
        }
    }
}

fn judge(written: &Value, object: &Object, path: &AttrPath) -> Standing {
    let (found, planned) = (object.found.at(path), object.planned.at(path));

    // The provider fills in its default for a null, but never for the item of a map.
    let is_item = matches!(path.segments(), [.., Segment::Key(_)]);
    match written {
        _ if written.has_unknown() || planned.has_unknown() => Standing::Open,
        Value::Null if is_item && *found == Value::Null && *planned != Value::Null => Standing::Cured,
        Value::Null if !is_item => Standing::Open,
        _ if written.is_like(planned) => Standing::Open,
        _ if written.is_like(found) => Standing::Cured,
        _ => against_planned(written, planned),
    }
}

/// Providers tidy values before they plan them, so only one with nothing in common shows an edit.
pub(super) fn against_planned(written: &Value, planned: &Value) -> Standing {
    let (Some(own), Some(theirs)) = (essence(written), essence(planned)) else { return Standing::Open };
    let is_hash = HASH_LENGTHS.contains(&theirs.len()) && theirs.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_text = matches!(written, Value::String(_)) && own.parse::<f64>().is_err();

    match () {
        () if own == theirs || is_hash || written.fits(planned) => Standing::Open,
        () if is_text && written.compact_json().is_some() => Standing::Open,
        () if is_text && (own.contains(&theirs) || theirs.contains(&own)) => Standing::Unclear,
        () => Standing::Stale,
    }
}

/// The letters and digits of a plain value, or of a set of them.
fn essence(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::List(items) => {
            let items = items.iter().map(essence).collect::<Option<std::collections::BTreeSet<_>>>()?;
            Some(items.into_iter().collect())
        }
        _ => {
            let text = value.text()?;
            let number = text.parse::<f64>().map(|number| number.to_string());
            Some(number.unwrap_or_else(|_| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")))
        }
    }
}
