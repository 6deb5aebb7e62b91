//! Reads a rule file. Every mistake that the file alone shows is an error here, with its position.

use wildmatch::WildMatch;

use super::action::{self, Action};
use super::condition::Clause;
use super::join::{self, Join};
use super::message::Message;
use super::recipe::Names;
use super::rows::Row;
use super::subject::{RESOURCE, Scope, path_field};
use super::{Case, Rule, Target};
use crate::base::source::{FileId, Source};
use crate::rule::{Effect, Example, RustCheck, Safety};
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{self, Block};

const RULE_ARGUMENTS: [&str; 3] = ["summary", "explanation", "evidence"];
const TARGETS: [(&str, &str); 4] =
    [("resource", "resource"), ("data", "data"), ("module", "module"), ("provider_block", "provider")];
const CASE_ARGUMENTS: [&str; 20] = [
    "resource",
    "data",
    "module",
    "provider_block",
    "inside",
    "words",
    "when",
    "safe_when",
    "at",
    "message",
    "advice",
    "risk",
    "safety",
    "effect",
    "provider",
    "affected",
    "requires",
    "terraform",
    "opt_in",
    "rows",
];
const BUILT_IN_ARGUMENTS: [&str; 5] = ["check", "writes", "report_older_versions", "count_when_skipped", "block_words"];

const FIRST_WITH_MOVED: &str = ">= 1.1";

/// Where a rule file comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    BuiltIn { code: Option<RustCheck>, example: Example },
    User,
}

pub(crate) fn load(source: &Source, origin: Origin) -> Parsed<Vec<Rule>> {
    let tree = syntax::parse(source, FileId::default())?;
    let file = Fields::new(source, tree.body.span, &tree.body);
    file.allow(&[], &["rule"])?;
    tree.body.blocks.iter().map(|block| rule(&file.of(block), block, origin)).collect()
}

fn rule<'a>(fields: &Fields<'a>, block: &'a Block, origin: Origin) -> Parsed<Rule> {
    let id = block.label(0);
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if block.labels.len() != 1 || id == "all" || !id.split(['-', '_']).all(is_word) {
        return Err(
            fields.error(block.header, "a rule has one id of lowercase words, as in `rule \"team-ignore-created-on\"`")
        );
    }
    let (extra, example): (&[&str], _) = match origin {
        Origin::BuiltIn { example, .. } => (&BUILT_IN_ARGUMENTS, Some(example)),
        Origin::User => (&[], None),
    };
    let case_arguments = [&CASE_ARGUMENTS[..], extra].concat();
    let case_blocks = [&join::KINDS[..], &action::KINDS].concat();
    fields.allow(&[&RULE_ARGUMENTS[..], &case_arguments].concat(), &[&case_blocks[..], &["case"]].concat())?;
    let mut cases = Vec::new();
    for variant in block.body.blocks.iter().filter(|nested| nested.kind == "case") {
        let inherited = fields.inherited_by(variant);
        inherited.allow(&case_arguments, &case_blocks)?;
        cases.extend(cases_of(&inherited, origin)?);
    }
    if cases.is_empty() {
        cases = cases_of(fields, origin)?;
    }
    Ok(Rule {
        id: id.to_owned(),
        label: block.label_spans[0],
        summary: fields.need("summary")?,
        explanation: fields.prose("explanation")?.unwrap_or_default(),
        evidence: fields.strings("evidence")?,
        opt_in: cases.iter().all(|case| case.opt_in),
        example,
        cases,
    })
}

/// One case, or one for each of its rows.
fn cases_of(fields: &Fields<'_>, origin: Origin) -> Parsed<Vec<Case>> {
    let Some(rows) = Row::all(fields, &CASE_ARGUMENTS)? else { return Ok(vec![case(fields, origin)?]) };

    let case_of = |row: &Row<'_>| {
        let case = row.load(&CASE_ARGUMENTS, |filled_in| case(filled_in, origin))?;
        Ok(Case { evidence: row.evidence()?, ..case })
    };
    rows.iter().map(case_of).collect()
}

fn case(fields: &Fields<'_>, origin: Origin) -> Parsed<Case> {
    let inside = path_field(fields, "inside")?.unwrap_or_default();
    let mut scope = Scope::new(&inside);
    let blocks = |kinds: &'static [&str]| {
        fields.levels().iter().flat_map(|body| &body.blocks).filter(move |block| kinds.contains(&block.kind.as_str()))
    };
    let joins: Vec<Join> =
        blocks(&join::KINDS).map(|block| Join::load(fields, block, &mut scope)).collect::<Parsed<_>>()?;
    let bound = joins.iter().filter(|join| !join.absent).zip(RESOURCE + 1..);
    let referenced: Vec<usize> = bound.filter(|(join, _)| join.binds_reference()).map(|(_, subject)| subject).collect();
    let names = Names { fields, scope: &scope, referenced: &referenced, is_outside: false };
    let actions: Vec<Action> =
        blocks(&action::KINDS).map(|block| Action::load(&names, block)).collect::<Parsed<_>>()?;
    let (check, plan_check) = match code(fields, origin)? {
        Some(RustCheck::Site(check)) => (Some(check), None),
        Some(RustCheck::Plan(check)) => (None, Some(check)),
        None => (None, None),
    };
    let only_ignores = actions.iter().all(|action| matches!(action, Action::IgnoreChanges(_)));
    let effect = match fields.get("effect")? {
        stated if plan_check.is_some() => stated,
        _ if actions.is_empty() && check.is_none() => None,
        None if !only_ignores => {
            return Err(fields.error(
                fields.header,
                "`effect` is missing: say what the fix does to the next plan, \"none\", \"update\" or \"replace\"",
            ));
        }
        None if check.is_none() => Some(Effect::None),
        effect => effect,
    };
    let writes = fields.expr("writes").into_iter().flat_map(Fields::items).map(|path| fields.parse(path));

    // A key that is added underneath does no harm where it is there already, so it is enough that it may be missing.
    let mut when = Clause::load_all(fields, &scope, "when")?;
    if let Some(keys) = actions.iter().map(Action::added_key).collect::<Option<Vec<_>>>() {
        when.iter_mut().for_each(|clause| clause.count_unknown_as_unset(&keys));
    }

    let target = target(fields)?;
    let writes_move = target.kind != "data" && actions.iter().any(|it| matches!(it, Action::RenameResource { .. }));
    let for_moves = writes_move.then(|| FIRST_WITH_MOVED.parse().expect("it is a constraint"));
    Ok(Case {
        target,
        words: fields.strings("words")?,
        block_words: fields.strings("block_words")?,
        when,
        safe_when: Clause::load_all(fields, &scope, "safe_when")?,
        at: path_field(fields, "at")?,
        message: Message::load(fields, &scope, "message")?,
        advice: Message::load(fields, &scope, "advice")?,
        provider: fields.get("provider")?,
        risk: fields.get("risk")?,
        safety: fields.get("safety")?.unwrap_or(Safety::Unsafe),
        affected: fields.parsed("affected")?,
        requires: fields.parsed("requires")?,
        terraform: fields.parsed("terraform")?.or(for_moves),
        opt_in: fields.get("opt_in")?.unwrap_or(false),
        report_older_versions: fields.get("report_older_versions")?.unwrap_or(false),
        count_when_skipped: fields.get("count_when_skipped")?.unwrap_or(false),
        evidence: Vec::new(),
        inside,
        joins,
        actions,
        check,
        plan_check,
        writes: writes.collect::<Parsed<_>>()?,
        effect,
    })
}

/// The innermost level that names a target decides.
fn target(fields: &Fields<'_>) -> Parsed<Target> {
    let named_in = |body: &syntax::Body| -> Vec<_> {
        TARGETS.into_iter().filter(|(argument, _)| body.attribute(argument).is_some()).collect()
    };
    let named =
        fields.levels().iter().rev().map(|body| named_in(body)).find(|named| !named.is_empty()).unwrap_or_default();
    let [(argument, kind)] = named[..] else {
        return Err(
            fields.error(fields.header, "give exactly one of `resource`, `data`, `module` and `provider_block`")
        );
    };
    let patterns = fields.strings(argument)?;
    let is_type = |pattern: &String| {
        !pattern.is_empty() && (kind == "module" || pattern.chars().all(|c| c.is_alphanumeric() || "_-*".contains(c)))
    };
    if patterns.is_empty() || !patterns.iter().all(is_type) {
        let place = fields.expr(argument).map_or(fields.header, |expr| expr.span);
        return Err(
            fields.error(place, "expected a type such as \"aws_instance\" or \"azurerm_*\", or a list of types")
        );
    }
    Ok(Target { kind, patterns: patterns.iter().map(|pattern| WildMatch::new(pattern)).collect() })
}

fn code(fields: &Fields<'_>, origin: Origin) -> Parsed<Option<RustCheck>> {
    let (Origin::BuiltIn { code, .. }, Some(true)) = (origin, fields.get("check")?) else { return Ok(None) };
    code.map(Some).ok_or_else(|| fields.error(fields.header, "`check` needs the rule's `.rs` file beside this one"))
}
