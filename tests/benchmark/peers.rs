//! Times the release binary and its peers in turn: `cargo bench -- DIR…`.
//!
//! `ast-grep`, `rg`, `tofu` and `valgrind` must be on the PATH. The ast-grep rules beside this file handle only
//! the plain shapes of the five founding rewrites, and are for timing alone.

mod keystrokes;
mod plans;
mod projects;
mod task;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use projects::repository;
use task::{ROUNDS, TFMEND, Task, median, print_figures, print_times};

const FOUNDING: &str = "docker-container-image,azurerm-registry-url-scheme,azurerm-image-ignore-changes,\
                        azurerm-gallery-update-command,azurerm-gallery-package-file";
/// With this flag the benchmark only parses a file as JSON, which is what a plan is measured against.
const PARSE_JSON: &str = "--parse-json";
/// With this flag it only writes a root module and its plan.
const WRITE_PLAN: &str = "--write-plan";
const SAVED_LINES: usize = 1500;

fn main() -> Result<()> {
    match &std::env::args().collect::<Vec<_>>()[..] {
        [_, flag, file] if flag == PARSE_JSON => {
            std::mem::forget(serde_json::from_slice::<serde_json::Value>(&fs::read(file)?)?);
            Ok(())
        }
        [_, flag, resources, root] if flag == WRITE_PLAN => plans::write(Path::new(root), resources.parse()?),
        _ => compare(),
    }
}

fn compare() -> Result<()> {
    let directories = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let corpora = directories.map(fs::canonicalize).collect::<Result<Vec<_>, _>>()?;
    let first = corpora.first().context("usage: cargo bench -- DIR…")?;

    corpora.iter().try_for_each(|corpus| beside_peers(corpus))?;
    growth(first)
}

fn beside_peers(corpus: &Path) -> Result<()> {
    let (saved, typed_in) = (file_to_save(corpus)?, file_to_save(&largest_repository(corpus)?)?);
    // From the oldest version, so that every row runs.
    let upgrade = |provider, from| {
        let arguments = ["upgrade", provider, "--from", from, "--not-deployed", "--partial", "--diff"];
        Task::new(&format!("tfmend upgrade {provider} --from {from}"), 1, TFMEND, &arguments, corpus)
    };

    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/benchmark/sgconfig.yml");
    let mut tasks = [
        Task::new("ast-grep, five rules", 1, "ast-grep", &["scan", "-c", rules, "--json=stream"], corpus),
        Task::new("ripgrep", 7, "rg", &["-c", "-g", "*.tf", "-g", "*.tofu", "docker_container"], corpus),
        Task::new("tfmend check, five rules", 7, TFMEND, &["check", "--select", FOUNDING], corpus),
        Task::new("tfmend check, default rules", 3, TFMEND, &["check"], corpus),
        Task::new("tofu fmt -", 7, "tofu", &["fmt"], "-").reading(&saved),
        Task::new("tfmend fix --stdin-filename", 7, TFMEND, &["fix", "--stdin-filename"], &saved).reading(&saved),
        upgrade("aws", "3"),
        upgrade("azurerm", "2"),
        upgrade("google", "5"),
    ];
    let mut keystrokes = Vec::new();
    for _ in 0..ROUNDS {
        tasks.iter_mut().try_for_each(Task::run)?;
        keystrokes.extend(keystrokes::time(TFMEND, &typed_in)?);
    }

    println!("\n## {}\n", corpus.display());
    println!("Saved: {}\nTyped in: {}", saved.display(), typed_in.display());
    print_times(&tasks);
    println!("| A keystroke to diagnostics | {:.1} ms | |", median(&keystrokes) * 1000.0);

    let [ast_grep, ripgrep, five, default, tofu, save, upgrades @ ..] = &tasks;
    let slowest_upgrade = upgrades.iter().map(Task::median).fold(0.0, f64::max);
    print_figures(&[
        ("ast-grep to default rules", ast_grep.median() / default.median(), "at least 15"),
        ("ast-grep to five rules", ast_grep.median() / five.median(), "at least 40"),
        ("Five rules to ripgrep", five.median() / ripgrep.median(), "aim: 1.2"),
        ("`tofu fmt -` to a save", tofu.median() / save.median(), "at least 10"),
        ("Peak memory of default rules, MiB", default.peak_mebibytes(), "at most 64"),
        ("The slowest upgrade to default rules", slowest_upgrade / default.median(), "at most 3"),
    ]);
    Ok(())
}

/// What ten times the input costs.
fn growth(corpus: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let copies = scratch.join("copies");
    fs::create_dir(&copies)?;
    for copy in 0..10 {
        ensure!(Command::new("cp").arg("-a").arg(corpus).arg(copies.join(copy.to_string())).status()?.success());
    }

    let check =
        |name: &str, repeats, path: &Path| Task::new(&format!("check, {name}"), repeats, TFMEND, &["check"], path);
    let diff = |name: &str, path: &Path| Task::new(&format!("diff, {name}"), 3, TFMEND, &["diff", "--unsafe"], path);
    let with_plan = |name, repeats, root: &Path| {
        Task::new(name, repeats, TFMEND, &["check", "--plan", "-"], root).reading(&root.join("plan.json"))
    };
    let (planned, itself) = (planned_root(scratch, 5000)?, std::env::current_exe()?.display().to_string());

    let mut tasks = [
        check("the first corpus", 1, corpus),
        check("ten copies", 1, &copies),
        diff("500 resources", &broken_module(scratch, 500)?),
        diff("5,000 resources", &broken_module(scratch, 5000)?),
        check("200 findings in a block", 3, &crowded_block(scratch, 200)?),
        check("2,000 findings in a block", 3, &crowded_block(scratch, 2000)?),
        diff("200 findings in a map", &crowded_map(scratch, 200)?),
        diff("2,000 findings in a map", &crowded_map(scratch, 2000)?),
        check("200 callers", 3, &projects::callers(scratch, 200)?),
        check("2,000 callers", 3, &projects::callers(scratch, 2000)?),
        check("diamond 15 deep", 3, &projects::diamond(scratch, 15)?),
        check("diamond 150 deep", 3, &projects::diamond(scratch, 150)?),
        with_plan("check --plan, 5,000", 3, &planned),
        with_plan("check --plan, 50,000", 1, &planned_root(scratch, 50_000)?),
        Task::new("serde_json, plan of 5,000", 3, &itself, &[PARSE_JSON], planned.join("plan.json")),
        check("its source", 3, &planned),
    ];
    for _ in 0..ROUNDS {
        tasks.iter_mut().try_for_each(Task::run)?;
    }

    println!("\n## Growth");
    print_times(&tasks);

    let inputs = [
        "files",
        "resources",
        "findings in a block",
        "findings in a map",
        "callers",
        "depth of calls",
        "resources in a plan",
    ];
    let names = inputs.map(|input| format!("Ten times the {input}"));
    let ratios = tasks.chunks(2).map(|pair| pair[1].median() / pair[0].median());
    let mut figures = Vec::from_iter(names.iter().zip(ratios).map(|(name, ratio)| (&**name, ratio, "at most 12")));

    let [.., plan, _, json, source] = &tasks;
    figures.push(("A plan to its JSON and its source", plan.median() / (json.median() + source.median()), "at most 3"));
    figures.push(("Start-up, million instructions", start_up(scratch)? / 1e6, "at most 8"));
    print_figures(&figures);
    Ok(())
}

/// The instructions that a check of one line takes.
fn start_up(scratch: &Path) -> Result<f64> {
    let directory = repository(scratch, "one-line")?;
    fs::write(directory.join("main.tf"), "variable \"a\" {}\n")?;

    let mut callgrind = Command::new("valgrind");
    callgrind.args(["--tool=callgrind", "--callgrind-out-file=counts", TFMEND, "check", "main.tf"]);
    ensure!(callgrind.current_dir(&directory).output().context("cannot start valgrind")?.status.success());

    let counts = fs::read_to_string(directory.join("counts"))?;
    Ok(counts.lines().find_map(|line| line.strip_prefix("summary: ")).context("callgrind gave no total")?.parse()?)
}

/// Of the corpus's directories, the one with the most files.
fn largest_repository(corpus: &Path) -> Result<PathBuf> {
    let directories = fs::read_dir(corpus)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
    directories.max_by_key(|directory| ignore::Walk::new(directory).count()).context("the corpus has no directories")
}

/// One resource whose nested blocks each have a finding with a fix.
fn crowded_block(parent: &Path, findings: usize) -> Result<PathBuf> {
    let directory = repository(parent, &format!("crowded-{findings}"))?;

    let attribute =
        |n| format!("\n  schema {{\n    name                = \"a{n}\"\n    attribute_data_type = \"String\"\n  }}\n");
    let attributes: String = (0..findings).map(attribute).collect();
    fs::write(directory.join("main.tf"), format!("resource \"aws_cognito_user_pool\" \"a\" {{{attributes}}}\n"))?;
    Ok(directory)
}

/// One resource whose tags each have a finding, and whose fixes all go into one `ignore_changes`.
fn crowded_map(parent: &Path, findings: usize) -> Result<PathBuf> {
    let directory = repository(parent, &format!("map-{findings}"))?;

    let tags: String = (0..findings).map(|n| format!("    k{n:04} = timestamp()\n")).collect();
    fs::write(directory.join("main.tf"), format!("resource \"aws_instance\" \"a\" {{\n  tags = {{\n{tags}  }}\n}}\n"))?;
    Ok(directory)
}

/// Another process writes it, because this one's peak memory counts towards that of each program that it starts.
fn planned_root(parent: &Path, resources: usize) -> Result<PathBuf> {
    let root = parent.join(format!("plan-{resources}"));
    let mut writer = Command::new(std::env::current_exe()?);
    ensure!(writer.arg(WRITE_PLAN).arg(resources.to_string()).arg(&root).status()?.success());
    Ok(root)
}

/// Of the files with about 1,500 lines, the one with the most resources, since those are what rules read.
fn file_to_save(corpus: &Path) -> Result<PathBuf> {
    let files =
        ignore::WalkBuilder::new(corpus).sort_by_file_name(Ord::cmp).build().flatten().map(ignore::DirEntry::into_path);
    let score = |path: PathBuf| {
        let text = fs::read_to_string(&path).ok()?;
        Some((text.lines().count().abs_diff(SAVED_LINES) / 200, usize::MAX - text.matches("\nresource ").count(), path))
    };
    let best = files.filter(|path| path.extension().is_some_and(|end| end == "tf")).filter_map(score).min();
    Ok(best.context("the directory has no .tf files")?.2)
}

/// One file in which every resource needs a fix: new blocks, joins, and edits in place.
fn broken_module(parent: &Path, resources: usize) -> Result<PathBuf> {
    let directory = repository(parent, &resources.to_string())?;
    let resource = |n: usize| match n % 4 {
        0 => format!(
            "resource \"docker_container\" \"r{n}\" {{\n  name  = \"r{n}\"\n  image = \"app:{}\"\n}}\n\n",
            n / 8
        ),
        1 => format!(
            "resource \"azurerm_image\" \"r{n}\" {{\n  name = \"r{n}\"\n\n  os_disk {{\n    os_type = \"Linux\"\n  }}\n}}\n\n"
        ),
        2 => format!(
            "resource \"aws_instance\" \"r{n}\" {{\n  ami             = var.ami\n  security_groups = [\"sg-0123abcd\"]\n}}\n\n"
        ),
        _ => format!(
            "resource \"aws_ecs_service\" \"r{n}\" {{\n  name          = \"r{n}\"\n  desired_count = 1\n}}\n\n\
             resource \"aws_appautoscaling_target\" \"r{n}\" {{\n  resource_id        = \"service/main/${{aws_ecs_service.r{n}.name}}\"\n  \
             scalable_dimension = \"ecs:service:DesiredCount\"\n}}\n\n"
        ),
    };
    fs::write(directory.join("main.tf"), (0..resources).map(resource).collect::<String>())?;
    Ok(directory)
}
