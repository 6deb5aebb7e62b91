// How a failure reaches the user.

import { commands, window, type LogOutputChannel } from "vscode";

const OPEN_SETTINGS = "Open Settings";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function reportStartFailure(error: unknown, log: LogOutputChannel): Promise<void> {
  log.error(messageOf(error));

  const choice = await window.showErrorMessage(messageOf(error), OPEN_SETTINGS);
  if (choice === OPEN_SETTINGS) await commands.executeCommand("workbench.action.openSettings", "@ext:tfmend.tfmend");
}
