// Formats only comments, `#text` to `# text`. Like a real formatter, it may replace the whole text to do so.

import { languages, Range, TextEdit, window, type ExtensionContext, type TextDocument } from "vscode";

function provideDocumentFormattingEdits(document: TextDocument): TextEdit[] {
  const everything = new Range(0, 0, document.lineCount, 0);
  return [TextEdit.replace(everything, document.getText().replace(/^#(?=\S)/gm, "# "))];
}

export function activate({ subscriptions }: ExtensionContext): void {
  subscriptions.push(
    languages.registerDocumentFormattingEditProvider(["terraform", "opentofu"], { provideDocumentFormattingEdits }),
    window.setStatusBarMessage("The stand-in is ready"),
  );
}
