import { expect, test } from "vitest";
import { file } from "../testing/programs.ts";
import { layOut } from "./layout.ts";

const GAME = "public final class Game { class Card {} }\nclass Start { void main() {} }";

test.for([
  ["gcc *.c -o game", "hw/src", "main.c"],
  ["gcc src/*.c -o game", "hw", "src/main.c"],
  ["make", "hw", "src/main.c"],
  ["gcc ./hw/src/main.c", "", "hw/src/main.c"],
] as const)("%s runs in %j", ([command, start, entry]) => {
  const files = [file("hw/Makefile", ""), file("hw/src/main.c", "")];
  expect(layOut({ files, entry: "hw/src/main.c" }, [command])).toMatchObject({ start, entry });
});

test.for([
  ["javac {}", [], "Game.java"],
  ["javac Game.java", [], "Game.java"],
  ["java Game-1.java", [], "Game-1.java"],
  ["javac {}", [file("Game.java", "")], "Game-1.java"],
] as const)("a renamed Java file gets its name back if it can: %#", ([command, others, entry]) => {
  const files = [file("Game-1.java", GAME), ...others];
  expect(layOut({ files, entry: "Game-1.java" }, [command])).toMatchObject({
    entry,
    name: "Start",
  });
});

test("Java keeps its bytes where the build names their encoding", () => {
  const files = [{ path: "Game.java", bytes: Buffer.from("// café", "latin1") }];
  expect(layOut({ files }, ["javac -encoding Cp1252 {}"]).files).toEqual(files);
});
