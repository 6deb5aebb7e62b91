use super::image_plan::{Image, ImagePlan};
use crate::base::version::Version;
use crate::module::{Outcome, Piece, Reference, Text, Values};
use crate::rewrite::{Code, Member, Obstacle, Rewrite};
use crate::rule::{Effect, Match, Site};
use crate::syntax::Attribute;

const HAS_IMAGE_ID: Version = Version([2, 21, 0]);
/// From this version on, the state holds the image as it was written.
const KEEPS_NAME: Version = Version([3, 4, 0]);
const ID_PREFIX: &str = "sha256:";

#[derive(Clone, Copy, PartialEq)]
enum ImageForm {
    Id,
    Name,
    /// `"${a}:${b}"`, which only the oddest caller would turn into an ID.
    LikelyName,
    /// `.name` or `.repo_digest` of a `docker_image`.
    NameOfImage,
    Unknown,
}

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let image = site.body().attribute("image")?;
    let kinds = |values: Values<'m>| {
        values.outcomes(&image.value).iter().map(|outcome| kind(values, outcome)).collect::<Vec<_>>()
    };
    let all_names = |kinds: &[ImageForm]| kinds.iter().all(|kind| !matches!(kind, ImageForm::Id | ImageForm::Unknown));
    let known = kinds(site.values());
    let mut found = Match::at(image.span());

    let mut rewrite = site.rewrite();
    if known.contains(&ImageForm::NameOfImage) && !known.contains(&ImageForm::Name) {
        return use_id_of_image(site, image, found);
    } else if all_names(&known) {
        found =
            found.doubt_if(known.contains(&ImageForm::LikelyName), "the text does not prove that the image is a name");
    } else if known.contains(&ImageForm::Unknown) && all_names(&kinds(site.module.values_with_defaults())) {
        found = found.doubt("only a variable's default shows a name, and a caller may pass an ID");
    } else if known.contains(&ImageForm::Name) {
        return Some(
            found.advice("only some of its values are names; give those a `docker_image` each and use its ID"),
        );
    } else if !known.contains(&ImageForm::Unknown) {
        return None;
    } else {
        let planned = site.planned_texts(&"image".into());
        let is_name = |text: &Option<&str>| text.is_some_and(|text| kind_of_fixed(text) == ImageForm::Name);
        if !planned.iter().any(is_name) {
            return planned.is_empty().then(|| Match::undecided(image.span(), "the image may be a name or an ID"));
        }
        found = found.resting_on_plan(planned.iter().all(is_name) && !known.contains(&ImageForm::Id));
    }

    found.needs = needed_version(site);
    let label = match ImagePlan::image_for(site, &image.value, &mut rewrite) {
        Image::Existing(label) => label,
        Image::New(label) => add_image(site, image, &label, &mut rewrite),
    };
    rewrite.title(format!("use the ID of `docker_image.{label}`"));
    rewrite.replace(&image.value, &Code::source(format!("docker_image.{label}")).attribute(id_attribute(site)));
    found
        .doubt_if(!site.module.is_complete(), "a file that tfmend cannot read may declare this image or its label")
        .fix(rewrite)
}

fn use_id_of_image<'m>(site: &Site<'m>, image: &'m Attribute, mut found: Match) -> Option<Match> {
    let outcomes = site.values().outcomes(&image.value);
    let names: Vec<Reference<'m>> =
        outcomes.iter().filter_map(|outcome| outcome.reference(site.module)).filter(names_an_image).collect();
    let id_of = |name: &Reference<'m>| if name.address.has_type("docker_image") { id_attribute(site) } else { "id" };
    let written_here = |name: &Reference<'m>| name.attribute_span.filter(|span| image.value.span.contains(*span));

    let mut rewrite = site.rewrite();
    for name in &names {
        match (written_here(name), name.instance(site.module)) {
            (Some(span), _) => rewrite.swap_attribute(span, id_of(name)),
            (None, Some(instance)) if outcomes.len() == 1 && !site.values().varies(name.expr) => {
                rewrite.replace(&image.value, &Code::copy(site.module, instance).attribute(id_of(name)));
                found = found.doubt("the container would no longer follow the local that picks its image");
            }
            _ => rewrite.withhold(Obstacle::NotWrittenHere),
        }
    }
    found.needs = needed_version(site).filter(|_| names.iter().any(|name| name.address.has_type("docker_image")));

    // On the affected versions the state already holds that ID, so the next plan has nothing to do.
    found
        .effect(if site.has_version(KEEPS_NAME) { Effect::Replace } else { Effect::None })
        .advice(format!("use the image's `.{}` for the container", id_attribute(site)))
        .fix(rewrite)
}

/// Returns the new image's label, with the index that the container needs.
fn add_image<'m>(site: &Site<'m>, image: &'m Attribute, label: &str, rewrite: &mut Rewrite<'m>) -> String {
    let copied =
        |name: &str| site.body().value(name).map(|value| Member::attribute(name, Code::copy(site.module, value.span)));
    let name = Member::Attribute {
        name: "name".to_owned(),
        value: Code::copy(site.module, image.value.span),
        comments: rewrite.take_comments(image),
    };
    let groups: [Vec<Member>; 3] = [
        ["count", "for_each", "provider"].into_iter().filter_map(copied).collect(),
        vec![name, Member::attribute("keep_locally", Code::source("true"))],
        copied("depends_on").into_iter().collect(),
    ];
    let groups: Vec<Vec<Member>> = groups.into_iter().filter(|group| !group.is_empty()).collect();
    let mut members = groups.join(&Member::BlankLine);
    if let Some(enabled) = site.block.lifecycle("enabled") {
        let enabled = Member::attribute("enabled", Code::copy(site.module, enabled.value.span));
        members.push(Member::block("lifecycle", &[], vec![enabled]));
    }
    rewrite.add_above(site.block, &Member::block("resource", &["docker_image", label], members));

    match site.block.repetition().map(|repetition| repetition.name.as_str()) {
        Some("count") => format!("{label}[count.index]"),
        Some(_) => format!("{label}[each.key]"),
        None => label.to_owned(),
    }
}

fn needed_version(site: &Site<'_>) -> Option<Version> {
    site.has_version(HAS_IMAGE_ID).then_some(HAS_IMAGE_ID)
}

fn id_attribute(site: &Site<'_>) -> &'static str {
    if site.has_version(HAS_IMAGE_ID) { "image_id" } else { "latest" }
}

fn names_an_image(reference: &Reference<'_>) -> bool {
    matches!(&*reference.address.qualified_type(), "docker_image" | "data.docker_image")
        && matches!(reference.attribute, Some("name" | "repo_digest"))
}

fn kind<'m>(values: Values<'m>, outcome: &Outcome<'m>) -> ImageForm {
    let Some(reference) = outcome.reference(values.module) else {
        return outcome.expr().map_or(ImageForm::Unknown, |expr| {
            if expr.is_null() { ImageForm::Id } else { kind_of_text(&values.text(expr)) }
        });
    };
    match reference.signature().as_str() {
        _ if names_an_image(&reference) => ImageForm::NameOfImage,
        "docker_image.image_id" | "docker_image.latest" | "data.docker_image.id" => ImageForm::Id,
        "data.docker_registry_image.name" => ImageForm::Name,
        _ => ImageForm::Unknown,
    }
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn kind_of_fixed(text: &str) -> ImageForm {
    match () {
        () if text.starts_with(ID_PREFIX) => ImageForm::Id,
        // A short ID loops too, but cannot be pulled by that name.
        () if text.is_empty() || (text.len() >= 12 && is_hex(text)) => ImageForm::Unknown,
        () => ImageForm::Name,
    }
}

fn kind_of_text(text: &Text<'_>) -> ImageForm {
    if text.prefix().starts_with(ID_PREFIX) {
        return ImageForm::Id;
    }
    if let Some(fixed) = text.fixed() {
        return kind_of_fixed(fixed);
    }
    let later = text.0.iter().skip(1).filter_map(|piece| match piece {
        Piece::Fixed(fixed) => Some(fixed.as_str()),
        Piece::Unknown(_) => None,
    });
    match later.filter(|fixed| !is_hex(fixed)).collect::<Vec<_>>()[..] {
        _ if !ID_PREFIX.starts_with(text.prefix()) => ImageForm::Name,
        [] => ImageForm::Unknown,
        [":"] => ImageForm::LikelyName,
        _ => ImageForm::Name,
    }
}
