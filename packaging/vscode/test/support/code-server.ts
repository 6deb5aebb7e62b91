// VS Code on the loopback address, with its own home, settings and extensions.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";

import { input } from "./inputs";
import type { Scratch } from "./scratch";
import { eventually } from "./wait";

export interface Setup {
  /** The .vsix files to install. */
  packages: ("plain" | "bundled" | "stand-in")[];
  /** The first entries of PATH. */
  searchPath: string[];
  asksForTrust?: boolean;
}

export interface CodeServer {
  url: string;
  stop(): Promise<void>;
}

const QUIET_SETTINGS = {
  "breadcrumbs.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: false, comments: false, strings: false },
  "editor.suggestOnTriggerCharacters": false,
  "explorer.autoReveal": false,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export async function startCodeServer(scratch: Scratch, setup: Setup): Promise<CodeServer> {
  const program = input("CODE_SERVER");
  const env = {
    HOME: scratch.path("home"),
    // Not the tester's own PATH, which may hold a tfmend.
    PATH: [...setup.searchPath, dirname(program), "/usr/bin", "/bin"].join(delimiter),
    TMPDIR: tmpdir(),
    EXTENSIONS_GALLERY: "{}",
    TFMEND_BINARY: input("BINARY"),
    // Otherwise VS Code takes PATH from a login shell.
    VSCODE_CLI: "1",
  };
  const folders = ["--user-data-dir", scratch.path("data"), "--extensions-dir", scratch.path("extensions")];
  scratch.writeJson("data/User/settings.json", QUIET_SETTINGS);

  const installs = setup.packages.flatMap((name) => ["--install-extension", join(input("PACKAGES"), `${name}.vsix`)]);
  await promisify(execFile)(program, [...folders, ...installs], { env });

  const flags = ["--bind-addr=127.0.0.1:0", "--auth=none", "--disable-proxy"];
  flags.push("--disable-telemetry", "--disable-update-check");
  if (!setup.asksForTrust) flags.push("--disable-workspace-trust");
  return serve(program, [...folders, ...flags], env);
}

async function serve(program: string, args: string[], env: NodeJS.ProcessEnv): Promise<CodeServer> {
  // In a process group of its own, which takes in the extension host and tfmend.
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  await once(child, "spawn");
  const exited = once(child, "exit");

  const kill = () => process.kill(-Number(child.pid), "SIGKILL");
  process.prependListener("exit", kill);
  async function stop() {
    process.off("exit", kill);
    kill();
    await exited;
  }

  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk: Buffer) => (output += chunk.toString()));

  try {
    const listening = () => /listening on (http:\S+)\s/.exec(output)?.[1] ?? assert.fail(`no address in: ${output}`);
    return { url: await eventually(listening), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

// A signal would skip the `exit` handlers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
