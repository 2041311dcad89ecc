import { count } from "@pelman/core";
import { type Concern, groupByReason } from "../../class/queue.ts";
import type { Mark } from "../../mark/mark.ts";
import type { Roster } from "../../roster/roster.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { hasRemarks } from "./student.ts";

/** What is for the teacher alone to look at, beside the marks. */
export interface Review extends Pick<Roster, "passedOver"> {
  readonly queue: readonly Concern[];
}

/** A longer list starts folded, so that the marks stay in sight. */
const MOST_UNFOLDED = 5;

/** What needs the teacher, by reason. */
export function queueSection({ queue }: Review, marks: readonly Mark[]): Content {
  const places = new Map(marks.map((mark, index) => [mark.id, index]));
  const item = ({ row, kind, text }: Concern): Markup => {
    if (kind === "grouping") return markup`<li>${text}</li>`;
    const link = markup`<a href="#student-${places.get(row.id)}">${row.name}</a>`;
    return markup`<li><b><bdi>${hasRemarks(row) ? link : row.name}</bdi></b>: ${text}</li>`;
  };
  const groups = groupByReason(queue).map(
    ({ reason, title, concerns }) => markup`
    <details${concerns.length <= MOST_UNFOLDED && " open"}><summary>${title} (${concerns.length}) <code class="muted">${reason}</code></summary><ul>${concerns.map(item)}</ul></details>`,
  );
  return (
    queue.length > 0 &&
    markup`<section class="panel queue"><h2>What needs you</h2>${groups}</section>`
  );
}

/** The files that are nobody's, each with the reason. What tools leave behind is folded away. */
export function passedOverSection({ passedOver }: Review): Content {
  const list = (files: Review["passedOver"]): Content =>
    files.length > 0 &&
    markup`<ul>${files.map(({ path, reason }) => markup`<li><code>${path}</code>: ${reason}</li>`)}</ul>`;
  const clutter = passedOver.filter((one) => one.clutter);
  return (
    passedOver.length > 0 &&
    markup`<section class="panel queue"><h2>Passed over</h2>${list(passedOver.filter((one) => !one.clutter))}${
      clutter.length > 0 &&
      markup`<details><summary>${count(clutter.length, "file")} of the kind that tools leave behind</summary>${list(clutter)}</details>`
    }</section>`
  );
}
