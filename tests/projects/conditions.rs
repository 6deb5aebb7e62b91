//! A module's own conditions, branches and defaults, beside what its callers pass.

use crate::common::Project;
use crate::{call, outline};

const NAT: &str = "aws_nat_gateway.this.id";
const NAT_TEXT: &str = "\"nat-0123\"";

/// The safety of each finding when a route has this body, and a root passes these arguments.
fn verdict(route: &str, variables: &str, arguments: &str, root: &str) -> String {
    let child = format!("resource \"aws_route\" \"this\" {{\n{route}\n}}\nvariable \"flag\" {{}}\n{variables}\n");
    let child = if variables.is_empty() { child + "variable \"x\" {}\n" } else { child };
    let root = call("m", "./m", &arguments.replace("NAT", NAT)) + root;

    let findings = outline(&Project::new([("m/main.tf", child), ("main.tf", root)]), "");
    findings.iter().map(|line| line.split(' ').nth(1).unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_guard_against_the_value_gives_no_finding_whether_it_can_be_worked_out_or_not() {
    for guard in [
        r#"startswith(var.x, "igw-")"#,
        r#"can(regex("^igw-", var.x))"#,
        r#"length(regexall("^igw-", var.x)) > 0"#,
        r#"substr(var.x, 0, 3) == "igw""#,
        r#"contains(["igw-1"], lower(var.x))"#,
        "var.flag > 0",
    ] {
        for value in [NAT, NAT_TEXT] {
            let arguments = format!("x = {value}\nflag = 0");
            for route in
                [format!("gateway_id = {guard} ? var.x : null"), format!("count = {guard} ? 1 : 0\ngateway_id = var.x")]
            {
                assert_eq!(verdict(&route, "", &arguments, ""), "", "{route} {value}");
            }
        }

        let in_caller = format!("x = {guard} ? var.x : null");
        let variables = format!("variable \"x\" {{ default = {NAT_TEXT} }}\nvariable \"flag\" {{ default = 0 }}\n");
        assert_eq!(verdict("gateway_id = var.x", "", &in_caller, &variables), "", "{guard}");
    }
}

#[test]
fn a_guard_that_lets_the_value_through_gives_one() {
    for route in [
        "gateway_id = var.x != null ? var.x : null",
        "gateway_id = var.x == \"\" ? null : var.x",
        "count = length(var.flag)\ngateway_id = var.x",
        "count = data.team_switch.this.on ? 1 : 0\ngateway_id = var.x",
    ] {
        assert_eq!(verdict(route, "", "x = NAT\nflag = [1]", ""), "unsafe", "{route}");
    }
    assert_eq!(verdict("count = length(var.flag)\ngateway_id = var.x", "", "x = NAT\nflag = []", ""), "");
}

#[test]
fn no_edit_breaks_a_branch_or_a_default_that_the_callers_in_sight_do_not_use() {
    let optional = "variable \"x\" { type = object({ id = optional(string, \"igw-1\") }) }";
    for (value, variables, arguments) in [
        ("var.flag ? aws_nat_gateway.own.id : aws_internet_gateway.own.id", "", "flag = true"),
        ("coalesce(var.x, aws_internet_gateway.own.id)", "", "x = NAT"),
        ("lookup(var.x, \"id\", \"igw-1\")", "", "x = { id = NAT }"),
        ("var.x", "variable \"x\" { default = \"igw-1\" }", "x = NAT"),
        ("var.x.id", optional, "x = { id = NAT }"),
    ] {
        assert_eq!(verdict(&format!("gateway_id = {value}"), variables, arguments, ""), "none", "{value}");
    }

    let by_default = "variable \"private\" { default = true }\n";
    assert_eq!(verdict("gateway_id = var.x", "", "x = var.private ? NAT : \"igw-1\"", by_default), "none");
}

#[test]
fn each_item_of_a_for_is_judged_with_its_filter() {
    let routes = "x = [{ kind = \"nat\", id = NAT }, { kind = \"igw\", id = \"igw-1\" }]";
    for (filter, expected) in
        [("", "none"), ("if r.kind == \"igw\"", ""), ("if r.kind == \"nat\"", "unsafe"), ("if md5(r.kind) == \"\"", "")]
    {
        let route = format!("for_each = {{ for r in var.x : r.kind => r {filter} }}\ngateway_id = each.value.id");
        assert_eq!(verdict(&route, "", routes, ""), expected, "{filter}");
    }
}

#[test]
fn one_wrong_item_of_a_dynamic_block_is_enough() {
    let table = r#"
variable "gateways" {}
resource "aws_route_table" "this" {
  dynamic "route" {
    for_each = var.gateways
    content { gateway_id = route.value }
  }
}
"#;
    let root = call("m", "./m", &format!("gateways = [\n\"igw-1\",\n{NAT}]"));
    assert_eq!(
        outline(&Project::new([("m/main.tf", table), ("main.tf", &root)]), ""),
        ["m/main.tf:6 none <- main.tf:5 <- main.tf:1"]
    );
}

#[test]
fn a_variable_is_still_one_to_a_rule_that_asks_where_a_value_comes_from() {
    let rule = "rule \"team-literal\" {\n  summary = \"A literal\"\n  resource = \"team_db\"\n  when = [!refers(self.name, \"var.*\")]\n}\n";
    let project = Project::new([
        (".tfmend.hcl", "rule_dirs = [\"rules\"]\n"),
        ("rules/team.hcl", rule),
        ("main.tf", &call("m", "./m", "name = \"orders\"")),
        ("m/main.tf", "variable \"name\" {}\nresource \"team_db\" \"this\" { name = var.name }\n"),
    ]);
    assert_eq!(outline(&project, "").len(), 0);
}

#[test]
fn a_rules_words_need_not_be_in_the_module() {
    let child = "variable \"acl\" {}\nresource \"aws_cloudfront_distribution\" \"this\" { web_acl_id = var.acl }\n";
    let project =
        Project::new([("m/main.tf", child), ("main.tf", &call("m", "./m", "acl = aws_wafv2_web_acl.this.id"))]);
    assert_eq!(outline(&project, ""), ["m/main.tf:2 none <- main.tf:3"]);
}

#[test]
fn a_fallback_counts_only_when_the_modules_own_resource_is_off() {
    let own = "variable \"x\" {}\nresource \"aws_internet_gateway\" \"own\" { count = var.flag ? 1 : 0 }";
    for value in ["try(aws_internet_gateway.own[0].id, var.x)", "coalesce(one(aws_internet_gateway.own[*].id), var.x)"]
    {
        for (flag, expected) in [("true", ""), ("false", "none")] {
            let arguments = format!("x = NAT\nflag = {flag}");
            assert_eq!(verdict(&format!("gateway_id = {value}"), own, &arguments, ""), expected, "{value} {flag}");
        }
    }
}

#[test]
fn items_are_followed_through_flatten_and_merge() {
    for items in [
        "{ for r in flatten([for table in var.x : [for r in table : { name = r.name, id = r.id }]]) : r.name => r }",
        "merge([for table in var.x : { for r in table : r.name => r }]...)",
    ] {
        let route = format!("for_each = {items}\ngateway_id = each.value.id");
        assert_eq!(verdict(&route, "", "x = { a = [{ name = \"a\", id = NAT }] }", ""), "unsafe", "{items}");
        assert_eq!(verdict(&route, "", "x = { a = [{ name = \"a\", id = \"igw-1\" }] }", ""), "", "{items}");
    }
}

#[test]
fn an_exception_that_a_rule_reads_in_the_code_holds_for_a_callers_code_too() {
    let rule = r#"
rule "team-scope" {
  summary  = "An id"
  resource = "team_role"
  when     = [refers(self.scope, "team_*.id"), !mentions(self.scope, "team_group.*"), !matches(source(self.scope), "billing")]
}
"#;
    for (scope, findings) in [("team_project.a.id", 1), ("team_group.a.id", 0), ("team_billing.a.id", 0)] {
        let project = Project::new([
            (".tfmend.hcl", "rule_dirs = [\"rules\"]\n"),
            ("rules/team.hcl", rule),
            ("main.tf", &call("m", "./m", &format!("scope = {scope}"))),
            ("m/main.tf", "variable \"scope\" {}\nresource \"team_role\" \"this\" { scope = var.scope }\n"),
        ]);
        assert_eq!(outline(&project, "").len(), findings, "{scope}");
    }
}

#[test]
fn no_edit_passes_a_callers_null_to_a_function() {
    let object = "variable \"file\" {}\nresource \"aws_s3_object\" \"this\" {\n  key = \"a\"\n  source = var.file\n}\n";
    for (file, expected) in [("\"a.zip\"", "unsafe"), ("terraform.workspace == \"a\" ? \"a.zip\" : null", "none")] {
        let project = Project::new([("m/main.tf", object), ("main.tf", &call("m", "./m", &format!("file = {file}")))]);
        assert_eq!(outline(&project, "--select aws-s3-object-source-hash"), [format!("m/main.tf:4 {expected}")]);
    }
}
