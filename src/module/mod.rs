//! One directory of Terraform: its declarations, and what its text proves about their values.
//!
//! Every lookup is indexed, and parses only the files whose text could hold the answer.

mod context;
mod deferral;
mod dependencies;
mod evidence;
mod file;
mod fit;
mod flow;
mod guards;
mod ignored;
mod in_context;
mod links;
mod lookup;
mod nulls;
mod place;
mod presence;
mod providers;
mod reference;
mod scope;
mod supplied;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod text;
mod uses;
mod values;
mod walk;

use std::any::{Any, TypeId};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use wildmatch::WildMatch;

pub(crate) use context::{CallSite, Context, Contexts, Input, Passed, Questions};
pub(crate) use dependencies::is_identifier;
pub(crate) use evidence::{Evidence, Support};
pub(crate) use file::{Content, File, ModuleFile, is_configuration};
pub(crate) use flow::{Carrier, Crossing};
pub(crate) use lookup::{Found, Section};
pub(crate) use place::Place;
pub(crate) use providers::{Constraints, Installation, Lock, Pins, RootSign, Versions};
pub(crate) use reference::Reference;
pub(crate) use supplied::{Part, Rendered, Supplied};
pub(crate) use text::{Piece, Text};
pub(crate) use uses::{Use, UseRole};
pub(crate) use values::{Values, plain};
pub(crate) use walk::Outcome;

use crate::base::source::{FileId, Location, Problem, Source, Span};
use crate::syntax::{self, Block, Expr, Tree};
use crate::terraform::{Address, AddressKind, Marks};

/// A computed key into a map of resources links to each of them, so links can grow with the square of the text.
const MAX_LINKS: usize = 250_000;

/// The top-level blocks of one type or pattern, in file order.
#[derive(Default)]
pub(crate) struct Declarations<'m> {
    pub all: Vec<&'m Block>,
    /// `None` marks a name that is declared twice.
    by_name: HashMap<&'m str, Option<&'m Block>>,
}

type Cache<T> = RefCell<HashMap<String, Rc<T>>>;

pub(crate) struct Module<'m> {
    files: &'m [File],
    entries: &'m [ModuleFile],
    pins: &'m Pins,
    installation: Option<&'m Installation>,
    supplied: Option<&'m Supplied>,
    evidence: Option<&'m Evidence<'m>>,
    support: Cell<Support>,
    asked: RefCell<Questions>,
    /// A rule has looked into a `sensitive(…)`.
    has_met_secret: Cell<bool>,
    declarations: Cache<Declarations<'m>>,
    referrers: Cache<links::Referrers<'m>>,
    references: Cache<uses::References<'m>>,
    uses: Cache<Vec<Use<'m>>>,
    versions: Cache<Versions>,
    locals: OnceCell<HashMap<&'m str, Option<&'m Expr>>>,
    overrides: OnceCell<Option<HashMap<Address, Vec<&'m Block>>>>,
    memos: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
    links_followed: Cell<usize>,
    refusal: OnceCell<Problem>,
}

impl<'m> Module<'m> {
    pub fn new(files: &'m [File], entries: &'m [ModuleFile], pins: &'m Pins) -> Self {
        Self {
            files,
            entries,
            pins,
            installation: None,
            supplied: None,
            evidence: None,
            support: Cell::default(),
            asked: RefCell::default(),
            has_met_secret: Cell::new(false),
            declarations: Cache::default(),
            referrers: Cache::default(),
            references: Cache::default(),
            uses: Cache::default(),
            versions: Cache::default(),
            locals: OnceCell::new(),
            overrides: OnceCell::new(),
            memos: RefCell::default(),
            links_followed: Cell::new(0),
            refusal: OnceCell::new(),
        }
    }

    /// The module as one caller uses it.
    pub fn within(self, installation: Option<&'m Installation>, supplied: Option<&'m Supplied>) -> Self {
        Self { installation, supplied, ..self }
    }

    /// What was asked about versions, variables and outputs since the last call.
    pub fn take_questions(&self) -> Questions {
        self.asked.take()
    }

    /// Also whether `work` has looked at the value of something sensitive.
    pub fn watching_secrets<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        self.has_met_secret.set(false);
        let result = work();
        (result, self.has_met_secret.get() || self.supplied.is_some_and(|supplied| supplied.marks().has(Marks::SECRET)))
    }

    fn file_of(&self, span: Span) -> &'m File {
        match self.supplied {
            Some(supplied) if span.file == supplied::FILE => &supplied.file,
            _ => &self.files[span.file.index()],
        }
    }

    pub fn source(&self, span: Span) -> &'m Source {
        &self.file_of(span).source
    }

    /// In the text that was parsed, which for JSON is its HCL.
    pub fn location(&self, span: Span) -> Location {
        Location { source: self.file_of(span).source.clone(), span }
    }

    pub fn has_file(&self, file: FileId) -> bool {
        self.entries.iter().any(|entry| entry.file == file)
    }

    /// Whether `span` is in a caller's value, and so in no file of the module.
    pub fn is_supplied(&self, span: Span) -> bool {
        span.file == supplied::FILE
    }

    /// The source text of `span`.
    pub fn slice(&self, span: Span) -> &'m str {
        self.source(span).slice(span)
    }

    /// Whether two expressions are written alike, blanks and wrapping aside.
    pub fn same_source(&self, a: &Expr, b: &Expr) -> bool {
        self.fingerprint(a) == self.fingerprint(b)
    }

    /// The tokens of an expression without comments and layout.
    pub fn fingerprint(&self, expr: &Expr) -> String {
        syntax::fingerprint(self.slice(expr.unwrapped().span))
    }

    fn tree_of(&self, span: Span) -> &'m Tree {
        self.file_of(span).parsed().expect("spans come from parsed files")
    }

    /// The comments that lie within `span`.
    pub fn comments_in(&self, span: Span) -> &'m [Span] {
        let comments = &self.tree_of(span).comments;
        let first = comments.partition_point(|comment| comment.start() < span.start());
        let count = comments[first..].partition_point(|comment| comment.end() <= span.end());
        &comments[first..first + count]
    }

    /// The top-level block that holds `span`.
    pub fn block_around(&self, span: Span) -> Option<&'m Block> {
        self.tree_of(span).body.block_around(span)
    }

    /// Like [`Self::block_around`], and for a place between two blocks the next one.
    pub fn block_at_or_after(&self, span: Span) -> Option<&'m Block> {
        let blocks = &self.tree_of(span).body.blocks;
        blocks.get(blocks.partition_point(|block| block.span().end() <= span.start()))
    }

    fn files_where(
        &self,
        wanted: impl Fn(&ModuleFile, &File) -> bool,
    ) -> impl Iterator<Item = (&'m ModuleFile, &'m File)> {
        let files = self.files;
        let all = self.entries.iter().map(move |entry| (entry, &files[entry.file.index()]));
        all.filter(move |(entry, file)| wanted(entry, file))
    }

    /// Blocks of a type as [`Block::qualified_type`] spells it; `*` is a wildcard. Override files
    /// declare nothing of their own, so they are left out.
    pub fn blocks(&self, type_pattern: &str) -> Rc<Declarations<'m>> {
        cached(&self.declarations, type_pattern, || {
            let (pattern, word) = (WildMatch::new(type_pattern), telltale_word(type_pattern));
            let mut found = Declarations::default();
            for (_, file) in self.files_where(|entry, file| !entry.is_override && file.may_contain(word)) {
                let blocks = file.tree().into_iter().flat_map(|tree| &tree.body.blocks);
                for block in blocks.filter(|block| pattern.matches(&block.qualified_type())) {
                    found.all.extend(block.can_be_named().then_some(block));
                    found.by_name.entry(block.name()).and_modify(|first| *first = None).or_insert(Some(block));
                }
            }
            found
        })
    }

    /// Every top-level block of the files that have `word`, each with whether it is in an override file.
    pub fn blocks_in_files_with(&self, word: &str) -> Vec<(&'m Block, bool)> {
        let trees =
            self.files_where(|_, file| file.may_contain(word)).filter_map(|(it, file)| Some((it, file.tree()?)));
        trees.flat_map(|(entry, tree)| tree.body.blocks.iter().map(|block| (block, entry.is_override))).collect()
    }

    pub fn may_contain(&self, word: &str) -> bool {
        self.files_where(|_, file| file.may_contain(word)).next().is_some()
    }

    /// `None` also when the name is declared twice.
    pub fn declaration(&self, address: &Address) -> Option<&'m Block> {
        let blocks = match address.kind {
            AddressKind::Local | AddressKind::Builtin => return None,
            AddressKind::Variable => self.blocks("variable"),
            _ => self.blocks(&address.qualified_type()),
        };
        blocks.by_name.get(address.name.as_str()).copied().flatten()
    }

    /// `None` also when the local is declared twice or overridden.
    pub fn local(&self, name: &str) -> Option<&'m Expr> {
        let index = || {
            let mut locals = HashMap::new();
            for attribute in self.blocks("locals").all.iter().flat_map(|block| &block.body.attributes) {
                locals
                    .entry(attribute.name.as_str())
                    .and_modify(|first| *first = None)
                    .or_insert(Some(&attribute.value));
            }

            let address = Address::new(AddressKind::Other, "locals", "");
            let overriding = self.overrides().into_iter().flat_map(|all| all.get(&address)).flatten();
            for attribute in overriding.flat_map(|block| &block.body.attributes) {
                locals.remove(attribute.name.as_str());
            }
            locals
        };
        self.locals.get_or_init(index).get(name).copied().flatten()
    }

    /// The blocks of override files by address. `None` when one of those files cannot be read.
    fn overrides(&self) -> Option<&HashMap<Address, Vec<&'m Block>>> {
        let index = || {
            let mut blocks: HashMap<Address, Vec<&Block>> = HashMap::new();
            for (_, file) in self.files_where(|entry, _| entry.is_override) {
                for block in &file.tree()?.body.blocks {
                    blocks.entry(block.address()).or_default().push(block);
                }
            }
            Some(blocks)
        };
        self.overrides.get_or_init(index).as_ref()
    }

    /// What override files merge into `block`. `None` when that is unknown.
    pub fn overrides_of(&self, block: &Block) -> Option<&[&'m Block]> {
        Some(self.overrides()?.get(&block.address()).map_or(&[], Vec::as_slice))
    }

    /// Whether every file can be read, which is what "nothing else declares this" needs.
    pub fn is_complete(&self) -> bool {
        !self.unread_text_contains("")
    }

    /// Whether a file that cannot be parsed may hold `word`.
    pub fn unread_text_contains(&self, word: &str) -> bool {
        self.has_unread_file(|file| file.may_contain(word))
    }

    /// Likewise, but only where the word is seen. A file without text would hold every name that one tries.
    pub fn unread_text_shows(&self, word: &str) -> bool {
        self.has_unread_file(|file| file.source.text.contains(word))
    }

    /// Each fix asks, so a file that has parsed is not searched. One that `is_wanted` refuses is not parsed.
    fn has_unread_file(&self, is_wanted: impl Fn(&File) -> bool) -> bool {
        let mut unread =
            self.files_where(|_, file| file.parsed().is_none() && is_wanted(file) && file.tree().is_none());
        unread.next().is_some()
    }

    /// Whether Terraform reads the file of `user` and not that of `used`.
    pub fn is_hidden_from(&self, used: &Block, user: &Block) -> bool {
        let is_tofu = |block: &Block| self.entries.iter().any(|entry| entry.file == block.header.file && entry.is_tofu);
        is_tofu(used) && !is_tofu(user)
    }

    /// A place in the first file of HCL that has `moved` blocks and no others.
    pub fn file_of_moves(&self) -> Option<Span> {
        struct FileOfMoves(Option<Span>);

        let find = || {
            let files = self
                .files_where(|entry, file| !entry.is_override && !file.source.is_json() && file.may_contain("moved"));
            let mut bodies = files.filter_map(|(_, file)| file.tree()).map(|tree| &tree.body);
            let body = bodies.find(|body| !body.blocks.is_empty() && body.blocks.iter().all(|it| it.kind == "moved"));
            FileOfMoves(body.map(|body| body.span))
        };
        self.memo(find).0
    }

    /// State that a rule keeps across all its matches in this module, such as an index.
    pub fn memo<T: 'static>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        let known = self.memos.borrow().get(&TypeId::of::<T>()).cloned();
        let memo = known.unwrap_or_else(|| Rc::new(make()));
        self.memos.borrow_mut().insert(TypeId::of::<T>(), memo.clone());
        memo.downcast().expect("memos are stored under their own type")
    }

    /// Set when resolving a value ran into a limit. No result from this module counts then.
    pub fn refusal(&self) -> Option<&Problem> {
        self.refusal.get()
    }

    /// Counts links against the module's limit. False once it is passed.
    fn follow_links(&self, count: usize, at: Span) -> bool {
        self.links_followed.set(self.links_followed.get() + count);
        if self.links_followed.get() > MAX_LINKS {
            self.refuse(at, "the blocks of this module are linked in more ways than the limit of 250,000");
        }
        self.refusal().is_none()
    }

    fn refuse(&self, span: Span, message: &str) {
        self.refusal.get_or_init(|| self.source(span).problem(span.start(), message));
    }
}

/// Text that any file declaring a block of this type or pattern must contain.
pub(crate) fn telltale_word(type_pattern: &str) -> &str {
    type_pattern.split(['*', '?', '.']).max_by_key(|piece| piece.len()).unwrap_or("")
}

/// `make` may use the same cache, so no borrow is held while it runs.
fn cached<T>(cache: &Cache<T>, key: &str, make: impl FnOnce() -> T) -> Rc<T> {
    if let Some(known) = cache.borrow().get(key) {
        return known.clone();
    }
    let made = Rc::new(make());
    cache.borrow_mut().insert(key.to_owned(), made.clone());
    made
}
