import fc from "fast-check";
import { expect, test } from "vitest";
import { SAVERS, savers, sessions, students } from "./testing/class.ts";
import { FAULTS, runStudent, type Slip } from "./testing/student.ts";
import { verify } from "./verify.ts";

const slips = (length: number) =>
  fc.uniqueArray(fc.constantFrom(...(Object.keys(FAULTS) as Slip[])), {
    minLength: length,
    maxLength: length,
  });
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
    fc.property(students, sessions(), (student, session) => {
      const { stdout, input } = runStudent(student, session);
      expect(logic(verify(stdout, { input, symbols: session.symbols })), stdout).toEqual([]);
    }),
  );
});

test.for([1, 2])(
  "with %i faults, none that showed is passed, and each costs one rule at most",
  (n) => {
    fc.assert(
      fc.property(students, sessions(2), slips(n), (style, session, faults) => {
        const logOf = (some: Slip[]) => runStudent({ ...style, faults: some }, session).log;
        const log = logOf(faults);
        const shown = faults.filter(
          (fault) => log !== logOf(faults.filter((other) => other !== fault)),
        );
        const verification = verify(log, { symbols: session.symbols });
        const { rules } = verification;
        const context = `${log}\n${JSON.stringify([logic(verification), verification.untested])}`;
        for (const fault of shown) {
          expect(
            FAULTS[fault].some((rule) => rules[rule] !== "passed"),
            `${fault} passes in\n${context}`,
          ).toBe(true);
        }
        const charged = logic(verification).filter(({ follows }) => !follows);
        expect(charged.length, context).toBeLessThanOrEqual(log === logOf([]) ? 0 : n);
      }),
    );
  },
);
