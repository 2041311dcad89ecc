import { formatTranscript } from "@pelman/core";
import { runs, tamperedTranscripts, transcripts } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sample } from "./testing/logs.ts";
import { verify } from "./verify.ts";

test("a recorded game verifies", () => {
  fc.assert(
    fc.property(transcripts(), (transcript) => {
      const expected = { verdict: "valid", picks: transcript.picks.length, findings: [] };
      expect(verify(formatTranscript(transcript))).toMatchObject(expected);
    }),
  );
});

test("changing any recorded symbol, outcome or count is caught on its line", () => {
  fc.assert(
    fc.property(tamperedTranscripts(), ({ transcript, line }) => {
      const expected = { verdict: "invalid", findings: [{ line }] };
      expect(verify(formatTranscript(transcript))).toMatchObject(expected);
    }),
  );
});

test("any bytes get a verdict", () => {
  const damaged = fc
    .tuple(fc.nat(2500), fc.nat(60), fc.string({ unit: "binary" }))
    .map(([at, cut, text]) => sample().slice(0, at) + text + sample().slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), damaged), (source) => {
      const { verdict, reason } = verify(source);
      expect(reason !== undefined).toBe(verdict === "unreadable");
    }),
    { numRuns: runs(100) },
  );
});
