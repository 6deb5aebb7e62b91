//! Lets what a caller supplies decide a module's conditions, filters and fallbacks.

use super::{Outcome, Reach, Selector, Walk, Way, is_filler};
use crate::base::truth::Truth;
use crate::module::{Supplied, Values};
use crate::syntax::{Expr, ExprKind, For, Part};
use crate::terraform::{Form, Marks, Summary, functions};

/// A longer collection in a condition counts only by its length.
const MAX_ITEMS: usize = 64;

impl<'m> Walk<'m> {
    /// What a `count` or a condition gives.
    pub fn evaluate(values: Values<'m>, expr: &'m Expr) -> Summary {
        Self::new(values, Reach::Values).condition(expr)
    }

    pub(super) fn deciding(&self) -> Option<&'m Supplied> {
        self.supplied().filter(|supplied| supplied.decides)
    }

    pub(super) fn condition(&mut self, expr: &'m Expr) -> Summary {
        let Some(supplied) = self.deciding() else { return Summary::unknown() };
        let value = self.summary(expr);
        if value.is_unknown() && value.marks.has(Marks::UNEVALUATED) {
            supplied.has_guessed.set(true);
        }
        value
    }

    /// Goes on to an item that a `for` makes. With no caller, it only learns what to ask for.
    pub(super) fn enter_for(&mut self, each: &'m For, rest: &[Selector<'m>], way: Way) -> Option<()> {
        if self.supplied().is_none() {
            self.probe(&each.value, rest);
            return None;
        }

        let is_kept = each.condition.as_ref().map_or(Some(true), |condition| self.condition(condition).as_bool());
        if is_kept != Some(false) {
            self.visit(&each.value, rest, way.certain_if(is_kept.is_some()));
        }
        Some(())
    }

    /// The outcomes of a side question, which leave this walk's own as they are.
    fn probe(&mut self, expr: &'m Expr, rest: &[Selector<'m>]) -> Vec<Outcome<'m>> {
        self.probe_within(Reach::Values, expr, rest)
    }

    fn probe_within(&mut self, reach: Reach, expr: &'m Expr, rest: &[Selector<'m>]) -> Vec<Outcome<'m>> {
        let outcomes = std::mem::take(&mut self.outcomes);
        let followed = std::mem::take(&mut self.followed);
        let reach = std::mem::replace(&mut self.reach, reach);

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
        self.deciding()?;
        let (last, earlier) = arguments.split_last()?;
        let attempts: Vec<(&Expr, Vec<Selector<'m>>)> = match (name, earlier) {
            ("try" | "coalesce", _) => earlier.iter().map(|argument| (argument, Vec::new())).collect(),
            ("lookup", [map, key]) => vec![(map, vec![Selector::Key(key.literal()?)])],
            _ => return None,
        };

        for (expr, lead) in attempts {
            let outcomes = self.probe(expr, &lead);
            let answers: Vec<Truth> = outcomes.iter().map(|outcome| self.is_taken(name, outcome)).collect();
            match Truth::unanimous(answers) {
                Truth::Yes => {
                    self.visit(expr, &[&lead, rest].concat(), way);
                    return Some(());
                }
                Truth::No => {}
                Truth::Unknown => return None,
            }
        }

        self.visit(last, rest, way);
        Some(())
    }

    /// Whether `function` takes this value, and so never reaches its next argument.
    fn is_taken(&mut self, function: &str, outcome: &Outcome<'m>) -> Truth {
        if outcome.is_missing || (function == "coalesce" && is_filler(outcome.expr)) {
            return Truth::No;
        }
        if self.module.is_supplied(outcome.expr.span) {
            return if outcome.certain { Truth::Yes } else { Truth::Unknown };
        }

        let resource = outcome.reference(self.module).and_then(|reference| reference.block(self.module));
        let Some(resource) = resource.filter(|block| block.kind != "module") else { return Truth::Unknown };
        match resource.conditions().next() {
            None => Truth::Yes,
            Some(switch) => match self.condition(&switch.value).text().as_deref() {
                Some("0" | "false") => Truth::No,
                Some(_) => Truth::Yes,
                None => Truth::Unknown,
            },
        }
    }

    /// Goes on to any item of a `flatten`, at whatever depth it lies. With no caller, it only learns what to ask for.
    pub(super) fn enter_flattened(&mut self, lists: &'m Expr, rest: &[Selector<'m>], way: Way) -> Option<()> {
        let [Selector::AnyOne, rest @ ..] = rest else { return None };
        if !self.use_context || rest.is_empty() {
            return None;
        }

        let items = self.probe_within(Reach::Elements, lists, &[]);
        if self.supplied().is_none() {
            items.iter().for_each(|item| _ = self.probe(item.expr, &[&item.rest, rest].concat()));
            return None;
        }

        for item in items {
            self.visit(item.expr, &[&item.rest, rest].concat(), way.certain_if(item.certain));
        }
        Some(())
    }

    fn summary(&mut self, expr: &'m Expr) -> Summary {
        let outcomes = self.probe(expr, &[]);

        // Locals that use each other end at the walk's limits.
        self.depth += 1;
        let alternatives: Vec<Summary> = outcomes.iter().map(|outcome| self.summary_of(outcome)).collect();
        self.depth -= 1;

        match alternatives.iter().find(|it| it.is_unknown()) {
            Some(unknown) => unknown.clone(),
            None if alternatives.is_empty() => Summary::unknown(),
            None => Summary::one_of(alternatives),
        }
    }

    fn summary_of(&mut self, outcome: &Outcome<'m>) -> Summary {
        let Some(expr) = outcome.expr().filter(|_| !outcome.is_missing) else {
            return if outcome.is_missing { Form::Error.into() } else { Summary::unknown() };
        };

        match &expr.kind {
            ExprKind::Null => Form::Null.into(),
            ExprKind::Bool(value) => Form::Bool(*value).into(),
            ExprKind::Number(value) => Form::Number(value.to_string()).into(),
            ExprKind::Template { parts, .. } => Summary::template(parts.iter().map(|part| match part {
                Part::Literal { text, .. } => Summary::string(text),
                Part::Interpolation(inner) => self.summary(inner),
                Part::Directive(_) => Summary::unknown(),
            })),
            ExprKind::Tuple(items) if items.len() <= MAX_ITEMS => Form::List(self.summaries(items)).into(),
            ExprKind::Tuple(items) => Form::List(vec![Summary::unknown(); items.len()]).into(),
            ExprKind::Object(body) if body.attributes.iter().all(|item| item.computed_key.is_none()) => {
                Form::Map(body.attributes.iter().map(|item| (item.name.clone(), Summary::unknown())).collect()).into()
            }
            ExprKind::Call { name, arguments } => functions::call(name, &self.summaries(arguments)),
            ExprKind::Operation { operator, operands } => functions::operate(operator, &self.summaries(operands)),
            ExprKind::Reference { root, .. } if self.module.is_supplied(expr.span) && !Supplied::is_unknown(expr) => {
                Form::Reference { qualified_type: root.clone(), attribute: None, identity: None }.into()
            }
            ExprKind::For(each) if !self.summary(&each.collection).is_unknown() => {
                Summary::unknown().marked(Marks::UNEVALUATED)
            }
            _ => Summary::unknown(),
        }
    }

    fn summaries(&mut self, exprs: &'m [Expr]) -> Vec<Summary> {
        exprs.iter().map(|expr| self.summary(expr)).collect()
    }
}
