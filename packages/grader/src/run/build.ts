import { describeHalt, type Halt } from "@pelman/verifier";
import type { ProgramFile } from "../contract.ts";
import { codeOf, lineOf } from "./sources.ts";

/** What a build may use up. A compiler's needs are not the program's, so they are generous. */
export const BUILD_LIMITS = {
  milliseconds: 120_000,
  outputBytes: 8 * 2 ** 20,
  memoryBytes: 2 * 2 ** 30,
  processes: 500,
  diskBytes: 256 * 2 ** 20,
} as const;

/** Why there is no program: `errors` that its author would meet too, or an `obstacle` here. */
export type Unbuilt =
  | { readonly kind: "errors"; readonly errors: readonly string[] }
  | { readonly kind: "obstacle"; readonly reason: string };

const MOST_QUOTED = 3;

/** An error at a line of a file, as javac, gcc and clang word it. */
const LOCATED = /^(?:\.\/)?(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$/;

/** A name that the linker cannot find, as GNU's and LLVM's word it. */
const UNDEFINED = /undefined (?:reference to|symbol:) [`'‘]?([\w:~]+)/;

/** Functions of Windows's compilers, of libraries that need a flag, and of a later Java. */
const FOREIGN = [
  "\\w+(?:scanf|printf|cpy|cat|open|time|tok)_s|(?:scanf|printf|gets|rand)_s|gets|_?getche?|_?kbhit",
  "Sleep|_sleep|clrscr|gotoxy|_?itoa|_?str(?:upr|lwr|rev|icmp|cmpi)|__fpurge|fpurge|arc4random\\w*",
  "sqrtf?|powf?|floorf?|ceilf?|l?roundf?|log(?:2|10)?|fmod|exp|sin|cos|pthread_\\w+|initscr|SDL_\\w+",
].join("|");

/** Names that one standard library's headers bring along, and another's do not. */
const INCIDENTAL = "(?:random_)?shuffle|sort|find|count|reverse|all_of|iota|setw|time|u?sleep";

/** The pattern of an error about one of these names, above a quoted line that calls it. */
const unknownCall = (names: string): string => `error: .*['‘](${names})['’].*\\n.*\\b\\1 *\\(`;

/** Errors that say more of this machine or the command than of the program, and what they mean. */
const OBSTACLES: readonly (readonly [RegExp, string])[] = [
  [
    /fatal error: (?:.*: No such file or directory|'.*' file not found)/,
    "needs a header that is not on this machine",
  ],
  [
    /error: package (?!java\.)\S+ does not exist\n\s*import /,
    "needs a package that is not installed here",
  ],
  [
    new RegExp(
      `${unknownCall(FOREIGN)}|undefined reference to .(?:${FOREIGN})['’]|symbol: +(?:method (?:(?:get|add|remove)(?:First|Last)|reversed|clamp)\\(|variable IO\\b)`,
    ),
    "calls a function that this compiler lacks, or that the build command does not link",
  ],
  [
    new RegExp(`${unknownCall(INCIDENTAL)}|is defined in header`),
    "leaves out an #include, which another compiler may not need",
  ],
  [
    /preview feature|not supported in -source|only available (?:with|from)|only allowed in C99|\[-Werror|error: extra qualification|error: .*\[-W(?:implicit|int-conversion|incompatible)/,
    "is written for another version or setting of the compiler",
  ],
  [
    /error: duplicate class|multiple definition of|duplicate symbol/,
    "defines something twice among the files that the build command takes",
  ],
];

/**
 * What a failed build means. Only an error in the student's own text is hers. `sources` are her
 * files, by their paths from where the build ran.
 */
export function whyUnbuilt(output: string, end: Halt, sources: readonly ProgramFile[]): Unbuilt {
  const text = output.replaceAll("\r", "");
  const lines = text.split("\n").map((line) => line.slice(0, 1000));
  const complaints = lines.flatMap((_, index) => complaintAt(lines, index, sources) ?? []);
  const errors = [...new Set(complaints)].slice(0, MOST_QUOTED);
  const obstacle = (reason: string): Unbuilt => ({ kind: "obstacle", reason });
  const short = lines.join("\n");
  for (const [sign, meaning] of OBSTACLES) {
    const start = short.search(sign);
    if (start < 0) continue;
    const index = short.slice(0, start).split("\n").length - 1;
    const quoted = complaintAt(lines, index, sources) ?? errors[0] ?? lines[index];
    return obstacle(`The program does not build here, since it ${meaning}: ${quoted}`);
  }
  const overlooked = lines.map((line) => definerOf(line, sources)).find(Boolean);
  if (overlooked) return obstacle(`The build command leaves out ${overlooked}: ${errors[0]}`);
  if (errors.length > 0) return { kind: "errors", errors };
  if (end.kind === "hung") {
    return obstacle(`The build did not end within ${BUILD_LIMITS.milliseconds / 1000} seconds.`);
  }
  const said = lines.filter((line) => line.trim() !== "").slice(0, MOST_QUOTED);
  const unstarted = end.kind === "exited" && (end.status === 126 || end.status === 127);
  const how = unstarted ? "could not be started" : describeHalt(end);
  return obstacle(`The build command ${how}${said.length > 0 ? `: ${said.join(" ")}` : "."}`);
}

/** The error that begins at a line of output, on one line, if it is about the student's files. */
function complaintAt(
  lines: readonly string[],
  index: number,
  sources: readonly ProgramFile[],
): string | undefined {
  const line = lines[index] ?? "";
  const unlinked = line.search(UNDEFINED);
  if (unlinked >= 0) return line.slice(unlinked, unlinked + 200);
  const [, file = "", number, message = ""] = LOCATED.exec(line) ?? [];
  const own = sources.find(({ path }) => `/${path}`.endsWith(`/${file.replace(/^(\.\.\/)+/, "")}`));
  if (!own) return undefined;
  const source = lineOf(own, Number(number));
  const symbol = /^ +symbol: +(.*)/.exec(lines[index + 3] ?? "")?.[1];
  const words = `${message}${symbol ? `: ${symbol}` : ""}`.slice(0, 200);
  return `${own.path}:${number}: ${words}${source ? `, in \`${source.slice(0, 120)}\`` : ""}`;
}

/** The student's file that defines what a line of output says is missing. */
function definerOf(line: string, sources: readonly ProgramFile[]): string | undefined {
  const name = UNDEFINED.exec(line)?.[1];
  const type = /^ +symbol: +(?:class|variable) (\w+)/.exec(line)?.[1];
  if (type) return sources.find(({ path }) => `/${path}`.endsWith(`/${type}.java`))?.path;
  if (!name) return undefined;
  const definition = new RegExp(`(?<!\\w)${name}\\s*\\([^;{}()]*\\)[^;{})]*\\{`);
  return sources.find((file) => /\.c\w*$/i.test(file.path) && definition.test(codeOf(file)))?.path;
}
