//! The code and the templates that JSON strings hold.

use crate::syntax;
use crate::syntax::lexer::{Kind, Lexer};

/// Whether the code stays within the argument that it is written into.
pub(super) fn is_one_expression(code: &str) -> bool {
    let mut lexer = Lexer::new(code);
    let mut depth = 0;
    for token in lexer.by_ref() {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Newline | Kind::LineComment | Kind::Comma if depth == 0 => return false,
            _ => {}
        }
    }
    lexer.finish().is_ok() && !code.is_empty() && !code.starts_with('$')
}

/// A quoted string with the same interpolations. `None` when one of them does not end.
pub(super) fn template(mut rest: &str) -> Option<String> {
    let mut quoted = String::new();
    loop {
        let start = first_interpolation(rest);
        let literal = rest[..start.unwrap_or(rest.len())].replace("$${", "${").replace("%%{", "%{");
        let literal = syntax::quote(&literal);
        quoted.push_str(&literal[1..literal.len() - 1]);

        let Some(start) = start else { return Some(format!("\"{quoted}\"")) };
        let end = end_of_braces(rest, start + 1)?;
        quoted.push_str(&rest[start..end]);
        rest = &rest[end..];
    }
}

fn first_interpolation(text: &str) -> Option<usize> {
    let opens = |brace: &usize| match text.as_bytes()[..*brace] {
        [.., b'$', b'$'] | [.., b'%', b'%'] => false,
        [.., b'$' | b'%'] => true,
        _ => false,
    };
    Some(memchr::memchr_iter(b'{', text.as_bytes()).find(opens)? - 1)
}

fn end_of_braces(text: &str, opening: usize) -> Option<usize> {
    let mut depth = 0;
    for token in Lexer::starting_at(text, opening) {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close if depth == 1 => return Some(token.range.end),
            Kind::Close => depth -= 1,
            _ => {}
        }
    }
    None
}
