import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withoutFlags } from "./flags.ts";

test("every flag that the judge's sentences name has a control on the page", () => {
  const folder = new URL("../../../../../packages/verifier/src/", import.meta.url);
  const sentences = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.ts$/.test(name) && !name.startsWith("testing"))
    .flatMap(
      (name) => readFileSync(new URL(name, folder), "utf8").match(/["`][A-Z].* --[a-z].*/g) ?? [],
    );
  expect(sentences.length).toBeGreaterThan(0);
  expect(sentences.map(withoutFlags).filter((text) => text.includes("--"))).toEqual([]);
});
