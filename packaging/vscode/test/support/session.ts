// One VS Code window in Chromium for the tests of a `describe`.

import { after, before } from "node:test";

import { chromium, type Browser } from "playwright-core";

import { startCodeServer, type CodeServer, type Setup } from "./code-server";
import { input } from "./inputs";
import type { Scratch } from "./scratch";
import { PATIENCE_MS } from "./wait";
import { Workbench } from "./workbench";

/** VS Code sets up its own work on save in idle time, after it shows. Until this mark a save skips that work. */
const READY_MARK = "code/didCreateWorkbenchContributions/3";

/** `opened` is a folder or a .code-workspace file. The result may be called once the tests run. */
export function useWindow(scratch: Scratch, opened: string, setup: Setup): () => Workbench {
  let server: CodeServer | undefined;
  let browser: Browser | undefined;
  let workbench: Workbench | undefined;

  before(async () => {
    // The page may reach nothing but code-server.
    const args = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    browser = await chromium.launch({ executablePath: input("CHROMIUM"), args });
    server = await startCodeServer(scratch, setup);

    const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const kind = opened.endsWith(".code-workspace") ? "workspace" : "folder";
    await page.goto(`${server.url}?${kind}=${encodeURIComponent(opened)}`);

    await page.waitForFunction((mark) => performance.getEntriesByName(mark).length > 0, READY_MARK, { polling: 100 });
    workbench = new Workbench(page);
  });

  after(async () => {
    await server?.stop();
    await browser?.close();
    scratch.remove();
  });

  return () => {
    if (workbench === undefined) throw new Error("the window is not open");
    return workbench;
  };
}
