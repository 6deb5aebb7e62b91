use super::registry::{self, HTTPS, UrlForm};
use super::spelling::Spelling;
use crate::base::truth::Truth;
use crate::rewrite::{Code, Rewrite};
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind, Part};

const NAME: &str = "docker_image_name";
const URL: &str = "docker_registry_url";
const DOCKER_HUB: &str = "index.docker.io";

#[derive(PartialEq)]
enum Host {
    Named(String),
    None,
    Unknown,
}

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let values = site.values();
    let name = site.body().attribute(NAME).filter(|name| values.is_null(&name.value) != Truth::Yes)?;
    let url = site.body().value(URL).filter(|url| values.is_null(url) != Truth::Yes);
    let mut spelling = Spelling::new(values);
    let outcomes = values.outcomes(&name.value);
    let names = outcomes.iter().filter(|outcome| !outcome.expr().is_some_and(Expr::is_null));
    let mut hosts: Vec<Host> =
        names.map(|outcome| outcome.expr().map_or(Host::Unknown, |expr| host_of(site, &mut spelling, expr))).collect();
    hosts.dedup();
    let found = Match::at(name.span());
    let (found, host) = match (url, hosts.as_slice()) {
        (Some(url), [Host::Named(host)]) if host_of_url(&spelling.resolved(url)).eq_ignore_ascii_case(host) => (
            found.message(format!(
                "the registry host is in both `{NAME}` and `{URL}`, so the image reference doubles it"
            )),
            Some(host),
        ),
        (Some(_), _) => return None,
        (None, _) if hosts.contains(&Host::Unknown) => {
            return Some(Match::undecided(name.span(), "the image name may or may not start with a host"));
        }
        (None, hosts) => {
            let found = found.message(format!(
                "`{NAME}` has no `{URL}`, so the image reference starts with a slash and cannot be pulled"
            ));
            match hosts {
                [Host::Named(host)] => (found, Some(host)),
                [_] => (found, None),
                _ => {
                    return Some(found.advice(format!(
                        "the names have different hosts; move each into `{URL}` under the same condition"
                    )));
                }
            }
        }
    };
    let mut rewrite = site.rewrite();
    if site.module.ignores(site.block, &registry::stack_path(site, NAME)) {
        rewrite.withhold(format!("`{NAME}` is in `ignore_changes`, so a deployed app would keep its old name"));
    }
    let written_host = match host {
        Some(_) => cut_hosts(site, &mut spelling, &name.value, &mut rewrite),
        None => Some(DOCKER_HUB.to_owned()),
    };
    match written_host.and_then(|host| spelling.code(&format!("{HTTPS}{host}"))) {
        None => rewrite.withhold("the host is not written out in this argument"),
        Some(new_url) if url.is_none() => {
            rewrite.title(if host.is_some() {
                format!("move the host into `{URL}`")
            } else {
                "name Docker Hub as the registry".to_owned()
            });
            rewrite.place_after(site.body(), NAME);
            rewrite.add(site.body(), URL, new_url);
        }
        Some(_) => rewrite.title(format!("drop the host from `{NAME}`")),
    }
    let host = host.map_or(DOCKER_HUB.to_owned(), |host| spelling.display(host));
    found.advice(format!("write `{URL} = \"{HTTPS}{host}\"`, and `{NAME}` without the host")).fix(rewrite)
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
