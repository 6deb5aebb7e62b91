//! Conditions, which answer yes, no or unknown.
//!
//! hcl-rs has no unknown values, so `&&`, `||` and `!` are ours. Each comparison between them goes
//! to hcl-rs with its facts bound as variables, once for every combination of possible answers.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use hcl::eval::{Context, Evaluate, FuncArgs, FuncDef, ParamType};
use hcl::expr::{BinaryOp, FuncCall, Operation, Variable};
use hcl::{Expression, Value};
use regex_lite::Regex;

use super::fact::{Fact, SIGNATURES, Type};
use super::subject::{Scope, Subject};
use crate::base::suggest;
use crate::base::truth::Truth;
use crate::module::{Values, plain};
use crate::rule::Topic;
use crate::syntax::fields::{Fields, Parsed};
use crate::syntax::{Expr, ExprKind};
use crate::terraform::AttrPath;

/// A comparison with more combinations of answers than this is unknown.
const MAX_COMBINATIONS: usize = 4096;

/// One item of a `when` list.
#[derive(Debug)]
pub(super) struct Clause {
    pub text: String,
    /// What it is about, for people who have not read the rule.
    pub topics: Arc<[Topic]>,
    pub last_subject: usize,
    condition: Condition,
}

#[derive(Debug)]
enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// Unknown counts as no, and defaults are not consulted.
    Surely(Box<Condition>),
    Test {
        expression: Expression,
        facts: Vec<Fact>,
    },
}

impl Clause {
    /// The clauses of `name` at every level that `fields` inherits.
    pub fn load_all(fields: &Fields<'_>, scope: &Scope, name: &str) -> Parsed<Vec<Self>> {
        let items = fields.levels().iter().filter_map(|body| body.value(name)).flat_map(Fields::items);
        let load = |expr: &Expr| {
            let mut compiler = Compiler { fields, scope, facts: Vec::new(), last_subject: 0 };
            let condition = compiler.condition(expr)?;
            let text = fields.source.slice(expr.span).split_whitespace().collect::<Vec<_>>().join(" ");
            let topics: BTreeSet<Topic> = condition.facts().into_iter().filter_map(Fact::topic).collect();
            Ok(Self { text, topics: topics.into_iter().collect(), last_subject: compiler.last_subject, condition })
        };
        items.map(load).collect()
    }

    /// Makes `!set(PATH)` hold unless it is certain that one of these paths from `self` is set.
    pub fn count_unknown_as_unset(&mut self, paths: &[&AttrPath]) {
        self.condition.count_unknown_as_unset(paths);
    }

    /// The paths from `self` whose values it asks for.
    pub fn tested_values(&self) -> Vec<&AttrPath> {
        self.condition.facts().into_iter().filter_map(Fact::tested_value).collect()
    }

    pub fn evaluate<'m>(&self, values: Values<'m>, subjects: &[Subject<'m>]) -> Truth {
        self.condition.evaluate(values, subjects)
    }
}

impl Condition {
    fn count_unknown_as_unset(&mut self, paths: &[&AttrPath]) {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter_mut().for_each(|it| it.count_unknown_as_unset(paths)),
            Self::Not(inner) if inner.asks_whether_set(paths) => {
                let test = std::mem::replace(&mut **inner, Self::All(Vec::new()));
                **inner = Self::Surely(Box::new(test));
            }
            _ => {}
        }
    }

    fn facts(&self) -> Vec<&Fact> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::facts).collect(),
            Self::Not(inner) | Self::Surely(inner) => inner.facts(),
            Self::Test { facts, .. } => facts.iter().collect(),
        }
    }

    fn asks_whether_set(&self, paths: &[&AttrPath]) -> bool {
        let Self::Test { expression: Expression::Variable(_), facts } = self else { return false };
        facts[0].asks_whether_set(paths)
    }

    fn evaluate<'m>(&self, values: Values<'m>, subjects: &[Subject<'m>]) -> Truth {
        let evaluate = |inner: &Self| inner.evaluate(values, subjects);
        match self {
            Self::All(parts) => Truth::all(parts.iter().map(evaluate)),
            Self::Any(parts) => Truth::any(parts.iter().map(evaluate)),
            Self::Not(inner) => !evaluate(inner),
            Self::Surely(inner) => (inner.evaluate(values.without_defaults(), subjects) == Truth::Yes).into(),
            Self::Test { expression, facts } => {
                let answers: Option<Vec<_>> = facts.iter().map(|fact| fact.answers(values, subjects)).collect();
                answers.map_or(Truth::Unknown, |answers| test(expression, &answers))
            }
        }
    }
}

fn test(expression: &Expression, answers: &[Vec<Value>]) -> Truth {
    // A test sets every variable that it reads, so earlier ones leave no trace.
    thread_local!(static CONTEXT: RefCell<Context<'static>> = RefCell::new(functions()));

    let combinations = answers.iter().fold(1, |product: usize, possible| product.saturating_mul(possible.len()));
    if combinations > MAX_COMBINATIONS {
        return Truth::Unknown;
    }

    // Most conditions are a bare fact.
    if let (Expression::Variable(_), [possible]) = (expression, answers) {
        return Truth::unanimous(possible.iter().map(truth_of));
    }

    CONTEXT.with_borrow_mut(|context| {
        Truth::unanimous((0..combinations).map(|mut combination| {
            for (index, possible) in answers.iter().enumerate() {
                context.declare_var(variable(index), possible[combination % possible.len()].clone());
                combination /= possible.len();
            }
            expression.evaluate(context).map_or(Truth::Unknown, |result| truth_of(&result))
        }))
    })
}

fn functions() -> Context<'static> {
    let mut context = Context::new();
    context.declare_func("matches", FuncDef::new(matches, [ParamType::Any, ParamType::String]));
    context.declare_func("contains", FuncDef::new(contains, [ParamType::array_of(ParamType::Any), ParamType::Any]));
    context
}

fn truth_of(value: &Value) -> Truth {
    match value {
        Value::Bool(result) => (*result).into(),
        Value::Null => Truth::No,
        _ => Truth::Unknown,
    }
}

fn variable(index: usize) -> hcl::Identifier {
    hcl::Identifier::unchecked(format!("fact{index}"))
}

fn matches(arguments: FuncArgs) -> Result<Value, String> {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    let text = match &arguments[0] {
        Value::Null => return Ok(false.into()),
        Value::String(text) => text,
        other => &other.to_string(),
    };
    let pattern = arguments[1].as_str().unwrap_or("");
    COMPILED.with_borrow_mut(|compiled| {
        if !compiled.contains_key(pattern) {
            compiled.insert(pattern.to_owned(), Regex::new(pattern).map_err(|error| error.to_string())?);
        }
        Ok(compiled[pattern].is_match(text).into())
    })
}

fn contains(arguments: FuncArgs) -> Result<Value, String> {
    Ok(arguments[0].as_array().is_some_and(|list| list.contains(&arguments[1])).into())
}

struct Compiler<'a> {
    fields: &'a Fields<'a>,
    scope: &'a Scope,
    facts: Vec<Fact>,
    last_subject: usize,
}

impl Compiler<'_> {
    fn condition(&mut self, expr: &Expr) -> Parsed<Condition> {
        let mut each =
            |operands: &[Expr]| operands.iter().map(|operand| self.condition(operand)).collect::<Parsed<Vec<_>>>();
        let not = |inner| Condition::Not(Box::new(inner));
        Ok(match &expr.kind {
            ExprKind::Parenthesized(inner) => self.condition(inner)?,
            ExprKind::Operation { operator: "&&", operands } => Condition::All(each(operands)?),
            ExprKind::Operation { operator: "||", operands } => Condition::Any(each(operands)?),
            ExprKind::Operation { operator: "!", operands } => not(self.condition(&operands[0])?),
            ExprKind::Call { name, arguments } if name == "surely" || name == "maybe" => {
                let [inner] = arguments.as_slice() else {
                    return Err(self.fields.error(expr.span, format!("write this as {name}(CONDITION)")));
                };
                let inner = self.condition(inner)?;
                if name == "surely" {
                    Condition::Surely(Box::new(inner))
                } else {
                    not(Condition::Surely(Box::new(not(inner))))
                }
            }
            _ => {
                let expression = self.typed(expr, Type::Bool)?;
                Condition::Test { expression, facts: std::mem::take(&mut self.facts) }
            }
        })
    }

    fn typed(&mut self, expr: &Expr, wanted: Type) -> Parsed<Expression> {
        let (expression, found) = self.operand(expr)?;
        if found == wanted || (found == Type::Any && wanted != Type::List) {
            return Ok(expression);
        }
        let expected = match wanted {
            Type::Bool => "a condition, such as `value(self.name) == \"x\"`, without quotes around it",
            Type::Number => "a number",
            _ => "a list",
        };
        Err(self.fields.error(expr.span, format!("expected {expected}")))
    }

    fn operand(&mut self, expr: &Expr) -> Parsed<(Expression, Type)> {
        let fields = self.fields;
        let refuse = |message: String| Err(fields.error(expr.span, message));
        if let Some(fact) = Fact::load(fields, self.scope, expr)? {
            self.last_subject = self.last_subject.max(fact.last_subject());
            let bound = (Variable::from(variable(self.facts.len())).into(), fact.result_type());
            self.facts.push(fact);
            return Ok(bound);
        }
        match &expr.kind {
            ExprKind::Parenthesized(inner) => self.operand(inner),
            ExprKind::Operation { operator, operands } => self.comparison(expr, operator, operands),
            ExprKind::Call { name, arguments } => Ok((self.call(expr, name, arguments)?, Type::Bool)),
            ExprKind::Reference { .. } => {
                refuse(format!("a path needs a function around it, as in `value({})`", fields.source.slice(expr.span)))
            }
            ExprKind::Conditional(_) | ExprKind::For(_) | ExprKind::Traversal { .. } | ExprKind::Object(_) => {
                refuse("conditions have only comparisons, functions, `&&`, `||` and `!`".to_owned())
            }
            _ => Ok(match fields.constant(expr)? {
                Value::Array(items) => (Value::from_iter(items.iter().map(plain)).into(), Type::List),
                text @ Value::String(_) => (plain(&text).into(), Type::Text),
                value @ Value::Bool(_) => (value.into(), Type::Bool),
                value @ Value::Number(_) => (value.into(), Type::Number),
                value => (value.into(), Type::Any),
            }),
        }
    }

    fn comparison(&mut self, expr: &Expr, operator: &str, operands: &[Expr]) -> Parsed<(Expression, Type)> {
        let (left, right) = match (operator, operands) {
            ("<" | "<=" | ">" | ">=", [left, right]) => {
                (self.typed(left, Type::Number)?, self.typed(right, Type::Number)?)
            }
            ("==" | "!=", [left, right]) => {
                let ((left, a), (right, b)) = (self.operand(left)?, self.operand(right)?);
                if a == Type::List || b == Type::List {
                    return Err(self
                        .fields
                        .error(expr.span, "lists cannot be compared; use `has`, `length` or `contains`"));
                } else if a != b && a != Type::Any && b != Type::Any {
                    return Err(self
                        .fields
                        .error(expr.span, "the two sides have different types, so they are never equal"));
                }
                (left, right)
            }
            ("&&" | "||" | "!", _) => {
                return Err(self
                    .fields
                    .error(expr.span, format!("`{operator}` cannot stand inside a comparison or a function")));
            }
            _ => return Err(self.fields.error(expr.span, "conditions have no arithmetic")),
        };
        let operator = operator.parse().expect("these operators are HCL's");
        Ok((Operation::Binary(BinaryOp::new(left, operator, right)).into(), Type::Bool))
    }

    fn call(&mut self, expr: &Expr, name: &str, arguments: &[Expr]) -> Parsed<Expression> {
        let fields = self.fields;
        let (first, second) = match (name, arguments) {
            ("matches", [text, pattern]) => {
                let regex: String = fields.constant(pattern)?;
                Regex::new(&regex)
                    .map_err(|error| fields.error(pattern.span, format!("this is no regular expression: {error}")))?;
                (self.operand(text)?.0, Expression::from(regex))
            }
            ("contains", [list, item]) => (self.typed(list, Type::List)?, self.operand(item)?.0),
            ("matches", _) => return Err(fields.error(expr.span, "write this as matches(TEXT, \"regex\")")),
            ("contains", _) => return Err(fields.error(expr.span, "write this as contains([…], VALUE)")),
            ("surely" | "maybe", _) => {
                return Err(fields.error(expr.span, format!("`{name}` cannot stand inside a comparison or a function")));
            }
            _ => {
                let known = SIGNATURES.iter().map(|(name, _)| *name).chain(["matches", "contains", "surely", "maybe"]);
                return Err(
                    fields.error(expr.span, format!("unknown function `{name}`; {}", suggest::hint(name, known)))
                );
            }
        };
        Ok(FuncCall::builder(hcl::Identifier::unchecked(name)).arg(first).arg(second).build().into())
    }
}
