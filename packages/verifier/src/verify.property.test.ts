import { formatTranscript } from "@pelman/core";
import { runs, tamperedTranscripts, transcripts } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SAVERS, savers, sessions, students } from "./testing/class.ts";
import { sample } from "./testing/logs.ts";
import { FAULTS, runStudent } from "./testing/student.ts";
import { verify } from "./verify.ts";

const faultsIn = ({ findings }) =>
  findings.filter(({ kind }) => kind === "logic").map(({ rule }) => rule);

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

test("a legal game is valid in any wording, layout and encoding", () => {
  fc.assert(
    fc.property(students, sessions(2), savers, (student, session, saver) => {
      const { log, won, picks } = runStudent(student, session);
      const verification = verify(SAVERS[saver](log), { symbols: session.symbols });
      expect(verification).toMatchObject({ verdict: "valid", won, picks });
    }),
  );
});

test("one fault makes a game invalid under its rule", () => {
  // A log may show these only through words, so they are tried in the sample's.
  const spoken = [
    "pairsOnly",
    "singleGoesOn",
    "winsEarly",
    "neverWins",
    "neverCounts",
    "countsOneMore",
    "countsOnAfterMiss",
    "repickCounts",
  ];
  const faults = fc.constantFrom(...Object.keys(FAULTS));
  fc.assert(
    fc.property(
      students,
      sessions(2, ["right", "right", "any"]),
      faults,
      (styled, session, fault) => {
        const student = spoken.includes(fault)
          ? { layout: styled.layout, cover: styled.cover }
          : styled;
        const { log } = runStudent({ ...student, faults: [fault] }, session);
        const right = runStudent(student, session);
        fc.pre(log !== right.log);
        const found = faultsIn(verify(log, { symbols: session.symbols }));
        // What follows a refused pick is charged to that pick, and pairs-only miscounts first.
        const also = [
          right.picks < session.typed.length && "repick",
          fault === "pairsOnly" && "count",
        ];
        expect([FAULTS[fault], ...also]).toContain(found[0]);
      },
    ),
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
