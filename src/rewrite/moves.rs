//! Writes `moved` blocks, and moves the user's own code.

use super::code::Style;
use super::regions::Reach;
use super::{Claim, Code, Member, Obstacle, Rewrite, TouchKind};
use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::syntax::Block;
use crate::terraform::{AttrPath, InstanceAddress};

impl Rewrite<'_> {
    /// It goes last in the module's file of `moved` blocks, or else in the file of `near`.
    pub fn add_moved(&mut self, near: &Block, from: &InstanceAddress, to: &InstanceAddress) {
        let file = self.module.file_of_moves().unwrap_or(near.header);
        let source = self.module.source(file);
        let end = file.at(source.text.len());

        let ends =
            [("from", from), ("to  ", to)].map(|(name, it)| Member::attribute(name, Code::source(it.to_string())));
        let newline = source.newline_at(end.start());
        let style = Style { newline, indent: String::new(), ..self.style_at(near.header) };
        let block = Member::block("moved", &[], ends.into()).render(&style, false);

        // The file ends as it did, so any number of these can follow one another.
        let text = match source.text.strip_suffix(newline) {
            Some(rest) if rest.ends_with(newline) => block + newline,
            Some(_) => format!("{newline}{block}"),
            None => format!("{newline}{newline}{}", block.trim_end()),
        };
        self.steps.push(format!("move `{from}` to `{to}`"));
        self.appended.push(Edit { span: end, text });
        self.change.claims.push(Claim::Text { block: end, region: end });
    }

    pub(super) fn write_appended(&mut self) {
        self.appended.dedup_by(|later, earlier| {
            let is_same_place = later.span == earlier.span;
            earlier.text.push_str(if is_same_place { &later.text } else { "" });
            is_same_place
        });
        self.change.edits.append(&mut self.appended);
        self.change.edits.sort_by_key(|edit| edit.span);
    }

    /// Puts at each place the item or block from the place that `order` gives.
    pub fn reorder(&mut self, places: &[Span], order: &[usize]) {
        let (Some(first), Some(last)) = (places.first(), places.last()) else { return };
        let has_comments = |place: &Span| self.has_comment_after(*place) || !self.comments_above(*place).is_empty();
        if places.iter().any(has_comments) {
            return self.withhold(Obstacle::PartsComment);
        }

        self.steps.push("change the order".to_owned());
        self.touch(*first, &AttrPath::default(), TouchKind::Sets);
        self.touch(*last, &AttrPath::default(), TouchKind::Sets);
        for (place, &source) in places.iter().zip(order) {
            self.splice(*place, self.module.slice(places[source]));
        }
    }

    /// Rewrites a use so that it keeps its meaning. It may be in a local.
    pub fn respell_use(&mut self, span: Span, code: &Code) {
        self.splice_within(Reach::Use, span, code.render(&self.style_at(span)));
    }
}
