use std::collections::BTreeSet;

use super::shell;
use crate::base::edit::{self, Edit};
use crate::base::source::Span;
use crate::module::Text;
use crate::rewrite::Code;
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind, Part};

const MAX_COMMAND_CHARS: usize = 4096;

/// A `systemctl start` or `systemctl enable` in the source.
struct Start {
    /// From `systemctl` to the verb.
    phrase: Span,
    verb: Span,
    /// `--now` with the blanks before it.
    now: Option<Span>,
}

pub(crate) fn check<'m>(site: &Site<'m>) -> Option<Match> {
    let install = site.body().attribute("install")?;
    if removes_nothing(site) {
        return None;
    }

    let module = site.module;
    let definitions = site.values().definitions(&install.value);
    let here = starts(site, &install.value);
    let elsewhere: Vec<Start> = definitions[1..].iter().flat_map(|local| starts(site, local)).collect();

    let edit = |span, text: &str| Edit { span, text: text.to_owned() };
    let edits: Vec<Edit> = here
        .iter()
        .flat_map(|start| [edit(start.verb, "restart")].into_iter().chain(start.now.map(|now| edit(now, ""))))
        .collect();
    let span = install.value.span;
    let restarting = edit::apply(module.slice(span), span.start(), &edits)?;
    let mut update = Code::dedented(&restarting, module.source(span).indent_at(span.start()));
    // A local is shared, so its text is changed when the plan is made and the reference stays.
    let phrases: BTreeSet<&str> = elsewhere.iter().map(|start| module.slice(start.phrase)).collect();
    for phrase in phrases.into_iter().rev() {
        let verb = phrase.find("start").or(phrase.find("enable"))?;
        update =
            Code::call("replace", [update, Code::string(phrase), Code::string(&format!("{}restart", &phrase[..verb]))]);
    }

    let mut rewrite = site.rewrite();
    let longest = site
        .values()
        .texts(&install.value)
        .iter()
        .map(|text| text.outline().replace(Text::GAP, "").chars().count())
        .max()?;
    if longest + "re".len() * (here.len() + elsewhere.len()) > MAX_COMMAND_CHARS {
        rewrite.withhold(format!("the command would be longer than Azure's limit of {MAX_COMMAND_CHARS} characters"));
    }
    rewrite.title("use the install command as `update`, which suits installers that upgrade in place");
    rewrite.place_after(site.body(), "install");
    rewrite.add(site.body(), "update", update);
    Match::at(site.section.header).advice("add an `update` command that upgrades in place").fix(rewrite)
}

/// An upgrade is then only the new `install`, which is what the fix would propose.
fn removes_nothing(site: &Site<'_>) -> bool {
    let Some(remove) = site.value("remove") else { return false };
    site.values().texts(remove).iter().all(|text| shell::does_nothing(&text.outline()))
}

fn starts<'m>(site: &Site<'m>, expr: &'m Expr) -> Vec<Start> {
    let mut found = Vec::new();
    for (offset, script) in expr.descendants().filter_map(|inner| script(site, inner)) {
        let span = |range: std::ops::Range<usize>| expr.span.with(offset + range.start..offset + range.end);
        for command in shell::commands(&script).iter().filter(|command| command.program() == "systemctl") {
            let words = &command.words;
            let is_verb = |index: &usize| matches!(&script[words[*index].range.clone()], "start" | "enable");
            let Some(verb) = (1..words.len()).find(|&index| !words[index].text.starts_with('-')).filter(is_verb) else {
                continue;
            };
            let now = (1..words.len()).find(|&index| &script[words[index].range.clone()] == "--now");
            let phrase_end = if now == Some(verb + 1) { verb + 1 } else { verb };
            found.push(Start {
                phrase: span(words[0].range.start..words[phrase_end].range.end),
                verb: span(words[verb].range.clone()),
                now: now.map(|index| {
                    span(script[..words[index].range.start].trim_end_matches(' ').len()..words[index].range.end)
                }),
            });
        }
    }
    found
}

/// A string as the shell will see it, padded so that each byte keeps its place in the source.
fn script(site: &Site<'_>, string: &Expr) -> Option<(usize, String)> {
    let ExprKind::Template { parts, heredoc } = &string.kind else { return None };
    let mut script = String::new();
    for part in parts {
        let Part::Literal { span, .. } = part else { continue };
        let filler = if script.is_empty() { " " } else { "x" };
        script.push_str(&filler.repeat(span.start() - string.span.start() - script.len()));
        let source = site.module.slice(*span);
        script.push_str(&match heredoc {
            true => source.replace("\\\r\n", " \\\n"),
            false => source.replace("\\\\", "//").replace("\\\"", " \"").replace("\\n", " \n").replace("\\t", "  "),
        });
    }
    Some((string.span.start(), script))
}
