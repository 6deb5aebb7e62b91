use crate::base::truth::Truth;
use crate::module::Outcome;
use crate::rewrite::{Code, Member};
use crate::rule::{Match, Site};
use crate::syntax::{Attribute, Body, Expr, ExprKind};
use crate::terraform::{AttrPath, Segment};

/// Each setting, and the path of the argument that the provider reads it into.
const RESERVED: [(&str, &str); 3] = [
    ("APPLICATIONINSIGHTS_CONNECTION_STRING", "site_config.application_insights_connection_string"),
    ("APPINSIGHTS_INSTRUMENTATIONKEY", "site_config.application_insights_key"),
    ("FUNCTIONS_EXTENSION_VERSION", "functions_extension_version"),
];

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let Some(settings) = site.body().attribute("app_settings") else { return Vec::new() };
    RESERVED.iter().filter_map(|&(key, argument)| move_setting(site, settings, key, &argument.into())).collect()
}

fn move_setting<'m>(site: &Site<'m>, settings: &'m Attribute, key: &str, argument: &AttrPath) -> Option<Match> {
    let values = site.values();
    let setting = AttrPath::from("app_settings").then(Segment::Key(key.to_owned()));
    let is_ignored = |path| site.module.ignores(site.block, path);
    if values.is_set(site.body(), argument) != Truth::No || is_ignored(argument) || is_ignored(&setting) {
        return None;
    }
    let everywhere = values.find(site.body(), &setting);
    let (map, item) = last_word(site, &settings.value, key).filter(|_| everywhere.found.len() == 1)?;
    if item.value.is_null() {
        return None;
    }

    let mut rewrite = site.rewrite();
    rewrite.title(format!("move it to `{argument}`"));
    let comments = rewrite.take_comments(item);
    rewrite.remove(map, item);
    let (parents, name) = argument.split_last()?;
    let value = Code::copy(site.module, item.value.span);
    rewrite.add_member(site.body(), &parents, Member::Attribute { name: name.text()?.to_owned(), value, comments });

    let empty = match parents.first_name() {
        Some("site_config") => Truth::any(values.outcomes(&item.value).iter().map(|outcome| is_empty(site, outcome))),
        _ => Truth::No,
    };
    if empty == Truth::Yes {
        rewrite.withhold("the value can be an empty string, which that argument does not take");
    }
    Match::at(item.span())
        .message(format!(
            "the provider reads `{key}` into `{argument}`, so in `app_settings` it is a diff on every plan"
        ))
        .advice(format!("set `{argument}` instead, with null for no value"))
        .doubt_if(empty == Truth::Unknown, "the value may be an empty string, which that argument does not take")
        .doubt_if(everywhere.opaque, "an earlier part of the map may have this key too, and would then win")
        .fix(rewrite)
}

/// The literal map and its item, when the key is written in `settings` itself and nothing after it may override it.
fn last_word<'m>(site: &Site<'m>, settings: &'m Expr, key: &str) -> Option<(&'m Body, &'m Attribute)> {
    let parts = match &settings.unwrapped().kind {
        ExprKind::Call { name, arguments } if name == "merge" => arguments.as_slice(),
        _ => std::slice::from_ref(settings),
    };
    let has_plain_keys = |part: &Expr| match &part.kind {
        ExprKind::Object(map) => map.attributes.iter().all(|item| item.computed_key.is_none()),
        _ => false,
    };
    for part in parts.iter().rev() {
        if !site.values().outcomes(part).iter().all(|outcome| outcome.expr().is_some_and(has_plain_keys)) {
            return None;
        }
        if let ExprKind::Object(map) = &part.unwrapped().kind
            && let Some(item) = map.attribute(key)
        {
            return Some((map, item));
        }
    }
    None
}

fn is_empty<'m>(site: &Site<'m>, outcome: &Outcome<'m>) -> Truth {
    if outcome.reference(site.module).is_some_and(|found| found.address.type_name == "azurerm_application_insights") {
        return Truth::No;
    }
    let Some(value) = outcome.expr() else { return Truth::Unknown };
    let text = site.values().text(value);
    match text.fixed() {
        Some(fixed) => fixed.is_empty().into(),
        None if value.is_null() || !text.prefix().is_empty() => Truth::No,
        None => Truth::Unknown,
    }
}
