import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { unwrap } from "@pelman/core";
import { Run, type Student, studentProgram } from "../../../verifier/src/testing/student.ts";
import type { GraderOptions } from "../contract.ts";
import { createGrader } from "../grader.ts";
import { openHost } from "../run/node/host.ts";
import { promptOf, type Reply, type Runner } from "../run/session.ts";
import { source } from "./programs.ts";

/** One game of a simulated student's, which keeps what it was told. */
export class StudentGame {
  symbols: readonly string[] = [];
  readonly lines: string[] = [];
  readonly #run = new Run();
  readonly #program: ReturnType<typeof studentProgram>;

  constructor(student: Student) {
    this.#program = studentProgram(student, () => this.symbols, this.#run);
  }

  /** What it prints, and what it then asks for or how it ends. `file` is the text of the one named. */
  answer(line?: string, file?: string) {
    const run = this.#run;
    if (line !== undefined) this.lines.push(line);
    if (file) this.symbols = file.trim().split(/\s+/);
    run.output = "";
    const { value } = this.#program.next(line);
    const error = run.boards.length > 0 ? "IndexError" : "ValueError";
    return { output: run.output, next: value || (run.end === "exited" ? "exit" : error) };
  }
}

/** Grades a student in this process. Its games are added to `games`. */
export function gradeSimulated(student: Student, games: StudentGame[], options: GraderOptions) {
  const start: Runner["start"] = ({ files = [] }) => {
    const game = new StudentGame(student);
    games.push(game);
    let wantsFile = false;
    const next = async (line?: string): Promise<Reply> => {
      const file = files.find(({ path }) => wantsFile && path === line);
      if (wantsFile && !file) {
        const crash = { error: "FileNotFoundError", message: "", missing: line };
        return { output: "", state: { kind: "crashed", crash } };
      }
      const { output, next } = game.answer(line, file && Buffer.from(file.bytes).toString());
      wantsFile = next === "file";
      if (next === "exit") return { output, state: { kind: "exited", status: 0 } };
      if (next.endsWith("Error"))
        return { output, state: { kind: "crashed", crash: { error: next, message: "" } } };
      return { output, state: { kind: "waiting", prompt: promptOf(output) } };
    };
    return { next, async stop() {} };
  };
  const install = () => ({ start, async close() {} });
  return createGrader({ runtime: "", sandboxed: true, cores: 1, install }, options).grade(
    source(""),
  );
}

/** Prints, reads, opens its file and crashes for real, and asks a simulated student when to. */
const puppet = (port: number) => `
import _socket, builtins
student = _socket.socket()
student.connect(("127.0.0.1", ${port}))
while True:
    reply = b""
    while not reply.endswith(b"\\0"):
        reply += student.recv(65536)
    next, output = reply[:-1].decode().split(" ", 1)
    print(output, end="")
    if next == "exit":
        break
    if next.endswith("Error"):
        raise getattr(builtins, next)()
    line = input()
    text = open(line, encoding="utf-8").read() if next == "file" else ""
    student.sendall((line + "\\t" + " ".join(text.split()) + "\\n").encode())
`;

/** Grades a student as a Python process. The sandbox is off, as it would cut the two apart. */
export async function gradeReal(student: Student, games: StudentGame[], options: GraderOptions) {
  const server = createServer({ noDelay: true }, (socket) => {
    const game = new StudentGame(student);
    games.push(game);
    const answer = (...told: string[]) => {
      const { output, next } = game.answer(...told);
      socket.write(`${next} ${output}\0`);
    };
    // The program is killed when its game is over.
    const lines = createInterface(socket).on("error", () => socket.destroy());
    lines.on("line", (line) => answer(...line.split("\t")));
    socket.on("error", () => socket.destroy());
    answer();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const host = unwrap(await openHost({ ...options, sandbox: "off" }));
  return createGrader(host, options)
    .grade(source(puppet(port)))
    .finally(() => server.close());
}
