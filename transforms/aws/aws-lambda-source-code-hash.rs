use super::upload::{ARCHIVES, Upload};
use crate::rewrite::Code;
use crate::rule::{Effect, Match, Site};
use crate::syntax::{Attribute, ExprKind};

const PACKAGE: Upload = Upload {
    file_argument: "filename",
    hash_argument: "source_code_hash",
    hash_function: "filebase64sha256",
    archive_attribute: "output_base64sha256",
};
const OTHER_FUNCTIONS: [&str; 5] = ["filemd5", "filesha1", "filesha256", "filesha512", "filebase64sha512"];
const OTHER_ATTRIBUTES: [&str; 5] =
    ["output_md5", "output_sha", "output_sha256", "output_sha512", "output_base64sha512"];

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    if let Some(hash) = site.body().attribute(PACKAGE.hash_argument) {
        return correct_format(site, hash);
    }

    let effect = if site.block.label(0) == "aws_lambda_layer_version" { Effect::Replace } else { Effect::Update };
    Some(PACKAGE.add_hash(site)?.effect(effect))
}

fn correct_format<'m>(site: &Site<'m>, hash: &'m Attribute) -> Option<Match> {
    let mut rewrite = site.rewrite();
    for outcome in site.values().outcomes(&hash.value) {
        let Some(value) = outcome.expr() else { continue };
        if let Some(reference) = outcome.reference(site.module)
            && ARCHIVES.contains(&&*reference.address.qualified_type())
            && reference.attribute.is_some_and(|name| OTHER_ATTRIBUTES.contains(&name))
            && let Some(span) = reference.attribute_span
        {
            rewrite.swap_attribute(span, PACKAGE.archive_attribute);
        } else if let ExprKind::Call { name, arguments } = &value.kind
            && OTHER_FUNCTIONS.contains(&name.as_str())
            && let [file] = arguments.as_slice()
        {
            rewrite.replace(value, &Code::call(PACKAGE.hash_function, [Code::copy(site.module, file.span)]));
        }
    }
    Match::at(hash.span()).fix(rewrite)
}
