//! Input past a limit is refused with its cause, within 2 GiB of address space.

use crate::common::{Output, Project};
use crate::{CONTAINER, DOCKER_3_0};

fn run_capped(text: &str) -> Output {
    let project = Project::new([("main.tf", text), ("versions.tf", DOCKER_3_0)]);
    let script = "ulimit -v 2097152; exec \"$0\" fix --unsafe main.tf";
    let output = Output::of(project.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_tfmend")]), b"");
    assert!(output.code == 0 || project.read("main.tf") == text);
    output
}

fn with_locals(locals: impl Iterator<Item = String>) -> String {
    format!("{}locals {{\n{}}}\n", CONTAINER.replace("\"nginx:1.25\"", "local.l0"), locals.collect::<String>())
}

fn object(keys: usize) -> String {
    format!("{{\n{}}}", (0..keys).map(|key| format!("k{key} = 1\n")).collect::<String>())
}

/// Each rule may mean any of the groups.
fn rules_with_unknown_groups(count: usize) -> String {
    let pair = |n| {
        format!(
            "resource \"aws_security_group\" \"g{n}\" {{\ningress {{}}\n}}\n\
             resource \"aws_security_group_rule\" \"r{n}\" {{\ntype = \"ingress\"\nsecurity_group_id = local.ids[var.key]\n}}\n"
        )
    };
    let ids: String = (0..count).map(|n| format!("k{n} = aws_security_group.g{n}.id\n")).collect();
    format!("{}locals {{\nids = {{\n{ids}}}\n}}\n", (0..count).map(pair).collect::<String>())
}

#[test]
fn input_past_a_limit_is_refused() {
    let chain = |last: usize, link: fn(usize) -> String| {
        with_locals(
            (0..last).map(move |n| format!("l{n} = {}\n", link(n + 1))).chain([format!("l{last} = \"nginx\"\n")]),
        )
    };
    for (text, cause) in [
        ("#".repeat((16 << 20) + 1), "larger than the limit of 16 MiB"),
        (format!("a = {}", "[".repeat(100_000)), "deeper than the limit of 64"),
        ("a {\n".repeat(100_000), "deeper than the limit of 64"),
        (format!("a = {}1\n", "!".repeat(100_000)), "nest"),
        (format!("a = 1{}\n", " + 1".repeat(100_000)), "operat"),
        (format!("a = {}", "1+1+{a=".repeat(40)), "no closing `}`"),
        (format!("a = {}x ! y{}\n", "1+1+{a=".repeat(40), "}".repeat(40)), "nested past the limit"),
        (format!("a = {}\n", object(40_000)), "limit of 25,000 keys"),
        (format!("a = [{}]\n", "1,".repeat(4 << 20)), "limit of 2 million values"),
        (with_locals(["l0 = local.l1\n".to_owned(), "l1 = local.l0\n".to_owned()].into_iter()), "in a cycle"),
        (with_locals(["l0 = \"a${local.l0}\"\n".to_owned()].into_iter()), "in a cycle"),
        (rules_with_unknown_groups(600), "more ways than the limit of 250,000"),
        (chain(10_000, |next| format!("local.l{next}")), "limit of 500 steps"),
        (chain(60, |next| format!("\"${{local.l{next}}}${{local.l{next}}}\"")), "1 MiB of text"),
    ] {
        let output = run_capped(&text);
        assert!(
            output.code == 2 && output.stderr.contains("main.tf") && output.stderr.contains(cause),
            "{cause}: {output:?}"
        );
    }
}

#[test]
fn input_within_the_limits_is_fixed() {
    let choices = (0..60).map(|n| format!("l{n} = var.x ? local.l{0} : local.l{0}\n", n + 1));
    for text in [
        format!("{CONTAINER}locals {{\n  a = {}{}\n}}\n", "[".repeat(60), "]".repeat(60)),
        format!("{CONTAINER}locals {{\n  a = {}\n}}\n", object(25_000)),
        with_locals(choices.chain(["l60 = \"nginx\"\n".to_owned()])),
    ] {
        assert!(run_capped(&text).expect(0).stderr.contains("made 1 fix"));
    }
}

#[test]
fn more_fixes_in_one_block_than_there_are_passes_are_all_made() {
    let route = |n| {
        format!("route {{\ncidr_block = \"10.{}.{}.0/24\"\ngateway_id = aws_nat_gateway.n.id\n}}\n", n / 256, n % 256)
    };
    let routes: String = (0..600).map(route).collect();

    let output = run_capped(&format!("resource \"aws_route_table\" \"t\" {{\n{routes}}}\n"));

    assert!(output.expect(0).stderr.contains("made 600 fixes"));
}
