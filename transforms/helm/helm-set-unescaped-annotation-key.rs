use std::sync::LazyLock;

use regex_lite::Regex;

use crate::rewrite::Fragment;
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind, Part};

const NAMES: [&str; 4] = ["set.name", "set_sensitive.name", "set_list.name", "set_wo.name"];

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
    let arguments = NAMES.into_iter().flat_map(|path| values.find(site.body(), path).found);
    let outcomes = arguments.filter_map(|found| found.attribute).flat_map(|name| values.outcomes(&name.value));
    outcomes.filter_map(|outcome| escape_key(site, outcome.expr()?)).collect()
}

fn escape_key(site: &Site<'_>, name: &Expr) -> Option<Match> {
    let ExprKind::Template { parts, heredoc: false } = &name.kind else { return None };
    let Part::Literal { span, .. } = parts.last()? else { return None };
    let written = KEY.captures(site.module.slice(*span))?.get(1)?;
    let key = written.as_str().replace(ESCAPED_DOT, ".");
    let escaped = key.replace('.', ESCAPED_DOT);
    if escaped == written.as_str() {
        return None;
    }
    let mut rewrite = site.rewrite();
    rewrite.title("escape the dots in the key");
    rewrite.replace_in_string(*span, written.range(), [Fragment::Text(key.replace('.', r"\."))]);
    Match::at(if site.block.span().contains(name.span) { name.span } else { site.block.header })
        .message(format!("Helm splits `{key}` into nested maps at its unescaped dots"))
        .advice(format!("write the key as `{escaped}`"))
        .fix(rewrite)
}
