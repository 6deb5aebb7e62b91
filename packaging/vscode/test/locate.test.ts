import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { delimiter, relative } from "node:path";
import { after, describe, it } from "node:test";

import { locate, type Surroundings } from "../src/locate";
import { Scratch } from "./support/scratch";

describe("locate", () => {
  const scratch = new Scratch();
  after(() => scratch.remove());

  const program = (name: string) => scratch.write(name, "", 0o755);
  const directories = (...names: string[]) => names.map((name) => scratch.path(name)).join(delimiter);
  const [outside, inside] = [program("bin/tfmend"), program("work/bin/tfmend")];
  symlinkSync(scratch.path("work/bin"), scratch.path("link-in"));
  symlinkSync(scratch.path("bin"), scratch.path("work/link-out"));
  symlinkSync(inside, scratch.path("bin/linked"));

  function trusted(changes: Partial<Surroundings>) {
    const places = { extensionDirectory: scratch.path("extension"), folders: [scratch.path("work")] };
    return locate({ configured: "", searchPath: "", isTrusted: true, ...places, ...changes });
  }
  const untrusted = (changes: Partial<Surroundings>) => trusted({ ...changes, isTrusted: false });

  it("passes over a directory and a file that cannot run", () => {
    scratch.write("text/tfmend", "");
    scratch.write("nested/tfmend/file", "");
    assert.equal(trusted({ searchPath: directories("missing", "text", "nested", "bin") }).file, outside);
  });

  it("never searches a relative entry of PATH", () => {
    assert.throws(() => trusted({ searchPath: relative(".", scratch.path("bin")) }), /was not found/);
  });

  it("looks a bare name up on PATH, and not in the workspace", () => {
    program("work/tfmend");
    assert.equal(trusted({ configured: "tfmend", searchPath: directories("bin") }).file, outside);
    assert.throws(() => trusted({ configured: "tfmend" }), /no such program/);
  });

  it("expands the home directory", (context) => {
    const { HOME } = process.env;
    context.after(() => (process.env.HOME = HOME));
    process.env.HOME = scratch.root;

    assert.equal(trusted({ configured: "~/bin/tfmend" }).file, outside);
  });

  it("takes a relative path only from a trusted folder", () => {
    assert.equal(trusted({ configured: "bin/tfmend" }).file, inside);
    assert.throws(() => untrusted({ configured: "bin/tfmend" }), /needs a trusted workspace/);
    assert.throws(() => trusted({ configured: "bin/tfmend", folders: [] }), /needs a trusted workspace/);
  });

  for (const name of ["work/bin/tfmend", "link-in/tfmend", "work/link-out/tfmend", "bin/linked"]) {
    it(`runs ${name} only when the workspace is trusted`, () => {
      const configured = scratch.path(name);
      assert.equal(trusted({ configured }).file, configured);
      assert.throws(() => untrusted({ configured }), /within this untrusted workspace/);
    });
  }

  it("tells the workspace from a neighbour whose name starts alike", () => {
    const configured = program("workshop/tfmend");
    assert.equal(untrusted({ configured }).file, configured);
  });

  it("runs the bundled program even when an untrusted folder holds the extension", () => {
    const bundled = program("work/extension/bundled/tfmend");
    assert.equal(untrusted({ extensionDirectory: scratch.path("work/extension") }).file, bundled);
  });

  it("keeps an untrusted workspace out of the program's directory and PATH", () => {
    const searchPath = [".", directories("work/bin", "link-in", "bin")].join(delimiter);
    const away = { file: outside, directory: scratch.path("extension"), searchPath: directories("bin") };

    assert.deepEqual(untrusted({ searchPath }), away);
    assert.deepEqual(trusted({ searchPath }), { file: inside, directory: scratch.path("work"), searchPath });
  });
});
