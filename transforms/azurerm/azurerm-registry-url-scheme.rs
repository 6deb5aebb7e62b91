use super::registry::{self, HTTPS, UrlForm};
use crate::base::version::{Version, VersionSet};
use crate::rewrite::{Code, Fragment, Rewrite};
use crate::rule::{Effect, Match, Site};
use crate::syntax::{Expr, ExprKind, Part};

const TAKES_SCHEME: Version = Version([3, 42, 0]);
const KEEPS_IMAGE: Version = Version([3, 102, 0]);

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let url = site.body().attribute(registry::url_argument(site))?;
    let planned = site.planned_texts(&registry::stack_path(site, &url.name));
    let is_bare_in_plan = |text: &Option<&str>| text.is_some_and(|text| !text.is_empty() && !text.contains("://"));
    let rests_on_plan =
        planned.iter().any(is_bare_in_plan) && registry::forms(site.values(), &url.value).contains(&UrlForm::Unknown);
    let forms = |expr| {
        let hinted = |form| if rests_on_plan && form == UrlForm::Unknown { UrlForm::LikelyBare } else { form };
        registry::forms(site.values(), expr).into_iter().map(hinted).collect::<Vec<_>>()
    };
    let all = forms(&url.value);
    let is_bare = |form: &UrlForm| matches!(form, UrlForm::Bare | UrlForm::LikelyBare);
    let too_old = || registry::is_function_app(site) && !site.has_version(TAKES_SCHEME);
    let mut found = Match::at(url.span());
    if all.iter().any(|form| is_bare(form) || *form == UrlForm::Https) && too_old() {
        let found = found.message("before azurerm 3.42.0 this app's image is mangled by the next update once the registry URL has a scheme, and the portal adds one");
        return Some(found.advice("upgrade the provider to 3.42.0 or later, then write the URL with `https://`"));
    }
    if !all.iter().any(is_bare) {
        return (all.contains(&UrlForm::Unknown) && planned.is_empty())
            .then(|| Match::undecided(url.span(), "the URL may or may not have a scheme"));
    }

    let mut rewrite = site.rewrite();
    rewrite.title("add `https://`");
    for branch in url.value.branches() {
        let forms = forms(branch);
        if forms.iter().all(|form| *form == UrlForm::Bare) {
            add_scheme(site, branch, &mut rewrite);
        } else if forms.iter().any(is_bare) {
            if forms.iter().any(|form| matches!(form, UrlForm::None | UrlForm::Http)) {
                rewrite.withhold("the same expression can also be null or start with `http://`");
            }
            add_scheme_if_missing(site, branch, &mut rewrite);
            found = found.doubt("the text does not prove that the value is a bare host");
        }
    }
    if let Some(note) = registry::ignored_url_note(site) {
        found = found.effect(Effect::None).note(note);
    }

    let (versions, consequence) = match registry::is_function_app(site) {
        true if site.has_version(KEEPS_IMAGE) => (Some(KEEPS_IMAGE), "it drifts once the portal adds the scheme"),
        true => (
            Some(TAKES_SCHEME),
            "the next unrelated update sends the image without its registry, and the plan stays clean",
        ),
        false => (None, "the provider rejects it as soon as the value is known"),
    };
    let allows_older = |first: &Version| !site.versions().possible.is_within(&VersionSet::from_version(*first));
    let opening = versions.filter(allows_older).map(|first| format!("on azurerm >= {first}: ")).unwrap_or_default();
    found
        .message(format!("{opening}`{}` has no `https://`, so {consequence}", url.name))
        .advice("add `https://` where the bare host is written")
        .fix(rewrite)
}

fn add_scheme<'m>(site: &Site<'m>, host: &'m Expr, rewrite: &mut Rewrite<'m>) {
    if let ExprKind::Template { parts, heredoc: false } = &host.kind
        && let Some(Part::Literal { span, .. }) = parts.last()
    {
        let literal = site.module.slice(*span);
        rewrite.prepend(host, HTTPS);
        rewrite.replace_in_string(*span, literal.trim_end_matches('/').len()..literal.len(), []);
    } else if site.values().texts(host).iter().any(|text| text.outline().ends_with('/')) {
        let trimmed = Code::call("trimsuffix", [Code::copy(site.module, host.unwrapped().span), Code::string("/")]);
        rewrite.replace(host, &Code::template([Fragment::Text(HTTPS.to_owned()), Fragment::Value(trimmed)]));
    } else {
        rewrite.prepend(host, HTTPS);
    }
}

fn add_scheme_if_missing<'m>(site: &Site<'m>, value: &'m Expr, rewrite: &mut Rewrite<'m>) {
    let trimmed = |expr: &Expr| Code::call("trimprefix", [Code::copy(site.module, expr.span), Code::string(HTTPS)]);
    if let ExprKind::Template { parts, heredoc: false } = &value.kind
        && let Some(Part::Interpolation(first)) = parts.first()
    {
        rewrite.prepend(value, HTTPS);
        rewrite.replace(first, &trimmed(first));
    } else {
        rewrite.replace(value, &Code::template([Fragment::Text(HTTPS.to_owned()), Fragment::Value(trimmed(value))]));
    }
}
