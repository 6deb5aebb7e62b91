// The code action that holds every safe fix. It does not import VS Code, so that plain Node can test it.

import type { CodeAction, Command, VersionedTextDocumentIdentifier, WorkspaceEdit } from "vscode-languageclient";

export const FIX_ALL = "source.fixAll.tfmend";

/** Whether `editor.codeActionsOnSave` speaks of the action. Then VS Code applies it, or the user has said never. */
export function isCoveredBy(actionsOnSave: unknown): boolean {
  if (typeof actionsOnSave !== "object" || actionsOnSave === null) return false;

  const kinds: unknown[] = Array.isArray(actionsOnSave) ? actionsOnSave : Object.keys(actionsOnSave);
  return kinds.some((kind) => typeof kind === "string" && `${FIX_ALL}.`.startsWith(`${kind}.`));
}

/** The action's edit, provided that it changes nothing but this version of this document. */
export function editFor(
  { uri, version }: VersionedTextDocumentIdentifier,
  actions: (CodeAction | Command)[] | null,
): WorkspaceEdit | undefined {
  const action = actions?.find((it): it is CodeAction => "kind" in it && it.kind === FIX_ALL);
  const documentChanges = action?.edit?.documentChanges;

  const isConfined = documentChanges?.every(
    (change) => "textDocument" in change && change.textDocument.uri === uri && change.textDocument.version === version,
  );
  return documentChanges && isConfined ? { documentChanges } : undefined;
}
