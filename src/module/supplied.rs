//! A context's inputs as a small file of HCL, so that rules read them as they read the module's own values.
//!
//! No name in that file means anything in the module, and two are alike only when they are the same value.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::place::child_around;
use super::{File, Input, Passed};
use crate::base::source::{FileId, Location, Source, Span};
use crate::syntax::{self, Expr, ExprKind};
use crate::terraform::{Form, Marks, Summary};

pub(super) const FILE: FileId = FileId(u32::MAX);
const UNKNOWN: &str = "unknown";

/// One value of the file, or a part of one.
pub(crate) struct Part {
    range: Range<usize>,
    pub input: Input,
    pub origin: Option<Location>,
    pub first_pass: Option<Location>,
    pub is_null: bool,
    /// Those that it inherits.
    pub marks: Marks,
    /// Those of its own parts too.
    pub all_marks: Marks,
}

/// Contexts with equal texts give equal answers, and their parts correspond.
#[derive(Default)]
pub(crate) struct Rendered {
    pub text: String,
    /// In order of their starts.
    pub parts: Vec<Part>,
    inputs: Vec<Input>,
    identities: HashMap<String, usize>,
}

impl Rendered {
    pub fn new(inputs: &BTreeMap<Input, Passed>) -> Self {
        let mut rendered = Self { text: "locals {\n".to_owned(), ..Self::default() };
        for (input, passed) in inputs {
            rendered.inputs.push(input.clone());
            rendered.text += &format!("{} = ", input.to_string().replace('.', "--"));
            rendered.write(input, &passed.value);
            rendered.text.push('\n');
        }
        rendered.text.push_str("}\n");

        // Marks change the answers, so they are part of the text.
        rendered.text += &format!("# {}\n", rendered.parts.iter().map(|part| part.marks.as_char()).collect::<String>());
        rendered
    }

    fn write(&mut self, input: &Input, value: &Summary) {
        let (index, start) = (self.parts.len(), self.text.len());
        let (origin, first_pass, marks) = (value.origin.clone(), value.first_pass.clone(), value.marks);
        self.parts.push(Part {
            range: start..start,
            input: input.clone(),
            origin,
            first_pass,
            is_null: *value.form() == Form::Null,
            marks,
            all_marks: marks,
        });

        let write_part = |this: &mut Self, before: &str, part: &Summary, after: &str| {
            this.text.push_str(before);
            let child = this.parts.len();
            this.write(input, &value.part(part));
            this.parts[index].all_marks = this.parts[index].all_marks.and(this.parts[child].all_marks);
            this.text.push_str(after);
        };

        match value.form() {
            Form::List(items) => {
                self.text.push('[');
                items.iter().for_each(|item| write_part(self, "", item, ",\n"));
                self.text.push(']');
            }
            Form::Map(items) => {
                self.text.push_str("{\n");
                items
                    .iter()
                    .for_each(|(key, item)| write_part(self, &format!("{} = ", syntax::quote(key)), item, "\n"));
                self.text.push('}');
            }
            Form::Many(item) => write_part(self, &format!("[for item in {UNKNOWN} : "), item, "]"),
            Form::OneOf(each) => {
                let (last, others) = each.split_last().expect("there are several");
                others.iter().for_each(|other| write_part(self, &format!("{UNKNOWN} ? ("), other, ") : "));
                write_part(self, "(", last, ")");
            }
            _ => {
                let code = self.scalar(value);
                self.text.push_str(&code);
            }
        }
        self.parts[index].range.end = self.text.len();
    }

    fn scalar(&mut self, value: &Summary) -> String {
        match value.form() {
            Form::Null => "null".to_owned(),
            Form::Bool(value) => value.to_string(),
            Form::Number(number) => number.clone(),
            Form::String(text) => syntax::quote(text),
            Form::Template(pieces) => {
                format!("\"{}\"", pieces.iter().map(|piece| self.piece(piece)).collect::<String>())
            }
            Form::Reference { qualified_type, attribute, identity } => {
                let attribute = attribute.as_ref().map(|name| format!(".{name}")).unwrap_or_default();
                format!("{qualified_type}.elsewhere_{}{attribute}", self.number(identity.as_ref()))
            }
            Form::Unknown { identity } => format!("{UNKNOWN}_{}", self.number(identity.as_ref())),
            _ => format!("{UNKNOWN}_{}", self.number(None)),
        }
    }

    fn piece(&mut self, piece: &Summary) -> String {
        let code = self.scalar(piece);
        match piece.form() {
            // A final `$` or `%` would join the next interpolation.
            Form::String(text) if !text.ends_with(['$', '%']) => code[1..code.len() - 1].to_owned(),
            _ => format!("${{{code}}}"),
        }
    }

    fn number(&mut self, identity: Option<&String>) -> usize {
        let next = self.identities.len() + 1;
        *self.identities.entry(identity.cloned().unwrap_or_else(|| next.to_string())).or_insert(next)
    }
}

/// The inputs that a module runs with, and a record of those that a rule has looked at.
pub(crate) struct Supplied {
    pub(super) file: File,
    inputs: Vec<Input>,
    parts: Vec<(Range<usize>, Marks)>,
    consulted: RefCell<BTreeSet<usize>>,
    /// Whether the inputs decide conditions. Without that, every branch in the module counts.
    pub(super) decides: bool,
    /// A condition on the way could not be worked out.
    pub(super) has_guessed: Cell<bool>,
    instance: Cell<Option<(Span, Span)>>,
}

impl Supplied {
    pub fn new(rendered: &Rendered, decides: bool) -> Self {
        Self {
            file: File::new(FILE, Ok(Arc::new(Source::new("", rendered.text.clone())))),
            inputs: rendered.inputs.clone(),
            parts: rendered.parts.iter().map(|part| (part.range.clone(), part.all_marks)).collect(),
            consulted: RefCell::default(),
            decides,
            has_guessed: Cell::new(false),
            instance: Cell::new(None),
        }
    }

    pub(super) fn value(&self, input: &Input) -> Option<&Expr> {
        let index = self.inputs.binary_search(input).ok()?;
        Some(&self.file.tree()?.body.blocks[0].body.attributes[index].value)
    }

    pub(super) fn is_unknown(expr: &Expr) -> bool {
        expr.span.file == FILE && matches!(&expr.kind, ExprKind::Reference { steps, .. } if steps.is_empty())
    }

    /// Records the innermost part that holds `span`.
    pub(super) fn consult(&self, span: Span) {
        let started = &self.parts[..self.parts.partition_point(|(range, _)| range.start <= span.start())];
        self.consulted.borrow_mut().extend(started.iter().rposition(|(range, _)| span.end() <= range.end));
    }

    /// Those of the parts that were consulted since [`Self::take_consulted`].
    pub fn marks(&self) -> Marks {
        let consulted =
            self.consulted.borrow().iter().fold(Marks::default(), |marks, &part| marks.and(self.parts[part].1));
        if self.has_guessed.get() { consulted.and(Marks::UNEVALUATED) } else { consulted.without(Marks::UNEVALUATED) }
    }

    /// Indexes into [`Rendered::parts`], without the collections of which an item was consulted too.
    pub fn take_consulted(&self) -> Vec<usize> {
        self.has_guessed.set(false);
        let all = Vec::from_iter(self.consulted.take());
        let holds_next =
            |at: usize| all.get(at + 1).is_some_and(|&next| self.parts[next].0.end <= self.parts[all[at]].0.end);
        (0..all.len()).filter(|&at| !holds_next(at)).map(|at| all[at]).collect()
    }

    /// The collection that is being repeated over, and the item in hand.
    pub(super) fn instance(&self) -> Option<(Span, &Expr)> {
        let (collection, item) = self.instance.get()?;
        let input = self.file.parsed()?.body.blocks[0].body.attribute_around(item)?;
        let mut inwards = std::iter::successors(Some(&input.value), |expr| child_around(expr, item));
        Some((collection, inwards.find(|expr| expr.span == item)?))
    }

    pub(super) fn set_instance(&self, instance: Option<(Span, Span)>) {
        self.instance.set(instance);
    }
}
