//! Each intent, before and after.

use super::{Code, Demand, Member, Obstacle, OldName, Rewrite, TouchKind};
use crate::base::edit;
use crate::module::testing::with_module;
use crate::syntax::Block;

/// Without the first line break, and without the indentation that the test gives it.
fn dedent(text: &str) -> String {
    text.trim_start_matches('\n').trim_end().lines().map(|line| line.get(8..).unwrap_or("").to_owned() + "\n").collect()
}

fn rewritten(text: &str, intent: impl for<'m> FnOnce(&mut Rewrite<'m>, &'m Block)) -> Result<String, Obstacle> {
    with_module(text, |module, block| {
        let mut rewrite = Rewrite::new(module, false);
        intent(&mut rewrite, block);

        let edits = rewrite.finish()?.map(|change| change.edits).unwrap_or_default();
        Ok(edit::apply(text, 0, &edits).unwrap())
    })
}

#[track_caller]
fn check(intent: impl for<'m> FnOnce(&mut Rewrite<'m>, &'m Block), before: &str, after: &str) {
    assert_eq!(rewritten(&dedent(before), intent), Ok(dedent(after)));
}

#[track_caller]
fn check_withheld(intent: impl for<'m> FnOnce(&mut Rewrite<'m>, &'m Block), before: &str, obstacle: Obstacle) {
    assert_eq!(rewritten(&dedent(before), intent), Err(obstacle));
}

fn rename_a<'m>(rewrite: &mut Rewrite<'m>, block: &'m Block) {
    rewrite.rename(&block.body, block.body.attribute("a").unwrap(), "next", OldName::Retired);
}

fn remove_a<'m>(rewrite: &mut Rewrite<'m>, block: &'m Block) {
    rewrite.remove(&block.body, block.body.attribute("a").unwrap());
}

fn append_z<'m>(rewrite: &mut Rewrite<'m>, block: &'m Block) {
    rewrite.append(&block.body, "a", vec![Code::source("z")]);
}

#[test]
fn add_keeps_a_group_aligned() {
    check(
        |rewrite, block| rewrite.add(&block.body, "longer", Code::string("${x}")),
        r#"
        resource "x_y" "this" {
          a  = 1
          bb = 2
        }"#,
        r#"
        resource "x_y" "this" {
          a      = 1
          bb     = 2
          longer = "$${x}"
        }"#,
    );
}

#[test]
fn add_opens_a_block_on_one_line_and_creates_those_on_the_way() {
    check(
        |rewrite, block| rewrite.add(&block.body, "inner.b", Code::source("2")),
        r#"
        resource "x_y" "this" { a = 1 }"#,
        r#"
        resource "x_y" "this" {
          a = 1

          inner {
            b = 2
          }
        }"#,
    );
}

#[test]
fn a_new_block_goes_above_its_users_comments() {
    check(
        |rewrite, block| {
            let members = vec![Member::attribute("b", Code::source("2"))];
            rewrite.add_above(block, &Member::block("resource", &["x_z", "new"], members));
        },
        r#"
        # Why.
        resource "x_y" "this" {}"#,
        r#"
        resource "x_z" "new" {
          b = 2
        }

        # Why.
        resource "x_y" "this" {}"#,
    );
}

#[test]
fn append_goes_after_the_last_items_comment() {
    check(
        append_z,
        r#"
        resource "x_y" "this" {
          a = [y /* c */]
        }"#,
        r#"
        resource "x_y" "this" {
          a = [y /* c */, z]
        }"#,
    );
}

#[test]
fn append_needs_a_literal_list() {
    check_withheld(
        append_z,
        r#"
        resource "x_y" "this" {
          a = concat(var.list, [y])
        }"#,
        Obstacle::NotALiteralList("a".to_owned()),
    );
}

#[test]
fn ignore_changes_adds_nothing_below_a_listed_parent() {
    check(
        |rewrite, block| {
            rewrite.ignore_changes(block, "inner.0.b");
            rewrite.ignore_changes(block, "c");
        },
        r#"
        resource "x_y" "this" {
          lifecycle {
            ignore_changes = [inner]
          }
        }"#,
        r#"
        resource "x_y" "this" {
          lifecycle {
            ignore_changes = [inner, c]
          }
        }"#,
    );
}

#[test]
fn rename_carries_every_kind_of_use() {
    check(
        rename_a,
        r#"
        resource "x_y" "this" {
          count = 2
          a     = 1

          provisioner "local-exec" { command = self.a }
          lifecycle { ignore_changes = [a] }
        }
        resource "x_z" "other" {
          each_one = [for it in x_y.this : it.a]
          all      = x_y.this[*].a
          text     = "%{for it in x_y.this}${it["a"]}%{endfor}"
          own      = x_z.another.a

          lifecycle { replace_triggered_by = [x_y.this[0].a] }
        }"#,
        r#"
        resource "x_y" "this" {
          count = 2
          next  = 1

          provisioner "local-exec" { command = self.next }
          lifecycle { ignore_changes = [next] }
        }
        resource "x_z" "other" {
          each_one = [for it in x_y.this : it.next]
          all      = x_y.this[*].next
          text     = "%{for it in x_y.this}${it["next"]}%{endfor}"
          own      = x_z.another.a

          lifecycle { replace_triggered_by = [x_y.this[0].next] }
        }"#,
    );
}

#[test]
fn rename_leaves_a_use_that_reaches_another_resource_too() {
    check(
        rename_a,
        r#"
        resource "x_y" "this" { a = 1 }
        output "both" { value = [for it in [x_y.this, x_z.other] : it.a] }"#,
        r#"
        resource "x_y" "this" { next = 1 }
        output "both" { value = [for it in [x_y.this, x_z.other] : it.a] }"#,
    );
}

#[test]
fn rename_leaves_a_modules_output_of_the_same_name() {
    check(
        rename_a,
        r#"
        module "this" { a = 1 }
        output "o" { value = module.this.a }"#,
        r#"
        module "this" { next = 1 }
        output "o" { value = module.this.a }"#,
    );
}

#[test]
fn rename_between_two_valid_arguments_trades_places_with_a_null_and_leaves_readers() {
    check(
        |rewrite, block| rewrite.rename(&block.body, block.body.attribute("a").unwrap(), "b", OldName::Valid),
        r#"
        resource "x_y" "this" {
          a = 1
          b = null
        }
        output "o" { value = x_y.this.a }"#,
        r#"
        resource "x_y" "this" {
          b = 1
          a = null
        }
        output "o" { value = x_y.this.a }"#,
    );
}

#[test]
fn rename_never_overwrites_a_value() {
    check_withheld(
        rename_a,
        r#"
        resource "x_y" "this" {
          a    = 1
          next = 2
        }"#,
        Obstacle::AlreadySet("next".to_owned()),
    );
}

#[test]
fn remove_takes_its_ignore_entry_along_and_keeps_its_comment() {
    check(
        remove_a,
        r#"
        resource "x_y" "this" {
          a = 1 # Why.
          b = 2

          lifecycle {
            ignore_changes = [a, b]
          }
        }"#,
        r#"
        resource "x_y" "this" {
          # Why.
          b = 2

          lifecycle {
            ignore_changes = [b]
          }
        }"#,
    );
}

#[test]
fn remove_leaves_no_empty_lifecycle() {
    check(
        remove_a,
        r#"
        resource "x_y" "this" {
          a = 1
          b = 2

          lifecycle {
            ignore_changes = [a]
          }
        }"#,
        r#"
        resource "x_y" "this" {
          b = 2
        }"#,
    );
}

#[test]
fn a_copied_operand_keeps_its_precedence() {
    check(
        |rewrite, block| {
            let operand = Code::operand(rewrite.module, block.body.value("a").unwrap(), Demand::Any);
            rewrite.add(&block.body, "b", Code::Joined(vec![Code::source("!"), operand]));
        },
        r#"
        resource "x_y" "this" {
          a = var.x || var.y
        }"#,
        r#"
        resource "x_y" "this" {
          a = var.x || var.y
          b = !(var.x || var.y)
        }"#,
    );
}

#[test]
fn a_copy_never_leaves_its_guard() {
    check_withheld(
        |rewrite, block| {
            let guarded = block.body.value("a").unwrap().descendants().find(|it| it.span.range().len() == 12).unwrap();
            rewrite.add(&block.body, "b", Code::copy(rewrite.module, guarded.span));
        },
        r#"
        resource "x_y" "this" {
          a = try(x_z.it[0].id, null)
        }"#,
        Obstacle::DropsGuard,
    );
}

#[test]
fn prepend_never_puts_a_null_into_a_string() {
    check_withheld(
        |rewrite, block| rewrite.prepend(block.body.value("a").unwrap(), "https://"),
        r#"
        resource "x_z" "it" { count = var.on ? 1 : 0 }
        resource "x_y" "this" {
          a = one(x_z.it[*].host)
        }"#,
        Obstacle::MayBeNull,
    );
}

#[test]
fn replace_never_drops_a_comment() {
    check_withheld(
        |rewrite, block| rewrite.replace(block.body.value("a").unwrap(), &Code::source("2")),
        r#"
        resource "x_y" "this" {
          a = (1 /* Why. */)
        }"#,
        Obstacle::DropsComment,
    );
}

#[test]
fn a_change_lists_the_paths_that_it_touches() {
    let touches = with_module(r#"resource "x_y" "this" { a = 1 }"#, |module, block| {
        let mut rewrite = Rewrite::new(module, false);
        rename_a(&mut rewrite, block);
        rewrite.ignore_changes(block, "c");
        rewrite.finish().unwrap().unwrap().touches
    });

    let arguments = touches.iter().filter(|touch| touch.path.first_name() != Some("lifecycle"));
    assert_eq!(
        arguments.map(|touch| (touch.kind, touch.path.clone())).collect::<Vec<_>>(),
        [(TouchKind::Removes, "a".into()), (TouchKind::Sets, "next".into()), (TouchKind::Ignores, "c".into())]
    );
}
