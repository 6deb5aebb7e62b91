//! Finds `module` blocks and their sources without parsing, so that a broken file's calls are seen too.

use std::cell::LazyCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memchr::memmem;

use super::directory::{Directory, Kind};
use super::evaluate::{Budget, Scope};
use super::{Files, Project, Reader, Tool};
use crate::base::source::{FileId, Location, Source, Span};
use crate::module::{CallSite, File};
use crate::syntax::lexer::{Kind as TokenKind, Lexer, Token};
use crate::terraform::Summary;
use crate::terraform::evaluate::Evaluator;

pub(crate) const CYCLE: &str = "this call is part of a cycle of module calls, which Terraform refuses";

#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub site: CallSite,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Local(PathBuf),
    /// A local source, as it is written, that is no directory.
    Missing(String),
    /// It has to be downloaded.
    Remote,
    /// Its source cannot be worked out, so it may lead to any module.
    Unknown,
}

impl Target {
    pub fn local(&self) -> Option<&Path> {
        if let Self::Local(path) = self { Some(path) } else { None }
    }

    /// Where a source leads that is no literal. `known` decides for one that is known whole.
    pub(super) fn computed(source: &Summary, known: impl FnOnce(&str) -> Self) -> Self {
        match (source.text(), source.prefix()) {
            (Some(text), _) => known(&text),
            (None, Some(start)) if !start.starts_with(['.', '/']) && !start.starts_with("file:") => Self::Remote,
            _ => Self::Unknown,
        }
    }

    fn new(files: &dyn Files, directory: &Path, source: &str) -> Self {
        let path = source.replace("\\/", "/").replace("\\\\", "/");
        if !matches!(path.split('/').next(), Some("." | "..")) {
            return Self::Remote;
        }
        files.directory(&directory.join(path)).map_or_else(|| Self::Missing(source.to_owned()), Self::Local)
    }
}

/// The directories that a file of either syntax may call. Mostly one search finds them, and some are no calls.
pub(crate) fn possible_targets(files: &dyn Files, directory: &Path, source: Arc<Source>) -> Vec<Target> {
    let text = &source.text;
    let is_computed =
        |value: &str| value.strip_prefix('"').is_none_or(|it| it.split('"').next().is_some_and(|it| it.contains("${")));
    if source_values(text).any(is_computed) && may_have_call(text) {
        let calls = calls_in(files, directory, &File::new(FileId::default(), Ok(source)));
        return calls.into_iter().map(|call| call.target).collect();
    }
    possible_sources(text).map(|range| Target::new(files, directory, &text[range])).collect()
}

/// The text after each `source =`.
fn source_values(text: &str) -> impl Iterator<Item = &str> {
    memmem::find_iter(text.as_bytes(), "source").filter_map(|at| {
        let ends_longer_name = text[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
        let after_name = text[at + "source".len()..].trim_start_matches('"').trim_start();
        Some(after_name.strip_prefix(['=', ':']).filter(|_| !ends_longer_name)?.trim_start())
    })
}

fn possible_sources(text: &str) -> impl Iterator<Item = Range<usize>> {
    source_values(text).filter_map(|value| {
        let value = value.strip_prefix('"').filter(|value| value.starts_with('.'))?;
        let start = text.len() - value.len();
        Some(start..start + value.find(['"', '\n'])?)
    })
}

/// The calls in a file of the module in `directory`.
pub(crate) fn calls_in(files: &dyn Files, directory: &Path, file: &File) -> Vec<Call> {
    let text = &file.source.text;
    let module = LazyCell::new(|| Directory::read(files, Tool::OpenTofu, directory));
    let call = |name: &str, place: Range<usize>, source: Option<&str>| Call {
        site: CallSite {
            name: Some(name.to_owned()),
            location: Location::new(&file.source, Span::new(file.id, place)),
        },
        target: source
            .map_or_else(|| computed_target(files, &module, name), |source| Target::new(files, directory, source)),
    };

    if !may_have_call(text) {
        return Vec::new();
    }
    match module_blocks(text).filter(|_| file.source.is_translated() || !file.source.is_json()) {
        Some(blocks) => blocks.into_iter().map(|block| call(block.name, block.header, block.source)).collect(),
        None => {
            let guesses = possible_sources(text).map(|range| call("", range.clone(), Some(&text[range])));
            guesses.filter(|call| call.target.local().is_some()).collect()
        }
    }
}

/// OpenTofu takes locals in a `source`.
fn computed_target(files: &dyn Files, module: &Directory, name: &str) -> Target {
    let call = module.declaration(Kind::Call, name);
    let Some(source) = call.and_then(|call| call.argument("source")) else { return Target::Unknown };

    let (project, budget) = (Project::default(), Budget::default());
    let mut scope = Scope::new(Reader::new(&project, files), module, &budget);
    scope.builtins = Some(&|_, _| None);
    Target::computed(&scope.value(&source.value), |source| Target::new(files, &module.path, source))
}

/// Most files with the word only have `module.x` or `path.module`.
fn may_have_call(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), "module").any(|at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        let starts_block = before.is_empty() || before.ends_with(['\n', '/', '"', '\u{feff}']);
        starts_block && text[at + "module".len()..].starts_with([' ', '\t', '"', '/'])
    })
}

struct ModuleBlock<'a> {
    name: &'a str,
    header: Range<usize>,
    /// `None` unless it is a literal.
    source: Option<&'a str>,
}

/// The blocks that have a `source`. `None` when a bracket, string or comment does not end.
fn module_blocks(text: &str) -> Option<Vec<ModuleBlock<'_>>> {
    let word = |token: &Token| &text[token.range.clone()];
    let mut lexer = Lexer::new(text);
    let (mut blocks, mut line) = (Vec::new(), Vec::new());

    while let Some(token) = lexer.next() {
        match token.kind {
            TokenKind::Open(b'{') => {}
            TokenKind::Newline => {
                line.clear();
                continue;
            }
            kind => {
                line.extend((!kind.is_comment()).then_some(token));
                continue;
            }
        }

        if let [kind, .., label] = line.as_slice()
            && word(kind) == "module"
            && let Some(value) = source_tokens(&mut lexer, text)
        {
            let source = match value.as_slice() {
                [quote, rest] if quote.range.end == rest.range.start => word(rest).strip_suffix('"'),
                _ => None,
            };
            let (name, header) = (word(label).trim_end_matches('"'), kind.range.start..label.range.end);
            blocks.push(ModuleBlock { name, header, source });
        }

        line.clear();
        lexer.skip_block(|_| {})?;
    }
    lexer.finish().ok().map(|()| blocks)
}

/// The tokens of `source` outside any brackets. The lexer starts right inside a block, and stops after that argument.
fn source_tokens(lexer: &mut Lexer<'_>, text: &str) -> Option<Vec<Token>> {
    let (mut line, mut depth) = (Vec::<Token>::new(), 0);
    for token in lexer.filter(|token| !token.kind.is_comment()) {
        let ends_argument = depth == 0 && matches!(token.kind, TokenKind::Newline | TokenKind::Close);
        if ends_argument && line.len() >= 2 && &text[line[0].range.clone()] == "source" {
            return Some(line.split_off(2));
        }

        match token.kind {
            TokenKind::Close if depth == 0 => return None,
            TokenKind::Close => depth -= 1,
            TokenKind::Open(_) => depth += 1,
            TokenKind::Newline if depth == 0 => line.clear(),
            _ if depth == 0 => line.push(token),
            _ => {}
        }
    }
    None
}
