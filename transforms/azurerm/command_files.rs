//! The files in its working directory that a script reads or creates.

use super::shell::{self, Command};

const COPIERS: [&str; 12] =
    ["mv", "cp", "ln", "move", "copy", "ren", "rename", "xcopy", "move-item", "copy-item", "rename-item", "gzip"];
const DOWNLOADERS: [&str; 9] =
    ["curl", "wget", "invoke-webrequest", "iwr", "start-bitstransfer", "bitsadmin", "certutil", "azcopy", "az"];
const SHELLS: [&str; 6] = ["sh", "bash", "cmd", "powershell", "pwsh", "su"];
const READERS: [&str; 19] = [
    "tar",
    "unzip",
    "gunzip",
    "7z",
    "expand-archive",
    "expand",
    "dpkg",
    "rpm",
    "msiexec",
    "wusa",
    "chmod",
    "python",
    "python3",
    "java",
    "cat",
    "source",
    ".",
    "start",
    "start-process",
];
/// These name a file without needing it.
const BYSTANDERS: [&str; 10] =
    ["echo", "printf", "logger", "write-host", "write-output", "rm", "del", "remove-item", "systemctl", "service"];
/// Their bare words are packages; only a path or an extension makes one a file.
const PACKAGE_MANAGERS: [&str; 9] = ["apt", "apt-get", "yum", "dnf", "zypper", "snap", "winget", "choco", "pip"];
const MAX_NESTED_SHELLS: usize = 3;

#[derive(Debug)]
pub(super) struct FileUse {
    pub name: String,
    pub creates: bool,
    /// The word is a file for certain: a program that takes files has it, or it starts with `./`.
    pub is_read: bool,
}

/// In order, up to the first `cd`, after which a relative name is another file.
pub(super) fn files_of(script: &str) -> Vec<FileUse> {
    let mut uses = Vec::new();
    collect(script, 0, &mut uses);
    uses
}

fn collect(script: &str, depth: usize, uses: &mut Vec<FileUse>) {
    for command in shell::commands(script) {
        let program = command.program();
        if matches!(program.as_str(), "cd" | "pushd" | "set-location") {
            return;
        }
        match inner_script(&command).filter(|_| depth < MAX_NESTED_SHELLS) {
            Some(inner) => collect(&inner, depth + 1, uses),
            None if BYSTANDERS.contains(&program.as_str()) => {}
            None => uses.extend(arguments(&command, &program)),
        }
        uses.extend(command.outputs.iter().filter_map(|output| file(&output.text, true, false)));
    }
}

/// What follows `sh -c`, `cmd /c` or `powershell -Command`.
fn inner_script(command: &Command) -> Option<String> {
    let flag =
        command.words.iter().position(|word| matches!(word.text.to_lowercase().as_str(), "-c" | "/c" | "-command"))?;
    let words = &command.words[flag + 1..];
    let requoted =
        |text: &str| if words.len() > 1 && text.contains(' ') { format!("'{text}'") } else { text.to_owned() };
    SHELLS
        .contains(&command.program().as_str())
        .then(|| words.iter().map(|word| requoted(&word.text)).collect::<Vec<_>>().join(" "))
}

fn arguments(command: &Command, program: &str) -> Vec<FileUse> {
    let texts: Vec<&str> = command.words.iter().map(|word| word.text.as_str()).collect();
    let is_flag = |text: &str| text.starts_with('-') || (text.starts_with('/') && text.len() <= 3);
    let takes_files = [&READERS[..], &COPIERS, &SHELLS].concat().contains(&program);
    let removes_package = matches!(program, "dpkg" | "rpm")
        && texts.iter().any(|text| matches!(*text, "-r" | "-P" | "-e" | "--remove" | "--purge" | "--erase"));
    let names_packages = removes_package || PACKAGE_MANAGERS.contains(&program);
    let destination = texts.iter().rposition(|text| !is_flag(text)).filter(|_| COPIERS.contains(&program));
    let mut uses = Vec::new();
    for (index, &text) in texts.iter().enumerate() {
        let is_directory = index > 0
            && matches!(
                texts[index - 1].to_lowercase().as_str(),
                "-c" | "-d" | "-destinationpath" | "-executionpolicy"
            )
            && takes_files;
        let value = text.split_once('=').map_or(text, |(_, value)| value);
        if index > 0 && DOWNLOADERS.contains(&program) {
            uses.extend(value.split('?').next().and_then(|url| file(url.rsplit('/').next()?, true, false)));
        } else if !(is_flag(value) || is_directory || (names_packages || index == 0) && !value.contains('.')) {
            let is_mode = program == "chmod" && index == 1;
            // A bare program is usually on the PATH, as `powershell.exe` is.
            let is_read = if index == 0 {
                !value.to_lowercase().ends_with(".exe")
            } else {
                (takes_files || names_packages) && !is_mode && value.len() == text.len()
            };
            uses.extend(file(value, destination == Some(index), is_read && !is_tar_mode(program, index, value)));
        }
    }
    uses
}

/// `xzf` in `tar xzf agent.tgz`.
fn is_tar_mode(program: &str, index: usize, word: &str) -> bool {
    matches!(program, "tar" | "7z") && index == 1 && !word.contains('.')
}

fn file(word: &str, creates: bool, is_read: bool) -> Option<FileUse> {
    let local = ["./", ".\\", "$PWD/", "${PWD}/", "%cd%\\"].iter().find_map(|here| word.strip_prefix(here));
    let name = local.unwrap_or(word);
    (!name.is_empty() && !name.contains(['/', '\\'])).then(|| FileUse {
        name: name.to_owned(),
        creates,
        is_read: is_read || local.is_some(),
    })
}
