//! The part of a walk that goes into what a caller supplies.

use super::{Outcome, Selector, Walk, Way, selectors};
use crate::module::scope::Binding;
use crate::module::{Input, Supplied};
use crate::syntax::{Expr, ExprKind, Step};
use crate::terraform::{Address, AddressKind};

impl<'m> Walk<'m> {
    pub(super) fn supplied(&self) -> Option<&'m Supplied> {
        self.module.supplied.filter(|_| self.use_context)
    }

    pub(super) fn consult(&self, expr: &Expr) {
        if let Some(supplied) = self.module.supplied.filter(|_| self.module.is_supplied(expr.span)) {
            supplied.consult(expr.span);
        }
    }

    fn ask(&self, input: Input) -> Option<&'m Expr> {
        let value = self.supplied().and_then(|supplied| supplied.value(&input));
        self.module.asked.borrow_mut().inputs.insert(input);
        value
    }

    /// The supplied value that a reference starts with, and the steps into it.
    pub(super) fn input(
        &self,
        reference: &'m Expr,
        root: &str,
        steps: &'m [Step],
        rest: &[Selector<'m>],
    ) -> Option<(&'m Expr, &'m [Step])> {
        if let Some(item) = self.item_in_hand(reference, root, steps) {
            return Some(item);
        }

        let (first, later) = steps.split_first().filter(|_| self.use_context)?;
        let input = match (root, first.name()?) {
            ("var", name) => Input::Variable(name.to_owned()),
            ("module", call) => self.output(call, &selectors(&[], later, rest))?,
            _ => return None,
        };
        Some((self.ask(input)?, later))
    }

    fn item_in_hand(&self, reference: &'m Expr, root: &str, steps: &'m [Step]) -> Option<(&'m Expr, &'m [Step])> {
        let (repeated, item) = self.supplied()?.instance()?;
        let (collection, steps) = match (self.module.binding(reference, root)?, steps.first().and_then(Step::name)) {
            (Binding::ForValue { collection }, _) => (collection, steps),
            (Binding::Iterator { collection }, Some("value")) => (collection, &steps[1..]),
            _ => return None,
        };

        (collection.span == repeated).then_some((item, steps))
    }

    fn output(&self, call: &str, selectors: &[Selector<'m>]) -> Option<Input> {
        let block = self.module.declaration(&Address::new(AddressKind::Module, "module", call))?;
        let is_local = block.body.value("source")?.literal()?.starts_with('.');

        match selectors.get(usize::from(block.repetition().is_some()))? {
            Selector::Key(name) if is_local && hcl::Identifier::new(*name).is_ok() => {
                Some(Input::Output { call: call.to_owned(), name: (*name).to_owned() })
            }
            _ => None,
        }
    }

    /// Where the caller's value is unknown, the walk ends at `reference`, as it does without a caller.
    pub(super) fn enter_input(
        &mut self,
        reference: &'m Expr,
        value: &'m Expr,
        (steps, rest): (&'m [Step], &[Selector<'m>]),
        way: Way,
    ) {
        let first_new = self.outcomes.len();
        self.visit(value, &selectors(&[], steps, rest), way);
        if self.outcomes.len() == first_new {
            self.consult(value);
        }

        for outcome in &mut self.outcomes[first_new..] {
            let is_reference = matches!(outcome.expr.kind, ExprKind::Reference { .. });
            if Supplied::is_unknown(outcome.expr) || (!is_reference && !outcome.rest.is_empty()) {
                let is_missing = matches!(outcome.expr.kind, ExprKind::Object(_) | ExprKind::Null);
                *outcome = Outcome { expr: reference, rest: rest.to_vec(), is_missing, ..*outcome };
            }
        }
    }

    /// A default counts only where no caller sets the variable.
    pub(super) fn nearby_variable(&self, name: &str) -> Option<&'m Expr> {
        match self.use_context.then(|| self.ask(Input::Variable(name.to_owned()))).flatten() {
            Some(value) if matches!(value.kind, ExprKind::Object(_) | ExprKind::Tuple(_)) => Some(value),
            Some(value) => {
                self.consult(value);
                Some(value)
            }
            None => self.module.default_of(name).filter(|_| self.use_defaults),
        }
    }
}
