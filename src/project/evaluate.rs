//! What the names in one instance of a module stand for, as far as that needs no provider and no state.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use super::Reader;
use super::directory::{Declaration, Directory, Kind};
use crate::base::source::{Location, Problem, Span};
use crate::syntax::{Expr, Step};
use crate::terraform::evaluate::{Bindings, Effort, Evaluator};
use crate::terraform::{Address, AddressKind, Form, Marks, Summary, functions};

/// Shared by the scopes of one evaluation.
#[derive(Default)]
pub(super) struct Budget {
    /// The files that it needed and could not read.
    pub unread: RefCell<BTreeSet<Problem>>,
    pub effort: Effort,
}

/// Stands in for all names but locals, and comes before the functions.
pub(super) type Builtins<'a> = &'a dyn Fn(&str, &[Summary]) -> Option<Summary>;

/// One instance of a module.
pub(super) struct Scope<'a> {
    pub reader: Reader<'a>,
    pub directory: &'a Directory,
    pub variable: &'a dyn Fn(&str) -> Summary,
    pub budget: &'a Budget,
    /// Tells this instance's resources from all others. `None` when it stands for several instances.
    pub identity: Option<String>,
    pub builtins: Option<Builtins<'a>>,
    /// Locals and outputs of calls.
    known: RefCell<HashMap<String, Summary>>,
}

fn no_variable(_: &str) -> Summary {
    Summary::unknown()
}

impl<'a> Scope<'a> {
    /// With every variable unknown.
    pub fn new(reader: Reader<'a>, directory: &'a Directory, budget: &'a Budget) -> Self {
        let known = RefCell::default();
        Self { reader, directory, variable: &no_variable, budget, identity: None, builtins: None, known }
    }

    pub fn with_variables(self, variable: &'a dyn Fn(&str) -> Summary, identity: Option<String>) -> Self {
        Self { variable, identity, ..self }
    }

    pub fn local(&self, name: &str) -> Summary {
        let local = self.declaration(Kind::Local, name).and_then(|declaration| declaration.argument(name));
        local.map_or_else(|| Summary::unknown().marked(Marks::ASSUMED), |local| self.value(&local.value))
    }

    /// Where there is none, the files that might have had it are noted.
    pub fn declaration(&self, kind: Kind, name: &str) -> Option<Declaration<'a>> {
        let declaration = self.directory.declaration(kind, name);
        if declaration.is_none() {
            self.budget.unread.borrow_mut().extend(self.directory.problems(kind).cloned());
        }
        declaration
    }

    /// What refers to itself is unknown.
    pub fn remembered(&self, key: String, make: impl FnOnce() -> Summary) -> Summary {
        if let Some(known) = self.known.borrow().get(&key) {
            return known.clone();
        }

        self.known.borrow_mut().insert(key.clone(), Summary::unknown());
        let value = make();
        self.known.borrow_mut().insert(key, value.clone());
        value
    }
}

impl Evaluator for Scope<'_> {
    fn effort(&self) -> &Effort {
        &self.budget.effort
    }

    fn location(&self, span: Span) -> Location {
        self.directory.location(span)
    }

    fn function(&self, name: &str, arguments: &[Summary]) -> Summary {
        let own = self.builtins.and_then(|builtins| builtins(name, arguments));
        own.unwrap_or_else(|| functions::call(name, arguments))
    }

    fn reference(&self, expr: &Expr, root: &str, steps: &[Step], bindings: Bindings<'_>) -> Summary {
        if let Some(builtins) = self.builtins.filter(|_| root != "local") {
            return self.follow(builtins(root, &[]).unwrap_or_else(Summary::unknown), steps, bindings);
        }

        let Some((address, steps)) = Address::of_reference(expr) else { return Summary::unknown() };
        let start = match address.kind {
            AddressKind::Local => self.remembered(address.to_string(), || self.local(&address.name)),
            AddressKind::Variable => (self.variable)(&address.name),
            AddressKind::Module => self.call(&address.name, steps),
            AddressKind::Resource | AddressKind::Data => Summary::from(Form::Reference {
                qualified_type: address.qualified_type().into_owned(),
                attribute: None,
                identity: self.identity.as_ref().map(|instance| format!("{instance} {address}")),
            }),
            _ => Summary::unknown(),
        };

        // An attribute is picked where its name is written, not where its resource was passed on.
        let is_resource = matches!(start.form(), Form::Reference { attribute: None, .. });
        let mut value = self.follow(start, steps, bindings);
        if is_resource && !steps.is_empty() {
            value.origin = None;
        }
        value
    }
}
