//! The files in its working directory that a script reads or creates.

use super::shell::{self, Command, MAX_NESTED_SHELLS, SHELLS};
use crate::base::truth::Truth;

const COPIERS: [&str; 12] =
    ["mv", "cp", "ln", "move", "copy", "ren", "rename", "xcopy", "move-item", "copy-item", "rename-item", "gzip"];
const DOWNLOADERS: [&str; 9] =
    ["curl", "wget", "invoke-webrequest", "iwr", "start-bitstransfer", "bitsadmin", "certutil", "azcopy", "az"];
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
/// Windows programs on the PATH, besides the shells, downloaders and package managers.
#[rustfmt::skip]
const SYSTEM_PROGRAMS: [&str; 40] = [
    "7z", "attrib", "bcdedit", "cscript", "dism", "docker", "dotnet", "expand", "git", "gpupdate", "icacls",
    "installutil", "java", "msiexec", "net", "netsh", "node", "npm", "nssm", "pnputil", "py", "python", "reg",
    "regedit", "regsvr32", "robocopy", "rundll32", "sc", "schtasks", "secedit", "setx", "shutdown", "takeown", "tar",
    "taskkill", "timeout", "wmic", "wscript", "wusa", "xcopy",
];
/// What makes an installer run unattended, after its slash or dashes.
const INSTALLER_SWITCHES: [&str; 11] =
    ["q", "qn", "s", "quiet", "silent", "verysilent", "passive", "unattended", "norestart", "install", "repair"];

#[derive(Debug)]
pub(super) struct FileUse {
    pub name: String,
    pub creates: bool,
    /// Yes when a program that takes files has the word, it starts with `./`, or it runs as an installer.
    /// Unknown for another program that may be on the PATH.
    pub is_read: Truth,
}

/// In order, up to the first `cd`, after which a relative name is another file.
pub(super) fn files_of(script: &str) -> Vec<FileUse> {
    let mut uses = Vec::new();
    collect(script, 0, &mut uses);
    uses
}

fn collect(script: &str, depth: usize, uses: &mut Vec<FileUse>) {
    let mut has_installed = false;
    for command in shell::commands(script) {
        let program = command.program();
        if matches!(program.as_str(), "cd" | "pushd" | "set-location") {
            return;
        }
        match command.inner_script().filter(|_| depth < MAX_NESTED_SHELLS) {
            Some(inner) => collect(&inner, depth + 1, uses),
            None if BYSTANDERS.contains(&program.as_str()) => {}
            None => uses.extend(arguments(&command, &program, has_installed)),
        }
        has_installed |= PACKAGE_MANAGERS.contains(&program.as_str());
        uses.extend(command.outputs.iter().filter_map(|output| file(&output.text, true, Truth::No)));
    }
}

/// `has_installed` says that an earlier command may have put new programs on the PATH.
fn arguments(command: &Command, program: &str, has_installed: bool) -> Vec<FileUse> {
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
            uses.extend(value.split('?').next().and_then(|url| file(url.rsplit('/').next()?, true, Truth::No)));
        } else if !(is_flag(value) || is_directory || (names_packages || index == 0) && !value.contains('.')) {
            let is_mode = program == "chmod" && index == 1;
            let is_operand = !is_mode && !is_tar_mode(program, index, value) && value.len() == text.len();
            let is_read = match index {
                _ if is_on_path(value) && (index == 0 || program.starts_with("start")) => Truth::No,
                0 if !value.to_lowercase().ends_with(".exe") => Truth::Yes,
                0 if !has_installed && is_installer(program, &texts[1..]) => Truth::Yes,
                0 => Truth::Unknown,
                _ => ((takes_files || names_packages) && is_operand).into(),
            };
            uses.extend(file(value, destination == Some(index), is_read));
        }
    }
    uses
}

fn is_on_path(word: &str) -> bool {
    let word = word.to_lowercase();
    let Some(name) = word.strip_suffix(".exe").or(word.strip_suffix(".cmd")) else { return false };
    [&SYSTEM_PROGRAMS[..], &SHELLS, &DOWNLOADERS, &PACKAGE_MANAGERS].iter().any(|programs| programs.contains(&name))
}

/// No list has every program on the PATH, so a download must show itself by its name or its switches.
fn is_installer(program: &str, arguments: &[&str]) -> bool {
    // A tool is first told what to do or to open, as in `scoop.exe install --quiet`.
    if arguments.first().is_some_and(|first| !first.starts_with(['/', '-']) && !first.contains('=')) {
        return false;
    }

    let is_switch = |word: &&str| {
        word.starts_with(['/', '-'])
            && INSTALLER_SWITCHES.contains(&word.trim_start_matches(['/', '-']).to_lowercase().as_str())
    };
    program.contains("setup") || program.contains("install") || arguments.iter().any(is_switch)
}

/// `xzf` in `tar xzf agent.tgz`.
fn is_tar_mode(program: &str, index: usize, word: &str) -> bool {
    matches!(program, "tar" | "7z") && index == 1 && !word.contains('.')
}

fn file(word: &str, creates: bool, is_read: Truth) -> Option<FileUse> {
    let local = ["./", ".\\", "$PWD/", "${PWD}/", "%cd%\\"].iter().find_map(|here| word.strip_prefix(here));
    let name = local.unwrap_or(word);
    (!name.is_empty() && !name.contains(['/', '\\'])).then(|| FileUse {
        name: name.to_owned(),
        creates,
        is_read: is_read.max(local.is_some().into()),
    })
}
