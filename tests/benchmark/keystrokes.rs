//! The language server's time from a change to its diagnostics.

use std::fs;
use std::io::BufReader;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use lsp_server::{Message, Notification, Request};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

const KEYSTROKES: usize = 7;

/// Types a comment at the end of the file, and returns the seconds that each letter took.
pub fn time(tfmend: &str, file: &Path) -> Result<Vec<f64>> {
    let mut server = Command::new(tfmend).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = server.stdin.take().context("no stdin")?;
    let mut output = BufReader::new(server.stdout.take().context("no stdout")?);

    let mut exchange = |message: Message| -> Result<Value> {
        message.write(&mut input)?;
        Ok(json!(Message::read(&mut output)?.context("the server has gone")?))
    };
    exchange(Request::new(1.into(), "initialize".into(), json!({ "capabilities": {} })).into())?;

    let path = file.to_string_lossy();
    let uri = format!("file://{}", utf8_percent_encode(&path, NON_ALPHANUMERIC)).replace("%2F", "/");
    let mut text = fs::read_to_string(file)? + "\n# ";
    let document = json!({ "uri": uri, "languageId": "terraform", "version": 0, "text": text });
    exchange(Notification::new("textDocument/didOpen".into(), json!({ "textDocument": document })).into())?;

    let mut seconds = Vec::new();
    for version in 1..=KEYSTROKES {
        text.push('x');
        let change =
            json!({ "textDocument": { "uri": uri, "version": version }, "contentChanges": [{ "text": text }] });

        let start = Instant::now();
        let reply = exchange(Notification::new("textDocument/didChange".into(), change).into())?;
        seconds.push(start.elapsed().as_secs_f64());
        ensure!(reply["params"]["version"] == version, "no diagnostics came, but {reply}");
    }

    drop(input);
    server.wait()?;
    Ok(seconds)
}
