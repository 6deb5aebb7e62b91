use std::collections::{BTreeSet, HashMap, HashSet};

use super::instability::{Extent, FUNCTIONS, Instability, Tracer};
use super::intent;
use crate::base::source::Span;
use crate::base::version::{Version, VersionSet};
use crate::module::Reference;
use crate::rewrite::Code;
use crate::rule::{Effect, Match, Site};
use crate::syntax::{Attribute, Body, ExprKind};
use crate::terraform::shapes::{Shape, shape};
use crate::terraform::{Address, AttrPath, ProviderRef, Segment};

const NOT_ARGUMENTS: [&str; 8] =
    ["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection", "timeouts"];
/// The first release of the random provider whose `bcrypt_hash` is right.
const SOUND_BCRYPT_HASH: Version = Version([3, 4, 3]);
/// Objects that nest deeper are reported as a whole.
const MAX_PATH: usize = 16;

/// A place in the resource.
#[derive(Clone)]
struct Spot {
    path: AttrPath,
    /// Why no `ignore_changes` entry can name it. Completes "no fix, because …".
    unreachable: Option<&'static str>,
}

impl Spot {
    fn then(&self, step: Segment) -> Self {
        Self { path: self.path.then(step), unreachable: self.unreachable }
    }

    fn unreachable(self, reason: &'static str) -> Self {
        Self { unreachable: self.unreachable.or(Some(reason)), ..self }
    }
}

/// All that some data source depends on.
struct AwaitedByData(BTreeSet<Address>);

struct Search<'s, 'm> {
    site: &'s Site<'m>,
    tracer: Tracer<'m>,
    /// The items seen in the current argument. Locals can lead to one in countless ways.
    visited: HashSet<Span>,
    findings: Vec<Match>,
}

pub(crate) fn check(site: &Site<'_>) -> Vec<Match> {
    let mut search = Search { site, tracer: Tracer::new(site.values()), visited: HashSet::new(), findings: Vec::new() };
    search.block(site.body(), &Spot { path: AttrPath::default(), unreachable: None });
    search.findings
}

impl<'m> Search<'_, 'm> {
    fn shape(&self, spot: &Spot) -> Option<Shape> {
        let is_resource = self.site.block.kind == "resource";
        shape(self.site.block.label(0), &spot.path).filter(|_| is_resource)
    }

    fn block(&mut self, body: &'m Body, spot: &Spot) {
        let is_argument = |name: &str| !spot.path.is_empty() || !NOT_ARGUMENTS.contains(&name);
        // Write-only arguments are never compared with the state.
        for argument in body.attributes.iter().filter(|it| is_argument(&it.name) && !it.name.ends_with("_wo")) {
            if !self.site.values().calls(&argument.value, &FUNCTIONS).is_empty() {
                self.visited.clear();
                self.value(body, argument, argument.span(), spot.then(Segment::Name(argument.name.clone())));
            }
        }

        // The next position of each kind of block, which a `dynamic` one makes unknown.
        let mut positions: HashMap<&str, Option<usize>> = HashMap::new();
        for nested in body.blocks.iter().filter(|nested| is_argument(nested.generated_kind())) {
            let is_dynamic = nested.is_dynamic();
            let next = positions.entry(nested.generated_kind()).or_insert(Some(0));
            let position = next.filter(|_| !is_dynamic);
            *next = position.map(|position| position + 1);
            let inner = spot.then(Segment::Name(nested.generated_kind().to_owned()));
            let inner = match (self.shape(&inner), position) {
                (Some(Shape::SingleBlock), _) => inner.then(Segment::Index(0)),
                (Some(Shape::RepeatedBlock), Some(position)) => inner.then(Segment::Index(position)),
                (Some(Shape::RepeatedBlock), None) => {
                    inner.unreachable("a `dynamic` block leaves the position unknown")
                }
                _ => inner.unreachable("the block is a set or unknown to tfmend, and cannot be ignored in part"),
            };
            let content = if is_dynamic { nested.body.block("content") } else { Some(nested) };
            content.into_iter().for_each(|content| self.block(&content.body, &inner));
        }
    }

    /// `shown` is the nearest text that is in the resource itself and not in a local.
    fn value(&mut self, parent: &'m Body, item: &'m Attribute, shown: Span, spot: Spot) {
        let Some(unstable) = self.tracer.trace(&item.value).filter(|_| self.visited.insert(item.span())) else {
            return;
        };
        let shown = if self.site.block.span().contains(item.span()) { item.span() } else { shown };
        let is_collection = matches!(unstable.extent, Extent::Items | Extent::Doubtful);
        let objects = self.site.values().sections(parent, AttrPath::named(&item.name)).found;
        if !is_collection || objects.is_empty() || spot.path.segments().len() > MAX_PATH {
            let finding = self.finding(item, shown, &spot, unstable);
            return self.findings.extend(finding);
        }

        let is_map = self.shape(&spot) == Some(Shape::Map);
        let items = || objects.iter().flat_map(|object| object.body.attributes.iter().map(|item| (object.body, item)));
        // Whichever comes last in a `merge` wins, so a key that also has a stable value is left.
        let mut settled: HashSet<&str> = items()
            .filter(|(_, item)| is_map && self.tracer.trace(&item.value).is_none())
            .map(|(_, item)| item.name.as_str())
            .collect();
        for (object, item) in items() {
            let key = || Segment::Key(item.name.clone());
            let inner = match item.computed_key {
                Some(_) => spot.clone().unreachable("the key is not a literal"),
                None if !is_map => spot.then(key()).unreachable("tfmend does not know this argument to be a map"),
                None if settled.insert(&item.name) => spot.then(key()),
                None => continue,
            };
            self.value(object, item, shown, inner);
        }
    }

    fn finding(&self, item: &'m Attribute, span: Span, spot: &Spot, unstable: Instability<'m>) -> Option<Match> {
        let Site { module, block, .. } = *self.site;
        let (path, function) = (spot.path.clone(), unstable.function);
        let is_wanted = block.kind != "provider" && intent::is_meant_to_change(block.label(0), &path, function);
        if is_wanted
            || module.ignores(block, &path)
            || (spot.unreachable.is_some() && self.is_ignored_at_some_index(&path))
        {
            return None;
        }
        if unstable.extent == Extent::Doubtful {
            return Some(Match::undecided(span, format!("the module does not show whether `{function}()` is used")));
        }

        let consequence = match block.kind.as_str() {
            "provider" => "the default tags differ between plan and apply, which can fail the apply",
            "module" => "with it each argument that the module builds from it",
            _ => "the resource never stops changing",
        };
        let found = Match::at(span)
            .message(format!("`{function}()` makes `{path}` different on every plan, and {consequence}"))
            .advice(match function {
                // The provider would be configured with a value that the first plan does not know, and fail alike.
                _ if block.kind == "provider" => "pass the value in as a variable; a `time_static` or `random_uuid` works only once it exists, so create it first with `-target`",
                "timestamp" => "keep the time in a `time_static` resource, or a `time_rotating` one to renew it",
                "uuid" => "keep the value in a `random_uuid` resource",
                _ => "use the `bcrypt_hash` of a `random_password`, or pass the hash in",
            });
        if block.kind != "resource" {
            return Some(found);
        }

        let mut rewrite = self.site.rewrite();
        if self.defers_a_read() {
            rewrite.withhold("a data source waits for this change, and without it would be read during the plan");
        }
        if let Some(password) = self.hashed_password(unstable) {
            rewrite.replace(unstable.call, &Code::copy(module, password).attribute("bcrypt_hash"));
            let mut found = found.effect(Effect::Update);
            if !module
                .provider_versions(ProviderRef::named("random"))
                .possible
                .is_within(&VersionSet::from_version(SOUND_BCRYPT_HASH))
            {
                found =
                    found.note(format!("`bcrypt_hash` needs random {SOUND_BCRYPT_HASH}, and older ones are allowed"));
            }
            return found.fix(rewrite);
        }

        let obstacle = match unstable.extent {
            _ if intent::is_expiry(&item.name) => {
                Some("each apply now extends the expiry, and a frozen one would run out")
            }
            Extent::Whole if !intent::is_document(&item.name) => None,
            _ => Some("ignoring the value would also hide edits to all else in it"),
        };
        match spot.unreachable.or(obstacle) {
            Some(reason) => rewrite.withhold(reason),
            None => rewrite.ignore_changes(block, &path),
        }
        found.doubt(format!("later edits to `{path}` no longer apply")).fix(rewrite)
    }

    /// A data source can have side effects, and people make a resource change to keep it out of the plan.
    fn defers_a_read(&self) -> bool {
        let module = self.site.module;
        let awaited = module.memo(|| {
            let sources = module.blocks("data.*");
            let start = sources.all.iter().flat_map(|source| module.direct_dependencies(source));
            AwaitedByData(module.reached_from(start, |_| true))
        });
        awaited.0.contains(&self.site.block.address())
    }

    /// Whether an entry reaches this place with indexes or keys that we cannot work out.
    fn is_ignored_at_some_index(&self, path: &AttrPath) -> bool {
        let listed = self.site.module.ignored_paths(self.site.block);
        listed.iter().any(|entry| entry.without_indexes().covers(&path.without_indexes()))
    }

    /// The instance in `bcrypt(random_password.x.result)`, if it can supply the hash itself.
    fn hashed_password(&self, unstable: Instability<'m>) -> Option<Span> {
        let module = self.site.module;
        let ExprKind::Call { arguments, .. } = &unstable.call.kind else { return None };
        let [secret] = arguments.as_slice() else { return None };
        let password = Reference::written(secret.unwrapped(), module)?;
        let has_hash = password.signature() == "random_password.result"
            && module.provider_versions(ProviderRef::named("random")).effective()? >= SOUND_BCRYPT_HASH;
        password.instance(module).filter(|_| has_hash)
    }
}
