// Which program to run, and where. It does not import VS Code, so that plain Node can test it.

import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

export interface Surroundings {
  /** The `tfmend.path` setting. */
  configured: string;
  extensionDirectory: string;
  /** The `PATH` variable. */
  searchPath: string;
  folders: string[];
  isTrusted: boolean;
}

export interface Location {
  /** Absolute, so that the system searches nowhere. Windows would start in the working directory. */
  file: string;
  directory: string;
  searchPath: string;
}

const REMEDY = "Install tfmend, or set tfmend.path to the program.";

/** Throws a message for the user when there is no program that may run. */
export function locate(around: Surroundings): Location {
  const file = around.configured === "" ? defaultProgram(around) : configuredProgram(around);
  if (around.isTrusted) {
    return { file, directory: around.folders[0] ?? around.extensionDirectory, searchPath: around.searchPath };
  }

  // The program may be a version manager's shim, which takes the real one from its directory or from PATH.
  return { file, directory: around.extensionDirectory, searchPath: searchedDirectories(around).join(delimiter) };
}

function defaultProgram(around: Surroundings): string {
  const bundled = executable(join(around.extensionDirectory, "bundled", "tfmend"));
  const found = bundled ?? onPath("tfmend", around);
  if (found !== undefined) return found;

  const place = around.isTrusted ? "on PATH" : "on PATH outside this untrusted workspace";
  throw new Error(`tfmend was not found: none is bundled with the extension, and none is ${place}. ${REMEDY}`);
}

/** There is no fallback, because another version could make other edits than the chosen one. */
function configuredProgram(around: Surroundings): string {
  const { configured } = around;
  const found = basename(configured) === configured ? onPath(configured, around) : executable(absolute(around));
  if (found === undefined) throw new Error(`tfmend.path is "${configured}", but there is no such program.`);

  if (isForbidden(found, around)) {
    throw new Error(`tfmend.path is "${configured}", which is within this untrusted workspace, so it was not run.`);
  }
  return found;
}

function absolute({ configured, folders: [folder], isTrusted }: Surroundings): string {
  if (isAbsolute(configured)) return resolve(configured);
  if (configured.startsWith("~/") || configured.startsWith(`~${sep}`)) return join(homedir(), configured.slice(2));
  if (isTrusted && folder !== undefined) return resolve(folder, configured);

  throw new Error(`tfmend.path is "${configured}", but a relative path needs a trusted workspace folder.`);
}

function onPath(name: string, around: Surroundings): string | undefined {
  return searchedDirectories(around)
    .map((directory) => executable(join(directory, name)))
    .find((file) => file !== undefined && !isForbidden(file, around));
}

/** An empty or relative entry would mean whichever folder happens to be open. */
function searchedDirectories(around: Surroundings): string[] {
  return around.searchPath
    .split(delimiter)
    .map((entry) => entry.replace(/^"(.*)"$/, "$1"))
    .filter((directory) => isAbsolute(directory) && !isForbidden(directory, around));
}

/** On Windows only an .exe will do, since a .cmd or .bat needs a shell. */
function executable(path: string): string | undefined {
  const file = process.platform === "win32" && !/\.exe$/i.test(path) ? `${path}.exe` : path;
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

/** A link in the workspace counts wherever it leads, and so does a link that leads into it. */
function isForbidden(path: string, { isTrusted, folders }: Surroundings): boolean {
  if (isTrusted) return false;

  const steps = withAncestors(path).map(real);
  return folders.map(real).some((folder) => steps.some((step) => isWithin(step, folder)));
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

function real(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
