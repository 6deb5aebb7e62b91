// The extension on its own, with tfmend on PATH.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { fixAllRequests, latestServer, messages, placeLauncher } from "./support/launcher";
import { registry, SAFE, UNSAFE } from "./support/samples";
import { Scratch } from "./support/scratch";
import { useWindow } from "./support/session";
import { eventually } from "./support/wait";

/** Each is a workspace folder, so that no test has to wait for a setting to change. */
const FOLDERS = {
  plain: {},
  off: { "tfmend.fixOnSave": false },
  auto: { "files.autoSave": "afterDelay", "files.autoSaveDelay": 50 },
  actions: { "editor.codeActionsOnSave": { "source.fixAll.tfmend": "explicit" } },
  never: { "editor.codeActionsOnSave": { "source.fixAll": "never" } },
};

describe("without other extensions", () => {
  const scratch = new Scratch();
  for (const [name, settings] of Object.entries(FOLDERS)) scratch.writeJson(`${name}/.vscode/settings.json`, settings);
  const opened = scratch.writeJson("all.code-workspace", { folders: Object.keys(FOLDERS).map((path) => ({ path })) });
  const launcher = placeLauncher(scratch, "bin/tfmend");
  const code = useWindow(scratch, opened, { packages: ["plain"], searchPath: [scratch.path("bin")] });

  async function edit(name: string, text: string): Promise<void> {
    await code().openWithFinding(scratch.write(name, text));
    await code().typeAtEnd("#x");
  }

  async function whileServerIsPaused(work: () => Promise<void>): Promise<void> {
    const { pid } = latestServer(scratch);
    process.kill(pid, "SIGSTOP");
    try {
      await work();
    } finally {
      process.kill(pid, "SIGCONT");
    }
  }

  describe("diagnostics", () => {
    it("come from the tfmend on PATH, and name the rule", async () => {
      await code().openWithFinding(scratch.write("plain/first/main.tf", SAFE.before));
      await code().expectStatus("Plain Text");

      assert.match(await (await code().goToFinding()).innerText(), /tfmend\(docker-container-image\)/);
      assert.equal(latestServer(scratch).file, launcher);
    });

    it("follow the typing, and the save then fixes what was typed", async () => {
      await code().open(scratch.write("plain/typed/typed.tf", registry("", "")));
      await code().press("Control+End", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "End", "ArrowLeft");
      await code().type("a.azurecr.io");
      await code().expectFindings(1);

      await code().saveAndExpect(registry("", "https://a.azurecr.io"));
      await code().expectFindings(0);
    });

    it("show in the JSON form", async () => {
      const docker = { source: "kreuzwerker/docker", version: "~> 3.0.2" };
      const resource = { docker_container: { proxy: { image: "traefik:2.11", network_mode: "bridge" } } };
      const text = JSON.stringify({ terraform: { required_providers: { docker } }, resource }, null, 2);
      await code().openWithFinding(scratch.write("plain/json/main.tf.json", text));

      assert.match(await (await code().goToFinding()).innerText(), /docker-container-image/);
    });

    it("take in an unsaved variable file", async () => {
      const text = `variable "url" {}\n\n${registry("", "").replace('""', "var.url")}`;
      const module = scratch.write("plain/variables/app.tf", text);
      await code().open(scratch.write("plain/variables/terraform.tfvars", 'url = "https://a.azurecr.io"'));
      await code().press("Control+a");
      await code().type('url = "a.azurecr.io"');

      await code().openWithFinding(module);
      assert.match(await (await code().goToFinding()).innerText(), /azurerm-registry-url-scheme/);
    });
  });

  describe("a quick fix", () => {
    it("applies an unsafe fix, and says that it is one", async () => {
      await code().openWithFinding(scratch.write("off/quick/quick.tf", UNSAFE.before));
      await code().quickFix(/Fix: .*unsafe/);
      await code().expectFindings(0);
      await code().saveAndExpect(UNSAFE.after);
    });

    it("inserts the ignore comment", async () => {
      await code().openWithFinding(scratch.write("plain/ignore/ignore.tf", SAFE.before));
      await code().quickFix(/Ignore docker-container-image/);
      await code().expectFindings(0);
      await code().saveAndExpect(SAFE.before.replace("  image", "  # tfmend:ignore docker-container-image\n  image"));
    });
  });

  describe("a save", () => {
    it("applies the safe fix and leaves the unsafe one", async () => {
      await code().open(scratch.write("plain/both/both.tofu", SAFE.before + UNSAFE.before));
      await code().expectFindings(2);
      await code().typeAtEnd("#x");
      await code().saveAndExpect(`${SAFE.after}${UNSAFE.before}#x`);
    });

    it("keeps CRLF and a byte-order mark", async () => {
      const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
      await edit("plain/windows/windows.tf", windows(SAFE.before));
      await code().saveAndExpect(windows(`${SAFE.after}#x`));
    });

    it("finds its place after accents and emoji, in a path with spaces and shell syntax", async () => {
      const lead = "/* café 🎉🎉 */ ";
      await edit("plain/my módule $HOME/a file.tf", registry(lead, "a.azurecr.io"));
      await code().saveAndExpect(`${registry(lead, "https://a.azurecr.io")}#x`);
    });

    it("changes nothing in a file with a syntax error", async () => {
      await code().openWithFinding(scratch.write("plain/broken/broken.tf", SAFE.before));
      await code().typeAtEnd("=");
      await code().saveAndExpect(`${SAFE.before}=`);
    });

    it("fixes nothing when tfmend.fixOnSave is off", async () => {
      await edit("off/save/off.tf", SAFE.before);
      await code().saveAndExpect(`${SAFE.before}#x`);
    });

    it("fixes nothing when it is automatic, and does when asked for afterwards", async () => {
      await edit("auto/auto.tf", SAFE.before);
      await code().expectOnDisk(`${SAFE.before}#x`);
      await code().saveAgainAndExpect(`${SAFE.after}#x`);
    });

    it("asks once when editor.codeActionsOnSave is set too", async () => {
      await edit("actions/actions.tf", SAFE.before);
      const earlier = fixAllRequests(scratch);

      await code().saveAndExpect(`${SAFE.after}#x`);
      assert.equal(fixAllRequests(scratch), earlier + 1);
    });

    it("fixes nothing when editor.codeActionsOnSave says never", async () => {
      await edit("never/never.tf", SAFE.before);
      await code().saveAndExpect(`${SAFE.before}#x`);
    });

    it("drops a fix for text that has changed since", async () => {
      await edit("plain/stale/stale.tf", SAFE.before);
      const earlier = fixAllRequests(scratch);

      await whileServerIsPaused(async () => {
        await code().press("Control+Home", "Control+s");
        await eventually(() => assert.ok(fixAllRequests(scratch) > earlier));

        await code().press("Enter");
        await eventually(() => assert.ok(messages(scratch).includes(JSON.stringify(`\n${SAFE.before}#x`))));
      });
      await code().expectOnDisk(`\n${SAFE.before}#x`);
      await code().saveAgainAndExpect(`\n${SAFE.after}#x`);
    });

    it("goes ahead without a server that hangs, and says so", async () => {
      await edit("plain/hung/hung.tf", SAFE.before);

      await whileServerIsPaused(async () => {
        await code().saveAndExpect(`${SAFE.before}#x`);
        await code().expectStatus("saved without fixes, as the server did not answer in time");
      });
      await code().saveAgainAndExpect(`${SAFE.after}#x`);
    });
  });

  describe("a preview", () => {
    const fixedSide = () => code().page.locator(".monaco-diff-editor .editor.modified");
    const line = (text: string) => fixedSide().locator(".view-line", { hasText: text });

    it("shows the safe fixes of unsaved text, read-only, and writes nothing", async () => {
      await code().open(scratch.write("plain/a $preview/pre view.tf", SAFE.before + UNSAFE.before));
      await code().typeAtEnd("#unsaved");
      await code().command("tfmend: Preview Safe Fixes");

      await line("docker_image.proxy.image_id").waitFor();
      await line("#unsaved").waitFor();
      assert.equal(await line("restart agent").count(), 0);

      await code().type("y");
      await code().page.locator(".monaco-editor-overlaymessage", { hasText: "read-only" }).waitFor();
      await code().expectOnDisk(SAFE.before + UNSAFE.before);
    });

    it("shows an unsafe fix only when asked", async () => {
      await code().open(scratch.write("plain/unsafe/unsafe.tf", UNSAFE.before));
      await code().command("tfmend: Preview Safe Fixes");
      await code().expectNotification("tfmend has no safe fixes for unsafe.tf");

      await code().command("tfmend: Preview All Fixes, Unsafe Too");
      await line("systemctl restart agent").waitFor();
    });

    it("gives tfmend's reason for a failure", async () => {
      await code().open(scratch.write("plain/error/error.tf", "a = = 1\n"));
      await code().command("tfmend: Preview Safe Fixes");
      await code().expectNotification(/tfmend failed: .*error\.tf:1/);
    });

    it("refuses a file of another kind", async () => {
      await code().open(scratch.write("plain/notes.txt", SAFE.before));
      await code().command("tfmend: Preview Safe Fixes");
      await code().expectNotification("tfmend previews a .tf or .tofu file");
    });
  });
});
