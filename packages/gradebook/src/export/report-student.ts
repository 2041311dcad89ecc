import { COVER, count } from "@pelman/core";
import { formatFinding, type Grid } from "@pelman/verifier";
import { counts, type FiledFinding, type Mark } from "../mark/mark.ts";
import type { Rubric } from "../mark/rubric.ts";
import { BASIS_LABELS, flagsOf, hasOwnId } from "./labels.ts";
import { type Content, type Markup, markup } from "./markup.ts";

/** A larger board is cut down to the part around its first difference, as text. */
const MOST_CARDS = 400;

/** Whether there is more to say of a mark than its row in the table does. */
export function hasRemarks({ findings, notes, reason }: Mark): boolean {
  return findings.length > 0 || notes.length > 0 || reason !== undefined;
}

/** A student's part of the report. What costs no points is folded away. */
export function studentSection(mark: Mark, index: number, rubric: Rubric): Markup {
  const weighs = ({ rule, kind }: FiledFinding): boolean =>
    kind === "logic" || (rule !== "transcript" && counts(rule, rubric));
  const evidence = [
    `Marked ${basisOf(mark)}`,
    ...(mark.games > 0 ? [count(mark.games, "game")] : []),
    ...(mark.untestedPoints > 0 ? [`${count(mark.untestedPoints, "point")} untested`] : []),
  ];
  const minor = mark.findings.filter((finding) => !weighs(finding));
  return markup`
  <article class="panel student" id="student-${index}">
    <div class="title">
      <h3><bdi>${mark.name}</bdi> ${hasOwnId(mark) && markup`<span class="id">${mark.id}</span>`} ${flagBadges(mark)}</h3>
      <p class="number">${scoreOf(mark)}</p>
    </div>
    ${mark.score !== null && markup`<p class="muted">${evidence.join(" · ")}</p>`}
    ${[mark.reason ?? [], mark.notes].flat().map((note) => markup`<p class="note">${note}</p>`)}
    ${mark.dialogue && markup`<details><summary>What was typed, and what came</summary><pre>${mark.dialogue.replaceAll("\r\n", "\n")}</pre></details>`}
    ${mark.findings.filter(weighs).map(findingBlock)}
    ${minor.length > 0 && markup`<details><summary>${count(minor.length, "remark")} on style or advice</summary>${minor.map(findingBlock)}</details>`}
  </article>`;
}

/** A score over the most that could be had. */
export function scoreOf({ score, maxScore }: Mark): Markup {
  if (score === null) return markup`<span class="badge warn">no mark</span>`;
  return markup`<b>${score}</b><span class="muted">/${maxScore}</span>`;
}

/** What a mark rests on, if there is one. */
export function basisOf({ basis, score }: Mark): Content {
  return basis && score !== null && BASIS_LABELS[basis];
}

/** A badge for each flag. */
export function flagBadges(mark: Mark): Content {
  return flagsOf(mark).map((flag) => markup`<span class="badge warn">${flag}</span> `);
}

/** `run.txt:31`. A program's finding has no place but the example saved for it. */
function placeOf({ file, line, inputs }: FiledFinding): string {
  if (file === undefined || inputs) return "";
  return `${file.split(/[\\/]/).at(-1)}${line === undefined ? "" : `:${line}`}`;
}

function findingBlock(finding: FiledFinding): Markup {
  const { rule, kind, message, cause, inputs, symbols, boards } = finding;
  const typed = inputs?.map((line) => line || "(Enter)").join("\n");
  return markup`
    <div class="finding">
      <div class="account">
        <p><span class="badge ${kind === "logic" && "bad"}">${rule}</span> <code class="muted" title="${finding.file}">${placeOf(finding)}</code></p>
        <p class="message">${message}</p>
        ${cause && markup`<p><b>Likely cause:</b> ${cause}</p>`}
        ${typed && symbols && markup`<p class="muted">The symbol file holds <code>${symbols.join(" ")}</code></p>`}
      </div>
      <div class="evidence">
        ${typed && markup`<figure><figcaption>Lines to type</figcaption><pre>${typed}</pre></figure>`}
        ${boards && boardsOf(finding, boards)}
      </div>
    </div>`;
}

function boardsOf(finding: FiledFinding, boards: NonNullable<FiledFinding["boards"]>): Content {
  const { expected, shown } = boards;
  if ([expected, shown].every((grid) => grid.flat().length <= MOST_CARDS)) {
    return [board("Expected", expected, shown), board("Shown", shown, expected)];
  }
  const { rule, kind } = finding;
  const [, ...window] = formatFinding({ rule, kind, message: "", boards }).split("\n");
  return markup`<pre>${window.join("\n")}</pre>`;
}

function board(caption: string, grid: Grid, other: Grid): Markup {
  const card = (symbol: string, differs: boolean): Markup =>
    markup`<td class="card${symbol === COVER && " covered"}${differs && " differs"}">${symbol}</td>`;
  const rows = grid.map(
    (cards, row) =>
      markup`<tr>${cards.map((symbol, col) => card(symbol, symbol !== other[row]?.[col]))}</tr>`,
  );
  return markup`<figure><figcaption>${caption}</figcaption><div class="felt"><table class="board">${rows}</table></div></figure>`;
}
