//! What the text shows about a container registry's address.

use crate::module::{ChangePath, ChangeStep, Outcome, Piece, Reference, Values};
use crate::rule::Site;
use crate::syntax::Expr;

pub(super) const HTTPS: &str = "https://";
pub(super) const HTTP: &str = "http://";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Address {
    None,
    Https,
    Http,
    Bare,
    /// A default or a name suggests a bare host.
    LikelyBare,
    Unknown,
}

/// One for each value that `expr` can have.
pub(super) fn addresses<'m>(values: Values<'m>, expr: &'m Expr) -> Vec<Address> {
    let by_default = || proven(values.module.values_with_defaults(), expr);
    let mut addresses = proven(values, expr);
    if addresses.contains(&Address::Unknown)
        && by_default().iter().all(|address| matches!(address, Address::Bare | Address::LikelyBare))
    {
        addresses
            .iter_mut()
            .filter(|address| **address == Address::Unknown)
            .for_each(|address| *address = Address::LikelyBare);
    }
    addresses
}

/// Without the hint from defaults.
pub(super) fn proven<'m>(values: Values<'m>, expr: &'m Expr) -> Vec<Address> {
    values.outcomes(expr).iter().map(|outcome| address(values, outcome)).collect()
}

fn address<'m>(values: Values<'m>, outcome: &Outcome<'m>) -> Address {
    if let Some(reference) = outcome.reference(values.module) {
        return of_reference(&reference);
    }
    let Some(expr) = outcome.expr() else { return Address::Unknown };
    let text = values.text(expr);
    let prefix = text.prefix().to_ascii_lowercase();
    match text.0.as_slice() {
        _ if expr.is_null() || text.0.is_empty() => Address::None,
        _ if prefix.starts_with(HTTPS) => Address::Https,
        _ if prefix.starts_with(HTTP) => Address::Http,
        _ if text.outline().contains("://") || text.outline().contains(char::is_whitespace) => Address::Unknown,
        [Piece::Unknown(Some(first)), rest @ ..] if !rest.is_empty() => {
            let is_azure_host = matches!(&rest[0], Piece::Fixed(fixed) if fixed.starts_with(".azurecr."));
            let reference = values
                .outcomes(first)
                .first()
                .and_then(|outcome| outcome.reference(values.module))
                .filter(|reference| reference.certain);
            match reference.as_ref().map(|reference| (of_reference(reference), reference.signature())) {
                Some((_, signature)) if signature.ends_with("azurerm_container_registry.name") => Address::Bare,
                Some((Address::Unknown, _)) | None if is_azure_host => Address::LikelyBare,
                found => found.map_or(Address::Unknown, |(address, _)| address),
            }
        }
        [Piece::Fixed(_)] => Address::Bare,
        _ if HTTPS.starts_with(&prefix) || HTTP.starts_with(&prefix) => Address::Unknown,
        _ => Address::Bare,
    }
}

fn of_reference(reference: &Reference<'_>) -> Address {
    let last_name = reference.attribute.unwrap_or(reference.name);
    match reference.type_name.as_str() {
        "azurerm_container_registry" | "data.azurerm_container_registry" if last_name == "login_server" => {
            Address::Bare
        }
        "var" | "module" if last_name.ends_with("login_server") => Address::LikelyBare,
        _ => Address::Unknown,
    }
}

/// The path of an argument of the site's `application_stack`, or of the `docker` block in it.
pub(super) fn stack_path(site: &Site<'_>, argument: &str) -> ChangePath {
    let docker = is_function_app(site).then_some("docker");
    let blocks = ["site_config", "application_stack"].into_iter().chain(docker);
    let steps = blocks.flat_map(|block| [ChangeStep::Name(block.to_owned()), ChangeStep::Index(0)]);
    ChangePath(steps.chain([ChangeStep::Name(argument.to_owned())]).collect())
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
    let ignored = site.module.ignores(site.block, &stack_path(site, name));
    ignored.then(|| {
        format!("`ignore_changes` covers `{name}`, which keeps the fix from reaching a deployed app; remove that entry")
    })
}
