use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::truth::Truth;
use crate::rewrite::Fragment;
use crate::rule::{Match, Site};
use crate::syntax::{Body, Expr, ExprKind, Part};
use crate::terraform::AttrPath;

const KINDS: [&str; 4] = ["set", "set_sensitive", "set_list", "set_wo"];

/// Helm's escaped dot, as it is written in a quoted string.
const ESCAPED_DOT: &str = r"\\.";

/// The key at the end of a name's source. Its domain has either every dot escaped or none.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    let domain = r"[a-z0-9-]+(?:(?:\.[a-z0-9-]+)+|(?:\\\\\.[a-z0-9-]+)+)";
    let name = r"[\w-]+(?:(?:\\\\)?\.[\w-]+)*";
    Regex::new(&format!(r"(?i:annotations|labels|nodeSelector)\.({domain}/{name})$")).expect("the pattern is valid")
});

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let values = site.values();
    let mut matches = Vec::new();
    for kind in KINDS {
        for found in values.find(site.body(), AttrPath::named(kind).join(&"name".into())).found {
            let Some(name) = found.attribute else { continue };
            let names = values.outcomes(&name.value).into_iter().filter_map(|outcome| outcome.expr());
            matches.extend(names.filter_map(|name| escape_key(site, name, || is_literal(site, kind, found.parent))));
        }
    }
    matches
}

/// Whether the entry has `type = "literal"`, with which the provider never splits the name.
fn is_literal<'m>(site: &Site<'m>, kind: &str, entry: &'m Body) -> Truth {
    let values = site.values();
    // The `type` of a merged entry can be in any of its parts.
    let is_merged = site.body().value(kind).is_some_and(|list| !values.calls(list, &["merge"]).is_empty());
    let types = match is_merged {
        true => values.find(site.body(), AttrPath::named(kind).join(&"type".into())),
        false => values.find(entry, "type"),
    };
    if types.opaque {
        return Truth::Unknown;
    }
    if types.found.is_empty() {
        return Truth::No;
    }

    let constants = types.values().flat_map(|value| values.outcomes(value)).map(|outcome| values.constant(&outcome));
    let each = constants.map(|text| text.map_or(Truth::Unknown, |text| (text.as_str() == Some("literal")).into()));
    Truth::unanimous(each).min(if is_merged { Truth::Unknown } else { Truth::Yes })
}

fn escape_key(site: &Site<'_>, name: &Expr, is_literal: impl Fn() -> Truth) -> Option<Match> {
    let ExprKind::Template { parts, heredoc: false } = &name.kind else { return None };
    let Part::Literal { span, .. } = parts.last()? else { return None };
    let written = KEY.captures(site.module.slice(*span))?.get(1)?;
    let key = written.as_str().replace(ESCAPED_DOT, ".");
    let escaped = key.replace('.', ESCAPED_DOT);
    if escaped == written.as_str() {
        return None;
    }

    let found = Match::at(if site.block.span().contains(name.span) { name.span } else { site.block.header });
    let mut rewrite = site.rewrite();
    let found = match is_literal() {
        Truth::No => found
            .message(format!("Helm splits `{key}` into nested maps at its unescaped dots"))
            .advice(format!("write the key as `{escaped}`")),
        Truth::Unknown => {
            rewrite.withhold("`type` may be \"literal\", which would keep the backslashes in the key");
            found
                .message(format!("`{key}` does not reach the chart as a key of its map"))
                .advice(format!("write the key as `{escaped}`, and see that `type` is not \"literal\""))
        }
        Truth::Yes => {
            let message =
                format!("with `type = \"literal\"` the whole name is one top-level key, so `{key}` is not set");
            return Some(found.message(message).advice(format!("drop the `type`, and write the key as `{escaped}`")));
        }
    };

    rewrite.title("escape the dots in the key");
    rewrite.replace_in_string(*span, written.range(), [Fragment::Text(key.replace('.', r"\."))]);
    found.fix(rewrite)
}
