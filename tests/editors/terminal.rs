//! What happens only on a terminal.

use crate::common::{Output, Project};
use crate::tmux::Terminal;
use crate::{APP, Home, REGISTRY, fixed_app};

#[test]
#[ignore = "needs tmux"]
fn interactive_fixing_takes_typed_answers() {
    let project = Project::new([("a/main.tf", APP), ("a/x.tf", REGISTRY), ("b/main.tf", APP), ("b/x.tf", REGISTRY)]);
    let home = Home::new();
    let terminal = Terminal::run(&home, &project, "tfmend fix --interactive --select azurerm-registry-url-scheme");
    assert!(terminal.wait_for("[q]uit:").contains("effect: update"));
    terminal.enter("n");
    terminal.wait_for("b/main.tf");
    terminal.enter("y");

    assert!(terminal.wait_for("exit 0").contains("made 1 fix in 1 file"));
    assert_eq!((project.read("a/main.tf"), project.read("b/main.tf")), (APP.to_owned(), fixed_app()));
}

/// A run lasts for as long as nothing is written to the named pipe that it checks.
#[test]
#[ignore = "needs tmux"]
fn a_long_run_shows_a_progress_bar_on_a_terminal_only_and_clears_it() {
    let project = Project::new([("a/.keep", ""), ("b/.keep", "")]);
    Output::of(project.command("mkfifo").args(["a/slow.tf", "b/slow.tf"]), b"").expect(0);
    let home = Home::new();
    // Opening the first pipe waits for the redirected run to start, so that one lasts the longer.
    let script = "tfmend check a/slow.tf 2>log & exec 3>a/slow.tf; tfmend check b/slow.tf >out; exec 3>&-; wait $!";
    let terminal = Terminal::run(&home, &project, script);
    terminal.wait_for("0/1 modules");
    project.write("b/slow.tf", "");

    assert_eq!(terminal.wait_for("exit 0").trim(), "Read 1 file: no findings.\nexit 0");
    assert_eq!((&*project.read("log"), &*project.read("out")), ("Read 1 file: no findings.\n", ""));
}
