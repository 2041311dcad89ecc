import { Run, type Student, studentProgram } from "../../../verifier/src/testing/student.ts";
import type { Host } from "../run/host.ts";
import { promptOf, type Reply } from "../run/session.ts";

class Missing extends Error {}

/** A host that runs a simulated student in this process, whatever files it is given. */
export function simulate(student: Student): Host {
  const start: ReturnType<Host["install"]>["start"] = ({ files = [] }) => {
    const run = new Run();
    const read = (name: string) => {
      const file = files.find(({ path }) => path === name);
      if (!file) throw new Missing(name);
      return new TextDecoder().decode(file.bytes).trim().split(/\s+/);
    };
    const program = studentProgram(student, read, run);
    const step = (line?: string): Reply["state"] => {
      try {
        program.next(line);
      } catch (error) {
        if (!(error instanceof Missing)) throw error;
        const crash = { error: "FileNotFoundError", message: "", missing: error.message };
        return { kind: "crashed", crash };
      }
      if (run.end === "waiting") return { kind: "waiting", prompt: promptOf(run.output) };
      if (run.end === "exited") return { kind: "exited", status: 0 };
      const error = run.picks > 0 ? "IndexError" : "ValueError";
      return { kind: "crashed", crash: { error, message: "" } };
    };
    return {
      async next(line) {
        run.output = "";
        const state = step(line);
        return { output: run.output, state };
      },
      async stop() {},
    };
  };
  return {
    runtime: "simulated",
    sandboxed: true,
    cores: 1,
    install: () => ({ start, async close() {} }),
  };
}
