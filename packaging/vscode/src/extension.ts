// Connects VS Code's events and commands to the parts that handle them.

import { commands, window, workspace, type ExtensionContext } from "vscode";

import { fixOnSave } from "./fix-on-save";
import { PREVIEW_SCHEME, Previews } from "./preview";
import { Server } from "./server";

const SERVER_SETTINGS = ["tfmend.path", "tfmend.arguments"];

let active: Server | undefined;

export function activate({ extensionPath, subscriptions }: ExtensionContext): void {
  const log = window.createOutputChannel("tfmend", { log: true });
  const server = new Server(extensionPath, log);
  const previews = new Previews(extensionPath);

  subscriptions.push(
    log,

    commands.registerCommand("tfmend.restart", () => server.restart()),
    workspace.onDidOpenTextDocument(() => server.startIfNeeded()),
    workspace.onDidGrantWorkspaceTrust(() => server.restartIfWanted()),
    workspace.onDidChangeWorkspaceFolders(() => server.restartIfWanted()),
    workspace.onDidChangeConfiguration((change) => {
      if (SERVER_SETTINGS.some((name) => change.affectsConfiguration(name))) server.restartIfWanted();
    }),

    workspace.onWillSaveTextDocument((event) => fixOnSave(event, server, log)),

    commands.registerCommand("tfmend.previewSafeFixes", () => previews.show("safe")),
    commands.registerCommand("tfmend.previewAllFixes", () => previews.show("all")),
    workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, previews),
    workspace.onDidCloseTextDocument((document) => previews.forget(document.uri)),
  );

  active = server;
  server.startIfNeeded();
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
