import { decodeText, unwrap } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { bytesOf, fixture } from "../../testing/uploads.ts";
import { fillGradebook, planFill } from "./fill.ts";
import { GRADEBOOK_LIMITS, readGradebook } from "./read.ts";

const marked = (name, score = 90, more = {}) => ({
  id: name.replace(/\.txt$/, ""),
  name,
  score,
  maxScore: 100,
  provisional: false,
  ...more,
});
const from = (site, id, name, more = {}) =>
  marked(name, 90, { id, account: { site, id, name, ...more } });

function fill(source, students, options = {}) {
  const gradebook = unwrap(readGradebook(bytesOf(source)));
  const plan = unwrap(planFill(gradebook, students, options));
  const bytes = fillGradebook(gradebook, plan);
  return { ...plan, bytes, text: decodeText(bytes) };
}
const keys = (entries) => entries.map(({ row }) => row.key);
const canvas = (...rows) =>
  ["Student,ID,SIS Login ID,Section,PyMatch (55)", "  Points Possible,,,,20", ...rows].join("\n");

describe.each([
  ["canvas", "PyMatch", ["1001", "aardvarkada"], "6.50,,65.00", "6.50,18.00,65.00", "excused"],
  ["moodle", "Grade", ["11", "Ada Aardvark"], '",,20.00', '",18.00,20.00', "locked"],
  ["blackboard", "pymatch", ["aaardvark", "aaardvark"], '"6.50",""', '"6.50","18.00"', "excused"],
  ["brightspace", "PyMatch", ["4002", "Ada Aardvark"], "6.5,,#", "6.5,18,#", "excused"],
])("an export from %s", (site, column, [id, name], before, after, whyCy) => {
  const bytes = fixture(`gradebooks/${site}.csv`);
  const filled = Buffer.from(Buffer.from(bytes).toString().replace(before, after));

  test("gets the scaled mark in one cell, and keeps every other byte", () => {
    expect(Buffer.from(fill(bytes, [from(site, id, name)], { column }).bytes)).toEqual(filled);
  });

  test.each(["Ada Aardvark", "aardvark_ada.txt", "hw3-aaardvark", "AardvarkAda.txt"])(
    "knows whose %s is",
    (file) => expect(Buffer.from(fill(bytes, [marked(file)], { column }).bytes)).toEqual(filled),
  );

  test("keeps a grade and an excusal, and holds back blank and provisional marks", () => {
    const students = [
      marked("Bo Badger"),
      marked("Cy Capybara"),
      marked("Dee Dingo", 0),
      marked("Eli Ermine", null),
      marked("Fay Ferret", 75, { provisional: true }),
    ];
    const plan = fill(bytes, students, { column });
    expect(plan.changes.map(({ row, to }) => [row.name, Number(to)])).toEqual([
      [expect.stringContaining("Dingo"), 0],
    ]);
    expect(plan.kept.map(({ why }) => why)).toEqual(["graded", whyCy]);
    expect(plan.withheld.map(({ why }) => why)).toEqual(["blank", "provisional"]);
    expect(plan.absent.map((row) => row.name).join()).toMatch(/Aardv.*Gecko.*Heron.*Ibis.*Zoë/);
    expect(plan.absent).toHaveLength(5);

    expect(fill(bytes, students, { column, overwrite: true }).kept).toMatchObject([{ why: whyCy }]);
    const asked = fill(bytes, students, { column, overwriteRows: ["ccapybara"] });
    expect(asked.kept.map(({ why }) => why)).toEqual([
      "graded",
      ...(whyCy === "locked" ? [whyCy] : []),
    ]);
  });

  test("is not changed by a second filling", () => {
    const again = fill(filled, [from(site, id, name)], { column });
    expect([again.changes.length, again.unchanged.length]).toEqual([0, 1]);
  });
});

describe("the file's own form is kept", () => {
  const text = '"Student";ID;Section;PyMatch (55)\r\n  Points Possible;;;12,50\r\n"Zoë; Z";7001;A;';
  const utf16 = (content) => Buffer.from(`\ufeff${content}`, "utf16le");

  test.each([
    ["UTF-8 with a BOM", (content) => Buffer.from(`\ufeff${content}`)],
    [
      "Windows-1252 after UTF-8's BOM",
      (content) => Buffer.from(`\xef\xbb\xbf${content}`, "latin1"),
    ],
    ["Windows-1252", (content) => Buffer.from(content, "latin1")],
    ["UTF-16 with tabs", (content) => utf16(content.replaceAll(";", "\t"))],
    ["UTF-16, big end first", (content) => utf16(content).swap16()],
    ["a title above it", (content) => Buffer.from(`sep=;\nCS 101 😀\n\n${content}`)],
  ])("%s", (_, save) => {
    const { bytes } = fill(save(text), [from("canvas", "7001", "zzoe")]);
    expect(Buffer.from(bytes)).toEqual(save(`${text}11,25`));
  });

  test("a decimal comma among commas is quoted", () => {
    const source = 'Student,ID,Section,A (1)\nPoints Possible,,,"1.000,00"\nAda,7001,A,\n';
    expect(fill(source, [from("canvas", "7001", "ada")]).text).toMatch(/A,"900,00"\n$/);
  });

  test("a row that lost its empty cells gets them back", () => {
    expect(fill(canvas("Ada A,7001,ada"), [marked("ada.txt")]).text).toMatch(/ada,,18\.00$/);
  });

  test("a total under the table is no student", () => {
    const source = `${decodeText(fixture("gradebooks/brightspace.csv"))}Total,,,,85,12,\r\n`;
    expect(fill(source, [], { column: "PyMatch Points Grade" }).absent).toHaveLength(10);
  });

  test("Moodle's worksheet is read in another language", () => {
    const head =
      'ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;"Zuletzt geändert (Abgabe)";"Zuletzt geändert (Bewertung)"\n';
    const source = `${head}Teilnehmer/in11;Ada A;Abgegeben;;50,00;Ja;-;-\n`;
    expect(fill(source, [from("moodle", "11", "Ada A")]).text).toContain("Abgegeben;45,00;50,00");
  });
});

describe("nobody is guessed", () => {
  const twins = canvas(
    '"King, Ada",7001,ada,A,',
    '"King, Ada",7002,ada2,B,',
    '"Li, Bo",7003,bo,A,',
  );

  test.each([
    ["two rows of one name", marked("Ada King"), ["7001", "7002"]],
    ["a login that is also another's first name", marked("ada.txt"), ["7001", "7002"]],
    ["a seed that is also an ID", marked("run_7003.txt"), []],
    ["a surname alone", marked("li.txt"), ["7003"]],
    ["a login with another surname", marked("bo_smith.txt"), []],
    ["a namesake under another ID", from("canvas", "9999", "libo"), ["7003"]],
    ["another site's number", from("moodle", "7003", "Cy Young"), []],
    ["a row that she renamed", marked("Cy Young", 90, { id: "bo" }), []],
  ])("%s", (_, student, candidates) => {
    const plan = fill(twins, [student]);
    expect(plan.text).toBe(twins);
    expect(plan.unmatched[0].candidates.map(({ key }) => key)).toEqual(candidates);
    expect(plan.absent).toHaveLength(3 - candidates.length);
  });

  test("a name is known without its accents, unless that makes two alike", () => {
    const source = canvas("Søren O'Neil,7001,,A,", "José Li,7002,,A,", "Jose Li,7003,,A,");
    const plan = fill(source, [marked("soren_oneil.txt"), marked("jose_li.txt")]);
    expect([keys(plan.changes), plan.unmatched.length]).toEqual([["7001"], 1]);
  });

  test("logins tell namesakes apart when each has a file", () => {
    expect(keys(fill(twins, [marked("ada2.txt"), marked("ada.txt")]).changes)).toEqual([
      "7002",
      "7001",
    ]);
  });

  test("two submissions for one row fill nothing, until she says which", () => {
    const students = [marked("bo.txt"), marked("Bo Li", 50)];
    expect(fill(twins, students).unmatched).toHaveLength(2);
    const plan = fill(twins, students, { matches: { "Bo Li": "7003" } });
    expect(plan.changes).toMatchObject([{ to: "10.00", by: "choice" }]);
    expect(plan.unmatched).toMatchObject([{ student: { id: "bo" } }]);
  });

  test("Moodle's number is not trusted under another name, and a team's mark is each member's", () => {
    const source = `Identifier,Full name,Group,Grade,Maximum Grade
Participant 11,Ada King,Owls,,10
Participant 12,Bo Li,Owls,,10
Participant 13,Cy Young,Cats,,10`;
    expect(fill(source, [from("moodle", "11", "Dee Fox")]).changes).toEqual([]);
    expect(keys(fill(source, [from("moodle", "13", "Owls")]).changes)).toEqual([
      "Participant 11",
      "Participant 12",
    ]);
  });

  test("Brightspace's export without names is matched by number, or says what it lacks", () => {
    const source = "OrgDefinedId,A Points Grade <Numeric MaxPoints:10>\n#04001,\n";
    const numbered = from("brightspace", "101", "Ada King", { number: "4001" });
    expect(keys(fill(source, [numbered]).changes)).toEqual(["04001"]);
    const [{ reason }] = fill(source, [from("brightspace", "4001", "Ada King")]).unmatched;
    expect(reason).toContain("no names");
  });
});

test.each([
  ["gradebook-empty", " \n"],
  ["gradebook-binary", "PK\x03\x04"],
  ["gradebook-cut", Buffer.from(canvas("Ada,1"), "utf16le").subarray(0, -1)],
  ["gradebook-unknown", "id,name,score\nada,Ada,90"],
  ["gradebook-quote", canvas('"King, Ada,7001,ada,A,')],
  ["gradebook-row", canvas("King, Ada,7001,ada,A,12")],
  ["gradebook-ids", canvas(...Array(11).fill("Ada,1.23E+17,ada,A,"))],
  ["gradebook-no-students", canvas()],
  ["gradebook-no-columns", "Identifier,Grade,Scale\nParticipant 1,,Fair"],
  ["gradebook-too-large", canvas("\n".repeat(GRADEBOOK_LIMITS.rows))],
  ["gradebook-too-large", canvas(",".repeat(GRADEBOOK_LIMITS.cells))],
  ["gradebook-too-large", " ".repeat(GRADEBOOK_LIMITS.bytes + 1)],
])("%s", (code, text) => {
  expect(readGradebook(bytesOf(text)).problem.code).toBe(code);
});

test.each([
  [{}, 'Say which column to fill: "A", "A", "B".'],
  [{ column: "A" }, 'Say which column to fill: "A (1)", "A (2)".'],
  [{ column: "Total" }, 'No column of points is called "Total". The export has "A", "A", "B".'],
  [{ column: "B" }, 'The export does not say clearly how many points "B" is out of.'],
  [{ column: "B", outOf: 5, matches: { a: "cy" } }, expect.stringContaining('or name "cy"')],
  [{ column: "A (2)" }, undefined],
])("with the options %j, the problem is %s", (options, message) => {
  const source =
    'Student,ID,Section,A (1),A (2),B (3),Total\nPoints Possible,,,5,5,"1,000",(read only)\nAda,1,A,,,,';
  const gradebook = unwrap(readGradebook(bytesOf(source)));
  expect(planFill(gradebook, [], options).problem?.message).toEqual(message);
});
