//! Finds `module` blocks and their sources without parsing, so that a broken file's calls are seen too.

use std::ops::Range;
use std::path::{Path, PathBuf};

use memchr::memmem;

use super::Files;
use crate::base::source::{Location, Span};
use crate::module::{CallSite, File};
use crate::syntax::lexer::{Kind, Lexer, Token};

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
    /// It has to be downloaded, or its source is no literal.
    Remote,
}

impl Target {
    pub fn local(&self) -> Option<&Path> {
        if let Self::Local(path) = self { Some(path) } else { None }
    }

    fn new(files: &dyn Files, directory: &Path, source: &str) -> Self {
        let path = source.replace("\\/", "/").replace("\\\\", "/");
        if !matches!(path.split('/').next(), Some("." | "..")) {
            return Self::Remote;
        }
        files.directory(&directory.join(path)).map_or_else(|| Self::Missing(source.to_owned()), Self::Local)
    }
}

/// The directories that a file of either syntax may call. One search finds them, and some are no calls.
pub(crate) fn possible_targets(files: &dyn Files, directory: &Path, text: &str) -> Vec<PathBuf> {
    let local = |range: Range<usize>| Some(Target::new(files, directory, &text[range]).local()?.to_owned());
    possible_sources(text).filter_map(local).collect()
}

fn possible_sources(text: &str) -> impl Iterator<Item = Range<usize>> {
    memmem::find_iter(text.as_bytes(), "source").filter_map(|at| {
        let after_name = text[at + "source".len()..].trim_start_matches('"').trim_start();
        let value = after_name.strip_prefix(['=', ':'])?.trim_start().strip_prefix('"')?;

        let start = text.len() - value.len();
        Some(start..start + value.starts_with('.').then(|| value.find(['"', '\n']))??)
    })
}

/// The calls in a file of the module in `directory`.
pub(crate) fn calls_in(files: &dyn Files, directory: &Path, file: &File) -> Vec<Call> {
    let text = &file.source.text;
    let call = |name: &str, place: Range<usize>, source: Option<&str>| Call {
        site: CallSite {
            name: Some(name.to_owned()),
            location: Location::new(&file.source, Span::new(file.id, place)),
        },
        target: source.map_or(Target::Remote, |source| Target::new(files, directory, source)),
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
    let (mut blocks, mut header, mut depth) = (Vec::new(), None, 0);
    // The tokens of the current line, outside all blocks or right inside a `module`.
    let mut line: Vec<Token> = Vec::new();

    for token in lexer.by_ref().filter(|token| !token.kind.is_comment()) {
        let ends_argument = depth == 1 && matches!(token.kind, Kind::Newline | Kind::Close);
        if let (Some((name, header)), [key, _, value @ ..]) = (&header, line.as_slice())
            && ends_argument
            && word(key) == "source"
        {
            let source = match value {
                [quote, rest] if quote.range.end == rest.range.start => word(rest).strip_suffix('"'),
                _ => None,
            };
            blocks.push(ModuleBlock { name: *name, header: Range::clone(header), source });
        }

        match token.kind {
            Kind::Open(_) if depth == 0 => {
                header = match line.as_slice() {
                    [kind, .., label] if word(kind) == "module" => {
                        Some((word(label).trim_end_matches('"'), kind.range.start..label.range.end))
                    }
                    _ => None,
                };
                line.clear();
                depth += 1;
            }
            Kind::Open(_) => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Newline if depth <= 1 => line.clear(),
            _ if depth == 0 || (depth == 1 && header.is_some()) => line.push(token),
            _ => {}
        }
    }
    lexer.finish().ok().map(|()| blocks)
}
