use super::registry::{self, HTTP, HTTPS, UrlForm};
use crate::rewrite::Code;
use crate::rule::{Effect, Match, Site};
use crate::syntax::{Expr, ExprKind, Part};

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let url = site.body().attribute("registry_url")?;
    let mut rewrite = site.rewrite();
    rewrite.title("remove the scheme");
    for branch in url.value.branches() {
        let forms =
            [registry::proven(site.values(), branch), registry::proven(site.module.values_with_defaults(), branch)]
                .concat();
        for (form, scheme) in [(UrlForm::Https, HTTPS), (UrlForm::Http, HTTP)] {
            if forms.contains(&form) {
                rewrite.replace(branch, &without_scheme(site, branch, scheme));
            }
        }
    }
    let found = Match::at(url.span()).advice("write the registry's host alone");
    match registry::ignored_url_note(site) {
        Some(note) => found.effect(Effect::None).note(note).fix(rewrite),
        None => found.fix(rewrite),
    }
}

fn without_scheme<'m>(site: &Site<'m>, url: &'m Expr, scheme: &str) -> Code {
    let source = site.module.slice(url.span);
    let spells_scheme = source.get(1..=scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    match &url.kind {
        ExprKind::Template { parts, heredoc: false } if spells_scheme => {
            let slashes = match parts.last() {
                Some(Part::Literal { text, .. }) => text.len() - text.trim_end_matches('/').len(),
                _ => 0,
            };
            let start = url.span.start() + 1 + scheme.len();
            Code::substring(site.module, url, start..start.max(url.span.end() - 1 - slashes))
        }
        _ => Code::call("trimprefix", [Code::copy(site.module, url.unwrapped().span), Code::string(scheme)]),
    }
}
