//! What each condition answers and what each action writes.

use crate::common::Project;

const CONTEXT: &str = "variable \"plain\" {}\nvariable \"on\" { default = true }\nvariable \"none\" { default = null }\nlocals {\n  name = \"n\"\n  tags = { A = 1 }\n}\n";

fn project(rule: &str, body: &str) -> Project {
    let rule = format!(
        "rule \"t\" {{\nsummary = \"s\"\nresource = \"x_y\"\nsafety = \"safe\"\neffect = \"none\"\n{rule}\n}}\n"
    );
    let module = format!("resource \"x_y\" \"r\" {{\n{body}\n}}\n");
    Project::new([
        (".tfmend.hcl", "rule_dirs = [\"r\"]\nselect = [\"t\"]"),
        ("r/t.hcl", &rule),
        ("main.tf", &module),
        ("context.tf", CONTEXT),
    ])
}

/// "safe" for yes, "unsafe" for yes at the defaults, "unknown" or "no".
fn answer(project: &Project) -> String {
    let output = project.run("check -v --format json");
    assert_ne!(output.code, 2, "{}", output.stderr);
    let otherwise = if output.stderr.contains("skipped[t]") { "unknown" } else { "no" };
    output.json()["findings"][0]["fix"]["safety"].as_str().unwrap_or(otherwise).to_owned()
}

#[test]
fn conditions_answer_yes_no_or_unknown() {
    let dynamic = "dynamic \"b\" {\nfor_each = var.plain\ncontent { k = 1 }\n}";
    for (condition, body, expected) in [
        ("set(self.a)", "a = var.plain", "safe"),
        ("set(self.a)", "a = null", "no"),
        ("set(self.a)", "a = var.none", "unknown"),
        ("set(self.a)", "a = (var.on ? f() : null).k", "safe"),
        ("set(self.b)", dynamic, "unknown"),
        ("written(self.b.k)", dynamic, "safe"),
        ("set(self.a[\"A\"])", "a = merge(var.plain, local.tags)", "safe"),
        ("!set(self.a.B)", "a = merge(var.plain, local.tags)", "unknown"),
        ("!set(self.a.B)", "a = merge({}, local.tags)", "safe"),
        ("value(self.a)", "a = \"true\"", "safe"),
        ("value(self.a)", "a = var.on", "unsafe"),
        ("surely(value(self.a))", "a = var.on", "no"),
        ("maybe(value(self.a))", "a = var.plain", "safe"),
        ("value(self.a, 3) > 2", "", "safe"),
        ("value(self.a) > 2", "a = var.plain ? 3 : \"4\"", "safe"),
        ("value(self.a) > 2", "a = var.plain ? 3 : 1", "unknown"),
        ("value(self.a.k) == 1", "a = { k = 1, k = 2 }", "unknown"),
        ("value(self.a) == 1 || set(self.c)", "a = var.plain\nc = 1", "safe"),
        ("value(self.a) == 1 && set(self.c)", "a = var.plain", "no"),
        ("contains([\"n-1\"], value(self.a))", "a = \"${local.name}-1\"", "safe"),
        ("text(self.a) == \"n-$${}\"", "a = \"${local.name}-${var.plain}\"", "safe"),
        ("length(self.a) < 3", "a = slice(var.plain, 0, 2)", "safe"),
        ("has(self.b.k, 2)", "b { k = 1 }\nb { k = 2 }", "safe"),
        ("has(self.a, \"z\")", "a = [\"y\", var.plain]", "unknown"),
        ("same(self.a, self.c)", "a = var.plain\nc = \"${var.plain}\"", "safe"),
        ("refers(self.a, \"v_p.id\", \"text:id-*\")", "a = concat(v_p.x[*].id, [\"id-1\", one(v_p.y).id])", "safe"),
        ("refers(self.a, \"v_p.id\")", "a = [v_p.x.id, var.plain]", "unknown"),
        ("refers(self.a, \"v_p.id\")", "for_each = v_p.x\na = each.value.arn", "no"),
        ("mentions(self, \"var.*\") && calls(self.a, \"f\")", "a = g(f(var.plain))", "safe"),
        ("varies(self.a)", "count = 2\na = count.index", "safe"),
        ("ignored(self.b.k)", "lifecycle { ignore_changes = [\"b\"] }", "safe"),
    ] {
        let project = project(&format!("when = [{condition}]\nignore_changes {{ names = [z] }}"), body);
        assert_eq!(answer(&project), expected, "{condition} on {body}");
    }
}

#[test]
fn a_link_that_may_not_hold_for_every_instance_makes_a_fix_unsafe() {
    for (own, other, expected) in [
        ("", "to = \"a/${x_y.r.id}\"", "safe"),
        ("", "elsewhere = x_y.r.id", "no"),
        ("", "count = 0\nto = x_y.r.id", "no"),
        ("", "count = var.on ? 1 : 0\nto = x_y.r.id", "unsafe"),
        ("", "to = var.on ? x_y.r.id : \"other\"", "unsafe"),
        ("count = var.on ? 1 : 0", "count = var.on ? 1 : 0\nto = x_y.r[0].id", "safe"),
        ("for_each = var.plain", "for_each = var.plain\nto = x_y.r[each.key].id", "safe"),
        ("for_each = var.plain", "for_each = x_y.r\nto = each.value.id", "safe"),
        ("for_each = var.plain", "to = x_y.r[\"one\"].id", "unsafe"),
    ] {
        let project = project("referenced_by \"x_z\" { via = \"to\" }\nignore_changes { names = [z] }", own);
        project.write("other.tf", format!("resource \"x_z\" \"o\" {{\n{other}\n}}\n"));
        assert_eq!(answer(&project), expected, "{own} from {other}");
    }
}

#[test]
fn actions_write_in_the_style_of_their_place() {
    let action = |kind: &str, fields: &str| format!("{kind} {{\n{}\n}}", fields.replace("; ", "\n"));
    let remove = action("remove", "name = \"m.k\"");
    for (rule, before, after) in [
        (
            action("add", "name = \"long\"; value = f(copy(self.a))"),
            "  a = 1 # one\n  bb = 2",
            "  a = 1 # one\n  bb = 2\n  long = f(1)",
        ),
        (
            action("add", "name = \"cc\"; value = 3"),
            "  a      = 1\n  b      = 2",
            "  a      = 1\n  b      = 2\n  cc     = 3",
        ),
        (action("add", "name = m[\"a b\"]; value = 1"), "  m = { k = 0 }", "  m = { k = 0, \"a b\" = 1 }"),
        (action("add", "name = m[\"a b\"]; value = 1"), "  m = {}", "  m = {\n    \"a b\" = 1\n  }"),
        (
            action("add", "name = \"b.k\"; value = { x = [1] }"),
            "\ta = 1",
            "\ta = 1\n\n\tb {\n\t\tk = {\n\t\t\tx = [1]\n\t\t}\n\t}",
        ),
        (action("add", "name = m[\"k\"]; value = 1"), "  a = 1", "  a = 1\n  m = {\n    k = 1\n  }"),
        (action("add", "name = \"m.k\"; value = 1"), "  m = local.tags", "  m = local.tags"),
        (action("add", "name = \"z\"; value = f(copy(self.a))"), "  a = <<E\nx\nE", "  a = <<E\nx\nE"),
        (
            action("append", "name = \"a\"; value = \"z\""),
            "  a = [\n    \"y\" # why\n  ]",
            "  a = [\n    \"y\", # why\n    \"z\"\n  ]",
        ),
        (action("prepend", "name = \"a\"; text = \"\\\"$\""), "  a = var.plain", "  a = \"\\\"${\"$\"}${var.plain}\""),
        (action("prepend", "name = \"a\"; text = \"$${x}%\""), "  a = \"{y}\"", "  a = \"$${x}${\"%\"}{y}\""),
        (action("replace", "name = \"a\"; value = 2"), "  a = (1 /* why */)", "  a = (1 /* why */)"),
        (
            action("swap", "name = \"a\"; from = \"v_p.id\"; to = \"arn\""),
            "  a = [v_p.x[0].id, v_q.x.id]",
            "  a = [v_p.x[0].arn, v_q.x.id]",
        ),
        (action("remove", "name = \"long\""), "  a    = 1\n  long = 2 # why\n  b    = 3", "  a = 1\n  # why\n  b = 3"),
        (remove.clone(), "  m = { j = 1, k = 2 }", "  m = { j = 1 }"),
        (remove.clone(), "  m = { k = 2, j = 1 }", "  m = { j = 1 }"),
        (remove, "  m { k = 2 }", "  m {}"),
    ] {
        let project = project(&rule, before);
        project.run("fix").expect(0);
        assert_eq!(project.read("main.tf"), format!("resource \"x_y\" \"r\" {{\n{after}\n}}\n"), "{rule}");
    }
}
