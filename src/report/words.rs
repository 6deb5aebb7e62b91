//! The words for doubts, notes and reasons.

use std::collections::BTreeSet;

use super::{count, shown};
use crate::engine::{Related, Relation};
use crate::module::Input;
use crate::rewrite::Obstacle;
use crate::rule::{Aspect, Caller, Doubt, Note, SkipReason, Topic};
use crate::terraform::AddressKind;

/// A list names at most this many.
const MAX_CALLERS: usize = 4;

/// Completes "unsafe, because …".
pub(crate) fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Stated(words) => words.clone(),
        Doubt::RestsOnDefault => "it rests on a variable's default, which a caller may override".to_owned(),
        Doubt::RestsOnCallers => "it rests on what the callers in sight pass, and there may be others".to_owned(),
        Doubt::RestsOnVariableFile => {
            "it rests on a variable file, which `-var` or another file may override".to_owned()
        }
        Doubt::RestsOnOutput => "it rests on what another module returns today".to_owned(),
        Doubt::RestsOnPlan => "only the plan shows the problem, and other inputs may not have it".to_owned(),
        Doubt::OtherRoots => "other roots call this module too, and the plan says nothing of them".to_owned(),
        Doubt::UnaffectedCallers(unaffected) if unaffected.iter().all(|caller| caller.root.is_none()) => {
            "callers out of sight may not have the problem".to_owned()
        }
        Doubt::UnaffectedCallers(unaffected) => {
            format!("the problem does not affect {}", callers(unaffected, true))
        }
        Doubt::MayHaveKey(path) => format!("`{path}` may already come from a value that is not known here"),
        Doubt::Unproven { condition } => format!("it is not certain that `{condition}`"),
        Doubt::LinkMayNotHold(other) => format!("the link with `{other}` may not hold for every instance"),
        Doubt::UnreadFileMayDeclare { types } => {
            format!("a file that tfmend cannot read may declare a {}", types.join(" or "))
        }
        Doubt::DeclaredTwice(address) => format!("`{address}` is declared more than once"),
        Doubt::OnlyForOpenTofu(other) => format!("`{other}` is in a `.tofu` file, which Terraform does not read"),
        Doubt::InheritedLock { provider } => {
            format!("the {provider} version comes from a parent's lock file, and this module may be a root of its own")
        }
        Doubt::MayNotExist(other) => format!("it rests on `{other}`, which may not exist"),
        Doubt::Overridden(address) => format!("an override file changes `{address}`"),
        Doubt::LinkedInto(module) => {
            format!("`{}` links to this file, and is not among the paths to check", shown(module))
        }
        Doubt::UnreadOverride => "an override file that tfmend cannot read may change this block".to_owned(),
        Doubt::MayBeUnaffected { provider } => format!("the {provider} version in use may not be affected"),
        Doubt::Unaffected { provider } => format!("the {provider} version in use is not affected"),
        Doubt::UnreadConstraint { provider } => format!("a constraint on {provider} could not be read"),
        Doubt::UnreadRequiredVersion => "`required_version` could not be read".to_owned(),
        Doubt::IgnoresWritten(path) | Doubt::MayIgnoreWritten(path) if path.is_empty() => {
            "later edits to this resource would do nothing".to_owned()
        }
        Doubt::IgnoresWritten(path) => format!("`{path}` is written here, and later edits to it would do nothing"),
        Doubt::MayIgnoreWritten(path) => format!("`{path}` may be set here, and later edits to it would do nothing"),
        Doubt::MovesToIgnored(path) => format!("`{path}` is ignored, so later edits to the value would do nothing"),
        Doubt::StopsIgnoring(path) => format!("`{path}` is no longer ignored, so the next plan undoes its drift"),
        Doubt::CutsOff(path) => {
            format!("`{path}` comes from a local or a collection, and later edits there would do nothing")
        }
        Doubt::Read { path, by } => format!("`{by}` reads `{path}`, and would get another value"),
        Doubt::ReadWhole { path, by } => format!("`{by}` takes the whole resource, and would get another `{path}`"),
        Doubt::UnreadFileMayRead(path) => format!("a file that tfmend cannot read may use `{path}`"),
        Doubt::Watched { by } => format!("`{by}` has this in `replace_triggered_by`, and may be replaced"),
        Doubt::WatchedDownstream { by } => {
            format!("`{by}` has something that depends on this in `replace_triggered_by`, and may be replaced")
        }
        Doubt::ExistsApart(added) => format!("`{added}` would not exist just when this block does"),
        Doubt::DoesNotWait { supplier, awaited } => {
            format!("`{supplier}` would not wait for `{awaited}`, as this block does")
        }
        Doubt::ChangesInstances(path) => format!("`{path}` decides which objects exist, and under which addresses"),
        Doubt::Spreads(address) => {
            let reached = match address.kind {
                AddressKind::Variable => format!("through `{address}` to whatever a caller builds it from"),
                AddressKind::Local => format!("through `{address}`, whose one definition tfmend cannot see"),
                _ => format!("to `{address}`"),
            };
            format!(
                "`create_before_destroy` spreads {reached}; \
                 a replacement there that keeps its name then collides with the old object"
            )
        }
    }
}

pub(crate) fn note(note: &Note) -> String {
    match note {
        Note::Stated(words) => words.clone(),
        Note::PlanShows(words) => format!("in the plan, {words}"),
        Note::NoFix(cause) => format!("no fix, because {}", obstacle(cause)),
        Note::OnlyOlderVersions { provider, affected } => format!(
            "the module allows {provider} {affected}, but `init` would pick a later one; \
             name yours with a lock file or `--provider-version {provider}=VERSION`"
        ),
        Note::OnlyOtherVersions { provider, affected, effective } => {
            format!("this applies only to {provider} {affected}, and the module uses {effective}")
        }
        Note::AssumesProvider { provider, constraint } => {
            format!("the fix assumes {provider} {constraint}, and the module allows older ones")
        }
        Note::CallersDisagree { needing, others } if needing == others => {
            format!("no fix, because the edit does not hold for all that {} passes", callers(others, false))
        }
        Note::CallersDisagree { needing, others } => {
            let versions: BTreeSet<_> = needing.iter().chain(others).flat_map(|caller| &caller.version).collect();
            let versions_differ = versions.len() > 1;
            let [needing, others] = [needing, others].map(|list| callers(list, versions_differ));
            format!("no fix, because the callers disagree: the edit for {needing} does not hold for {others}")
        }
        Note::ReachesCallers(all) => {
            format!("the module is shared, so the fix reaches {} callers: {}", all.len(), callers(all, false))
        }
        Note::AssumesTerraform { constraint } => {
            format!("the fix assumes Terraform {constraint}, and `required_version` allows older ones")
        }
    }
}

fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Stated(words) => words.clone(),
        Obstacle::InJson => "the edit would change a JSON file, which tfmend only reads".to_owned(),
        Obstacle::OutsideBlocks => "the value is not written in a block".to_owned(),
        Obstacle::InSharedValue => "the value comes from a local or a variable, which other code may use".to_owned(),
        Obstacle::NotWrittenHere => "the reference is not written out in this argument".to_owned(),
        Obstacle::NotWrittenOnce(path) => format!("`{path}` is not written exactly once"),
        Obstacle::NotAnArgument(path) => format!("`{path}` is not an argument"),
        Obstacle::NotABlock(path) => format!("`{path}` is not written as a block"),
        Obstacle::NotOneBlock(name) => format!("`{name}` is not written as one block or object"),
        Obstacle::NotALiteralList(name) => format!("`{name}` is not a literal list"),
        Obstacle::NotAMap(name) => format!("`{name}` is not a map"),
        Obstacle::NameTaken(address) => format!("the module already has or mentions `{address}`"),
        Obstacle::Overridden(address) => format!("an override file changes `{address}`"),
        Obstacle::DeclaredTwice(address) => format!("`{address}` is declared more than once"),
        Obstacle::UnreadMention(address) => format!("a file that tfmend cannot read may name `{address}`"),
        Obstacle::QuotedMention(address) => format!("`{address}` is also named in quotes"),
        Obstacle::AlreadyMoved(address) => format!("a `moved` or `removed` block already starts from `{address}`"),
        Obstacle::NotAResource => "only resources have that `lifecycle` argument".to_owned(),
        Obstacle::BlockInObject => "a block cannot be added to an object".to_owned(),
        Obstacle::AlreadySet(name) => format!("`{name}` is set as well"),
        Obstacle::Heredoc => "the value is a heredoc".to_owned(),
        Obstacle::PartlyComputed => "the text to change is in part computed".to_owned(),
        Obstacle::NotAName(name) => format!("`{name}` cannot be a name here"),
        Obstacle::MeansSomethingElse { path, of } => format!("`{path}` of `{of}` would mean something else here"),
        Obstacle::UnknownInstance(address) => format!("it is not certain which instance of `{address}` is meant"),
        Obstacle::DropsGuard => {
            "the edit would take a value out of the `try` or the condition that guards it".to_owned()
        }
        Obstacle::Cycle(address) => format!("`{address}` would depend on itself"),
        Obstacle::MayBeNull => "the value can be null, and the new code would fail on that".to_owned(),
        Obstacle::MissingFile(path) => format!("`{path}` is not in the module's directory, so hashing it would fail"),
        Obstacle::OnlyForOpenTofu(address) => format!("the edit refers to `{address}`, which Terraform cannot see"),
        Obstacle::TemplateMarker => "the edit would turn a `$` or `%` in the string into a template marker".to_owned(),
        Obstacle::BreaksLayout => "the code is laid out in a way that this edit would break".to_owned(),
        Obstacle::DropsComment => "the edit would drop a comment".to_owned(),
        Obstacle::WrittenElsewhere => "the value comes from outside the module, and has to be changed there".to_owned(),
        Obstacle::OtherValues => "the edit would not hold for another branch or for a default".to_owned(),
        Obstacle::Secret => "it rests on a sensitive value".to_owned(),
        Obstacle::SecretInLine => "a line that the edit changes holds a sensitive value".to_owned(),
        Obstacle::PartsComment => "the edit would part a comment from its code".to_owned(),
        Obstacle::InstancesDisagree => "the plan shows it for only some of the instances that share this code".to_owned(),
        Obstacle::LinkedFile => "a symlink makes the file part of another module too".to_owned(),
        Obstacle::CopiesCallersValue => "the edit would copy one caller's value into the module".to_owned(),
        Obstacle::DropsInput(input) => format!("the module would no longer follow `{input}`"),
        Obstacle::OldSyntax => {
            "the module runs only on Terraform 0.11, whose syntax cannot express the edit".to_owned()
        }
        Obstacle::NeedsProvider { provider, constraint, effective } => {
            format!("the edit needs {provider} {constraint} and the module uses {effective}")
        }
        Obstacle::NeedsTerraform { constraint } => {
            format!("the edit needs Terraform {constraint}, which `required_version` rules out")
        }
        Obstacle::ModulesDisagree => {
            "this file is part of several modules, or Terraform and OpenTofu see different ones, and the edit does not hold in each".to_owned()
        }
    }
}

pub(crate) fn skip_reason(reason: &SkipReason) -> String {
    match reason {
        SkipReason::Stated(words) => words.clone(),
        SkipReason::Unknown(topics) if topics.is_empty() => "the module does not show enough".to_owned(),
        SkipReason::Unknown(topics) => {
            format!("the module does not show {}", topics.iter().map(topic).collect::<Vec<_>>().join(", or "))
        }
        SkipReason::MayBeSettled { types } => {
            format!("the module does not show whether a {} settles it", types.join(" or "))
        }
        SkipReason::MayNotCoexist(other) => format!("the module does not show whether `{other}` exists with it"),
        SkipReason::Silenced => "an ignore comment silences it".to_owned(),
        SkipReason::NoCallerHasIt => "nothing that is passed to the module shows the problem".to_owned(),
        SkipReason::Secret => "a sensitive value does not settle it".to_owned(),
        SkipReason::OptIn => "the rule is opt-in".to_owned(),
        SkipReason::OverrideSets(path) => format!("an override file sets `{path}`"),
        SkipReason::NoVersion { provider } => format!("no {provider} version meets the module's constraints"),
        SkipReason::Unaffected { provider, affected, effective } => {
            format!("{provider} {effective} is not affected; the problem is in versions {affected}")
        }
        SkipReason::NoSection(path) => format!("it has no `{path}`"),
        SkipReason::False { condition } => format!("`{condition}` is false"),
        SkipReason::NoJoin { types } => format!("no {} is linked with it", types.join(" or ")),
        SkipReason::Settled(other) => format!("`{other}` settles it"),
        SkipReason::CheckFindsNothing => "the conditions hold, and the rule's code finds nothing".to_owned(),
        SkipReason::NothingToDo => "the actions have nothing left to do".to_owned(),
    }
}

/// Completes "the module does not show …".
fn topic(Topic { path, is_linked, aspect }: &Topic) -> String {
    let subject = match (path.is_empty(), is_linked) {
        (true, true) => "the linked block".to_owned(),
        (true, false) => "this block".to_owned(),
        (false, true) => format!("the linked block's `{path}`"),
        (false, false) => format!("`{path}`"),
    };

    match aspect {
        Aspect::Presence => format!("whether {subject} is set"),
        Aspect::Value => format!("the value of {subject}"),
        Aspect::Target => format!("where {subject} comes from"),
        Aspect::SameAs(other) if other == path => format!("whether both blocks have the same `{path}`"),
        Aspect::SameAs(other) => format!("whether {subject} is the same as `{other}`"),
        Aspect::Planned => format!("what a plan does to {subject}"),
    }
}

/// The label of a related place.
pub(crate) fn relation(related: &Related) -> String {
    let caller = |with_version| self::caller(&related.caller, with_version);
    match &related.relation {
        Relation::Origin(Input::Lookup { .. }) => "this comes from a data source, and cannot be updated".to_owned(),
        Relation::Origin(input) if related.is_secret => format!("`{input}` gets a sensitive value here"),
        Relation::Origin(input) => format!("`{input}` gets this value"),
        Relation::PassesDown => "it goes into a module here".to_owned(),
        Relation::Passes(input @ Input::Output { .. }) => format!("`{input}` comes from this call"),
        Relation::Passes(input) => format!("and it is passed on as `{input}` here"),
        Relation::LeavesDefault(input) => format!("and this call leaves `{input}` at that default"),
        Relation::Affected => format!("{} has the problem", caller(true)),
        Relation::Disagrees => format!("the edit does not hold for {}", caller(true)),
    }
}

fn callers(all: &[Caller], with_versions: bool) -> String {
    let named: Vec<String> = all.iter().take(MAX_CALLERS).map(|it| caller(it, with_versions)).collect();
    match all.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {}", named.join(", "), count(more, "other", "others")),
    }
}

/// Such as "`envs/prod` (module.app, docker 3.0.2)".
fn caller(caller: &Caller, with_version: bool) -> String {
    let Some(root) = &caller.root else { return "any caller out of sight".to_owned() };
    let call = caller.call.iter().filter(|name| !name.is_empty()).map(|name| format!("module.{name}"));
    let version =
        caller.version.iter().filter(|_| with_version).map(|(provider, version)| format!("{provider} {version}"));

    match call.chain(version).collect::<Vec<_>>().join(", ").as_str() {
        "" => format!("`{}`", shown(root)),
        details => format!("`{}` ({details})", shown(root)),
    }
}
