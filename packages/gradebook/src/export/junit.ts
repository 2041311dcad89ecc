import type { Mark } from "../mark/mark.ts";
import type { RuleMark } from "../mark/rule-mark.ts";
import { describeRuleFindings, findingsUnder } from "./findings.ts";
import {
  commentOf,
  evidenceOf,
  flagsOf,
  notesOf,
  provisoOf,
  remarkOn,
  rulingsOf,
  scoreLabel,
} from "./labels.ts";
import { type Markup, markup } from "./markup.ts";

/** One rule for one student. It passed unless it has one of the three. */
interface TestCase {
  readonly name: string;
  readonly failure?: Markup;
  readonly error?: Markup;
  readonly skipped?: Markup;
}

/** JUnit XML: a suite for each student, and in it a case for each rule that counts. */
export function formatJUnit(marks: readonly Mark[]): string {
  const suites = marks.map((mark) => ({ mark, cases: casesOf(mark) }));
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pelman" ${totalsOf(suites.flatMap(({ cases }) => cases))}>
${suites.map(({ mark, cases }) => suiteOf(mark, cases))}</testsuites>
`.source;
}

function suiteOf(mark: Mark, cases: readonly TestCase[]): Markup {
  const caseOf = ({ name, failure, error, skipped }: TestCase): Markup =>
    markup`    <testcase name="${name}" classname="${mark.id}" time="0">${failure ?? error ?? skipped}</testcase>\n`;
  const said = [rulingsOf(mark), commentOf(mark) ?? []].flat();
  const account = [provisoOf(mark) ?? [], evidenceOf(mark), said, notesOf(mark)].flat();
  const standing = [scoreLabel(mark), ...flagsOf(mark)].join(", ");
  return markup`  <testsuite name="${mark.name}" ${totalsOf(cases)} skipped="${cases.filter(({ skipped }) => skipped).length}">
${cases.map(caseOf)}    <system-out>${standing} ${account.join("\n")}</system-out>
  </testsuite>
`;
}

/** Jenkins allows no count of skipped cases on the root. */
function totalsOf(cases: readonly TestCase[]): Markup {
  const total = (kind: keyof TestCase): number => cases.filter((test) => test[kind]).length;
  return markup`tests="${cases.length}" failures="${total("failure")}" errors="${total("error")}" time="0"`;
}

function casesOf(mark: Mark): TestCase[] {
  if (mark.verdict === "unreadable") {
    const error = markup`<error type="unreadable" message="${mark.reason}">${mark.dialogue}</error>`;
    return [{ name: "readable", error }];
  }
  return mark.ruleMarks.filter(({ counts }) => counts).map((ruleMark) => ruleCase(ruleMark, mark));
}

function ruleCase(ruleMark: RuleMark, mark: Mark): TestCase {
  const { rule, holds, status } = ruleMark;
  const remark = remarkOn(ruleMark, mark);
  switch (status) {
    case "passed":
      return { name: rule };
    case "untested":
      return { name: rule, skipped: markup`<skipped message="${remark}"/>` };
    case "failed": {
      const fault = findingsUnder(mark, rule)[0]?.message ?? holds;
      const message = remark ? `${fault} ${remark}` : fault;
      const failure = markup`<failure type="${rule}" message="${message}">${describeRuleFindings(mark, rule)}</failure>`;
      return { name: rule, failure };
    }
  }
}
