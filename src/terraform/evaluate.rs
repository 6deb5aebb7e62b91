//! Works out what an expression gives. What its names stand for is left to the scope that it is in.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::{Form, Marks, Summary, functions};
use crate::base::source::{Location, Span};
use crate::syntax::{Body, Expr, ExprKind, For, Part, Step, StepKind};

/// For one argument. What lies beyond either limit is unknown.
const MAX_STEPS: usize = 200_000;
const MAX_DEPTH: usize = 300;

/// What one evaluation has taken so far, in all its scopes.
#[derive(Default)]
pub(crate) struct Effort {
    steps: Cell<usize>,
    depth: Cell<usize>,
}

impl Effort {
    pub fn renew(&self) {
        self.steps.set(0);
    }
}

/// The names that `each`, `count` and `for` bind, innermost first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bindings<'b>(Option<&'b Binding<'b>>);

pub(crate) struct Binding<'b> {
    pub name: &'b str,
    pub value: Summary,
    pub outer: Bindings<'b>,
}

impl<'b> Bindings<'b> {
    pub fn of(innermost: &'b Binding<'b>) -> Self {
        Self(Some(innermost))
    }

    fn get(self, name: &str) -> Option<&'b Summary> {
        let mut all = std::iter::successors(self.0, |binding| binding.outer.0);
        all.find(|binding| binding.name == name).map(|binding| &binding.value)
    }
}

pub(crate) trait Evaluator {
    fn effort(&self) -> &Effort;

    fn location(&self, span: Span) -> Location;

    /// `expr` is `root` and then `steps`, and no binding has that name.
    fn reference(&self, expr: &Expr, root: &str, steps: &[Step], bindings: Bindings<'_>) -> Summary;

    fn function(&self, name: &str, arguments: &[Summary]) -> Summary {
        functions::call(name, arguments)
    }

    /// Has the last word on the value of each expression.
    fn adjust(&self, _expr: &Expr, value: Summary) -> Summary {
        value
    }

    /// An expression outside any repetition.
    fn value(&self, expr: &Expr) -> Summary {
        self.evaluate(expr, Bindings::default())
    }

    fn evaluate(&self, expr: &Expr, bindings: Bindings<'_>) -> Summary {
        let Effort { steps, depth } = self.effort();
        steps.set(steps.get() + 1);
        if steps.get() > MAX_STEPS || depth.get() > MAX_DEPTH {
            return Summary::unknown();
        }

        depth.set(depth.get() + 1);
        let mut value = self.adjust(expr, self.compute(expr.unwrapped(), bindings));
        depth.set(depth.get() - 1);

        value.origin.get_or_insert_with(|| self.location(expr.span));
        value
    }

    fn compute(&self, expr: &Expr, bindings: Bindings<'_>) -> Summary {
        if let Some(text) = expr.literal() {
            return Summary::string(text);
        }

        let evaluate = |inner| self.evaluate(inner, bindings);
        match &expr.kind {
            ExprKind::Null => Form::Null.into(),
            ExprKind::Bool(value) => Form::Bool(*value).into(),
            ExprKind::Number(value) if value.abs() < 1e15 => Form::Number(value.to_string()).into(),
            ExprKind::Template { parts, .. } => Summary::template(parts.iter().map(|part| match part {
                Part::Literal { text, .. } => Summary::string(text),
                Part::Interpolation(inner) => evaluate(inner),
                Part::Directive(_) => Summary::unknown(),
            })),
            ExprKind::Tuple(items) => Form::List(items.iter().map(evaluate).collect()).into(),
            ExprKind::Object(body) => self.object(body, bindings),
            ExprKind::Reference { root, steps } => match bindings.get(root) {
                Some(bound) => self.follow(bound.clone(), steps, bindings),
                None => self.reference(expr, root, steps, bindings),
            },
            ExprKind::Traversal { base, steps } => self.follow(evaluate(base), steps, bindings),
            ExprKind::Conditional(parts) => self.choose(parts, bindings),
            ExprKind::Operation { operator, operands } => {
                functions::operate(operator, &operands.iter().map(evaluate).collect::<Vec<_>>())
            }
            ExprKind::Call { name, arguments } => {
                self.function(name, &arguments.iter().map(evaluate).collect::<Vec<_>>())
            }
            ExprKind::For(each) => self.repeat(each, bindings),
            ExprKind::Number(_) | ExprKind::Parenthesized(_) => Summary::unknown(),
        }
    }

    fn choose(&self, [condition, yes, no]: &[Expr; 3], bindings: Bindings<'_>) -> Summary {
        let condition = self.evaluate(condition, bindings);
        let Some(holds) = condition.as_bool() else {
            return match condition.marks.has(Marks::UNEVALUATED) {
                true => Summary::unknown().marked(condition.marks),
                false => Summary::one_of([yes, no].map(|branch| self.evaluate(branch, bindings))),
            };
        };

        let (taken, other) = if holds { (yes, no) } else { (no, yes) };
        let has_rival = condition.marks.has(Marks::ASSUMED) && !other.is_null();
        let value = self.evaluate(taken, bindings).marked(condition.marks);
        if has_rival { value.marked(Marks::ONE_BRANCH) } else { value }
    }

    fn object(&self, body: &Body, bindings: Bindings<'_>) -> Summary {
        // The usual kind, whose keys need not become values first.
        if body.attributes.iter().all(|item| item.computed_key.is_none()) {
            let items = body.attributes.iter().map(|item| (item.name.clone(), self.evaluate(&item.value, bindings)));
            let map: BTreeMap<_, _> = items.collect();
            return if map.len() == body.attributes.len() { Form::Map(map).into() } else { Summary::unknown() };
        }

        let items = body.attributes.iter().map(|item| {
            let key = item.computed_key.as_ref().map(|key| self.evaluate(key, bindings));
            (key.unwrap_or_else(|| Summary::string(&item.name)), self.evaluate(&item.value, bindings))
        });
        map_of(items.collect())
    }

    fn follow(&self, mut value: Summary, steps: &[Step], bindings: Bindings<'_>) -> Summary {
        for (position, step) in steps.iter().enumerate() {
            value = match &step.kind {
                StepKind::Name(name) => value.attribute(name),
                StepKind::Index(key) => value.select(&self.evaluate(key, bindings)),
                StepKind::Splat => return self.splat(&value, &steps[position + 1..], bindings),
            };
        }
        value
    }

    fn splat(&self, collection: &Summary, steps: &[Step], bindings: Bindings<'_>) -> Summary {
        // After `.*` an index picks from the list, and after `[*]` from each item. The tree does not tell which.
        if steps.iter().any(|step| step.name().is_none()) {
            return Summary::unknown();
        }

        let of_item = |item: Summary| self.follow(item, steps, bindings);
        match collection.form() {
            Form::List(items) => Form::List(items.iter().map(|item| of_item(collection.part(item))).collect()).into(),
            Form::Many(_) | Form::Reference { .. } => Summary::many(of_item(collection.any_item())),
            Form::Null => Form::List(Vec::new()).into(),
            Form::Map(_) | Form::String(_) | Form::Template(_) => Form::List(vec![of_item(collection.clone())]).into(),
            _ => Summary::unknown(),
        }
    }

    fn repeat(&self, each: &For, bindings: Bindings<'_>) -> Summary {
        let collection = self.evaluate(&each.collection, bindings);
        let known_items = collection.items();
        let mut is_exact = known_items.is_some();

        let (mut results, mut marks) = (Vec::new(), collection.marks);
        for (key, item) in known_items.unwrap_or_else(|| vec![(Summary::unknown(), collection.any_item())]) {
            let key = Binding { name: each.key_name.as_deref().unwrap_or(""), value: key, outer: bindings };
            let item = Binding { name: &each.value_name, value: item, outer: Bindings::of(&key) };
            let evaluate = |expr| self.evaluate(expr, Bindings::of(&item));

            let condition = each.condition.as_ref().map_or_else(|| Form::Bool(true).into(), evaluate);
            marks = marks.and(condition.marks);
            if condition.marks.has(Marks::UNEVALUATED) {
                return Summary::unknown().marked(marks);
            }

            is_exact &= condition.as_bool().is_some();
            if condition.as_bool() != Some(false) {
                results.push((each.key.as_ref().map_or_else(Summary::unknown, evaluate), evaluate(&each.value)));
            }
        }

        let values = results.iter().map(|(_, value)| value.clone());
        let result = match (is_exact, &each.key) {
            (true, Some(_)) => map_of(results),
            (true, None) => Form::List(values.collect()).into(),
            (false, _) => Summary::many(Summary::one_of(values)),
        };
        result.marked(marks)
    }
}

/// A repeated key is an error, or groups the values, which the tree does not tell.
fn map_of(items: Vec<(Summary, Summary)>) -> Summary {
    let named = items.iter().map(|(key, value)| Some((key.text()?, value.clone())));
    match named.collect::<Option<BTreeMap<_, _>>>() {
        Some(map) if map.len() == items.len() => {
            items.iter().fold(Form::Map(map).into(), |map: Summary, (key, _)| map.marked(key.marks))
        }
        Some(_) => Summary::unknown(),
        None => Summary::many(Summary::one_of(items.into_iter().map(|(_, value)| value))),
    }
}
