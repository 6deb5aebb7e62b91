//! Each editor, set up as `docs/editors.md` says, changes a file in a subdirectory and saves it.

use crate::common::{Output, Project};
use crate::tmux::Terminal;
use crate::{APP, Home, REGISTRY, fixed_app, snippet};

const FILE: &str = "my apps/shop/main.tf";

/// `delete_first_line_and_save` does that to [`FILE`], which shows that it is the buffer that was saved.
fn saves_well(delete_first_line_and_save: impl Fn(&Project)) {
    let broken = format!("{APP}resource \"unfinished\" {{\n");
    for (text, expected) in [(APP, &fixed_app().replace("name=", "name = ")), (&broken, &broken)] {
        let project = Project::new([(FILE, &*format!("# delete me\n{text}")), ("my apps/shop/registry.tf", REGISTRY)]);
        delete_first_line_and_save(&project);
        assert_eq!(project.read(FILE), *expected);
        assert_eq!(project.read("my apps/shop/registry.tf"), REGISTRY);
    }
}

#[test]
#[ignore = "needs Neovim and OpenTofu"]
fn neovim_through_the_language_server() {
    saves_well(|project| {
        let home = Home::new();
        home.0.write(".config/nvim/init.lua", snippet("editors.md", "Neovim"));
        let await_diagnostics = "lua if not vim.wait(120000, function() return #vim.diagnostic.get(0) > 0 end) \
                                 then vim.cmd('cquit') end";
        let mut neovim = home.command(project, "nvim");
        neovim.args(["--headless", FILE, "-c", await_diagnostics, "-c", "1delete", "-c", "write", "-c", "quit!"]);
        let output = Output::of(&mut neovim, b"").expect(0);
        assert!(!output.stderr.contains("Error"), "{output:?}");
    });
}

#[test]
#[ignore = "needs Vim, ALE, tmux and OpenTofu"]
fn vim_with_ale_through_the_filter() {
    saves_well(|project| {
        let home = Home::new();
        let setup = "filetype plugin on\npackadd! ale\nlet g:ale_enabled = 0\nautocmd User ALEFixPost quit\n";
        home.0.write(".vimrc", format!("{setup}{}", snippet("editors.md", "Vim with ALE")));
        let terminal = Terminal::run(&home, project, &format!("vim '{FILE}'"));
        terminal.wait_for("delete me");
        terminal.enter("dd:write");
        terminal.wait_for("exit 0");
    });
}

#[test]
#[ignore = "needs Helix, tmux and OpenTofu"]
fn helix_through_the_filter() {
    saves_well(|project| {
        let home = Home::new();
        home.0.write(".config/helix/languages.toml", snippet("editors.md", "Helix"));
        let terminal = Terminal::run(&home, project, &format!("hx '{FILE}'"));
        // The mark of a diagnostic: the language server in the snippet works too.
        terminal.wait_for("●");
        terminal.enter("xd:write-quit");
        terminal.wait_for("exit 0");
    });
}
