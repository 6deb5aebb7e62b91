use crate::module::{Module, Reference};
use crate::rewrite::Obstacle;
use crate::rule::{Match, Site};
use crate::syntax::Attribute;

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let paths: &[&str] = match site.block.label(0) {
        "aws_instance" => &["root_block_device.kms_key_id"],
        "aws_ecr_repository" => &["encryption_configuration.kms_key"],
        _ => &["kms_key_id"],
    };

    let watched = paths.iter().copied().filter(|path| !site.module.ignores(site.block, *path));
    let found = watched.flat_map(|path| site.values().find(site.body(), path).found);
    found.filter_map(|found| check_key(site, found.attribute?)).collect()
}

fn check_key<'m>(site: &Site<'m>, key: &'m Attribute) -> Option<Match> {
    let values = site.values();
    let mut rewrite = site.rewrite();
    let (mut found, mut swaps) = (Match::at(key.span()), Vec::new());
    for element in values.elements(&key.value) {
        if let Some(reference) = element.reference(site.module) {
            let Some(arn) = arn_attribute(site.module, &reference) else { continue };
            if reference.signature() == "data.aws_kms_key.key_id" {
                found = found.rests_on(reference.block(site.module)?);
            }
            match reference.attribute_span.filter(|span| key.value.span.contains(*span)) {
                Some(span) => swaps.push((span, arn)),
                None => rewrite.withhold(Obstacle::NotWrittenHere),
            }
        } else if element.expr().is_some_and(|value| is_alias(&values.text(value).outline())) {
            rewrite.withhold("the alias is a string; look it up with an `aws_kms_alias` data source");
        }
    }

    swaps.sort();
    swaps.dedup();
    swaps.into_iter().for_each(|(span, arn)| rewrite.swap_attribute(span, arn));
    found.fix(rewrite)
}

/// The attribute that has the key's ARN, when the reference reads another spelling of the key.
fn arn_attribute<'m>(module: &'m Module<'m>, reference: &Reference<'m>) -> Option<&'static str> {
    match (&*reference.address.qualified_type(), reference.attribute?) {
        ("aws_kms_key", "id" | "key_id") | ("data.aws_kms_key", "id") => Some("arn"),
        // This one repeats the lookup's own argument, which may be the ARN already.
        ("data.aws_kms_key", "key_id") => {
            let asked = reference.block(module)?.body.value("key_id")?;
            module.values().texts(asked).iter().any(|text| is_alias(&text.outline())).then_some("arn")
        }
        ("aws_kms_alias" | "data.aws_kms_alias", "arn" | "id" | "name" | "target_key_id") => Some("target_key_arn"),
        _ => None,
    }
}

fn is_alias(key: &str) -> bool {
    key.starts_with("alias/") || key.contains(":alias/")
}
