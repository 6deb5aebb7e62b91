use crate::base::truth::Truth;
use crate::base::version::Version;
use crate::module::{Found, Outcome, plain};
use crate::rewrite::{Code, Comments, Member, Rewrite};
use crate::rule::{Match, Site};
use crate::syntax::{Attribute, Body, Expr, ExprKind};
use crate::terraform::{AttrPath, Segment};

/// A key that the provider's `unpack…Settings` functions keep out of `app_settings`.
struct Reserved {
    key: &'static str,
    apps: &'static [App],
    /// The first version that keeps it out.
    since: Option<Version>,
    home: Home,
}

#[derive(Clone, Copy, PartialEq)]
enum App {
    Linux,
    Windows,
    Flex,
}

/// Where the value belongs.
enum Home {
    /// The provider sends this argument as the setting.
    Argument(&'static str, Takes),
    /// No argument is the setting's equal. Holds the advice.
    ByHand(&'static str),
}

/// What an argument demands of a value that moves there.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Anything,
    NotEmpty,
    /// A whole number from 2 to 10, beside a `health_check_path`.
    EvictionTime,
    /// The argument does more than send the setting, so only a copy of its value can go.
    Nothing,
}

const ALL: &[App] = &[App::Linux, App::Windows, App::Flex];
const CLASSIC: &[App] = &[App::Linux, App::Windows];
const LINUX: &[App] = &[App::Linux];
const WINDOWS: &[App] = &[App::Windows];
const FLEX: &[App] = &[App::Flex];

const DOCKER: &str = "site_config.application_stack.docker";
const NO_CONTAINERS: &str = "remove it; this resource has no argument for a container";
const DASHBOARD: &str = "remove it, and use `builtin_logging_enabled`";

#[rustfmt::skip]
const RESERVED: [Reserved; 19] = [
    argument("APPLICATIONINSIGHTS_CONNECTION_STRING", ALL, "site_config.application_insights_connection_string", Takes::NotEmpty),
    argument("APPINSIGHTS_INSTRUMENTATIONKEY", ALL, "site_config.application_insights_key", Takes::NotEmpty),
    argument("FUNCTIONS_EXTENSION_VERSION", CLASSIC, "functions_extension_version", Takes::Anything),
    argument("DOCKER_REGISTRY_SERVER_URL", LINUX, "site_config.application_stack.docker.registry_url", Takes::Nothing),
    argument("DOCKER_REGISTRY_SERVER_USERNAME", LINUX, "site_config.application_stack.docker.registry_username", Takes::NotEmpty),
    argument("DOCKER_REGISTRY_SERVER_PASSWORD", LINUX, "site_config.application_stack.docker.registry_password", Takes::Anything),
    argument("WEBSITE_HEALTHCHECK_MAXPINGFAILURES", ALL, "site_config.health_check_eviction_time_in_min", Takes::EvictionTime),
    argument("WEBSITE_NODE_DEFAULT_VERSION", CLASSIC, "site_config.application_stack.node_version", Takes::Nothing),
    by_hand("DOCKER_REGISTRY_SERVER_URL", WINDOWS, NO_CONTAINERS),
    by_hand("DOCKER_REGISTRY_SERVER_USERNAME", WINDOWS, NO_CONTAINERS),
    by_hand("DOCKER_REGISTRY_SERVER_PASSWORD", WINDOWS, NO_CONTAINERS),
    by_hand("AzureWebJobsStorage", CLASSIC, "use `storage_account_name` with `storage_account_access_key`, or `storage_key_vault_secret_id`"),
    by_hand("AzureWebJobsStorage__accountName", CLASSIC, "use `storage_account_name` with `storage_uses_managed_identity = true`"),
    by_hand("AzureWebJobsDashboard", CLASSIC, DASHBOARD),
    by_hand("AzureWebJobsDashboard__accountName", CLASSIC, DASHBOARD),
    by_hand("WEBSITE_HTTPLOGGING_RETENTION_DAYS", CLASSIC, "use `site_config.app_service_logs.retention_period_days`"),
    by_hand("WEBSITE_VNET_ROUTE_ALL", CLASSIC, "use `site_config.vnet_route_all_enabled`").since([3, 28, 0]),
    by_hand("AzureWebJobsStorage", FLEX, "use the `storage_` arguments, or ignore this key if it must override them"),
    by_hand("DEPLOYMENT_STORAGE_CONNECTION_STRING", FLEX, "use `storage_container_endpoint` with `storage_access_key`"),
];

/// Earlier versions send these settings only when their argument changes, and any other update drops them.
const ALWAYS_SENDS_LINUX_STACK: Version = Version([3, 16, 0]);
const ALWAYS_SENDS_WINDOWS_STACK: Version = Version([3, 39, 0]);
const ALWAYS_SENDS_EVICTION_TIME: Version = Version([3, 106, 0]);

const fn argument(key: &'static str, apps: &'static [App], path: &'static str, takes: Takes) -> Reserved {
    Reserved { key, apps, since: None, home: Home::Argument(path, takes) }
}

const fn by_hand(key: &'static str, apps: &'static [App], advice: &'static str) -> Reserved {
    Reserved { key, apps, since: None, home: Home::ByHand(advice) }
}

impl Reserved {
    const fn since(self, version: [u32; 3]) -> Self {
        Self { since: Some(Version(version)), ..self }
    }

    fn applies(&self, site: &Site<'_>) -> bool {
        self.apps.contains(&App::of(site)) && self.since.is_none_or(|version| site.has_version(version))
    }
}

impl App {
    fn of(site: &Site<'_>) -> Self {
        match site.block.label(0) {
            name if name.contains("linux") => Self::Linux,
            name if name.contains("windows") => Self::Windows,
            _ => Self::Flex,
        }
    }
}

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    RESERVED.iter().filter(|reserved| reserved.applies(site)).filter_map(|reserved| report(site, reserved)).collect()
}

fn report<'m>(site: &Site<'m>, reserved: &Reserved) -> Option<Match> {
    let (values, key) = (site.values(), reserved.key);
    let settings = site.body().attribute("app_settings")?;
    let setting = AttrPath::from("app_settings").then(Segment::Key(key.to_owned()));
    if site.module.ignores(site.block, &setting) {
        return None;
    }

    let everywhere = values.find(site.body(), &setting);
    let is_set = |found: &&Found<'m>| found.attribute.is_some_and(|item| values.is_null(&item.value) != Truth::Yes);
    let span = everywhere.found.iter().rfind(is_set)?.span;
    let found = Match::at(if settings.span().contains(span) { span } else { settings.name_span })
        .message(format!("the provider never reads `{key}` back into `app_settings`, so it is a diff on every plan"));
    let (path, takes) = match reserved.home {
        Home::Argument(path, takes) => (path, takes),
        Home::ByHand(advice) => return Some(found.advice(advice)),
    };

    let mut found = found.advice(format!("take it out of the map, and set only `{path}`"));
    let mut rewrite = site.rewrite();
    let Some((map, item)) = last_word(site, &settings.value, key).filter(|_| everywhere.found.len() == 1) else {
        rewrite.withhold("the key is in a local or a conditional, or another part of the map may override it");
        return found.fix(rewrite);
    };
    if let Some(obstacle) = obstacle(site, path, takes) {
        rewrite.withhold(obstacle);
    }

    if is_copy(site, &item.value, path) {
        rewrite.title(format!("remove it, as `{path}` has the same value"));
    } else {
        let fits = fits(site, &item.value, path, takes, &mut rewrite);
        found = found.doubt_if(!fits, "the value may be an empty string, which that argument does not take");

        let (parents, name) = AttrPath::from(path).split_last().map(|(parents, name)| (parents, name.clone()))?;
        let (value, comments) = (Code::copy(site.module, item.value.span), rewrite.take_comments(item));
        rewrite.add_member(site.body(), &parents, Member::Attribute { name: name.text()?.to_owned(), value, comments });
        rewrite.title(format!("move it to `{path}`"));
    }
    if is_needed_only_for(site, settings, item) {
        rewrite.remove(site.body(), settings);
    } else {
        rewrite.remove(map, item);
    }

    found.needs = first_reliable_version(site, path, takes);
    found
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

/// Why the argument cannot stand in for the setting, whatever its value.
fn obstacle(site: &Site<'_>, path: &'static str, takes: Takes) -> Option<&'static str> {
    if site.module.ignores(site.block, path) {
        return Some("that argument is in `ignore_changes`");
    }
    if path.starts_with(DOCKER) && site.values().is_set(site.body(), DOCKER) != Truth::Yes {
        return Some("the app may have no `docker` block");
    }
    if takes == Takes::EvictionTime && site.block.label(0).ends_with("_slot") {
        return Some("a slot sends that argument only when it changes, so other updates would drop the setting");
    }
    if takes == Takes::EvictionTime && !has_health_check(site) {
        return Some("that argument needs a `health_check_path` that is sure to be set");
    }
    None
}

fn has_health_check(site: &Site<'_>) -> bool {
    let Some(path) = site.value("site_config.health_check_path") else { return false };
    site.values().texts(path).iter().all(|text| !text.prefix().is_empty())
}

fn first_reliable_version(site: &Site<'_>, path: &str, takes: Takes) -> Option<Version> {
    match App::of(site) {
        App::Flex => None,
        _ if takes == Takes::EvictionTime => Some(ALWAYS_SENDS_EVICTION_TIME),
        _ if !path.contains("application_stack") => None,
        App::Linux => Some(ALWAYS_SENDS_LINUX_STACK),
        App::Windows => Some(ALWAYS_SENDS_WINDOWS_STACK),
    }
}

/// Whether the argument has this value in every instance already.
fn is_copy<'m>(site: &Site<'m>, value: &'m Expr, path: &'static str) -> bool {
    let lookup = site.values().find(site.body(), path);
    let Some(written) = lookup.only_value() else { return false };
    // `site_config` is required, so it exists even when it is `dynamic`.
    let exists = lookup.found[0].certain || !path.contains("application_stack");
    exists && site.values().same(value, written) == Truth::Yes
}

/// False when the argument may reject the value. Where it is known to, the fix is withheld.
fn fits<'m>(site: &Site<'m>, value: &'m Expr, path: &'static str, takes: Takes, rewrite: &mut Rewrite<'m>) -> bool {
    let values = site.values();
    // A local or a variable that is null would still be in the way.
    if values.find(site.body(), path).values().any(|written| !written.is_null()) {
        rewrite.withhold("that argument is set too, perhaps to another value");
    }

    let empty = Truth::any(values.outcomes(value).iter().map(|outcome| is_empty(site, outcome)));
    match takes {
        Takes::NotEmpty if empty == Truth::Unknown => return false,
        Takes::NotEmpty if empty == Truth::Yes => {
            rewrite.withhold("the value can be an empty string, for which that argument needs null");
        }
        Takes::EvictionTime if !is_eviction_time(site, value) => {
            rewrite.withhold("that argument takes only a whole number from 2 to 10");
        }
        Takes::Nothing => rewrite.withhold("that argument also decides what the app runs"),
        _ => {}
    }
    true
}

fn is_eviction_time<'m>(site: &Site<'m>, value: &'m Expr) -> bool {
    let Some(constants) = site.values().constants(value) else { return false };
    constants.iter().all(|constant| plain(constant).as_u64().is_some_and(|minutes| (2..=10).contains(&minutes)))
}

fn is_empty<'m>(site: &Site<'m>, outcome: &Outcome<'m>) -> Truth {
    let values = site.values();
    if let Some(reference) = outcome.reference(site.module) {
        let has_admin = || {
            let enabled = reference.block(site.module).and_then(|registry| registry.body.value("admin_enabled"));
            enabled.and_then(|enabled| values.string(enabled)).is_some_and(|enabled| enabled == "true")
        };
        let is_admin_name = reference.signature() == "azurerm_container_registry.admin_username";
        if reference.address.type_name == "azurerm_application_insights" || (is_admin_name && has_admin()) {
            return Truth::No;
        }
    }

    let Some(value) = outcome.expr() else { return Truth::Unknown };
    let text = values.text(value);
    match text.fixed() {
        Some(fixed) => fixed.is_empty().into(),
        None if value.is_null() || !text.prefix().is_empty() => Truth::No,
        None => Truth::Unknown,
    }
}

/// Whether `app_settings` holds nothing but `item`, has no comment, and `ignore_changes` does not reach into it.
fn is_needed_only_for(site: &Site<'_>, settings: &Attribute, item: &Attribute) -> bool {
    let around = site.module.slice(settings.value.span).replacen(site.module.slice(item.span()), "", 1);
    let is_bare = around.chars().all(|character| character.is_whitespace() || "{},".contains(character));
    let is_commented = site.rewrite().take_comments(settings) != Comments::default();
    is_bare
        && !is_commented
        && !site.module.ignored_paths(site.block).iter().any(|path| path.first_name() == Some("app_settings"))
}
