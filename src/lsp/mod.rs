//! The language server: its transport, its life cycle and the order of its work.

mod actions;
mod buffers;
mod client;
mod diagnostics;
mod edits;
mod lines;
mod requests;
mod server;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, anyhow};
use lsp_server::{ErrorCode, Message, Request, Response};

use crate::driver::STACK_BYTES;
use crate::workspace::Options;
use server::Server;

type Incoming = io::Result<Message>;

/// Returns whether the editor asked for a shutdown before it left.
pub(crate) fn run(options: Options) -> Result<bool> {
    // The queue has no bound, so an editor never blocks on writing to a busy server.
    let (sender, inbox) = mpsc::channel();
    thread::spawn(move || {
        while let Some(incoming) = Message::read(&mut io::stdin().lock()).transpose() {
            let is_broken = incoming.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::InvalidData);
            if is_broken || sender.send(incoming).is_err() {
                break;
            }
        }
    });
    let worker =
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || serve(options, &inbox, &mut io::stdout()));
    worker?.join().map_err(|_| anyhow!("the language server failed"))?
}

/// Diagnostics wait until no message does, so a burst of changes costs one analysis.
fn serve(options: Options, inbox: &Receiver<Incoming>, out: &mut impl Write) -> Result<bool> {
    let mut server = Server::new(options);
    let mut queue = VecDeque::new();
    loop {
        queue.extend(inbox.try_iter());
        let outgoing = match queue.pop_front() {
            Some(Ok(Message::Request(request))) if is_cancelled(&request, &queue) => {
                vec![Response::new_err(request.id, ErrorCode::RequestCanceled as i32, "cancelled".to_owned()).into()]
            }
            Some(Ok(Message::Request(request))) => server.answer(request),
            Some(Ok(Message::Notification(notification))) if notification.method == "exit" => break,
            Some(Ok(Message::Notification(notification))) => server.notice(notification),
            Some(Ok(Message::Response(_))) => continue,
            Some(Err(_)) => server.miss_message(),
            None => match server.next_diagnostics() {
                Some(diagnostics) => vec![diagnostics],
                None => {
                    let Ok(incoming) = inbox.recv() else { break };
                    queue.push_back(incoming);
                    continue;
                }
            },
        };
        outgoing.iter().try_for_each(|message| message.write(out)).context("cannot write to the editor")?;
    }
    Ok(server.is_shut_down())
}

fn is_cancelled(request: &Request, queue: &VecDeque<Incoming>) -> bool {
    queue.iter().any(|later| {
        matches!(later, Ok(Message::Notification(notification))
            if notification.method == "$/cancelRequest" && notification.params["id"] == serde_json::json!(request.id))
    })
}

/// A bug in one rule must not end the session. The panic's message goes to stderr, which editors log.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(anyhow!("tfmend failed on this file; the editor's log has the details")))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// All of `messages` are waiting when the server starts.
    fn replies_to(messages: impl IntoIterator<Item = Value>) -> Vec<Value> {
        let (sender, inbox) = mpsc::channel();
        let initialize = json!({ "id": 0, "method": "initialize", "params": { "capabilities": {} } });
        for message in [initialize].into_iter().chain(messages) {
            sender.send(Ok(serde_json::from_value(message).unwrap())).unwrap();
        }
        drop(sender);
        let mut out = Vec::new();
        serve(Options::default(), &inbox, &mut out).unwrap();
        let mut unread = &out[..];
        std::iter::from_fn(|| Message::read(&mut unread).unwrap()).skip(1).map(|reply| json!(reply)).collect()
    }

    #[test]
    fn a_burst_of_changes_is_analysed_once() {
        let directory = tempfile::tempdir().unwrap();
        let uri = crate::report::uri::from_path(&directory.path().join("main.tf"));
        let replies = replies_to((1..=50).map(|version| {
            let document = json!({ "uri": uri, "version": version });
            let params = json!({ "textDocument": document, "contentChanges": [{ "text": "a = 1\n" }] });
            json!({ "method": "textDocument/didChange", "params": params })
        }));
        assert_eq!(replies.iter().map(|reply| &reply["params"]["version"]).collect::<Vec<_>>(), [50]);
    }

    #[test]
    fn a_request_that_was_cancelled_while_it_waited_is_not_run() {
        let replies = replies_to([
            json!({ "id": 1, "method": "shutdown" }),
            json!({ "id": 2, "method": "shutdown" }),
            json!({ "method": "$/cancelRequest", "params": { "id": 1 } }),
            json!({ "method": "$/cancelRequest", "params": { "id": 2 } }),
        ]);
        assert_eq!(replies.iter().map(|reply| &reply["error"]["code"]).collect::<Vec<_>>(), [-32800, -32800]);
    }

    #[test]
    fn a_panic_becomes_an_error() {
        assert!(guarded::<()>(|| panic!("a bug")).unwrap_err().to_string().contains("failed on this file"));
    }
}
