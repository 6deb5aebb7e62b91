// A package with its own tfmend, beside an extension that owns the languages and formats on save.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { latestServer, placeLauncher } from "./support/launcher";
import { SAFE } from "./support/samples";
import { Scratch } from "./support/scratch";
import { useWindow } from "./support/session";
import { eventually } from "./support/wait";

describe("beside a Terraform extension", () => {
  const scratch = new Scratch();
  const configure = (settings: object) => scratch.writeJson("work/.vscode/settings.json", settings);
  const settings = { "[opentofu]": { "editor.codeActionsOnSave": { "source.fixAll": "explicit" } } };

  configure(settings);
  placeLauncher(scratch, "bin/tfmend");
  const code = useWindow(scratch, scratch.path("work"), {
    packages: ["bundled", "stand-in"],
    searchPath: [scratch.path("bin")],
  });

  async function expectFixedAndFormatted(name: string, language: string): Promise<void> {
    await code().openWithFinding(scratch.write(name, SAFE.before));
    await code().expectStatus(language);
    await code().expectStatus("The stand-in is ready");

    await code().typeAtEnd("#x");
    await code().saveAndExpect(`${SAFE.after}# x`);
  }

  it("fixes and formats in one save", () => expectFixedAndFormatted("work/a/main.tf", "Terraform"));

  it("does so through a general source.fixAll too", () => expectFixedAndFormatted("work/b/main.tofu", "OpenTofu"));

  it("prefers the bundled tfmend to the one on PATH", () => {
    assert.match(latestServer(scratch).file, /extensions\/tfmend\.tfmend-[^/]+\/bundled\/tfmend$/);
  });

  it("prefers a configured tfmend to the bundled one, and stops the old server", async () => {
    const old = latestServer(scratch);
    const configured = placeLauncher(scratch, "my tools/other");
    configure({ "tfmend.path": configured });

    await eventually(() => assert.equal(latestServer(scratch).file, configured));
    await eventually(() => assert.throws(() => process.kill(old.pid, 0), { code: "ESRCH" }));
    await expectFixedAndFormatted("work/c/configured.tf", "Terraform");
  });

  it("passes tfmend.arguments to the server and the preview", async () => {
    await code().openWithFinding(scratch.write("work/d/flags.tf", SAFE.before));
    const old = latestServer(scratch);
    configure({ "tfmend.arguments": ["--ignore", "docker-*"] });
    await eventually(() => assert.notEqual(latestServer(scratch).pid, old.pid));

    await code().command("tfmend: Preview Safe Fixes");
    await code().expectNotification("tfmend has no safe fixes for flags.tf");

    await code().typeAtEnd("#x");
    await code().saveAndExpect(`${SAFE.before}# x`);
  });

  it("does not let --unsafe among the arguments reach a save", async () => {
    configure({ "tfmend.arguments": ["--unsafe"] });
    await code().expectNotification(/unexpected argument '--unsafe'/);
  });

  it("says that a configured tfmend is missing, and takes no other", async () => {
    const old = latestServer(scratch);
    configure({ "tfmend.path": scratch.path("gone") });

    await code().expectNotification(`tfmend.path is "${scratch.path("gone")}", but there is no such program.`);
    assert.deepEqual(latestServer(scratch), old);
  });
});
