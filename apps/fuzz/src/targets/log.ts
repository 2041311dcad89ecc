import { ok, strictEqual } from "node:assert";
import { printable } from "@pelman/core";
import { formatFinding, openReplays, verify } from "@pelman/verifier";
import { fixtures, type Target } from "../target.ts";

const INPUT = "3, 3, 1234\nabcd.sym\n1 1\n1 2\n1 2\n1 3\n3 2\n3 2\n";

/** Any log gets a verdict, findings that are safe to print, and a replay that can be stepped. */
export const target: Target = {
  samples: () => fixtures("logs"),
  run(input) {
    const options = input.length % 4 === 0 ? { input: INPUT } : {};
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
    return `${verdict} ${games} ${kinds.at(-1)} ${reason?.slice(-12)}`;
  },
};
