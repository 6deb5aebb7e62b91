//! A new argument or block.

use super::code::{Code, Style};
use crate::syntax;
use crate::syntax::lexer::{Kind, Lexer};

/// An argument or a block to add.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Member {
    Attribute { name: String, value: Code, comments: Comments },
    Block { header: String, members: Vec<Member> },
    BlankLine,
}

/// Comments that travel with an argument.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Comments {
    pub above: Vec<String>,
    pub trailing: Option<String>,
}

impl Member {
    pub fn attribute(name: &str, value: Code) -> Self {
        Self::Attribute { name: name.to_owned(), value, comments: Comments::default() }
    }

    pub fn block(kind: &str, labels: &[&str], members: Vec<Member>) -> Self {
        let labels = labels.iter().map(|label| format!(" {}", syntax::quote(label)));
        Self::Block { header: format!("{kind}{}", labels.collect::<String>()), members }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Attribute { name, .. } | Self::Block { header: name, .. } => name,
            Self::BlankLine => "",
        }
    }

    pub(super) fn values(&self) -> Vec<&Code> {
        match self {
            Self::Attribute { value, .. } => vec![value],
            Self::Block { members, .. } => members.iter().flat_map(Self::values).collect(),
            Self::BlankLine => Vec::new(),
        }
    }

    pub(super) fn is_block(&self) -> bool {
        matches!(self, Self::Block { .. })
    }

    /// Whole lines, each with its indentation and line ending.
    pub(super) fn render(&self, style: &Style<'_>, comma: bool) -> String {
        let Style { newline, indent, .. } = style;
        match self {
            Self::BlankLine => (*newline).to_owned(),
            Self::Block { header, members } if members.is_empty() => format!("{indent}{header} {{}}{newline}"),
            Self::Block { header, members } => {
                format!("{indent}{header} {{{newline}{}{indent}}}{newline}", Self::render_all(members, &style.deeper()))
            }
            Self::Attribute { name, value, comments } => {
                let value = value.render(style);
                let in_heredoc = Lexer::new(&value).last().is_some_and(|token| token.kind == Kind::HeredocEnd);
                let comma = if comma && !in_heredoc { "," } else { "" };
                let above: String =
                    comments.above.iter().map(|comment| format!("{indent}{comment}{newline}")).collect();
                let trailing = comments.trailing.as_ref().map_or(String::new(), |comment| format!(" {comment}"));
                format!("{above}{indent}{name} = {value}{comma}{trailing}{newline}")
            }
        }
    }

    /// Sets blocks apart with blank lines.
    pub(super) fn render_all(members: &[Member], style: &Style<'_>) -> String {
        let mut text = String::new();
        for (index, member) in members.iter().enumerate() {
            if index > 0 && (member.is_block() || members[index - 1].is_block()) {
                text.push_str(style.newline);
            }
            text.push_str(&member.render(style, false));
        }
        text
    }
}
