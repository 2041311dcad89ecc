import { printable } from "@pelman/core";
import { runs } from "@pelman/testkit";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { DEFAULT_RUBRIC as rubric } from "../mark/rubric.ts";
import { fault, judgementOf, marked } from "../testing/judgements.ts";
import { formatCsv } from "./csv.ts";
import { formatFeedback } from "./feedback/feedback.ts";
import { formatJUnit } from "./junit.ts";
import { formatReport } from "./report/report.ts";

const AWKWARD = [
  ..."=+-@\t\r\n\0\"',;&<> \ufffe\u202e\x9b",
  "\ud800",
  "\x1b[2J",
  "]]>",
  "<hack>",
  '" hack="',
];
const texts = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 2 })),
});

/** A mark with a student's text in every place that can hold any. */
const marks = fc.tuple(texts, fc.boolean()).map(([text, readable]) => {
  const boards = { expected: [[text]], shown: [["."]] };
  const quoted = { message: text, cause: text, file: text, inputs: [text], symbols: [text] };
  const findings = [
    { ...fault("deal"), boards, ...quoted },
    { ...fault("win", "deal"), ...quoted },
    { ...fault("cover"), story: text, dialogue: text, args: [text] },
    { ...fault("runs", "cover"), story: text, dialogue: text },
  ];
  const untested = {
    count: { kind: "unclear", why: text },
    repick: { kind: "blocked", why: text },
  };
  return marked({
    ...judgementOf(findings, untested),
    ...{ id: text, name: `${text}!`, late: true, notes: [text] },
    ...(!readable && { verdict: "unreadable", reason: text, dialogue: text }),
  });
});

const always = (check) => fc.assert(fc.property(marks, check), { numRuns: runs(100) });

test("CSV keeps its columns, and no cell is a formula, whichever separator is assumed", () => {
  always((mark) => {
    const csv = formatCsv([mark]);
    const [row] = parse(csv, { bom: true, columns: true });
    const unguarded = (text) => text.toWellFormed().replaceAll("'", "");
    expect(unguarded(row.name)).toBe(unguarded(printable(mark.name)));
    expect(row.deal).toBe("failed");
    const cells = [
      ...Object.values(row),
      ...csv.split(";").map((cell) => cell.replaceAll('"', "")),
    ];
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });
});

test("JUnit is well-formed XML, with only its own elements", () => {
  always((mark) => {
    const names = new Set();
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => names.add(name).add(attributes.hack && "hack"));
    parser.write(formatJUnit([mark])).close();
    expect(names).toContain(mark.score === null ? "error" : "failure");
    expect(names).not.toContain("hack");
  });
});

test("the HTML report gains no element or attribute", () => {
  always((mark) => {
    const page = formatReport(mark.name, [mark], { rubric, settings: [mark.name] });
    expect(page).not.toMatch(/<hack|hack="/);
  });
});

test("feedback holds nothing that drives a terminal", () => {
  always((mark) => {
    const lines = formatFeedback(mark).split("\n");
    expect(lines.map(printable)).toEqual(lines);
  });
});
