import { strictEqual } from "node:assert";
import {
  checkSetup,
  formatTranscript,
  parseTranscript,
  printable,
  type SetupRequest,
  Table,
  unwrap,
} from "@pelman/core";
import type { Target } from "../target.ts";

const REQUESTS: readonly SetupRequest[] = [
  { deal: "pymatch", rows: 3, cols: 3, seed: "1234" },
  { deal: "pairs", rows: 2, cols: 3, seed: "kittens", symbols: ["🍇", "猫"], groupSize: 3 },
  { deal: "pairs", rows: 2, cols: 4, seed: "7", players: [{ name: "A" }, { name: "B", bot: "x" }] },
];

/** A transcript is refused with a message that is safe to print, or else survives a round trip. */
export const target: Target = {
  samples: () =>
    REQUESTS.map((request) => {
      const table = new Table({ setup: unwrap(checkSetup(request)) });
      for (let pick = 0; pick < 12; pick++) table.pick(pick % 6, pick * 700);
      return Buffer.from(formatTranscript(table.transcript));
    }),
  run(input) {
    const parsed = parseTranscript(input);
    if (!parsed.ok) {
      strictEqual(printable(parsed.problem.message), parsed.problem.message);
      return `${parsed.problem.code} ${parsed.problem.message.slice(0, 20)}`;
    }
    const text = formatTranscript(parsed.value);
    strictEqual(formatTranscript(unwrap(parseTranscript(text))), text);
    return `${Math.min(parsed.value.picks.length, 20)} ${Table.resume(parsed.value).ok}`;
  },
};
