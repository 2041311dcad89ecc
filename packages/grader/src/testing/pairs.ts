import { PAIRS } from "@pelman/verifier";
import { type PairsStudent, pairsProgram } from "../../../verifier/src/testing/pairs/program.ts";
import type { GraderOptions } from "../contract.ts";
import { createGrader } from "../grader.ts";
import { promptOf, type Reply, type Runner } from "../run/session.ts";
import { source } from "./programs.ts";

/** Grades a pairs program in this process. One that takes its size as an argument is told so. */
export function gradePairs(student: PairsStudent, options: GraderOptions = {}) {
  const start: Runner["start"] = ({ entropy, args }) => {
    const program = pairsProgram(student, { entropy, args });
    const next = async (line?: string): Promise<Reply> => {
      const step = program.next(line);
      const { output } = step.value;
      if (!step.done) return { output, state: { kind: "waiting", prompt: promptOf(output) } };
      const { error } = step.value;
      if (!error) return { output, state: { kind: "exited", status: 0 } };
      return { output, state: { kind: "crashed", crash: { error, message: "" } } };
    };
    return { next, async stop() {} };
  };
  const install = () => ({ start, async close() {} });
  const assignment = student.sizing === "argument" ? { ...PAIRS, args: ["4"] } : PAIRS;
  const host = { runtime: "", sandboxed: true, cores: 1, install };
  return createGrader(host, { assignment, ...options }).grade(source(""));
}
