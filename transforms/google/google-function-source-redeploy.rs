use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::source::Span;
use crate::base::truth::Truth;
use crate::module::{Module, Piece, Reference};
use crate::rewrite::{Code, Fragment};
use crate::rule::{Match, Site};
use crate::syntax::{Block, Expr, ExprKind};

const FUNCTIONS: &str = "google_cloudfunctions*_function";

static FINGERPRINT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)md5|sha(\d|\b)|hash|crc32|\.generation|media_link"));
static VERSION: LazyLock<Regex> = LazyLock::new(|| regex(r"\d\.\d|(\b|_)v\d|[0-9a-f]{7}"));
/// Values that say which function this is, and so stay the same from one release to the next.
static IDENTITY: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^(each\.key|count\.index|terraform\.workspace|var\.(name|\w*(function_name|prefix|env|environment|project|project_id|region)))$",
    )
});
static EXTENSION: LazyLock<Regex> = LazyLock::new(|| regex(r#"(\.\w+)?"$"#));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let (module, object) = (site.module, site.block);
    let name = site.body().attribute("name").filter(|name| is_stable(site, &name.value))?;
    let repeating = functions_repeating(site, &name.value);
    let mut functions = repeating.clone();
    for link in module.referrers(object, "*", "") {
        let function = Function::of(module, link.block)?;
        if function.refers_to(module, object) {
            functions.push(function);
        } else if !repeating.iter().any(|other| other.block.header == link.block.header) {
            return None;
        }
    }
    if functions.is_empty() || functions.iter().any(|function| function.follows_code(module)) {
        return None;
    }

    let mut rewrite = site.rewrite();
    rewrite.title("put the archive's hash into the name");
    match (&name.value.kind, content_hash(site)) {
        (ExprKind::Template { heredoc: false, .. }, Some(hash)) => {
            let at = EXTENSION.find(module.slice(name.value.span))?.start();
            rewrite.replace_in_string(name.value.span, at..at, [Fragment::Text("-".into()), Fragment::Value(hash)]);
        }
        (_, Some(_)) => rewrite.withhold("the name is not written out here"),
        (_, None) => rewrite.withhold("the same run may build the file, and `filemd5` would then fail"),
    }
    for function in repeating {
        if object.repetition().is_some() {
            rewrite.withhold("it is not certain which instance of the object the function means");
        }
        rewrite.replace(function.object, &Code::address(&object.address()).attribute("name"));
    }
    Match::at(name.span()).fix(rewrite)
}

#[derive(Clone, Copy)]
struct Function<'m> {
    block: &'m Block,
    object_path: &'static str,
    object: &'m Expr,
    bucket: &'m Expr,
}

impl<'m> Function<'m> {
    fn of(module: &'m Module<'m>, block: &'m Block) -> Option<Self> {
        let (object_path, bucket_path) = match &*block.qualified_type() {
            "google_cloudfunctions_function" => ("source_archive_object", "source_archive_bucket"),
            "google_cloudfunctions2_function" => {
                ("build_config.source.storage_source.object", "build_config.source.storage_source.bucket")
            }
            _ => return None,
        };
        let value = |path| module.values().find(&block.body, path).only_value();
        Some(Self { block, object_path, object: value(object_path)?, bucket: value(bucket_path)? })
    }

    fn refers_to(&self, module: &'m Module<'m>, object: &Block) -> bool {
        points_at(module, self.object, object)
    }

    /// Whether something else redeploys it, or it is deployed from outside Terraform.
    fn follows_code(&self, module: &'m Module<'m>) -> bool {
        let (values, body) = (module.values(), &self.block.body);
        let mut code = body.expressions().into_iter().flat_map(|expr| values.definitions(expr));
        module.ignores(self.block, self.object_path)
            || values.is_set(body, "lifecycle.replace_triggered_by") != Truth::No
            || values.is_set(body, "build_config.source.storage_source.generation") != Truth::No
            || code.any(|expr| FINGERPRINT.is_match(module.slice(expr.span)))
    }
}

fn points_at<'m>(module: &'m Module<'m>, value: &'m Expr, block: &Block) -> bool {
    let outcomes = module.values().outcomes(value);
    outcomes.iter().filter_map(|outcome| outcome.reference(module)).any(|found| found.address == block.address())
}

/// The headers of the module's functions, by the object name that each spells.
struct FunctionsByName(HashMap<String, Vec<Span>>);

/// The functions that spell out this object's name instead of referring to it.
fn functions_repeating<'m>(site: &Site<'m>, name: &'m Expr) -> Vec<Function<'m>> {
    let (module, values) = (site.module, site.values());
    let spelling =
        |name| values.string(name).unwrap_or_else(|| module.fingerprint(values.resolve(name).unwrap_or(name)));
    let index = module.memo(|| {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for function in module.blocks(FUNCTIONS).all.iter().filter_map(|block| Function::of(module, block)) {
            index.entry(spelling(function.object)).or_default().push(function.block.header);
        }
        FunctionsByName(index)
    });
    let in_same_bucket = |function: &Function<'m>| {
        points_at(module, function.bucket, site.block)
            || site.value("bucket").is_some_and(|bucket| values.same(bucket, function.bucket) == Truth::Yes)
    };
    let headers = index.0.get(&spelling(name)).into_iter().flatten();
    headers.filter_map(|&header| Function::of(module, module.block_around(header)?)).filter(in_same_bucket).collect()
}

/// Whether the name is sure to stay as it is when the code changes.
fn is_stable<'m>(site: &Site<'m>, name: &'m Expr) -> bool {
    let pieces = site.values().text(name).0;
    let is_stable = |piece: &Piece<'m>| match piece {
        Piece::Fixed(text) => !VERSION.is_match(text),
        Piece::Unknown(value) => value.is_some_and(|value| IDENTITY.is_match(site.module.slice(value.span))),
    };
    pieces.iter().any(|piece| matches!(piece, Piece::Fixed(_))) && pieces.iter().all(is_stable)
}

/// `None` when the file may not exist until the apply.
fn content_hash(site: &Site<'_>) -> Option<Code> {
    let (module, values) = (site.module, site.values());
    let source = site.value("source")?;
    if let [only] = values.outcomes(source).as_slice()
        && let Some(archive) = only.reference(module)
        && matches!(archive.signature().as_str(), "data.archive_file.output_path" | "archive_file.output_path")
    {
        return Some(Code::copy(module, archive.instance(module)?).attribute("output_md5"));
    }
    let may_be_built = values.mentions(source).iter().any(Reference::is_object)
        || site.body().attribute("depends_on").is_some()
        || !module.blocks("*archive_file").all.is_empty();
    (!may_be_built).then(|| Code::call("filemd5", [Code::copy(module, source.span)]))
}
