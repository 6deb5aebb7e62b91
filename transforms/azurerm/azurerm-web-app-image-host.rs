use super::registry::{self, HTTPS, UrlForm};
use super::spelling::Spelling;
use crate::base::truth::Truth;
use crate::module::Outcome;
use crate::rewrite::{Code, Rewrite};
use crate::rule::{Match, Site};
use crate::syntax::{Attribute, Expr, ExprKind, Part};

const NAME: &str = "docker_image_name";
const URL: &str = "docker_registry_url";
const DOCKER_HUB: &str = "index.docker.io";
const NOT_WRITTEN_OUT: &str = "the host is not written out in this argument";

#[derive(PartialEq)]
enum Host {
    Named(String),
    None,
    Unknown,
}

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let values = site.values();
    let is_set = |argument: &&'m Attribute| values.is_null(&argument.value) != Truth::Yes;
    let is_function_app = registry::is_function_app(site);
    let name = site.body().attribute(if is_function_app { "image_name" } else { NAME }).filter(is_set)?;

    match site.body().attribute(registry::url_argument(site)).filter(is_set) {
        Some(url) => doubled_host(site, name, url),
        // There the URL is required, so Terraform reports it.
        None if is_function_app => None,
        None => missing_url(site, name),
    }
}

fn doubled_host<'m>(site: &Site<'m>, name: &'m Attribute, url: &'m Attribute) -> Option<Match> {
    let mut spelling = Spelling::new(site.values());
    let url_text = spelling.resolved(&url.value);
    let host = host_of_url(&url_text);
    // All template directives share one stand-in, which proves nothing.
    if host.chars().any(|character| Spelling::is_unknown(character) && spelling.unknown(character).is_none()) {
        return None;
    }

    let repeats_host = |image: Option<&'m Expr>| {
        let text = image.map(|image| spelling.resolved(image)).unwrap_or_default();
        text.split_once('/').is_some_and(|(first, _)| !first.is_empty() && first.eq_ignore_ascii_case(host))
    };
    let images = images(site, name);
    if images.is_empty() || !images.into_iter().all(repeats_host) {
        return None;
    }

    let mut rewrite = rewrite_of(site, name);
    rewrite.title(format!("drop the host from `{}`", name.name));
    if cut_hosts(site, &mut spelling, &name.value, &mut rewrite).is_none() {
        rewrite.withhold(NOT_WRITTEN_OUT);
    }
    Match::at(name.span())
        .message(format!(
            "the registry host is in both `{}` and `{}`, so the image reference doubles it",
            name.name, url.name
        ))
        .advice(format!("write `{}` without the host", name.name))
        .fix(rewrite)
}

fn missing_url<'m>(site: &Site<'m>, name: &'m Attribute) -> Option<Match> {
    let mut spelling = Spelling::new(site.values());
    let host_in = |image: Option<&'m Expr>| image.map_or(Host::Unknown, |image| host_of(site, &mut spelling, image));
    let mut hosts: Vec<Host> = images(site, name).into_iter().map(host_in).collect();
    hosts.dedup();
    if hosts.contains(&Host::Unknown) {
        return Some(Match::undecided(name.span(), "the image name may or may not start with a host"));
    }

    let found = Match::at(name.span())
        .message(format!("`{NAME}` has no `{URL}`, so the image reference starts with a slash and cannot be pulled"));
    let mut rewrite = rewrite_of(site, name);
    let (host, written_host) = match hosts.as_slice() {
        [Host::Named(host)] => {
            rewrite.title(format!("move the host into `{URL}`"));
            (spelling.display(host), cut_hosts(site, &mut spelling, &name.value, &mut rewrite))
        }
        [_] => {
            rewrite.title("name Docker Hub as the registry");
            (DOCKER_HUB.to_owned(), Some(DOCKER_HUB.to_owned()))
        }
        _ => {
            let advice = format!("the names have different hosts; move each into `{URL}` under the same condition");
            return Some(found.advice(advice));
        }
    };

    match written_host.and_then(|host| spelling.code(&format!("{HTTPS}{host}"))) {
        Some(url) => {
            rewrite.place_after(site.body(), NAME);
            rewrite.add(site.body(), URL, url);
        }
        None => rewrite.withhold(NOT_WRITTEN_OUT),
    }
    found.advice(format!("write `{URL} = \"{HTTPS}{host}\"`, and `{NAME}` without the host")).fix(rewrite)
}

/// Each value of the name but null. `None` for one that the text does not show.
fn images<'m>(site: &Site<'m>, name: &'m Attribute) -> Vec<Option<&'m Expr>> {
    let outcomes = site.values().outcomes(&name.value);
    outcomes.iter().map(Outcome::expr).filter(|image| !image.is_some_and(Expr::is_null)).collect()
}

fn rewrite_of<'m>(site: &Site<'m>, name: &Attribute) -> Rewrite<'m> {
    let mut rewrite = site.rewrite();
    if site.module.ignores(site.block, registry::stack_path(site, &name.name)) {
        rewrite.withhold(format!("`{}` is in `ignore_changes`, so a deployed app would keep its old name", name.name));
    }
    rewrite
}

/// Docker's rule: the first segment is a host if it has a dot or a port, or is `localhost`.
fn host_of<'m>(site: &Site<'m>, spelling: &mut Spelling<'m>, name: &'m Expr) -> Host {
    let text = spelling.resolved(name);
    let is_bare_host = |first: char| {
        let forms = spelling.unknown(first).map(|expr| registry::forms(site.values(), expr));
        forms.is_some_and(|forms| forms.iter().all(|form| matches!(form, UrlForm::Bare | UrlForm::LikelyBare)))
    };
    match text.split_once('/') {
        _ if text.contains("://") || text.starts_with('/') || text.is_empty() => Host::Unknown,
        Some((first, _)) if first.contains(['.', ':']) || first == "localhost" || first.starts_with(is_bare_host) => {
            Host::Named(first.to_owned())
        }
        Some((first, _)) if first.contains(Spelling::is_unknown) => Host::Unknown,
        None if text.split(':').next().is_some_and(|repository| repository.contains(Spelling::is_unknown)) => {
            Host::Unknown
        }
        _ => Host::None,
    }
}

fn host_of_url(url: &str) -> &str {
    url.split_once("://").map_or(url, |(_, host)| host).trim_end_matches('/')
}

/// Removes the host from each branch, and returns it as it was written.
fn cut_hosts<'m>(
    site: &Site<'m>,
    spelling: &mut Spelling<'m>,
    name: &'m Expr,
    rewrite: &mut Rewrite<'m>,
) -> Option<String> {
    let mut host = None;
    for branch in name.branches().into_iter().filter(|branch| !branch.is_null()) {
        let ExprKind::Template { parts, heredoc: false } = &branch.kind else { return None };
        let slash = parts.iter().find_map(|part| match part {
            Part::Literal { span, .. } => Some(span.start() + site.module.slice(*span).find('/')?),
            _ => None,
        })?;
        let written = spelling.written(branch).split_once('/')?.0.to_owned();
        if spelling.resolve(&written).contains('/') {
            return None;
        }
        rewrite.replace(branch, &Code::substring(site.module, branch, slash + 1..branch.span.end() - 1));
        host = Some(written);
    }
    host
}
