//! The part of a walk that goes into what a caller supplies, and lets that decide conditions and fallbacks.

use hcl::Value;

use super::{Outcome, Reach, Selector, Walk, Way, is_filler, selectors};
use crate::module::{Input, Supplied, plain};
use crate::syntax::{Expr, ExprKind, Step};
use crate::terraform::{Address, AddressKind};

impl<'m> Walk<'m> {
    fn supplied(&self) -> Option<&'m Supplied> {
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
        let (first, later) = steps.split_first().filter(|_| self.use_context)?;
        let value = match (root, first.name()?) {
            ("var", name) => self.ask(Input::Variable(name.to_owned()))?,
            ("module", call) => self.ask(self.output(call, &selectors(&[], later, rest))?)?,
            ("each", "value") => {
                let repetition = self.module.block_around(reference.span)?.body.value("for_each")?;
                let item = self.supplied()?.item_of(repetition)?;
                self.module.place(item)?.exprs.into_iter().find(|expr| expr.span == item)?
            }
            _ => return None,
        };
        Some((value, later))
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

    /// The outcomes of a side question, which leave this walk's own as they are.
    fn probe(&mut self, expr: &'m Expr, rest: &[Selector<'m>]) -> Vec<Outcome<'m>> {
        let outcomes = std::mem::take(&mut self.outcomes);
        let followed = std::mem::take(&mut self.followed);
        let reach = std::mem::replace(&mut self.reach, Reach::Values);

        self.visit(expr, rest, Way::DIRECT);
        (self.followed, self.reach) = (followed, reach);
        std::mem::replace(&mut self.outcomes, outcomes)
    }

    /// Takes the one argument of a `try`, `coalesce` or `lookup` that the caller's value picks. `None` when it picks none.
    pub(super) fn fall_back(
        &mut self,
        name: &str,
        arguments: &'m [Expr],
        rest: &[Selector<'m>],
        way: Way,
    ) -> Option<()> {
        self.supplied()?;
        let (last, earlier) = arguments.split_last()?;
        let attempts: Vec<(&Expr, Vec<Selector<'m>>)> = match (name, earlier) {
            ("try" | "coalesce", _) => earlier.iter().map(|argument| (argument, Vec::new())).collect(),
            ("lookup", [map, key]) => vec![(map, vec![Selector::Key(key.literal()?)])],
            _ => return None,
        };

        for (expr, lead) in attempts {
            let outcomes = self.probe(expr, &lead);
            let is_passed_over = |it: &Outcome<'m>| it.is_missing || (name == "coalesce" && is_filler(it.expr));
            let is_taken =
                |it: &Outcome<'m>| self.module.is_supplied(it.expr.span) && it.certain && !is_passed_over(it);
            if outcomes.is_empty() {
                return None;
            }

            if outcomes.iter().all(is_taken) {
                self.visit(expr, &[&lead, rest].concat(), way);
                return Some(());
            }
            outcomes.iter().all(is_passed_over).then_some(())?;
        }

        self.visit(last, rest, way);
        Some(())
    }

    pub(super) fn decided_by_inputs(&mut self, condition: &'m Expr) -> Option<bool> {
        self.supplied()?;
        let mut found = self.probe(condition, &[]);
        let condition = found.pop().filter(|_| found.is_empty())?.expr()?;
        let ExprKind::Operation { operator, operands } = &condition.kind else {
            return plain(&literal(condition)?).as_bool();
        };

        // Locals that each use the next twice, or each other, end at the walk's limits.
        self.depth += 1;
        let answer = self.operation(operator, operands);
        self.depth -= 1;
        answer
    }

    fn operation(&mut self, operator: &str, operands: &'m [Expr]) -> Option<bool> {
        match (operator, operands) {
            ("!", [only]) => Some(!self.decided_by_inputs(only)?),
            ("&&" | "||", [left, right]) => {
                let decisive = Some(operator == "||");
                let answers = [self.decided_by_inputs(left), self.decided_by_inputs(right)];
                if answers.contains(&decisive) { decisive } else { answers[0].and(answers[1]) }
            }
            ("==" | "!=", [left, right]) => {
                let (left, right) = (self.constant(left), self.constant(right));
                Some((left? == right?) == (operator == "=="))
            }
            _ => None,
        }
    }

    fn constant(&mut self, expr: &'m Expr) -> Option<Value> {
        let outcomes = self.probe(expr, &[]);
        let mut values = outcomes.iter().map(|outcome| literal(outcome.expr()?).map(|value| plain(&value)));
        let first = values.next()??;
        values.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }
}

fn literal(expr: &Expr) -> Option<Value> {
    match expr.kind {
        ExprKind::Null => Some(Value::Null),
        ExprKind::Bool(value) => Some(value.into()),
        ExprKind::Number(value) => hcl::Number::from_f64(value).map(Value::Number),
        _ => expr.literal().map(Value::from),
    }
}
