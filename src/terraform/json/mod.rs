//! Turns Terraform's JSON syntax into HCL, which is read like any other file and never written.
//!
//! Only a schema tells a nested block from an object. Where the shapes do not know, it stays an object, and
//! lookups see through both.

mod strings;

use std::ops::Range;
use std::sync::Arc;

use strings::{is_one_expression, template};

use super::shapes::{Shape, shape};
use super::{AttrPath, Segment};
use crate::base::source::{Problem, Source, Translation};
use crate::syntax;
use crate::syntax::json::{self, Json, Node, Property};

const COMMENT: &str = "//";

/// What a string stands for.
#[derive(Clone, Copy, PartialEq)]
enum Strings {
    Templates,
    Text,
    /// A reference or a type.
    Code,
}

type Written = Result<(), Problem>;

/// A `.tf.json` or `.tofu.json` file.
pub(crate) fn configuration(original: &Arc<Source>) -> Result<Source, Problem> {
    translate(original, |writer, root| writer.top_level(root))
}

/// A `.tfvars.json` file.
pub(crate) fn variables(original: &Arc<Source>) -> Result<Source, Problem> {
    translate(original, |writer, root| {
        let named = writer.properties(root)?.into_iter().filter(|property| is_name(&property.name));
        named.into_iter().try_for_each(|property| writer.argument(property, Strings::Text))
    })
}

fn translate(original: &Arc<Source>, write: impl FnOnce(&mut Writer<'_>, &Node) -> Written) -> Result<Source, Problem> {
    let mut writer = Writer { original, text: String::new(), origins: Vec::new() };
    write(&mut writer, &json::parse(original)?)?;
    Ok(Source::translated(writer.text, Translation { original: original.clone(), origins: writer.origins }))
}

/// A block whose body is being written.
struct Parent<'a> {
    /// Empty for a provider's block.
    kind: &'a str,
    /// Of the top-level block. Empty unless that is a resource.
    resource_type: &'a str,
    path: AttrPath,
}

impl Parent<'_> {
    /// The number of labels, if `name` is one of Terraform's own nested blocks here.
    fn own_block(&self, name: &str) -> Option<usize> {
        match (self.kind, name) {
            ("terraform", "backend" | "provider_meta") | ("resource", "provisioner") => Some(1),
            ("check", "data") => Some(2),
            ("terraform", "cloud" | "required_providers") | ("dynamic", "content") => Some(0),
            ("resource" | "data" | "ephemeral" | "module", "lifecycle") => Some(0),
            ("resource" | "provisioner", "connection") | ("variable", "validation") => Some(0),
            ("lifecycle" | "output", "precondition" | "postcondition") => Some(0),
            ("locals" | "module" | "required_providers" | "dynamic", _) => None,
            (_, "dynamic") => Some(1),
            _ => None,
        }
    }

    /// Likewise for the provider's blocks too.
    fn any_block(&self, name: &str) -> Option<usize> {
        let shape = shape(self.resource_type, self.path.join(&AttrPath::named(name)));
        let is_block = self.kind != "dynamic" && matches!(shape, Some(Shape::SingleBlock | Shape::RepeatedBlock));
        self.own_block(name).or(is_block.then_some(0))
    }

    fn strings_of(&self, name: &str) -> Strings {
        match (self.kind, name) {
            ("variable", "type") | ("dynamic", "iterator") | ("module", "providers") => Strings::Code,
            ("lifecycle", "ignore_changes" | "replace_triggered_by") => Strings::Code,
            ("moved" | "removed" | "import", "from" | "to") => Strings::Code,
            ("resource" | "data" | "ephemeral" | "import", "provider") => Strings::Code,
            ("resource" | "data" | "ephemeral" | "module" | "output", "depends_on") => Strings::Code,
            ("variable" | "terraform" | "backend" | "cloud" | "required_providers", _) => Strings::Text,
            ("output", "description") => Strings::Text,
            _ => Strings::Templates,
        }
    }
}

struct Writer<'a> {
    original: &'a Source,
    text: String,
    origins: Vec<(Range<usize>, Range<usize>)>,
}

impl Writer<'_> {
    fn top_level(&mut self, root: &Node) -> Written {
        for property in self.properties(root)? {
            let labels = match property.name.as_str() {
                COMMENT => {
                    self.comment(property);
                    continue;
                }
                "resource" | "data" | "ephemeral" => 2,
                "module" | "variable" | "output" | "provider" | "check" => 1,
                "terraform" | "locals" | "moved" | "removed" | "import" => 0,
                _ => continue,
            };
            self.blocks(None, &mut vec![property], labels)?;
        }
        Ok(())
    }

    /// `header` is the property that names the kind, and then those that name the labels found so far.
    fn blocks(&mut self, parent: Option<&Parent<'_>>, header: &mut Vec<&Property>, labels: usize) -> Written {
        let node = &header[header.len() - 1].node;
        if header.len() > labels {
            return self.objects(node)?.into_iter().try_for_each(|body| self.block(parent, header, body));
        }

        for label in self.properties(node)? {
            header.push(label);
            self.blocks(parent, header, labels)?;
            header.pop();
        }
        Ok(())
    }

    fn block(&mut self, outer: Option<&Parent<'_>>, header: &[&Property], body: &[Property]) -> Written {
        let (kind, last) = (header[0].name.as_str(), header[header.len() - 1]);
        let parent = match outer {
            None => {
                let resource_type = if kind == "resource" { &header[1].name } else { "" };
                Parent { kind, resource_type, path: AttrPath::default() }
            }
            Some(outer) if kind == "content" => Parent { kind, path: outer.path.clone(), ..*outer },
            // A provider's block named `variable` or `output` has none of those blocks' meaning.
            Some(outer) => Parent {
                kind: if outer.own_block(kind).is_some() { kind } else { "" },
                path: outer.path.then(Segment::Name(last.name.clone())),
                ..*outer
            },
        };

        self.copied_from(last.range(), |writer| {
            let labels = header[1..].iter().map(|label| format!(" {}", syntax::quote(&label.name)));
            writer.push(&format!("{kind}{}", labels.collect::<String>()), last.name_range.clone());
            writer.text.push_str(" {");

            // On the header's line, an ignore comment silences the whole block.
            let (comments, members): (Vec<_>, Vec<_>) = body.iter().partition(|property| property.name == COMMENT);
            comments.into_iter().for_each(|comment| writer.comment(comment));
            writer.text.push('\n');

            for property in members {
                match parent.any_block(&property.name).filter(|_| holds_blocks(&property.node)) {
                    Some(labels) => writer.blocks(Some(&parent), &mut vec![property], labels)?,
                    None => writer.argument(property, parent.strings_of(&property.name))?,
                }
            }
            writer.text.push_str("}\n");
            Ok(())
        })
    }

    fn comment(&mut self, property: &Property) {
        let Json::String(text) = &property.node.value else { return };
        self.push(&format!(" # {}", text.replace(char::is_control, " ")), property.range());
        self.text.push('\n');
    }

    fn argument(&mut self, property: &Property, strings: Strings) -> Written {
        if !is_name(&property.name) {
            return Err(self.original.problem(property.name_range.start, "this cannot be the name of an argument"));
        }

        self.item(&property.name, property, strings)?;
        self.text.push('\n');
        Ok(())
    }

    fn item(&mut self, key: &str, property: &Property, strings: Strings) -> Written {
        self.copied_from(property.range(), |writer| {
            writer.push(key, property.name_range.clone());
            writer.text.push_str(" = ");
            writer.value(&property.node, strings)
        })
    }

    fn value(&mut self, node: &Node, strings: Strings) -> Written {
        self.copied_from(node.range.clone(), |writer| {
            match &node.value {
                Json::Plain => writer.text.push_str(&writer.original.text[node.range.clone()]),
                Json::String(text) => writer.text += &writer.string(text, node.range.start, strings)?,
                Json::Array(items) => {
                    writer.text.push('[');
                    for (index, item) in items.iter().enumerate() {
                        writer.text.push_str(if index > 0 { ", " } else { "" });
                        writer.value(item, strings)?;
                    }
                    writer.text.push(']');
                }
                Json::Object(items) => {
                    writer.text.push_str("{\n");
                    for item in items {
                        writer.item(&writer.string(&item.name, item.name_range.start, strings)?, item, strings)?;
                        writer.text.push('\n');
                    }
                    writer.text.push('}');
                }
            }
            Ok(())
        })
    }

    fn string(&self, text: &str, offset: usize, strings: Strings) -> Result<String, Problem> {
        let code = match strings {
            Strings::Text => Some(syntax::quote(text)),
            Strings::Templates => template(text),
            Strings::Code => Some(text.to_owned()).filter(|code| is_one_expression(code)).or_else(|| template(text)),
        };
        code.ok_or_else(|| self.original.problem(offset, "this string has a `${` or `%{` that is not closed"))
    }

    /// Wherever Terraform takes an object, it also takes a list of them, or null.
    fn objects<'n>(&self, node: &'n Node) -> Result<Vec<&'n [Property]>, Problem> {
        let nodes = match &node.value {
            Json::Array(items) => items.as_slice(),
            Json::Plain if self.original.text[node.range.clone()] == *"null" => &[],
            _ => std::slice::from_ref(node),
        };

        let object = |node: &'n Node| match &node.value {
            Json::Object(properties) => Ok(properties.as_slice()),
            _ => Err(self.original.problem(node.range.start, "expected a JSON object here")),
        };
        nodes.iter().map(object).collect()
    }

    fn properties<'n>(&self, node: &'n Node) -> Result<Vec<&'n Property>, Problem> {
        Ok(self.objects(node)?.into_iter().flatten().collect())
    }

    fn push(&mut self, text: &str, origin: Range<usize>) {
        self.origins.push((self.text.len()..self.text.len() + text.len(), origin));
        self.text.push_str(text);
    }

    /// Records that all that `write` adds comes from `origin`.
    fn copied_from(&mut self, origin: Range<usize>, write: impl FnOnce(&mut Self) -> Written) -> Written {
        let index = self.origins.len();
        self.push("", origin);
        write(self)?;
        self.origins[index].0.end = self.text.len();
        Ok(())
    }
}

fn is_name(name: &str) -> bool {
    hcl::Identifier::new(name).is_ok()
}

/// Some providers take an expression in place of their blocks.
fn holds_blocks(node: &Node) -> bool {
    match &node.value {
        Json::Array(items) => !items.is_empty() && items.iter().all(|item| matches!(item.value, Json::Object(_))),
        value => matches!(value, Json::Object(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::source::{FileId, Location};

    fn translated(json: &str) -> Result<Source, Problem> {
        configuration(&Arc::new(Source::new("main.tf.json", json)))
    }

    #[test]
    fn blocks_labels_and_special_strings_are_told_apart() {
        let json = r#"{
          "variable": {"size": {"type": "list(string)", "default": ["${as written}"]}},
          "resource": [{"aws_instance": {"web": {
            "//": "a\ncomment",
            "provider": "aws.west",
            "ami": "ami-${var.id}\n\"$${x}\" ${lookup(var.m, \"}\")}",
            "tags": {"//": 1, "${var.key}": null},
            "root_block_device": {"encrypted": true},
            "dynamic": {"ebs_block_device": {"for_each": "${var.disks}", "iterator": "disk", "content": {"iops": -1e3}}},
            "lifecycle": {"ignore_changes": ["tags[\"A\"]"]}
          }}}],
          "locals": {"a": 1}, "locals": {"b": 2}
        }"#;
        insta::assert_snapshot!(translated(json).unwrap().text);
    }

    #[test]
    fn a_span_leads_back_to_the_json() {
        let json = "\u{feff}{\"module\": {\"é\": {\"source\": \"./m\", \"list\": [1, \"\\u00e9${x}\"]}}}";
        let source = Arc::new(translated(json).unwrap());
        let tree = syntax::parse(&source, FileId::default()).unwrap();
        let (block, written) = (&tree.body.blocks[0], |span| &json[Location::new(&source, span).span.range()]);

        assert_eq!(written(block.header), "\"é\"");
        assert_eq!(written(block.body.attributes[0].span()), r#""source": "./m""#);
        assert_eq!(written(block.body.attributes[1].value.descendants().last().unwrap().span), r#""\u00e9${x}""#);
    }

    #[test]
    fn a_string_cannot_leave_its_argument() {
        for (value, problem) in [(r#""a\n}\nlocals {""#, false), (r#""a, b # c""#, false), (r#""${a""#, true)] {
            let source =
                translated(&format!(r#"{{"output": {{"o": {{"value": {value}, "depends_on": [{value}]}}}}}}"#));
            assert_eq!(source.is_err(), problem, "{value}");

            let Ok(source) = source else { continue };
            let tree = syntax::parse(&source, FileId::default()).unwrap();
            assert_eq!((tree.body.blocks.len(), tree.body.blocks[0].body.expressions().len()), (1, 2), "{value}");
        }
    }

    #[test]
    fn damaged_json_gives_a_tree_or_a_problem_within_the_file() {
        let json = r#"{"resource": {"a_b": {"c": {"d": "é${e["f"]}%{ if g }x%{ endif }", "depends_on": ["h.i"], "j": [{"k": null}]}}}}"#;
        let json: Vec<char> = json.replace("[\"f\"]", r#"[\"f\"]"#).chars().collect();
        let (mut random, mut parsed) = (fastrand::Rng::with_seed(10), 0);

        for _ in 0..3000 {
            let mut damaged = json.clone();
            damaged[random.usize(..json.len())] = random.choice(json.iter().copied()).unwrap();
            let damaged = String::from_iter(damaged);

            match translated(&damaged).and_then(|source| syntax::parse(&source, FileId::default())) {
                Ok(_) => parsed += 1,
                Err(problem) => assert!(problem.position.unwrap().column <= json.len() + 1, "{damaged}"),
            }
        }
        assert!(parsed > 100, "{parsed}");
    }

    #[test]
    fn an_error_points_into_the_json() {
        for (json, expected) in [
            ("{\n  \"locals\": {,}\n}", "2:14: the JSON is not valid: key must be a string"),
            ("{\n  \"resource\": 1\n}", "2:15: expected a JSON object here"),
            ("{\"locals\": {\"a b\": 1}}", "1:13: this cannot be the name of an argument"),
            (&format!("{}{}", "[".repeat(99), "]".repeat(99)), "1:66: nesting is deeper than the limit of 64 levels"),
        ] {
            assert_eq!(translated(json).unwrap_err().to_string(), format!("main.tf.json:{expected}"));
        }
    }
}
