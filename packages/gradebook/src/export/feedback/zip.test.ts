import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fault, judgementOf, marked } from "../../testing/judgements.ts";
import { folderOf, named, rosterOf } from "../../testing/uploads.ts";
import { formatFeedback, standalone } from "./feedback.ts";
import { feedbackZip } from "./zip.ts";

function zipFor(...paths) {
  const students = rosterOf([folderOf(named(...paths))]).map((one) => ({ ...one, text: one.id }));
  const { bytes, site, leftOut } = feedbackZip(students);
  const files = Object.entries(unzipSync(bytes)).map(([path, text]) => [
    path,
    new TextDecoder().decode(text),
  ]);
  return { site, files: Object.fromEntries(files), leftOut: leftOut.map(({ id }) => id) };
}

test("Canvas finds a student by the first two numbers of a name, and needs a file's ID", () => {
  const download = ["ada_LATE_101_5001_run.txt", "team_1_102_5002_run.txt", "cy_103_text.html"];
  expect(zipFor(...download, "dee.txt")).toEqual({
    site: "canvas",
    files: { "ada_101_5001_feedback.txt": "101", "team1_102_5002_feedback.txt": "102" },
    leftOut: ["103", "dee"],
  });
});

test("Moodle needs a name without _ that is not hidden, and a number", () => {
  const folders = ["~Ada_King_11", "Zoë Li_12", "Default group"];
  expect(zipFor(...folders.map((name) => `${name}_assignsubmission_file/run.txt`))).toEqual({
    site: "moodle",
    files: {
      "Ada King_11_assignsubmission_file/feedback.txt": "11",
      "Zoë Li_12_assignsubmission_file/feedback.txt": "12",
    },
    leftOut: ["Default group"],
  });
});

test("Brightspace gets its own folder's name back", () => {
  const folder = "101-555 - Ada King - Oct 1, 2026 1005 AM";
  expect(zipFor(`${folder} - run.txt`).files).toEqual({ [`${folder}/feedback.txt`]: "101" });
});

test("without a site, each student has a file that no other's replaces", () => {
  expect(zipFor("Ada/run.txt", "ada/run.txt", "a:b/run.txt")).toEqual({
    site: undefined,
    files: { "a-b.txt": "a:b", "Ada.txt": "Ada", "ada (2).txt": "ada" },
    leftOut: [],
  });
});

test("feedback that stands alone names the student's file, and no path of the teacher's", () => {
  const path = "/home/teacher/class/ada.txt";
  const findings = [
    { ...fault("count"), file: path, line: 3 },
    { ...fault("win"), file: "/home/teacher/report/game.txt", inputs: ["1 1"] },
  ];
  const mark = marked({ ...judgementOf(findings), id: path, name: path });
  const text = formatFeedback(standalone(mark), { replayCommand: (file) => file });
  expect(text).toContain("ada.txt:3");
  expect(text).not.toMatch(/teacher|game\.txt/);
});
