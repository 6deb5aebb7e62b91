// What `tfmend fix` would make of the active editor's text, in a read-only diff.

import { basename } from "node:path";

import { commands, window, type TextDocumentContentProvider, type Uri } from "vscode";

import { isChecked } from "./files";
import { messageOf } from "./problems";
import { findProgram, run } from "./program";

export const PREVIEW_SCHEME = "tfmend-preview";

const CHOICES = {
  safe: { flags: [], title: "safe fixes", nothing: "no safe fixes" },
  all: { flags: ["--unsafe"], title: "all fixes, unsafe too", nothing: "no fixes" },
};

export class Previews implements TextDocumentContentProvider {
  private readonly texts = new Map<string, string>();
  private count = 0;

  constructor(private readonly extensionDirectory: string) {}

  provideTextDocumentContent(uri: Uri): string | undefined {
    return this.texts.get(uri.toString());
  }

  forget(uri: Uri): void {
    this.texts.delete(uri.toString());
  }

  async show(choice: keyof typeof CHOICES): Promise<void> {
    try {
      await this.compare(CHOICES[choice]);
    } catch (error) {
      void window.showErrorMessage(messageOf(error));
    }
  }

  private async compare({ flags, title, nothing }: (typeof CHOICES)[keyof typeof CHOICES]): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document || !isChecked(document)) throw new Error("tfmend previews a .tf or .tofu file. Open one first.");

    const program = findProgram(this.extensionDirectory);
    const before = document.getText();
    const words = ["fix", ...program.flags, ...flags, "--stdin-filename", document.fileName];
    const after = await run(program, words, before);

    const name = basename(document.fileName);
    if (after === before) {
      void window.showInformationMessage(`tfmend has ${nothing} for ${name}.`);
      return;
    }

    // The left side is a copy too, or later typing would show as something that tfmend removes.
    const sides = [before, after].map((text) => this.keep(document.uri, text));
    await commands.executeCommand("vscode.diff", ...sides, `${name} (tfmend: ${title})`);
  }

  /** The path stays, so that the copy gets the file's highlighting. */
  private keep(file: Uri, text: string): Uri {
    const uri = file.with({ scheme: PREVIEW_SCHEME, query: String(this.count++) });
    this.texts.set(uri.toString(), text);
    return uri;
  }
}
