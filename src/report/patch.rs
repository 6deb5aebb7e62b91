//! Unified diffs that `git apply` and `patch -p1` accept.

use std::fmt::Write;
use std::path::Path;

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, DiffOp, DiffTag, TextDiff};

use super::{Paint, one_line, relative, remarks};
use crate::base::edit::lines;
use crate::engine::FixedFile;
use crate::plan::Secrets;

const CONTEXT_LINES: usize = 3;

/// `#` lines on each rule that changed the file, then the file's diff.
pub(crate) fn render(file: &FixedFile, secrets: Option<&Secrets>, paint: Paint) -> String {
    let mut rules: Vec<(String, Vec<String>)> = Vec::new();
    for (finding, fix) in file.applied.iter().filter_map(|finding| Some((finding, finding.fix.as_ref()?))) {
        let title = format!(
            "{} ({}, effect: {}): {}",
            finding.rule.id,
            fix.safety.name(),
            fix.effect.name(),
            finding.rule.summary
        );
        let index = rules.iter().position(|(known, _)| *known == title).unwrap_or(rules.len());
        rules.resize(rules.len().max(index + 1), (title, Vec::new()));
        let known = &mut rules[index].1;
        let new: Vec<String> = remarks(finding).into_iter().filter(|remark| !known.contains(remark)).collect();
        known.extend(new);
    }
    let mut patch = String::new();
    for (title, remarks) in rules {
        for line in [format!("# {title}")].into_iter().chain(remarks.iter().map(|remark| format!("#   {remark}"))) {
            _ = writeln!(patch, "{}", paint.with(Paint::YELLOW, &one_line(&line)));
        }
    }

    let (path, before, after) = (&file.before.path, &file.before.text, &file.after.text);
    let header = |marks: &str, side: &str| paint.with(Paint::BOLD, &format!("{marks} {}", header_name(side, path)));
    let [masked_before, masked_after] = [before, after].map(|text| secrets.and_then(|secrets| secrets.masked(text)));
    let (shown_before, shown_after) =
        (masked_before.as_ref().unwrap_or(before), masked_after.as_ref().unwrap_or(after));

    let is_secret: Vec<bool> =
        lines(before).into_iter().zip(lines(shown_before)).map(|(line, shown)| line != shown).collect();
    let hunks = hunks_around(shown_before, shown_after, CONTEXT_LINES, &is_secret, paint);
    format!("{patch}{}\n{}\n{hunks}", header("---", "a/"), header("+++", "b/"))
}

/// In colour, the changed words of a line are inverted.
pub(crate) fn hunks(before: &str, after: &str, context: usize, paint: Paint) -> String {
    hunks_around(before, after, context, &[], paint)
}

/// `is_secret` marks the lines of `before` that are no context.
fn hunks_around(before: &str, after: &str, context: usize, is_secret: &[bool], paint: Paint) -> String {
    let (old, new) = (lines(before), lines(after));
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_slices(&old, &new);
    let mut text = String::new();
    for group in diff.grouped_ops(context).into_iter().flat_map(|group| split_at_secrets(group, is_secret)) {
        _ = writeln!(text, "{}", paint.with(Paint::CYAN, &UnifiedHunkHeader::new(&group).to_string()));
        for operation in &group {
            if paint.0 {
                diff.iter_inline_changes(operation)
                    .for_each(|change| push_line(&mut text, change.tag(), change.values(), paint));
            } else {
                diff.iter_changes(operation)
                    .for_each(|change| push_line(&mut text, change.tag(), &[(false, change.value())], paint));
            }
        }
    }
    text
}

fn split_at_secrets(group: Vec<DiffOp>, is_secret: &[bool]) -> Vec<Vec<DiffOp>> {
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for operation in group {
        let DiffOp::Equal { old_index, new_index, len } = operation else {
            part.push(operation);
            continue;
        };

        for offset in 0..len {
            match is_secret.get(old_index + offset) {
                Some(true) => parts.push(std::mem::take(&mut part)),
                _ => part.push(DiffOp::Equal { old_index: old_index + offset, new_index: new_index + offset, len: 1 }),
            }
        }
    }

    parts.push(part);
    parts.retain(|part| part.iter().any(|operation| operation.tag() != DiffTag::Equal));
    parts
}

fn push_line(text: &mut String, tag: ChangeTag, pieces: &[(bool, &str)], paint: Paint) {
    let (sign, style) = match tag {
        ChangeTag::Delete => ("-", Paint::RED),
        ChangeTag::Insert => ("+", Paint::GREEN),
        ChangeTag::Equal => (" ", anstyle::Style::new()),
    };
    for &(changed, piece) in [(false, sign)].iter().chain(pieces) {
        text.push_str(&paint.with(if changed { style.invert() } else { style }, piece.trim_end_matches('\n')));
    }
    let ends_line = pieces.last().is_some_and(|(_, piece)| piece.ends_with('\n'));
    text.push_str(if ends_line { "\n" } else { "\n\\ No newline at end of file\n" });
}

/// Git's convention: odd names are quoted as in C, and a tab ends a name that has spaces.
fn header_name(side: &str, path: &Path) -> String {
    let relative = relative(path);
    let parts: Vec<&[u8]> = relative.iter().map(|part| part.as_encoded_bytes()).collect();
    let bytes = [side.as_bytes(), &parts.join(&b'/')].concat();
    let is_odd = |byte: &u8| byte.is_ascii_control() || matches!(byte, b'"' | b'\\');
    match str::from_utf8(&bytes) {
        Ok(name) if !bytes.iter().any(is_odd) && !name.ends_with(' ') => {
            format!("{name}{}", if name.contains(' ') { "\t" } else { "" })
        }
        _ => {
            let escape = |byte: &u8| {
                if is_odd(byte) || !byte.is_ascii() { format!("\\{byte:03o}") } else { char::from(*byte).to_string() }
            };
            format!("\"{}\"", bytes.iter().map(escape).collect::<String>())
        }
    }
}
