import { RULES, type Rule } from "@pelman/verifier";
import { counts, type Mark } from "../mark/mark.ts";
import { GRADED_RULES, type Rubric } from "../mark/rubric.ts";
import { describeFindings } from "./feedback.ts";
import { evidenceOf, scoreLabel } from "./labels.ts";
import { type Markup, markup } from "./markup.ts";

/** One rule for one student. It passed unless it has one of the three. */
interface TestCase {
  readonly name: string;
  readonly failure?: Markup;
  readonly error?: Markup;
  readonly skipped?: Markup;
}

/** JUnit XML: a suite for each student, and in it a case for each rule that counts. */
export function formatJUnit(marks: readonly Mark[], rubric: Rubric): string {
  const suites = marks.map((mark) => ({ mark, cases: casesOf(mark, rubric) }));
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pelman" ${totalsOf(suites.flatMap(({ cases }) => cases))}>
${suites.map(({ mark, cases }) => suiteOf(mark, cases))}</testsuites>
`.source;
}

function suiteOf(mark: Mark, cases: readonly TestCase[]): Markup {
  const caseOf = ({ name, failure, error, skipped }: TestCase): Markup =>
    markup`    <testcase name="${name}" classname="${mark.id}" time="0">${failure ?? error ?? skipped}</testcase>\n`;
  return markup`  <testsuite name="${mark.name}" ${totalsOf(cases)}>
${cases.map(caseOf)}    <system-out>${scoreLabel(mark)} ${[evidenceOf(mark), ...mark.notes].join("\n")}</system-out>
  </testsuite>
`;
}

function totalsOf(cases: readonly TestCase[]): Markup {
  const total = (kind: keyof TestCase): number => cases.filter((test) => test[kind]).length;
  return markup`tests="${cases.length}" failures="${total("failure")}" errors="${total("error")}" skipped="${total("skipped")}" time="0"`;
}

function casesOf(mark: Mark, rubric: Rubric): TestCase[] {
  if (mark.verdict === "unreadable") {
    const error = markup`<error type="unreadable" message="${mark.reason}">${mark.dialogue}</error>`;
    return [{ name: "readable", error }];
  }
  const rules =
    mark.basis === "play"
      ? (Object.keys(RULES) as Rule[]).filter((rule) => mark.rules[rule] !== "untested")
      : GRADED_RULES;
  return rules.filter((rule) => counts(rule, rubric)).map((rule) => ruleCase(mark, rule));
}

function ruleCase(mark: Mark, rule: Rule): TestCase {
  switch (mark.rules[rule]) {
    case "passed":
      return { name: rule };
    case "untested":
      return { name: rule, skipped: markup`<skipped message="No game reached this rule."/>` };
    case "failed": {
      const findings = mark.findings.filter((finding) => finding.rule === rule);
      const message = findings[0]?.message ?? RULES[rule].holds;
      const failure = markup`<failure type="${rule}" message="${message}">${describeFindings(findings)}</failure>`;
      return { name: rule, failure };
    }
  }
}
