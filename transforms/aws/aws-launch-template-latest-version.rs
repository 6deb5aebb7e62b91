use crate::rewrite::Code;
use crate::rule::{Match, Site};

const TEMPLATE_ARGUMENTS: [&str; 4] = ["id", "name", "launch_template_id", "launch_template_name"];

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let version = site.body().attribute("version")?;
    let attribute = match site.values().string(&version.value)?.as_str() {
        "$Latest" => "latest_version",
        "$Default" => "default_version",
        _ => return None,
    };
    let arguments = TEMPLATE_ARGUMENTS.iter().filter_map(|name| site.body().value(name));
    let references = arguments.flat_map(|argument| site.values().elements(argument));
    let template = references
        .filter_map(|element| element.reference(site.module))
        .find(|reference| reference.address.has_type("aws_launch_template"))?;
    let mut rewrite = site.rewrite();
    match template.instance(site.module) {
        Some(instance) => rewrite.replace(&version.value, &Code::copy(site.module, instance).attribute(attribute)),
        None => rewrite.withhold("the block does not name one instance of one template"),
    }
    Match::at(version.span()).fix(rewrite)
}
