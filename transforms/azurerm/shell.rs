//! Splits a command line into commands and words, loosely enough for sh, cmd and PowerShell alike.

use std::ops::Range;

pub(crate) const SHELLS: [&str; 6] = ["sh", "bash", "cmd", "powershell", "pwsh", "su"];
pub(crate) const MAX_NESTED_SHELLS: usize = 3;

/// These change nothing unless their output is redirected.
const IDLE_PROGRAMS: [&str; 12] = [
    "echo",
    "echo.",
    "printf",
    "true",
    ":",
    "set",
    "sleep",
    "write-host",
    "write-output",
    "write-verbose",
    "write-information",
    "out-null",
];
const NULL_DEVICES: [&str; 3] = ["/dev/null", "nul", "$null"];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Word {
    /// Without quotes.
    pub text: String,
    pub range: Range<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Command {
    /// From the program on: `sudo`, `then` and the like are left out.
    pub words: Vec<Word>,
    /// The targets of `>` and `>>`.
    pub outputs: Vec<Word>,
}

impl Command {
    /// The program's name in lowercase, without its directory and `.exe`.
    pub fn program(&self) -> String {
        let path = self.words.first().map_or("", |word| &word.text);
        path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase().trim_end_matches(".exe").to_owned()
    }

    /// What follows `sh -c`, `cmd /c` or `powershell -Command`.
    pub fn inner_script(&self) -> Option<String> {
        let is_flag =
            |word: &Word| matches!(word.text.to_lowercase().as_str(), "-c" | "-ec" | "-lc" | "/c" | "-command");
        let flag = self.words.iter().position(is_flag).filter(|_| SHELLS.contains(&self.program().as_str()))?;

        let words = &self.words[flag + 1..];
        let requoted = |word: &Word| match &word.text {
            text if words.len() > 1 && text.contains(' ') => format!("'{text}'"),
            text => text.clone(),
        };
        Some(words.iter().map(requoted).collect::<Vec<_>>().join(" "))
    }

    fn does_nothing(&self, depth: usize) -> bool {
        if !self.outputs.iter().all(|output| NULL_DEVICES.contains(&output.text.to_lowercase().as_str())) {
            return false;
        }
        if let Some(inner) = self.inner_script() {
            return depth < MAX_NESTED_SHELLS && does_nothing_at(&inner, depth + 1);
        }

        match self.program().trim_start_matches('@') {
            "exit" => self.words[1..].iter().all(|word| matches!(word.text.as_str(), "0" | "/b" | "/B")),
            program => IDLE_PROGRAMS.contains(&program),
        }
    }
}

#[derive(Default)]
struct Splitter {
    commands: Vec<Command>,
    command: Command,
    word: Option<Word>,
    redirecting: bool,
}

impl Splitter {
    fn extend_word(&mut self, range: Range<usize>, character: Option<char>) {
        let word = self.word.get_or_insert(Word { text: String::new(), range: range.clone() });
        word.text.extend(character);
        word.range.end = range.end;
    }

    fn end_word(&mut self) {
        let Some(word) = self.word.take() else { return };
        let is_prefix = |text: &str| {
            matches!(text, "sudo" | "then" | "else" | "do" | "if" | "exec" | "call" | "{" | "!")
                || text.starts_with('-')
                || text.contains('=')
        };
        if std::mem::take(&mut self.redirecting) {
            self.command.outputs.push(word);
        } else if !(self.command.words.is_empty() && is_prefix(&word.text)) {
            self.command.words.push(word);
        }
    }

    fn end_command(&mut self) {
        self.end_word();
        self.redirecting = false;
        self.commands.extend(Some(std::mem::take(&mut self.command)).filter(|command| !command.words.is_empty()));
    }
}

/// A backslash is a path separator, except before a double quote, a space or a line break.
pub(crate) fn commands(script: &str) -> Vec<Command> {
    let mut splitter = Splitter::default();
    let mut quote = None;
    let mut characters = script.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        let range = at..at + character.len_utf8();
        let escaped = characters
            .next_if(|&(_, next)| character == '\\' && quote != Some('\'') && matches!(next, '"' | ' ' | '\n'));
        match (character, escaped) {
            (_, Some((_, '\n'))) => splitter.end_word(),
            (_, Some((_, next))) => splitter.extend_word(at..at + 2, Some(next)),
            ('"' | '\'', _) if quote.is_none_or(|open| open == character) => {
                quote = quote.xor(Some(character));
                splitter.extend_word(range, None);
            }
            _ if quote.is_some() => splitter.extend_word(range, Some(character)),
            ('#', _) if splitter.word.is_none() => while characters.next_if(|&(_, next)| next != '\n').is_some() {},
            ('\n' | ';' | '&' | '|' | '(' | ')', _) => splitter.end_command(),
            ('>', _) => {
                splitter.end_word();
                splitter.redirecting = true;
            }
            _ if character.is_whitespace() || character == '<' => splitter.end_word(),
            _ => splitter.extend_word(range, Some(character)),
        }
    }
    splitter.end_command();
    splitter.commands
}

/// Whether the script only prints, comments or exits with success.
pub(crate) fn does_nothing(script: &str) -> bool {
    // A substitution runs a command from inside another's quotes.
    !script.contains("$(") && !script.contains('`') && does_nothing_at(script, 0)
}

fn does_nothing_at(script: &str, depth: usize) -> bool {
    let is_remark = |line: &&str| {
        let first = line.split_whitespace().next().unwrap_or("").trim_start_matches('@');
        first.eq_ignore_ascii_case("rem") || first.starts_with("::")
    };
    let lines: Vec<&str> = script.lines().filter(|line| !is_remark(line)).collect();

    // The splitter would take the `&` of these redirections for the end of a command.
    let script = lines.join("\n").replace("2>&1", "").replace(">&2", "");
    commands(&script).iter().all(|command| command.does_nothing(depth))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_comments_and_redirections_are_understood() {
        let found = commands("sudo -E tar -xzf \"a b.tgz\" && echo 'x; y' > log # rm z\n.\\setup.exe /S");
        let words: Vec<Vec<&str>> =
            found.iter().map(|command| command.words.iter().map(|word| word.text.as_str()).collect()).collect();
        assert_eq!(words, [vec!["tar", "-xzf", "a b.tgz"], vec!["echo", "x; y"], vec![".\\setup.exe", "/S"]]);
        assert_eq!(found[1].outputs[0].text, "log");
        assert_eq!(found[2].program(), "setup");
    }
}
