// Places copies of launcher.sh, and reads what they recorded.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import type { Scratch } from "./scratch";

export function placeLauncher(scratch: Scratch, name: string): string {
  return scratch.write(name, readFileSync("test/support/launcher.sh", "utf8"), 0o755);
}

export function latestServer(scratch: Scratch): { pid: number; file: string } {
  const [, pid, file] = /(\d+) (.*)\n$/.exec(scratch.read("home/servers")) ?? [];
  assert.ok(pid !== undefined && file !== undefined, "no server has started");
  return { pid: Number(pid), file };
}

/** Every run of any copy, a server or not. */
export function runs(scratch: Scratch): string {
  return scratch.read("home/runs") + scratch.read("home/servers");
}

/** All that the editor has sent to the servers. */
export function messages(scratch: Scratch): string {
  return scratch.read("home/messages");
}

export function fixAllRequests(scratch: Scratch): number {
  return messages(scratch).split('"only":["source.fixAll').length - 1;
}
