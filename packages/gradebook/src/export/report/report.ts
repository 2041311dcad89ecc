/// <reference path="../raw.d.ts" />
import { count } from "@pelman/core";
import { holdsIn, type Rule, rulesOf } from "@pelman/verifier";
import type { Mark } from "../../mark/mark.ts";
import { counts, type Outcome, type RuleMark, worthOf } from "../../mark/rule-mark.ts";
import { type RuleTally, type Summary, summarise } from "../../mark/summary.ts";
import {
  basisLabel,
  faultsLabel,
  figuresOf,
  hasOwnId,
  remarkOn,
  similarLabel,
  untestedLabel,
} from "../labels.ts";
import { Markup, markup } from "../markup.ts";
import type { Provenance } from "../provenance.ts";
import colours from "./colours.css?raw";
import styles from "./report.css?raw";
import { passedOverSection, queueSection, type Review } from "./review.ts";
import { flagBadges, hasRemarks, scoreOf, studentSection } from "./student.ts";

/** How a rule's outcome is drawn in the table. Its `look` is a class in the style sheet. */
interface Sign {
  readonly sign: string;
  readonly look: string;
  readonly meaning: string;
}

const COSTLESS: Sign = { sign: "○", look: "costless", meaning: "failed at no cost" };

const SIGNS: Readonly<Record<Outcome, Sign>> = {
  passed: { sign: "✓", look: "passed", meaning: "passed" },
  charged: { sign: "✕", look: "failed", meaning: "failed" },
  explained: COSTLESS,
  free: COSTLESS,
  doubted: { sign: "?", look: "doubted", meaning: "in doubt" },
  untested: { sign: "–", look: "untested", meaning: "untested" },
  hers: { sign: "✎", look: "hers", meaning: "points set by the teacher" },
};

/** The report on a class: one page, with no script, that asks for nothing else. */
export function formatReport(
  title: string,
  marks: readonly Mark[],
  provenance: Provenance,
  review: Review = { queue: [], passedOver: [] },
): string {
  const { rubric, settings } = provenance;
  const summary = summarise(marks);
  const students = marks.map((mark, index) => hasRemarks(mark) && studentSection(mark, index));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Grades: ${title}</title>
<style>${new Markup(colours + styles)}</style>
</head>
<body>
<header>
  <p class="brand"><span aria-hidden="true"><i></i><i></i><i></i><i></i></span>Pelman grades</p>
  <h1>${title}</h1>
  ${figures(summary)}
</header>
<main>
  ${queueSection(review, marks)}
  <div class="overview">${mostFailed(summary)}${spread(summary)}</div>
  ${classTable(marks, provenance)}
  ${students.some(Boolean) && markup`<h2 class="part">Findings and notes</h2>`}
  ${students}
  ${passedOverSection(review)}
</main>
<footer>
  <p>${settings.join(" · ")}</p>
  <p>Points: ${Object.entries(rubric)
    .filter(([, points]) => points > 0)
    .map(([name, points]) => `${name} ${points}`)
    .join(", ")}</p>
</footer>
</body>
</html>
`.source;
}

function figures(summary: Summary): Markup {
  return markup`<dl class="figures">${figuresOf(summary).map(
    ([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

function mostFailed({ mostFailed: tallies, submissions, blank }: Summary): Markup {
  const marked = submissions - blank;
  const share = (students: number): string => `width:${(100 * students) / marked}%`;
  const row = ({ rule, holds, charged, costless }: RuleTally): Markup => markup`
    <li>
      <p><b>${rule}</b> ${costless > 0 && markup`<span class="badge">${charged > 0 && `${costless} more `}at no cost</span>`} <small>${holds}</small></p>
      <span class="bar"><i style="${share(charged)}"></i><i class="costless" style="${share(costless)}"></i></span>
      <span class="tally">${charged || costless} of ${marked}</span>
    </li>`;
  return markup`<section class="panel"><h2>Most failed rules</h2>${
    tallies.length > 0
      ? markup`<ol class="failures">${tallies.map(row)}</ol>`
      : markup`<p class="muted">Nobody failed a rule.</p>`
  }</section>`;
}

function spread({ spread: bands }: Summary): Markup {
  const tallest = Math.max(1, ...bands);
  const column = (students: number, band: number): Markup => {
    const range = `${band * 10}% to ${band === bands.length - 1 ? 100 : band * 10 + 9}%`;
    return markup`<li aria-label="${range}: ${count(students, "student")}">${students > 0 && students}<i style="height:${(85 * students) / tallest}%"></i></li>`;
  };
  return markup`<section class="panel scores"><h2>Scores</h2>
    <ol>${bands.map(column)}</ol>
    <p aria-hidden="true"><span>0%</span><span>50%</span><span>100%</span></p>
  </section>`;
}

function classTable(marks: readonly Mark[], { assignment, rubric }: Provenance): Markup {
  const rules = rulesOf(assignment?.game).filter((rule) => counts(rule, rubric));
  const heading = (rule: Rule): Markup =>
    markup`<th scope="col" class="rule" title="${holdsIn(rule, assignment?.game)}">${rule}<small>${worthOf(rule, rubric)}</small></th>`;
  return markup`<section class="panel"><h2>Marks</h2>
  <p class="muted legend">${[...new Set(Object.values(SIGNS))].map(
    ({ sign, look, meaning }) =>
      markup`<span><span class="sign ${look}">${sign}</span> ${meaning}</span>`,
  )}</p>
  <table class="marks">
    <thead><tr><th scope="col">Student</th><th scope="col" class="number">Score</th><th scope="col" class="basis">Marked</th>${rules.map(heading)}</tr></thead>
    <tbody>${marks.map((mark, index) => classRow(mark, index, rules))}</tbody>
  </table></section>`;
}

function classRow(mark: Mark, index: number, rules: readonly Rule[]): Markup {
  const name = hasRemarks(mark) ? markup`<a href="#student-${index}">${mark.name}</a>` : mark.name;
  const untested =
    mark.score !== null &&
    mark.untestedPoints > 0 &&
    markup`<small>${mark.untestedPoints} untested</small>`;
  const faults = [faultsLabel(mark), untestedLabel(mark)].filter(Boolean).join("; ");
  const similar = similarLabel(mark);
  const cell = (ruleMark: RuleMark): Markup => {
    const { sign, look, meaning } = SIGNS[ruleMark.outcome];
    return markup`<td class="rule"><span class="sign ${look}" role="img" aria-label="${meaning}" title="${remarkOn(ruleMark, mark)}">${sign}</span></td>`;
  };
  const cells =
    mark.verdict === "unreadable" || mark.basis === "play"
      ? markup`<td class="rule remark" colspan="${rules.length}">${mark.reason ?? mark.notes[0]}</td>`
      : mark.ruleMarks.filter(({ rule }) => rules.includes(rule)).map(cell);
  return markup`
    <tr><th scope="row"><bdi>${name}</bdi> ${hasOwnId(mark) && markup`<span class="id">${mark.id}</span>`} ${flagBadges(mark)}${similar && markup`<small>${similar}</small>`}${
      faults !== "" && markup`<small class="faults">${faults}</small>`
    }</th><td class="number">${scoreOf(mark)}${untested}</td><td class="basis">${basisLabel(mark)}</td>${cells}</tr>`;
}
