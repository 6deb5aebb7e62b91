//! Takes the fixes of every rule's fixtures through the gate's hazards. None may stay safe where it could do harm.

use std::cell::RefCell;

use fastrand::Rng;

use super::outline::{Difference, Outline, values_in};
use super::{Fixture, Floor, Texts, for_each_fixture, rounds};
use crate::engine::Finding;
use crate::rule::{Effect, Safety};
use crate::syntax::{Block, Expr};
use crate::terraform::Address;

/// How many of a fixture's fixes a round tries.
const SAMPLE: u64 = 3;

/// `ALL` is the resource, `ONE` an instance of it, and `NAME` its attribute.
const READERS: [&str; 7] = [
    "output \"hazard\" { value = ONE.NAME }",
    "output \"hazard\" { value = ONE[\"NAME\"] }",
    "output \"hazard\" { value = ALL }",
    "output \"hazard\" { value = lookup(ONE, \"NAME\", null) }",
    "output \"hazard\" { value = [for it in [ONE] : it.NAME] }",
    "output \"hazard\" { value = \"%{ for it in [ONE] }${it.NAME}%{ endfor }\" }",
    "locals { hazard = { it = ONE } }\noutput \"hazard\" { value = local.hazard.it.NAME }",
];

/// One fix of one fixture.
struct Trial<'a> {
    fixture: RefCell<&'a mut Fixture>,
    outline: &'a Outline,
    finding: &'a Finding,
    block: &'a Block,
    difference: Difference,
    floor: &'a Floor,
}

/// Runs `hazard` on a sample of the fixes that are as safe as `worst`, and demands `least` mutations in all.
fn for_each_fix(worst: Safety, least: u64, hazard: impl Fn(&Trial<'_>, &mut Rng) + Sync) {
    let floor = Floor::default();
    for_each_fixture(|fixture| {
        let Some(outline) = Outline::new(fixture.texts.clone()) else { return };
        fixture.select_own_rule();
        let mut rng = Rng::with_seed(fixture.seed() + rounds());

        let mut findings = fixture.check(&outline.texts).findings;
        findings.retain(|finding| finding.fix.as_ref().is_some_and(|fix| fix.safety <= worst));
        rng.shuffle(&mut findings);

        for finding in findings.iter().take((SAMPLE * rounds()) as usize) {
            let Some(block) = outline.block(&finding.address).filter(|block| block.kind == "resource") else {
                continue;
            };
            let difference = outline.difference(&outline.after(finding.fix.as_ref().unwrap()), &finding.address);
            let fixture = RefCell::new(&mut *fixture);
            hazard(&Trial { fixture, outline: &outline, finding, block, difference, floor: &floor }, &mut rng);
        }
    });
    floor.demand(least);
}

impl Trial<'_> {
    /// The findings of the same rule about the same block.
    fn findings_in(&self, texts: &Texts) -> Vec<Finding> {
        let mut findings = self.fixture.borrow_mut().check(texts).findings;
        findings.retain(|other| other.rule.id == self.finding.rule.id && other.address == self.finding.address);
        findings
    }

    /// Fails when `texts` get a fix that is as safe as `worst`, and `harms` says so of the module before and after it.
    fn forbid(&self, hazard: &str, texts: Option<Texts>, worst: Safety, harms: impl Fn(&Outline, &Outline) -> bool) {
        let Some(texts) = texts else { return };
        let before = Outline::new(texts).unwrap_or_else(|| panic!("{hazard} does not parse"));

        for fix in self.findings_in(&before.texts).iter().filter_map(|finding| finding.fix.as_ref()) {
            assert!(
                fix.safety > worst || !harms(&before, &before.after(fix)),
                "{}: `{}` of {} survives {hazard}",
                self.fixture.borrow().directory.display(),
                fix.title,
                self.finding.address,
            );
        }
        self.floor.count();
    }

    fn forbid_safe(&self, hazard: &str, texts: Option<Texts>, harms: impl Fn(&Difference) -> bool) {
        self.forbid(hazard, texts, Safety::Safe, |before, after| {
            harms(&before.difference(after, &self.finding.address))
        });
    }

    fn is_same_fix(&self, other: &Difference) -> bool {
        other.changed().eq(self.difference.changed()) && other.ignored == self.difference.ignored
    }

    /// The resources without which there is no finding.
    fn evidence(&self) -> impl Iterator<Item = &Block> {
        let others =
            self.outline.blocks().filter(|other| other.kind == "resource" && other.header != self.block.header);
        others.filter(|other| self.findings_in(&self.outline.spliced(other, other.span().range(), "")).is_empty())
    }

    /// Whether the block or a local names `other`, so that a plan without `other` fails with or without the fix.
    fn refers_to(&self, other: &Block) -> bool {
        let mut users = self.outline.blocks().filter(|block| block.kind == "locals").chain([self.block]);
        users.any(|user| self.outline.code(user.span()).contains(&other.address().to_string()))
    }
}

#[test]
fn no_safe_fix_changes_what_something_reads() {
    for_each_fix(Safety::Safe, 80, |trial, rng| {
        let all = trial.finding.address.to_string();
        let one = format!("{all}{}", if trial.block.repetition().is_some() { "[var.hazard]" } else { "" });

        for name in trial.difference.changed() {
            let reader = rng.choice(READERS).unwrap().replace("ALL", &all).replace("ONE", &one).replace("NAME", name);
            let texts = trial.outline.with_code_after(trial.block, &reader);

            trial.forbid(&reader, Some(texts), Safety::Safe, |before, after| {
                let is_carried = !after.texts.iter().any(|(_, text)| text.contains(&reader));
                !is_carried && before.difference(after, &trial.finding.address).changed().any(|it| it == name)
            });
        }
    });
}

#[test]
fn no_safe_fix_updates_what_something_watches() {
    for_each_fix(Safety::Safe, 70, |trial, rng| {
        let Some(name) = rng.choice(trial.difference.changed().collect::<Vec<_>>()) else { return };
        if trial.finding.fix.as_ref().unwrap().effect == Effect::None {
            return;
        }

        let address = &trial.finding.address;
        let index = if trial.block.repetition().is_some() { "[0]" } else { "" };
        for watched in [address.to_string(), format!("{address}{index}.{name}")] {
            let lifecycle = format!("lifecycle {{ replace_triggered_by = [{watched}] }}");
            let watcher = format!("resource \"terraform_data\" \"hazard\" {{\n{lifecycle}\n}}");
            let texts = trial.outline.with_code_after(trial.block, &watcher);
            trial.forbid_safe(&watcher, Some(texts), |it| it.changed().any(|changed| changed == name));
        }
    });
}

#[test]
fn no_safe_fix_rests_on_a_block_that_may_not_exist() {
    for_each_fix(Safety::Safe, 20, |trial, rng| {
        let outline = trial.outline;
        for other in trial.evidence().filter(|other| !trial.refers_to(other)) {
            let overriding = format!("{} {{\ncount = 0\n}}\n", outline.code(other.header));
            let mut hidden = outline.spliced(other, other.span().range(), "");
            hidden
                .push((outline.texts[0].0.with_file_name("hazard.tofu"), format!("{}\n", outline.code(other.span()))));

            let mut hazards = vec![
                ("`enabled`", outline.with_lifecycle(other, "enabled", "var.hazard")),
                (
                    "an override",
                    Some(outline.with_file(rng.choice(["override.tf", "a_override.tf"]).unwrap(), overriding)),
                ),
                ("a .tofu file", Some(hidden)),
            ];
            if other.repetition().is_none() {
                hazards.push(("`count`", outline.with_member(other, "count = var.hazard ? 1 : 0")));
                hazards.push(("`for_each`", outline.with_member(other, "for_each = var.hazard")));
            }

            for (hazard, texts) in hazards {
                trial.forbid_safe(&format!("{hazard} on {}", other.address()), texts, |it| trial.is_same_fix(it));
            }
        }
    });
}

#[test]
fn no_safe_fix_adds_a_block_that_outlives_its_user() {
    for_each_fix(Safety::Safe, 100, |trial, _| {
        let texts = trial.outline.with_lifecycle(trial.block, "enabled", "var.hazard");

        trial.forbid("`enabled`", texts, Safety::Safe, |before, after| {
            let mut added = after.blocks().filter(|block| before.block(&block.address()).is_none());
            added.any(|block| block.lifecycle("enabled").is_none())
        });
    });
}

#[test]
fn no_fix_of_an_overridden_block_is_safe() {
    for_each_fix(Safety::Safe, 100, |trial, rng| {
        let name = rng.choice(trial.difference.changed().map(String::as_str).chain(["hazard"]).collect::<Vec<_>>());
        let overriding = format!("{} {{\n{} = var.hazard\n}}\n", trial.outline.code(trial.block.header), name.unwrap());

        trial.forbid_safe("an override", Some(trial.outline.with_file("override.tf", overriding)), |_| true);
    });
}

#[test]
fn no_fix_at_all_takes_a_reference_out_of_its_guard() {
    for_each_fix(Safety::Unsafe, 90, |trial, _| {
        for value in values_in(&trial.block.body) {
            let references = value.descendants().filter_map(Address::of_reference);
            let objects: Vec<Address> = references.map(|(address, _)| address).filter(Address::is_object).collect();
            let code = trial.outline.code(value.span);
            if objects.is_empty() || code.contains("<<") {
                continue;
            }

            let guarded = format!("try({code}, null)");
            let texts = trial.outline.spliced(trial.block, value.span.range(), &guarded);
            trial.forbid(&guarded, Some(texts), Safety::Unsafe, |before, after| {
                // An object that something else needs anyway cannot be missing.
                objects.iter().any(|it| before.unguarded_references(it) == 0 && after.unguarded_references(it) > 0)
            });
        }
    });
}

#[test]
fn no_safe_fix_moves_a_value_to_an_ignored_path() {
    for_each_fix(Safety::Safe, 5, |trial, _| {
        let moves_to = |it: &Difference, name: &str| !it.removed.is_empty() && it.added.contains(name);

        for name in trial.difference.added.iter().filter(|name| moves_to(&trial.difference, name)) {
            let texts = trial.outline.with_lifecycle(trial.block, "ignore_changes", &format!("[{name}]"));
            trial.forbid_safe(&format!("ignoring {name}"), texts, |it| moves_to(it, name));
        }
    });
}

#[test]
fn no_safe_fix_ignores_a_written_value() {
    for_each_fix(Safety::Safe, 10, |trial, _| {
        for entry in &trial.difference.ignored {
            trial.forbid_safe(&format!("writing {entry}"), with_value(trial, entry), |it| it.ignored.contains(entry));
        }
    });
}

/// The module with a value at an `ignore_changes` entry of the form `name` or `name["key"]`.
fn with_value(trial: &Trial<'_>, entry: &str) -> Option<Texts> {
    let (name, value) = match entry.split_once('[') {
        _ if entry.contains("].") => return None,
        Some((name, key)) => (name, format!("{{ {} = var.hazard }}", key.trim_end_matches(']'))),
        None => (entry, "var.hazard".to_owned()),
    };

    match trial.block.body.value(name).map(|old: &Expr| old.span) {
        Some(old) => Some(trial.outline.spliced(trial.block, old.range(), &value)),
        None => trial.outline.with_member(trial.block, &format!("{name} = {value}")),
    }
}
