//! Adds arguments and nested blocks.

use super::code::Style;
use super::regions::Reach;
use super::{Code, Member, Obstacle, Rewrite, abridged};
use crate::base::source::Span;
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{self, Attribute, Body, ExprKind};
use crate::terraform::{AttrPath, Segment};

/// Everything that one rewrite adds to one body. It is written at the end, so that two intents
/// share a block that both need.
pub(super) struct Addition<'m> {
    body: &'m Body,
    members: Vec<Member>,
    after: Option<&'m Attribute>,
}

impl<'m> Rewrite<'m> {
    /// Sets the argument at `path` unless it is set, creating the blocks on the way.
    pub fn add(&mut self, body: &'m Body, path: impl Into<AttrPath>, value: Code) {
        let path = path.into();
        let Some((parents, name)) = self.split_argument(&path) else { return };
        self.add_member(body, parents, Member::attribute(name, value));
    }

    /// Adds a member to the block at `parents`, creating the blocks on the way. An argument that
    /// is already set stays as it is.
    pub fn add_member(&mut self, body: &'m Body, parents: impl Into<AttrPath>, mut member: Member) {
        let parents = parents.into();
        let Some((body, missing)) = self.deepest_written(body, &parents) else { return };
        if let Member::Attribute { name, value, .. } = &member
            && let Some(written) = body.value(name).filter(|_| missing.is_empty())
        {
            if written.is_null() {
                self.replace(written, value);
            } else if self.module.is_left_null(written) {
                self.withhold(Obstacle::InSharedValue);
            }
            return;
        }

        let on_the_way = missing.iter().map(|kind| Segment::Name((*kind).to_owned())).collect();
        self.admit_member(&member, body.span, &on_the_way);
        match &mut member {
            Member::Attribute { name, .. } if !body.is_object && Code::key(name) != *name => {
                return self.withhold(Obstacle::NotAName(name.clone()));
            }
            Member::Attribute { name, value, .. } => {
                *name = Code::key(name);
                self.steps.push(format!("add `{name} = {}`", abridged(&value.render(&self.style_at(body.span)))));
            }
            _ if body.is_object => return self.withhold(Obstacle::BlockInObject),
            block => self.steps.push(format!("add the block `{}`", block.name())),
        }

        let mut members = &mut self.addition(body).members;
        for kind in missing {
            let index =
                members.iter().position(|member| member.is_block() && member.name() == kind).unwrap_or_else(|| {
                    members.push(Member::block(kind, &[], Vec::new()));
                    members.len() - 1
                });
            let Member::Block { members: inner, .. } = &mut members[index] else {
                unreachable!("only blocks were searched")
            };
            members = inner;
        }
        members.push(member);
    }

    /// For a meta-argument, which sets nothing of the resource.
    pub(super) fn push_member(&mut self, body: &'m Body, member: Member) {
        self.addition(body).members.push(member);
    }

    /// Puts the arguments that are added to `body` right after this one.
    pub fn place_after(&mut self, body: &'m Body, name: &str) {
        self.addition(body).after = body.attribute(name);
    }

    /// The blocks on the way to an argument, and its name.
    pub(super) fn split_argument<'p>(&mut self, path: &'p AttrPath) -> Option<(AttrPath, &'p str)> {
        let (parents, last) = path.split_last()?;
        if last.text().is_none() {
            self.withhold(Obstacle::NotAnArgument(path.clone()));
        }
        Some((parents, last.text()?))
    }

    /// The body that `path` leads to as far as it is written, and the blocks that are missing after it.
    pub(super) fn deepest_written<'p>(
        &mut self,
        mut body: &'m Body,
        path: &'p AttrPath,
    ) -> Option<(&'m Body, Vec<&'p str>)> {
        let mut missing = Vec::new();
        for level in path.levels() {
            let name = level[0].text()?;
            let is_written = body.attribute(name).is_some() || body.blocks.iter().any(|it| it.generated_kind() == name);
            let is_first = matches!(level, [_] | [_, Segment::Index(0)]);
            if is_first && !body.is_object && !(is_written && missing.is_empty()) {
                missing.push(name);
                continue;
            }

            let Some(inner) = self.only_body(body, level).filter(|_| missing.is_empty()) else {
                self.withhold(Obstacle::NotOneBlock(name.to_owned()));
                return None;
            };
            body = inner;
        }
        Some((body, missing))
    }

    /// The one block or object that is written in `body` at a name and its indexes.
    fn only_body(&self, body: &'m Body, level: &[Segment]) -> Option<&'m Body> {
        let name = level[0].text()?;
        let blocks: Vec<_> = body.blocks.iter().filter(|block| block.generated_kind() == name).collect();
        match (level, blocks.as_slice(), body.value(name).map(|value| &value.unwrapped().kind)) {
            ([_], [], Some(ExprKind::Object(object))) => Some(object),
            ([_], [only], None) if only.is_dynamic() => Some(&only.body.block("content")?.body),
            ([_], [only], None) => Some(&only.body),
            ([_], ..) => None,
            _ => {
                let picked = self.module.values().sections(body, level);
                picked.found.first().filter(|_| picked.found.len() == 1 && !picked.opaque).map(|only| only.body)
            }
        }
    }

    fn addition(&mut self, body: &'m Body) -> &mut Addition<'m> {
        let index = self.additions.iter().position(|addition| addition.body.span == body.span).unwrap_or_else(|| {
            self.additions.push(Addition { body, members: Vec::new(), after: None });
            self.additions.len() - 1
        });
        &mut self.additions[index]
    }

    pub(super) fn write_additions(&mut self) {
        for Addition { body, mut members, after } in std::mem::take(&mut self.additions) {
            members.sort_by_key(|member| (member.is_block(), member.name() == "lifecycle"));
            let spans_lines = self.tail(body.span.at(body.span.start() + 1)).ends_line;
            if members.is_empty() {
                continue;
            } else if !spans_lines && (!body.is_object || body.attributes.is_empty()) {
                self.open_up(body, &members);
            } else {
                let (attributes, blocks) = members.split_at(members.partition_point(|member| !member.is_block()));
                self.write_attributes(body, attributes, after);
                for (index, block) in blocks.iter().enumerate() {
                    self.write_block(body, block, index > 0 || !attributes.is_empty());
                }
            }
        }
    }

    /// The layout of a body's members.
    fn member_style(&self, body: &Body) -> Style<'m> {
        let source = self.module.source(body.span);
        let first = body.member_spans().into_iter().find(|member| source.starts_line(member.start()));
        first.map_or_else(|| self.style_at(body.span).deeper(), |member| self.style_at(member))
    }

    fn write_attributes(&mut self, body: &'m Body, attributes: &[Member], after: Option<&'m Attribute>) {
        if attributes.is_empty() {
            return;
        }
        let style = self.member_style(body);
        let Some(anchor) = after.or_else(|| self.default_anchor(body)) else {
            let first_line = self.tail(body.span.at(body.span.start() + 1)).line_end;
            let apart = !body.member_spans().is_empty() && !self.line_at(body.span.at(first_line)).is_empty();
            let lines = attributes.iter().map(|member| member.render(&style, false)).collect::<String>();
            return self.splice(body.span.at(first_line), lines + if apart { style.newline } else { "" });
        };

        let tail = self.tail(anchor.span());
        for member in attributes {
            let Member::Attribute { name, value, .. } = member else { continue };

            if tail.ends_line {
                self.splice(body.span.at(tail.line_end), member.render(&style, tail.comma.is_some()));
            } else {
                let value = value.render(&self.style_at(anchor.span()));
                self.splice(body.span.at(anchor.span().end()), format!(", {name} = {value}"));
            }
        }
    }

    /// The last short argument before the nested blocks: ahead of `tags = { … }` and `depends_on`.
    fn default_anchor(&self, body: &'m Body) -> Option<&'m Attribute> {
        let first_block = body.blocks.first().map_or(usize::MAX, |block| block.header.start());
        let leading = || {
            body.attributes
                .iter()
                .filter(|attribute| attribute.span().start() < first_block && attribute.name != "depends_on")
        };
        let is_short =
            |attribute: &&Attribute| attribute.name != "tags" && !self.module.slice(attribute.span()).contains('\n');
        if body.is_object {
            body.attributes.last()
        } else {
            leading().rfind(is_short).or_else(|| leading().next_back())
        }
    }

    /// A block goes after the last of its kind, or else last, but ahead of the meta-arguments.
    fn write_block(&mut self, body: &'m Body, block: &Member, follows_new_member: bool) {
        let style = self.member_style(body);
        let text = block.render(&style, false);
        let meta =
            [body.block("lifecycle").map(syntax::Block::span), body.attribute("depends_on").map(Attribute::span)];
        let sibling = body.blocks.iter().rfind(|other| other.generated_kind() == block.name()).map(syntax::Block::span);
        let members = body.member_spans();
        let last_ordinary = members.iter().copied().rfind(|member| !meta.contains(&Some(*member)));

        match sibling.or(last_ordinary).filter(|_| block.name() != "lifecycle") {
            Some(anchor) => {
                let at = anchor.at(self.tail(anchor).line_end);
                let apart =
                    !matches!(self.line_at(at).chars().next(), None | Some('}')) && members.last() != Some(&anchor);
                self.splice(at, format!("{}{text}{}", style.newline, if apart { style.newline } else { "" }));
            }
            None => {
                let at = body.span.at(self.start_of_closing_line(body.span));
                let apart = (follows_new_member || !members.is_empty()) && !self.line_before(at).is_empty();
                let reach = if self.line_at(at) == "}" { Reach::LastBlock } else { Reach::Members };
                self.splice_within(reach, at, format!("{}{text}", if apart { style.newline } else { "" }));
            }
        }
    }

    /// Where the line of a body's or a list's closing bracket starts, when only comments precede it.
    pub(super) fn start_of_closing_line(&self, brackets: Span) -> usize {
        let (source, closing) = (self.module.source(brackets), brackets.end() - 1);
        if source.starts_line(closing) {
            return source.line_start(closing);
        }

        let tokens = Lexer::new(self.module.slice(brackets));
        brackets.start() + tokens.filter(|token| token.kind == Kind::Newline).last().map_or(1, |token| token.range.end)
    }

    /// Spreads `block { a = 1 }` or `{}` over several lines to make room.
    fn open_up(&mut self, body: &'m Body, members: &[Member]) {
        let outer = self.style_at(body.span);
        let inner = outer.deeper();
        let inside = body.span.with(body.span.start() + 1..body.span.end() - 1);
        let text = self.module.slice(inside);
        let content = inside.with(inside.end() - text.trim_start().len()..inside.start() + text.trim_end().len());
        let added = Member::render_all(members, &inner);
        if text.trim().is_empty() {
            return self.splice(inside, format!("{}{added}{}", outer.newline, outer.indent));
        }

        self.splice(inside.with(inside.start()..content.start()), inner.line_break());
        for token in Lexer::new(self.module.slice(content)).filter(|token| token.kind == Kind::Newline) {
            let line = content.at(content.start() + token.range.end);
            if !self.line_at(line).is_empty() {
                self.splice(line, inner.unit);
            }
        }

        let apart = if members[0].is_block() { outer.newline } else { "" };
        self.splice(
            inside.with(content.end()..inside.end()),
            format!("{}{apart}{added}{}", outer.newline, outer.indent),
        );
    }
}
