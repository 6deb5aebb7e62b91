//! Each editor, set up as `docs/editors.md` says, changes a file in a subdirectory and saves it.

use crate::common::{Files, Output, Project};
use crate::tmux::Terminal;
use crate::{APP, AWKWARD_NAMES, Home, REGISTRY, fixed_app, formatted, installed, snippet};

/// Deletes the first line of a file and saves it. The lost line shows that it is the buffer that was saved.
type Editor = fn(&Home, &Project, &str);

fn neovim(home: &Home, project: &Project, file: &str) {
    home.0.write(".config/nvim/init.lua", snippet("editors.md", "Neovim"));
    let mut neovim = home.command(project, "nvim");
    neovim.args(["--headless", file]);
    if home.has("tfmend") {
        let await_diagnostics = "lua if not vim.wait(120000, function() return #vim.diagnostic.get(0) > 0 end) \
                                 then vim.cmd('cquit') end";
        neovim.args(["-c", await_diagnostics]);
    }

    neovim.args(["-c", "1delete", "-c", "write", "-c", "quit!"]);
    let output = Output::of(&mut neovim, b"").expect(0);
    assert!(!output.stderr.contains("Error"), "{output:?}");
}

fn vim_with_ale(home: &Home, project: &Project, file: &str) {
    let setup = "filetype plugin on\npackadd! ale\nlet g:ale_enabled = 0\nautocmd User ALEFixPost quit\n";
    // A long name would make Vim ask for a key after the save.
    home.0.write(".vimrc", format!("{setup}set cmdheight=5\n{}", snippet("editors.md", "Vim with ALE")));
    let terminal = open(home, project, "vim", file);
    terminal.enter("dd:write");
    terminal.wait_for("exit 0");
}

fn helix(home: &Home, project: &Project, file: &str) {
    home.0.write(".config/helix/languages.toml", snippet("editors.md", "Helix"));
    let terminal = open(home, project, "hx", file);
    if home.has("tfmend") {
        // The mark of a diagnostic: the language server in the snippet works too.
        terminal.wait_for("●");
    }

    terminal.enter("xd:write-quit");
    terminal.wait_for("exit 0");
}

fn open(home: &Home, project: &Project, program: &str, file: &str) -> Terminal {
    let quote = |word: &str| format!("'{}'", word.replace('\'', r"'\''"));
    let program = installed(program);
    let terminal = Terminal::run(home, project, &format!("{} {}", quote(program.to_str().unwrap()), quote(file)));
    terminal.wait_for("delete me");
    terminal
}

/// Saves `text` as `NAME/shop/NAME.tf`. No other file may change or appear.
#[track_caller]
fn assert_saves(editor: Editor, home: &Home, name: &str, text: &str, expected: &str) {
    let file = format!("{name}/shop/{name}.tf");
    let files = |text: String| Files::from([(file.clone(), text), (format!("{name}/shop/x.tf"), REGISTRY.to_owned())]);
    let project = Project::new(files(format!("# delete me\n{text}")));

    editor(home, &project, &file);
    assert_eq!(project.files(), files(expected.to_owned()));
}

fn fixes_and_formats(editor: Editor) {
    assert_saves(editor, &Home::new(), "main", APP, &formatted(&fixed_app()));

    let broken = format!("{APP}resource \"unfinished\" {{\n");
    assert_saves(editor, &Home::new(), "main", &broken, &broken);
}

fn takes_any_path(editor: Editor) {
    for name in AWKWARD_NAMES {
        assert_saves(editor, &Home::new(), name, APP, &formatted(&fixed_app()));
    }
}

fn runs_the_program_that_is_left(editor: Editor) {
    assert_saves(editor, &Home::without("tfmend"), "main", APP, &formatted(APP));
    assert_saves(editor, &Home::without("terraform"), "main", APP, &fixed_app());
}

#[test]
#[ignore = "needs Neovim and OpenTofu"]
fn neovim_through_the_language_server() {
    fixes_and_formats(neovim);
}

#[test]
#[ignore = "needs Neovim and OpenTofu"]
fn neovim_takes_any_path() {
    takes_any_path(neovim);
}

#[test]
#[ignore = "needs Neovim and OpenTofu"]
fn neovim_knows_a_tofu_file() {
    let project = Project::new([("main.tofu", &*format!("# delete me\n{APP}")), ("x.tf", REGISTRY)]);

    neovim(&Home::new(), &project, "main.tofu");
    assert_eq!(project.read("main.tofu"), formatted(&fixed_app()));
}

#[test]
#[ignore = "needs Neovim and OpenTofu"]
fn neovim_skips_a_missing_program() {
    runs_the_program_that_is_left(neovim);
}

#[test]
#[ignore = "needs Vim, ALE, tmux and OpenTofu"]
fn vim_with_ale_through_the_filter() {
    fixes_and_formats(vim_with_ale);
}

#[test]
#[ignore = "needs Vim, ALE, tmux and OpenTofu"]
fn vim_with_ale_takes_any_path() {
    takes_any_path(vim_with_ale);
}

#[test]
#[ignore = "needs Vim, ALE, tmux and OpenTofu"]
fn vim_with_ale_skips_a_missing_program() {
    runs_the_program_that_is_left(vim_with_ale);
}

#[test]
#[ignore = "needs Helix, tmux and OpenTofu"]
fn helix_through_the_filter() {
    fixes_and_formats(helix);
}

#[test]
#[ignore = "needs Helix, tmux and OpenTofu"]
fn helix_takes_any_path() {
    takes_any_path(helix);
}

#[test]
#[ignore = "needs Helix, tmux and OpenTofu"]
fn helix_saves_the_buffer_as_it_is_when_a_program_is_missing() {
    assert_saves(helix, &Home::without("tfmend"), "main", APP, APP);
    assert_saves(helix, &Home::without("terraform"), "main", APP, APP);
}
