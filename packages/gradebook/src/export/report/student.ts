import { COVER, count } from "@pelman/core";
import { formatFinding, type Grid, suspectsHeading } from "@pelman/verifier";
import { type FiledFinding, isPlayed } from "../../mark/judgement.ts";
import { isProvisional, type Mark } from "../../mark/mark.ts";
import { costLabel, type FindingGroup, findingsOf } from "../findings.ts";
import {
  basisLabel,
  commentOf,
  flagsOf,
  hasOwnId,
  notesOf,
  provisoOf,
  rulingsOf,
  untestedOf,
} from "../labels.ts";
import { type Content, type Markup, markup } from "../markup.ts";

/** A larger board is cut down to the part around its first difference, as text. */
const MOST_CARDS = 400;

/** Whether there is more to say of a mark than its row in the table does. */
export function hasRemarks(mark: Mark): boolean {
  return mark.findings.length > 0 || remarksOn(mark).length > 0 || isProvisional(mark);
}

/** The doubts of a provisional mark stand with its proviso, and not among these. */
function remarksOn(mark: Mark): string[] {
  const untested = untestedOf(mark, isProvisional(mark) ? ["untested"] : ["doubted", "untested"]);
  return [
    rulingsOf(mark),
    commentOf(mark) ?? [],
    mark.reason ?? [],
    untested,
    notesOf(mark),
  ].flat();
}

/** A student's part of the report. Style and advice that cost no points are folded away. */
export function studentSection(mark: Mark, index: number): Markup {
  const weighs = ({ finding, costs }: FindingGroup): boolean => costs || finding.kind === "logic";
  const groups = findingsOf(mark);
  const proviso = provisoOf(mark);
  const block = (group: FindingGroup): Markup => findingBlock(group, mark);
  const evidence = [
    `Marked ${basisLabel(mark)}`,
    ...(mark.games > 0 ? [count(mark.games, "game")] : []),
    ...(mark.untestedPoints > 0 ? [`${count(mark.untestedPoints, "point")} untested`] : []),
  ];
  const minor = groups.filter((group) => !weighs(group));
  return markup`
  <article class="panel student" id="student-${index}">
    <div class="title">
      <h3><bdi>${mark.name}</bdi> ${hasOwnId(mark) && markup`<span class="id">${mark.id}</span>`} ${flagBadges(mark)}</h3>
      <p class="number">${scoreOf(mark)}</p>
    </div>
    ${mark.score !== null && markup`<p class="muted">${evidence.join(" · ")}</p>`}
    ${proviso && markup`<div class="note proviso"><p><b>${proviso}</b></p>${untestedOf(mark, ["doubted"]).map((why) => markup`<p>${why}</p>`)}</div>`}
    ${remarksOn(mark).map((note) => markup`<p class="note">${note}</p>`)}
    ${mark.dialogue && markup`<details><summary>What was typed, and what came</summary><pre>${mark.dialogue.replaceAll("\r\n", "\n")}</pre></details>`}
    ${groups.filter(weighs).map(block)}
    ${minor.length > 0 && markup`<details><summary>${count(minor.length, "remark")} on style or advice</summary>${minor.map(block)}</details>`}
  </article>`;
}

/** A score over the most that could be had. */
export function scoreOf({ score, maxScore }: Mark): Markup {
  if (score === null) return markup`<span class="badge warn">no mark</span>`;
  return markup`<b>${score}</b><span class="muted">/${maxScore}</span>`;
}

/** A badge for each flag. */
export function flagBadges(mark: Mark): Content {
  return flagsOf(mark).map((flag) => markup`<span class="badge warn">${flag}</span> `);
}

/** `run.txt:31`. A program's finding has no place but the example saved for it. */
function placeOf(finding: FiledFinding): string {
  const { file, line } = finding;
  if (file === undefined || isPlayed(finding)) return "";
  return `${file.split(/[\\/]/).at(-1)}${line === undefined ? "" : `:${line}`}`;
}

function findingBlock({ finding, costs, followers }: FindingGroup, mark: Mark): Markup {
  const { rule, message, cause, inputs, args, symbols, story, dialogue, boards } = finding;
  const typed = inputs?.map(typedLine).join("\n");
  const cost = costLabel(finding, mark);
  return markup`
    <div class="finding">
      <div class="account">
        <p><span class="badge ${costs && "bad"}">${rule}</span> ${cost && markup`<span class="muted">${cost}</span>`} <code class="muted" title="${finding.file}">${placeOf(finding)}</code></p>
        <p class="message">${message}</p>
        ${cause && markup`<p><b>Likely cause:</b> ${cause}</p>`}
        ${finding.suspects && suspectList(finding.suspects)}
        ${story && markup`<p><b>To see it:</b> ${story}</p>`}
        ${args && markup`<p class="muted">The arguments are <code>${args.join(" ")}</code></p>`}
        ${(typed || story) && symbols && markup`<p class="muted">The symbol file holds <code>${symbols.join(" ")}</code></p>`}
      </div>
      <div class="evidence">
        ${typed && markup`<figure><figcaption>Lines to type</figcaption><pre>${typed}</pre></figure>`}
        ${boards && boardsOf(finding, boards)}
        ${dialogue && markup`<figure class="dialogue"><figcaption>As it went</figcaption><pre tabindex="0">${dialogue.replaceAll("\r\n", "\n")}</pre></figure>`}
      </div>
      ${followers.length > 0 && markup`<ul class="followers">${followers.map(followerItem)}</ul>`}
    </div>`;
}

function suspectList(suspects: NonNullable<FiledFinding["suspects"]>): Markup {
  const items = suspects.map(
    ({ file, line, source }) =>
      markup`<li><code class="muted">${file}:${line}</code> <code>${source}</code></li>`,
  );
  return markup`<p><b>${suspectsHeading(suspects)}</b></p><ul class="suspects">${items}</ul>`;
}

function followerItem(finding: FiledFinding): Markup {
  const { rule, message, inputs = [], symbols, story } = finding;
  const holding = symbols && markup`, with <code>${symbols.join(" ")}</code> in the symbol file`;
  return markup`<li>
    <p><span class="badge">${rule}</span> <span class="muted">${costLabel(finding)}</span> <code class="muted" title="${finding.file}">${placeOf(finding)}</code></p>
    <p class="message">${message}</p>
    ${inputs.length > 0 && markup`<p class="muted">Type <code>${inputs.map(typedLine).join(" ⏎ ")}</code>${holding}</p>`}
    ${story && markup`<p class="muted">${story}</p>`}
  </li>`;
}

function typedLine(line: string): string {
  return line || "(Enter)";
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
