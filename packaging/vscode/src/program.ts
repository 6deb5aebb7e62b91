// The tfmend program as the settings describe it. Nothing here goes through a shell.

import { execFile } from "node:child_process";

import { workspace } from "vscode";

import { locate } from "./locate";

const TIMEOUT_MS = 30_000;

/** Well above the 16 MiB of the largest file that tfmend takes. */
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface Program {
  file: string;
  flags: string[];
  options: { cwd: string; env: NodeJS.ProcessEnv };
}

/** The manifest restricts both settings, so VS Code leaves out the values of an untrusted workspace. */
export function findProgram(extensionDirectory: string): Program {
  const settings = workspace.getConfiguration("tfmend");
  const configured = settings.get<unknown>("path") ?? "";
  const flags = settings.get<unknown>("arguments") ?? [];
  if (typeof configured !== "string") throw new Error("tfmend.path must be a string.");
  if (!isWords(flags)) throw new Error("tfmend.arguments must be a list of strings.");

  const { file, directory, searchPath } = locate({
    configured,
    extensionDirectory,
    searchPath: process.env.PATH ?? "",
    folders: (workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath),
    isTrusted: workspace.isTrusted,
  });
  return { file, flags, options: { cwd: directory, env: { ...process.env, PATH: searchPath } } };
}

function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((word) => typeof word === "string");
}

/** Gives the program's output, or fails with its own explanation. */
export function run(program: Program, words: string[], input = ""): Promise<string> {
  const options = { ...program.options, timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };

  return new Promise((resolve, reject) => {
    const child = execFile(program.file, words, options, (error, stdout, stderr) => {
      if (error === null) resolve(stdout);
      else reject(new Error(`tfmend failed: ${error.killed ? "it took too long" : stderr.trim() || error.message}`));
    });

    // A program that stops before it has read its input breaks the pipe, and its exit says why.
    child.stdin?.on("error", () => undefined).end(input);
  });
}
