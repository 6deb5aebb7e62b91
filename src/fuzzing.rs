//! What must hold of any input to the parsers that are ours. Only the fuzzer and the tests compile this.

use std::path::Path;
use std::sync::Arc;

use crate::base::source::{FileId, Location, Source};
use crate::base::version::VersionSet;
use crate::plan::Plan;
use crate::syntax::lexer::Lexer;
use crate::syntax::{self, Body, Expr};
use crate::terraform::{Address, AddressKind, Hop, InstanceAddress, InstanceKey, json};

type Check = fn(&str);

pub const PARSERS: &[(&str, Check)] =
    &[("addresses", addresses), ("hcl", hcl), ("constraints", constraints), ("json", json_to_hcl), ("plan", plan)];

fn addresses(text: &str) {
    let key = Some(InstanceKey::Name(text.to_owned()));
    let keyed = InstanceAddress(vec![Hop { address: Address::new(AddressKind::Resource, "a", "b"), key }]);

    for address in InstanceAddress::parse(text).into_iter().chain([keyed]) {
        assert_eq!(InstanceAddress::parse(&address.to_string()), Some(address));
    }
}

fn hcl(text: &str) {
    let mut end = 0;
    for token in Lexer::new(text) {
        assert!(end <= token.range.start && text.get(token.range.clone()).is_some(), "{token:?} after {end}");
        end = token.range.end;
    }

    let parse = |text: &str| syntax::parse(&Source::new("main.tf", text), FileId::default());
    let outline = syntax::outline(&std::sync::Arc::new(Source::new("main.tf", text)), FileId::default());
    if let Some(outline) = outline.filter(|it| !it.body.blocks.iter().any(syntax::Block::is_broken)) {
        assert_eq!(format!("{:?}", parse(text)), format!("Ok({outline:?})"), "the outline of {text:?}");
    }

    let Ok(tree) = parse(text) else { return };
    spans_nest(text, &tree.body);
    if !text.contains('\r') {
        assert_eq!(parse(&text.replace('\n', "\r\n")).err(), None, "with CRLF");
    }
}

fn spans_nest(text: &str, body: &Body) {
    for member in body.member_spans() {
        assert!(body.span.contains(member) && text.get(member.range()).is_some(), "{member:?} in {:?}", body.span);
    }
    for expr in body.attributes.iter().flat_map(|attribute| attribute.value.descendants()) {
        assert!(text.get(expr.span.range()).is_some(), "{expr:?}");
        assert!(expr.children().iter().all(|child| expr.span.contains(child.span)), "{expr:?}");
    }
    body.blocks.iter().for_each(|block| spans_nest(text, &block.body));
}

fn constraints(text: &str) {
    let Ok(versions) = text.parse::<VersionSet>() else { return };
    let reversed: VersionSet = text.rsplit(',').collect::<Vec<_>>().join(",").parse().expect("the clauses are valid");
    assert!(versions.is_within(&reversed) && reversed.is_within(&versions));

    let Some(newest) = versions.newest() else { return };
    for clause in text.split(',') {
        assert!(clause.parse::<VersionSet>().is_ok_and(|allowed| allowed.contains(newest)), "{clause}");
    }
}

fn json_to_hcl(text: &str) {
    let original = Arc::new(Source::new("main.tf.json", text));
    for translated in [json::configuration(&original), json::variables(&original)].into_iter().flatten().map(Arc::new) {
        assert!(serde_json::from_str::<serde::de::IgnoredAny>(text.trim_start_matches('\u{feff}')).is_ok());
        let Ok(tree) = syntax::parse(&translated, FileId::default()) else { continue };

        for expr in tree.body.expressions().into_iter().flat_map(Expr::descendants) {
            let place = Location::new(&translated, expr.span);
            assert!(text.get(place.span.range()).is_some(), "{expr:?}");
        }
    }
}

fn plan(text: &str) {
    let Ok(plan) = Plan::read(Path::new("plan.json"), text.as_bytes()) else { return };
    for object in &plan.objects {
        assert!(plan.object(&object.address.0).is_some_and(|found| found.address == object.address));
        assert!(object.differences.iter().all(|difference| difference.ignorable.covers(&difference.path)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_check_holds_of_each_kind_of_input() {
        for text in [r#"module.a["b"].c.d[0]"#, "a { b = [1] }\n", "~> 1.2, != 1.3", r#"{"locals": {"a": "${b}"}}"#] {
            PARSERS.iter().for_each(|(_, check)| check(text));
        }
    }
}
