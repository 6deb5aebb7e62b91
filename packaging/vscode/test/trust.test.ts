// A workspace that offers its own tfmend in every way. The tests are steps, so their order matters.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { latestServer, placeLauncher, runs } from "./support/launcher";
import { SAFE } from "./support/samples";
import { Scratch } from "./support/scratch";
import { useWindow } from "./support/session";
import { eventually } from "./support/wait";

describe("in an untrusted workspace", () => {
  const scratch = new Scratch();
  const file = scratch.write("work/main.tf", SAFE.before);
  const marker = placeLauncher(scratch, "work/tools/marker");
  scratch.writeJson("work/.vscode/settings.json", {
    "tfmend.path": "tools/marker",
    "tfmend.arguments": ["--ignore", "docker-*"],
  });

  placeLauncher(scratch, "work/tfmend");
  placeLauncher(scratch, "work/bin/tfmend");
  const searchPath = [".", "", "bin", scratch.path("work/bin"), scratch.path("bin")];
  const code = useWindow(scratch, scratch.path("work"), { packages: ["plain"], searchPath, asksForTrust: true });

  it("says that there is no tfmend, rather than run one of the workspace's", async () => {
    await code().expectStatus("Restricted Mode");
    await code().open(file);
    await code().expectNotification(/tfmend was not found: none is bundled .* on PATH .* set tfmend\.path/);

    await code().command("tfmend: Preview Safe Fixes");
    await code().expectNotification("tfmend was not found");
    assert.equal(runs(scratch), "");
  });

  it("still saves without one", async () => {
    await code().typeAtEnd("#x");
    await code().saveAndExpect(`${SAFE.before}#x`);
    await code().expectStatus("saved without fixes, as the server is not running");
  });

  it("uses a tfmend that is installed later, without the workspace's arguments", async () => {
    const installed = placeLauncher(scratch, "bin/tfmend");
    await code().command("tfmend: Restart Server");
    await code().expectFindings(1);

    assert.equal(latestServer(scratch).file, installed);
    assert.doesNotMatch(runs(scratch), /\/work\//);
  });

  it("uses both settings once it is trusted", async () => {
    await code().command("Workspaces: Manage Workspace Trust");
    await code()
      .page.getByRole("button", { name: /^Trust\b/ })
      .first()
      .click();
    await eventually(() => assert.equal(latestServer(scratch).file, marker));

    await code().press("Escape");
    await code().open(file);
    await code().command("tfmend: Preview Safe Fixes");
    await code().expectNotification("tfmend has no safe fixes for main.tf");
  });
});
