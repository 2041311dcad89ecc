import { expect, test } from "vitest";
import type { Reply } from "./session.ts";
import { withUncaught } from "./uncaught.ts";

const FAILED = { kind: "exited", status: 1 } as const;
const ABORTED = { kind: "crashed", crash: { error: "Killed", message: "SIGABRT" } } as const;
const SOURCES = [{ path: "src/Deck.java", bytes: new TextEncoder().encode("one\n  two\nthree") }];

test.for([
  [
    `Exception in thread "main" java.lang.RuntimeException: java.nio.file.NoSuchFileException: a.sym
\tat Deck.main(Deck.java:3)
Caused by: java.nio.file.NoSuchFileException: a.sym
\tat java.base/sun.nio.fs.Deck.open(Deck.java:1)
\tat Deck.load(Deck.java:2)
\t... 1 more\n`,
    FAILED,
    {
      error: "NoSuchFileException",
      message: "a.sym",
      missing: "a.sym",
      place: { file: "src/Deck.java", line: 2, source: "two" },
    },
  ],
  [
    "terminate called after throwing an instance of 'std::invalid_argument'\n  what():  stoi\nAborted\n",
    ABORTED,
    { error: "std::invalid_argument", message: "stoi" },
  ],
  [
    "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n",
    ABORTED,
    { error: "std::out_of_range", message: "vector" },
  ],
] as const)("an uncaught error becomes a crash: %s", ([text, state, crash]) => {
  expect(withUncaught({ output: `Pick: ${text}`, state }, SOURCES)).toEqual({
    output: "Pick: ",
    state: { kind: "crashed", crash },
  });
});

test.for<Reply>([
  { output: "Deck.java:1: error: ';' expected\n", state: FAILED },
  { output: 'Exception in thread "timer" java.lang.Error\n', state: { kind: "exited", status: 0 } },
])("any other ending keeps its text: $output", (reply) => {
  expect(withUncaught(reply, SOURCES)).toEqual(reply);
});
