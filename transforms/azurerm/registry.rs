//! What the text shows about a container registry's address.

use crate::module::{Outcome, Piece, Reference, Values};
use crate::rule::Site;
use crate::syntax::Expr;
use crate::terraform::AttrPath;

pub(super) const HTTPS: &str = "https://";
pub(super) const HTTP: &str = "http://";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum UrlForm {
    None,
    Https,
    Http,
    Bare,
    /// A default or a name suggests a bare host.
    LikelyBare,
    Unknown,
}

/// One for each value that `expr` can have.
pub(super) fn forms<'m>(values: Values<'m>, expr: &'m Expr) -> Vec<UrlForm> {
    let by_default = || proven(values.module.values_with_defaults(), expr);
    let mut forms = proven(values, expr);
    if forms.contains(&UrlForm::Unknown)
        && by_default().iter().all(|form| matches!(form, UrlForm::Bare | UrlForm::LikelyBare))
    {
        forms.iter_mut().filter(|form| **form == UrlForm::Unknown).for_each(|form| *form = UrlForm::LikelyBare);
    }
    forms
}

/// Without the hint from defaults.
pub(super) fn proven<'m>(values: Values<'m>, expr: &'m Expr) -> Vec<UrlForm> {
    values.outcomes(expr).iter().map(|outcome| form(values, outcome)).collect()
}

fn form<'m>(values: Values<'m>, outcome: &Outcome<'m>) -> UrlForm {
    if let Some(reference) = outcome.reference(values.module) {
        return of_reference(&reference);
    }
    let Some(expr) = outcome.expr() else { return UrlForm::Unknown };
    let text = values.text(expr);
    let prefix = text.prefix().to_ascii_lowercase();
    match text.0.as_slice() {
        _ if expr.is_null() || text.0.is_empty() => UrlForm::None,
        _ if prefix.starts_with(HTTPS) => UrlForm::Https,
        _ if prefix.starts_with(HTTP) => UrlForm::Http,
        _ if text.outline().contains("://") || text.outline().contains(char::is_whitespace) => UrlForm::Unknown,
        [Piece::Unknown(Some(first)), rest @ ..] if !rest.is_empty() => {
            let is_azure_host = matches!(&rest[0], Piece::Fixed(fixed) if fixed.starts_with(".azurecr."));
            let reference = values
                .outcomes(first)
                .first()
                .and_then(|outcome| outcome.reference(values.module))
                .filter(|reference| reference.certain);
            match reference.as_ref().map(|reference| (of_reference(reference), reference.signature())) {
                Some((_, signature)) if signature.ends_with("azurerm_container_registry.name") => UrlForm::Bare,
                Some((UrlForm::Unknown, _)) | None if is_azure_host => UrlForm::LikelyBare,
                found => found.map_or(UrlForm::Unknown, |(form, _)| form),
            }
        }
        [Piece::Fixed(_)] => UrlForm::Bare,
        _ if HTTPS.starts_with(&prefix) || HTTP.starts_with(&prefix) => UrlForm::Unknown,
        _ => UrlForm::Bare,
    }
}

fn of_reference(reference: &Reference<'_>) -> UrlForm {
    let last_name = reference.attribute.unwrap_or(&reference.address.name);
    match &*reference.address.qualified_type() {
        "azurerm_container_registry" | "data.azurerm_container_registry" if last_name == "login_server" => {
            UrlForm::Bare
        }
        "var" | "module" if last_name.ends_with("login_server") => UrlForm::LikelyBare,
        _ => UrlForm::Unknown,
    }
}

/// The path of an argument of the site's `application_stack`, or of the `docker` block in it.
pub(super) fn stack_path(site: &Site<'_>, argument: &str) -> AttrPath {
    let stack = AttrPath::from("site_config.0.application_stack.0");
    let parent = if is_function_app(site) { stack.join(&"docker.0".into()) } else { stack };
    parent.join(&AttrPath::named(argument))
}

pub(super) fn is_function_app(site: &Site<'_>) -> bool {
    site.block.label(0).contains("function_app")
}

pub(super) fn url_argument(site: &Site<'_>) -> &'static str {
    if is_function_app(site) { "registry_url" } else { "docker_registry_url" }
}

/// The note for a fix that an `ignore_changes` entry keeps from taking effect.
pub(super) fn ignored_url_note(site: &Site<'_>) -> Option<String> {
    let name = url_argument(site);
    let ignored = site.module.ignores(site.block, stack_path(site, name));
    ignored.then(|| {
        format!("`ignore_changes` covers `{name}`, which keeps the fix from reaching a deployed app; remove that entry")
    })
}
