import { runs } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Files, folderOf, opened, zipOf } from "../testing/uploads.ts";
import { readRoster } from "./roster.ts";

const LOG = "Board:\n. . .\n. . .\n. . .\n. . .\n";
const FIRST = ["Ada", "Bo", "Zoë", "Jean-Luc", "María José", "能", "Иван", "Copy"];
const LAST = ["King", "Li", "O'Neil", "de la Cruz", "Müller", "Winter", "田", "Петров"];
const WORK = ["run.txt", "run-1.txt", "game_2.txt", "3_3_42.txt", "py_match.py", "report.pdf"];
const EXTRAS = [
  "README.md",
  "roster.csv",
  "instructions.pdf",
  ".DS_Store",
  "__MACOSX/._x",
  "a.sym",
];

const student = fc.record({
  // Someone with two everyday words for a name cannot be told from a file: the rule needs one other.
  name: fc
    .tuple(fc.constantFrom(...FIRST), fc.constantFrom(...LAST))
    .map((parts) => parts.join(" "))
    .filter((name) => name !== "Copy Winter"),
  id: fc.integer({ min: 100, max: 9_999_999 }),
  files: fc.subarray(WORK, { minLength: 1 }),
  late: fc.boolean(),
  section: fc.constantFrom("Section A", "Section B", "Period 3"),
});
const students = fc
  .uniqueArray(student, { minLength: 2, maxLength: 8, selector: ({ name }) => name })
  .filter((all) => new Set(all.map(({ id }) => id)).size === all.length);

const each = (pathOf) => (one, index) =>
  Object.fromEntries(one.files.map((file, at) => [pathOf(one, file, 5000 + 10 * index + at), LOG]));
const slug = (name) => name.toLowerCase().replace(/[^\p{L}]/gu, "");
const single = (pathOf) => (one) => ({ [pathOf(one)]: LOG });
const zipped = (pathOf) => (one) => ({ [pathOf(one)]: zipOf(each((_, file) => file)(one, 0)) });
const attempt = (file) => (file.endsWith(".txt") ? 1 : 2);

/** Where each layout puts one student's files. */
const LAYOUTS = {
  "a log each": single(({ name }) => `${name}.txt`),
  "a program each": single(({ name }) => `hw3_${name}.py`),
  "a number each": single(({ id }) => `s${id}.txt`),
  "late logs apart": single(({ name, late }) => `${late ? "late/" : ""}${name}.txt`),
  "logs in sections": single(({ name, section }) => `${section}/${name}.txt`),
  "a folder each": each(({ name }, file) => `${name}/${file}`),
  "a folder for each game": each(({ name }, file, at) => `${name}/game${at % 10}/${file}`),
  "folders in sections": each(({ name, section }, file) => `${section}/${name}/hw3/${file}`),
  "a zip each": zipped(({ name }) => `${name}.zip`),
  "GitHub Classroom": each(({ name }, file) => `pymatch-${slug(name)}/${file}`),
  Canvas: each(
    ({ name, id, late }, file, upload) =>
      `${slug(name)}${late ? "_LATE" : ""}_${id}_${upload}_${file}`,
  ),
  "Canvas, with teams": each(
    ({ id }, file, upload) => `team_${(id % 9) + 1}_${id}_${upload}_${file}`,
  ),
  "Canvas, with zips": zipped(({ name, id }) => `${slug(name)}_${id}_${id + 7}_hw3.zip`),
  Moodle: each(({ name, id }, file) => `${name}_${id}_assignsubmission_file/${file}`),
  "Moodle, flat": each(({ name, id }, file) => `${name}_${id}_assignsubmission_file_${file}`),
  Blackboard: each(
    ({ id }, file) => `HW_3_u_${id}_attempt_2026-10-0${attempt(file)}-10-05-00_${file}`,
  ),
  Brightspace: each(
    ({ name, id }, file) => `${id}-555 - ${name} - Oct ${attempt(file)}, 2026 905 AM/${file}`,
  ),
  "Brightspace, flat": each(
    ({ name, id }, file) => `${id}-555 - ${name} - Oct ${attempt(file)}, 2026 905 AM - ${file}`,
  ),
};

const pack = (files: Files, folder: string, asZip: boolean) => {
  const inside = Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [folder + path, bytes]),
  );
  return asZip || Object.keys(files).some((path) => path.endsWith(".zip"))
    ? opened(zipOf(inside, 0))
    : folderOf(inside);
};

/** The path of every file in an item, with what was left out of it as clutter. */
const pathsIn = (item) =>
  item.kind === "folder"
    ? [...item.passedOver.map(({ path }) => path), ...item.items.flatMap(pathsIn)]
    : [item.path];
const pathsOf = ({ attempts }) =>
  attempts.flatMap(({ files }) => files.map(({ item }) => item.path));

/** How many times each file is under a student, or lies in something that was passed over. */
function placesOf(given, { students, passedOver }) {
  const handedIn = students.flatMap(pathsOf);
  return pathsIn(given).map((path) => [
    path,
    handedIn.filter((own) => own === path).length +
      Number(passedOver.some((over) => `${path}/`.startsWith(`${over.path}/`))),
  ]);
}

const wrapper = fc.constantFrom("", "submissions/", "CS 101/hw3/");

test.each(Object.entries(LAYOUTS))(
  "%s: each student has one row, and each file one place",
  (_, layout) => {
    const check = (all, extras, folder, asZip) => {
      const own = all.map(layout);
      const teachers = Object.fromEntries(extras.map((path) => [path, "Notes"]));
      const given = pack(Object.assign({}, teachers, ...own), folder, asZip);
      const roster = readRoster([given]);

      const owners = roster.students.map((row) => [
        ...new Set(
          pathsOf(row).map((path) =>
            own.findIndex((files) =>
              Object.keys(files).some((mine) =>
                `${path}/`.startsWith(`${given.path}/${folder}${mine}/`),
              ),
            ),
          ),
        ),
      ]);
      expect(owners.sort()).toEqual(all.map((_, index) => [index]));
      expect(new Set(roster.students.map(({ id }) => id)).size).toBe(all.length);
      expect(placesOf(given, roster).filter(([, places]) => places !== 1)).toEqual([]);
    };
    fc.assert(fc.property(students, fc.subarray(EXTRAS), wrapper, fc.boolean(), check), {
      numRuns: runs(25),
    });
  },
);

test("in any tree, however she regroups it, each file has one place and each row its own ID", () => {
  const folders = ["ada", "Ada", "bo", "late", "hw3", "src", ".git", "Bo_12_assignsubmission_file"];
  const names = [
    ...WORK,
    ...EXTRAS,
    "ada.txt",
    "ada.pdf",
    "bo.py",
    "bo.txt",
    "ada_101_501_run.txt",
    "12.txt",
  ];
  const path = fc
    .tuple(fc.array(fc.constantFrom(...folders), { maxLength: 3 }), fc.constantFrom(...names))
    .map((parts) => parts.flat().join("/"));
  const id = fc.constantFrom("ada", "bo", "12", "101", "run", "hw3", "class");
  const choices = fc.record(
    {
      layout: fc.constantFrom("canvas", "plain"),
      readings: fc.dictionary(
        fc.constantFrom(...folders, ...names),
        fc.constantFrom("student", "class", "skip"),
        { maxKeys: 2 },
      ),
      splits: fc.array(id, { maxLength: 2 }),
      merges: fc.dictionary(id, id, { maxKeys: 3 }),
    },
    { requiredKeys: [] },
  );
  const check = (paths, choices) => {
    const given = folderOf(Object.fromEntries(paths.map((one) => [one, LOG])));
    const roster = readRoster([given], { choices });
    expect(placesOf(given, roster).filter(([, places]) => places !== 1)).toEqual([]);
    expect(new Set(roster.students.map((row) => row.id)).size).toBe(roster.students.length);
  };
  fc.assert(fc.property(fc.array(path, { maxLength: 12 }), choices, check), { numRuns: runs(200) });
});
