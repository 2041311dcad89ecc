import fc from "fast-check";
import { expect, test } from "vitest";
import { SAVERS, savers, sessions, students } from "./testing/class.ts";
import { areApart, faultsShown, HARMLESS, slips } from "./testing/shown.ts";
import { FAULTS, runStudent } from "./testing/student.ts";
import { verify } from "./verify.ts";

const logic = ({ findings }) => findings.filter(({ kind }) => kind === "logic");

test("a correct program's log is valid in any wording, layout and encoding", () => {
  fc.assert(
    fc.property(students, sessions(2), savers, (student, session, saver) => {
      const { log, won, picks } = runStudent(student, session);
      const verification = verify(SAVERS[saver](log), { symbols: session.symbols });
      expect(verification, log).toMatchObject({ verdict: "valid", won, picks });
    }),
  );
});

test("a correct program is never invalid, wherever its log is cut", () => {
  const cuts = fc.array(fc.nat(9999), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      students,
      sessions(),
      savers,
      cuts,
      fc.boolean(),
      (student, session, saver, cuts, known) => {
        const { log } = runStudent(student, session);
        const options = known ? { symbols: session.symbols } : {};
        for (const cut of cuts) {
          const [before, saved] = [log.slice(0, cut % log.length), Buffer.from(SAVERS[saver](log))];
          for (const source of [SAVERS[saver](before), saved.subarray(0, cut % saved.length)]) {
            expect(logic(verify(source, options)), String(source)).toEqual([]);
          }
        }
      },
    ),
  );
});

test("a correct program's piped output is never invalid", () => {
  fc.assert(
    fc.property(students, sessions(), fc.boolean(), (student, session, known) => {
      const { stdout, input } = runStudent(student, session);
      const symbols = known ? session.symbols : undefined;
      expect(logic(verify(stdout, { input, symbols })), stdout).toEqual([]);
    }),
  );
});

test.for([1, 2])("with %i faults, none that showed is passed, and each costs one rule", (n) => {
  fc.assert(
    fc.property(students, sessions(2), slips(n), (style, session, faults) => {
      const student = { ...style, faults };
      const { log, input } = runStudent(student, session);
      const shown = faultsShown(student, session.symbols, input.split("\n").slice(0, -1));
      const verification = verify(log, { symbols: session.symbols });
      const { rules, doubts } = verification;
      const charged = logic(verification).filter(({ follows }) => !follows);
      const context = `${log}\n${JSON.stringify([logic(verification), verification.untested])}`;

      expect(charged.length, context).toBeLessThanOrEqual(
        log === runStudent(style, session).log ? 0 : n,
      );
      for (const fault of shown) {
        expect(
          FAULTS[fault].filter((rule) => rules[rule] !== "passed"),
          context,
        ).not.toEqual([]);
      }
      // A log cannot tell a wrong count from the first sign of a round that goes wrong.
      const entangled =
        shown.some((fault) => FAULTS[fault][0] === "count") &&
        !shown.every((fault) => HARMLESS.includes(fault));
      const settled =
        !Object.values(doubts).includes("suspect") &&
        shown.every((fault) => FAULTS[fault].every((rule) => rules[rule] !== "untested"));
      if (shown.length === 2 && areApart(shown[0], shown[1]) && !entangled && settled) {
        expect(charged, context).toHaveLength(2);
      }
    }),
  );
});
