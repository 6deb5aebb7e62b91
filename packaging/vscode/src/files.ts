// Files are chosen by name, because they have a language only when another extension gives them one.

import { languages, type TextDocument } from "vscode";

const CHECKED = ["**/*.{tf,tofu}", "**/*.{tf,tofu}.json"].map(onDisk);

/** These get no findings, but their unsaved text counts for the modules that they call. */
const CALLERS = ["**/*.tfvars", "**/*.tfvars.json", "**/terragrunt.hcl"].map(onDisk);

export const SERVED = [...CHECKED, ...CALLERS];

function onDisk(pattern: string) {
  return { scheme: "file", pattern };
}

export function isChecked(document: TextDocument): boolean {
  return languages.match(CHECKED, document) > 0;
}
