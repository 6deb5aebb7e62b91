// Safe fixes on save. In any doubt the file is saved as it is.

import {
  CancellationTokenSource,
  TextDocumentSaveReason,
  window,
  workspace,
  type CancellationToken,
  type LogOutputChannel,
  type TextDocument,
  type TextDocumentWillSaveEvent,
} from "vscode";
import { CodeActionRequest, CodeActionTriggerKind, Range } from "vscode-languageclient/node";

import { isChecked } from "./files";
import { editFor, FIX_ALL, isCoveredBy } from "./fix-all";
import { messageOf } from "./problems";
import type { Server } from "./server";

/** VS Code waits 1.5 s for a listener, and stops calling one that keeps overrunning. */
const DEADLINE_MS = 1200;
const NOTICE_MS = 10_000;

export function fixOnSave(event: TextDocumentWillSaveEvent, server: Server, log: LogOutputChannel): void {
  // An auto save, after a delay or on a change of focus, may come in the middle of a word.
  if (event.reason !== TextDocumentSaveReason.Manual || !isEnabled(event.document)) return;

  const fixed = withinDeadline((token) => applySafeFixes(event.document, server, token));
  event.waitUntil(
    fixed.catch((error: unknown) => {
      log.warn(`${event.document.fileName} was saved without fixes: ${messageOf(error)}`);
      window.setStatusBarMessage(`tfmend: saved without fixes, as ${messageOf(error)}`, NOTICE_MS);
    }),
  );
}

function isEnabled(document: TextDocument): boolean {
  if (!isChecked(document)) return false;

  const settings = workspace.getConfiguration(undefined, document);
  return settings.get("tfmend.fixOnSave") === true && !isCoveredBy(settings.get("editor.codeActionsOnSave"));
}

function withinDeadline(work: (token: CancellationToken) => Promise<void>): Promise<void> {
  const cancellation = new CancellationTokenSource();

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      cancellation.cancel();
      reject(new Error("the server did not answer in time"));
    }, DEADLINE_MS);

    work(cancellation.token)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
      });
  });
}

async function applySafeFixes(document: TextDocument, server: Server, token: CancellationToken): Promise<void> {
  const { version } = document;
  const client = await server.client();
  if (client === undefined) throw new Error("the server is not running");

  const uri = client.code2ProtocolConverter.asUri(document.uri);
  const context = { diagnostics: [], only: [FIX_ALL], triggerKind: CodeActionTriggerKind.Automatic };
  const params = { textDocument: { uri }, range: Range.create(0, 0, document.lineCount, 0), context };
  const offered = editFor({ uri, version }, await client.sendRequest(CodeActionRequest.type, params, token));
  if (offered === undefined) return;

  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(offered);
  if (token.isCancellationRequested) return;

  // Edits given to `waitUntil` carry no version. `applyEdit` sends it along, so the editor also
  // refuses the edit after a keystroke that has yet to reach this process.
  const isApplied = document.version === version && (await workspace.applyEdit(edit));
  if (!isApplied) throw new Error("the text changed during the save");
}
