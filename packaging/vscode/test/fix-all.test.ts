import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { editFor, FIX_ALL, isCoveredBy } from "../src/fix-all";

describe("editFor", () => {
  const document = { uri: "file:///main.tf", version: 2 };
  const changing = (...documents: (typeof document)[]) => ({
    documentChanges: documents.map((textDocument) => ({ textDocument, edits: [] })),
  });

  it("takes the fix-all action's edit and no other", () => {
    const edit = changing(document);
    assert.deepEqual(editFor(document, [{ title: "", kind: FIX_ALL, edit }]), edit);
    assert.equal(editFor(document, [{ title: "", kind: "quickfix", edit }]), undefined);
    assert.equal(editFor(document, null), undefined);
  });

  it("refuses an edit for another version, for another file too, or without a version", () => {
    const edits = [
      changing({ ...document, version: 1 }),
      changing(document, { ...document, uri: "file:///other.tf" }),
      { changes: { [document.uri]: [] } },
    ];
    for (const edit of edits) assert.equal(editFor(document, [{ title: "", kind: FIX_ALL, edit }]), undefined);
  });
});

describe("isCoveredBy", () => {
  it("knows the action and its groups, in both forms of the setting", () => {
    for (const kind of ["source", "source.fixAll", FIX_ALL]) {
      assert.ok(isCoveredBy([kind]) && isCoveredBy({ [kind]: "never" }), kind);
    }
  });

  it("ignores other actions", () => {
    for (const setting of [undefined, null, {}, ["source.fix"], { "source.fixAll.eslint": "explicit" }]) {
      assert.equal(isCoveredBy(setting), false, JSON.stringify(setting));
    }
  });
});
