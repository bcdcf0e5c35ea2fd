// The engine may gain a kind or a key before the page does. No link can have one until then, so
// these call the page's modules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

async function load(name) {
  return (await runnerImport(`./src/${name}.ts`)).module;
}

test("what the page does not know has a drawing and a draft, and stays in its link", async () => {
  const [{ toFragment }, { draftOf }, { kindOf }, { fromRules, standardPuzzle, emptyGrid }] =
    await Promise.all(["state/link", "state/draft", "drawing/kinds", "state/puzzle"].map(load));
  const constraints = [{ rule: "anti-king" }, { rule: "new-kind", cells: "r1c2", name: "a&b" }];
  const puzzle = { ...standardPuzzle(emptyGrid(4)), ...fromRules({ constraints, extra: [1] }) };
  const fields = new URLSearchParams(toFragment({ puzzle }));
  assert.equal(fields.get("constraints"), "anti-king_new-kind.01");
  assert.deepEqual(JSON.parse(fields.get("more")), { rules: { extra: [1] }, 1: { name: "a&b" } });
  assert.deepEqual(draftOf(puzzle, 1).cells, [{ row: 0, column: 1 }]);
  assert.equal(typeof kindOf(puzzle.constraints[1], 4).draw, "function");
});
