import { ok, strictEqual } from "node:assert";
import { printable } from "@pelman/core";
import { formatFinding, openReplays, PAIRS, verify } from "@pelman/verifier";
import { fixtures, type Target } from "../target.ts";

const INPUTS = {
  pymatch: "3, 3, 1234\nabcd.sym\n1 1\n1 2\n1 2\n1 3\n3 2\n3 2\n",
  pairs:
    "1 0\n2 3\n0 2\n3 0\n1 1\n0 3\n2 0\n3 2\n2 1\n3 3\n2 2\n1 2\n2 3\n0 3\n0 1\n1 1\n0 0\n1 0\n3 1\n1 3\n",
};

/** Any log gets a verdict, findings that are safe to print, and a replay that can be stepped. */
export const target: Target = {
  samples: () => [...fixtures("logs"), ...fixtures("pairs-logs")],
  run(input) {
    const game = input.length % 3 === 0 ? "pairs" : "pymatch";
    const options = {
      ...(game === "pairs" && { assignment: PAIRS }),
      ...(input.length % 4 === 0 && { input: INPUTS[game] }),
    };
    const { verdict, reason, findings, games } = verify(input, options);
    strictEqual(verdict === "unreadable", reason !== undefined);
    for (const line of findings.flatMap((finding) => formatFinding(finding).split("\n"))) {
      strictEqual(printable(line), line);
    }
    const opened = openReplays(input, options);
    if (opened.ok) strictEqual(opened.value.replays.length, games);
    for (const replay of opened.ok ? opened.value.replays : []) {
      for (let frame = 0; frame < replay.frames; frame++) ok(replay.frameAt(frame).faceAt(0).state);
    }
    const kinds = findings.map(({ rule, message }) => `${rule}${message.split(" ").length}`);
    return `${game} ${verdict} ${games} ${kinds.at(-1)} ${reason?.slice(-12)}`;
  },
};
