use super::create_first;
use crate::base::truth::Truth;
use crate::module::Reference;
use crate::rewrite::Code;
use crate::rule::{Match, Site};
use crate::syntax::{Block, Expr};

/// A module that has one of these defines the API.
const ROUTES: [&str; 3] = ["aws_api_gateway_resource", "aws_api_gateway_method", "aws_api_gateway_integration"];
/// A deployment captures these too.
const DETAILS: [&str; 6] = [
    "aws_api_gateway_method_response",
    "aws_api_gateway_integration_response",
    "aws_api_gateway_gateway_response",
    "aws_api_gateway_model",
    "aws_api_gateway_request_validator",
    "aws_api_gateway_authorizer",
];

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let api_id = site.value("rest_api_id")?;
    let module = site.module;
    let has_body =
        |api: &Reference<'m>| api.block(module).is_some_and(|api| site.values().is_set(&api.body, "body") != Truth::No);
    let api_with_body = api(site, api_id).filter(has_body);
    let mut parts = parts_of(site, api_id, &ROUTES);
    if parts.is_empty() && api_with_body.is_none() {
        return None;
    }
    parts.extend(parts_of(site, api_id, &DETAILS));

    let mut rewrite = site.rewrite();
    let mut hashed = Vec::new();
    match api_with_body.map(|api| api.instance(module)) {
        Some(Some(instance)) => hashed.push(Code::copy(module, instance).attribute("body")),
        Some(None) => rewrite.withhold("`rest_api_id` does not name one instance of the API"),
        None => {}
    }
    hashed.extend(parts.iter().map(|part| Code::address(&part.address())));
    let definition = if hashed.len() == 1 { hashed.remove(0) } else { Code::List(hashed) };
    let hash = Code::call("sha1", [Code::call("jsonencode", [definition])]);
    rewrite.title("redeploy when the API's definition changes");
    rewrite.add(site.body(), "triggers", Code::Object(vec![("redeployment".to_owned(), hash)]));
    match module.creates_first(site.block) {
        Some(true) => {}
        Some(false) => {
            rewrite.withhold("with `create_before_destroy = false`, a redeployment fails while a stage exists")
        }
        None => create_first::add(&mut rewrite, site.block),
    }
    let unsettled = "a hash of whole resources changes once more before it settles, \
        and an apply fails if the provider fills in one of their attributes midway";
    Match::at(site.block.header).doubt_if(!parts.is_empty(), unsettled).fix(rewrite)
}

/// The API, when the module declares it.
fn api<'m>(site: &Site<'m>, api_id: &'m Expr) -> Option<Reference<'m>> {
    let references = site.values().references(api_id);
    references.into_iter().find(|reference| reference.address.has_type("aws_api_gateway_rest_api"))
}

/// The blocks of these types that belong to the API and can be applied before the deployment.
fn parts_of<'m>(site: &Site<'m>, api_id: &'m Expr, types: &[&str]) -> Vec<&'m Block> {
    let (module, values) = (site.module, site.values());
    let address = |id| api(site, id).map(|reference| reference.address);
    let own_api = address(api_id);
    let is_same_api = |id| match own_api {
        Some(_) => address(id) == own_api,
        None => !values.varies(id) && values.same(id, api_id) == Truth::Yes,
    };
    let blocks = types.iter().flat_map(|type_name| module.blocks(type_name).all.clone());
    blocks
        .filter(|part| part.body.value("rest_api_id").is_some_and(is_same_api))
        .filter(|part| !module.dependencies(part).contains(&site.block.address()))
        .collect()
}
