import { count, printable } from "@pelman/core";
import {
  averageLabel,
  BASIS_LABELS,
  basisLabel,
  commentOf,
  faultsLabel,
  flagsOf,
  hasOwnId,
  type KeptStudent,
  type Mark,
  type Paint,
  scoreLabel,
  similarLabel,
  summarise,
  untestedLabel,
  untestedOf,
} from "@pelman/gradebook";
import stringWidth from "string-width";
import { padded } from "../../io/text.ts";

/** A longer name pushes its own row along, and leaves the others as they are. */
const WIDEST_NAME = 36;

/** The marks of a class as a table. Its widths come from the roster, so rows can go out one by one. */
export class ClassTable {
  readonly #paint: Paint;
  /** 0 where no course site gave IDs. */
  readonly #idWidth: number;
  readonly #nameWidth: number;

  constructor(roster: readonly Pick<KeptStudent, "id" | "name">[], paint: Paint) {
    const widest = (heading: string, rows: typeof roster, key: "id" | "name"): number =>
      rows.reduce(
        (most, row) => Math.max(most, Math.min(WIDEST_NAME, stringWidth(printable(row[key])))),
        heading.length,
      );
    const keyed = roster.filter(hasOwnId);
    this.#paint = paint;
    this.#idWidth = keyed.length > 0 ? widest("ID", keyed, "id") : 0;
    this.#nameWidth = widest("Name", roster, "name");
  }

  heading(): string {
    const cells = this.#cells("ID", "Name", "Score", "Untested", "Marked");
    return `${this.#paint("strong", `${cells}  Result`)}\n`;
  }

  row(mark: Mark): string {
    const { id, name, score, untestedPoints } = mark;
    const untested = score === null || untestedPoints === 0 ? "" : String(untestedPoints);
    const cells = this.#cells(
      hasOwnId(mark) ? id : "",
      name,
      scoreLabel(mark),
      untested,
      basisLabel(mark),
    );
    const alike = printable(similarLabel(mark) ?? "") || [];
    const flags = [flagsOf(mark), alike].flat().map((flag) => this.#paint("untested", flag));
    const unreached = untestedLabel(mark) ? this.#paint("quiet", untestedLabel(mark)) : [];
    const comment = commentOf(mark)?.replace(/\s*\n\s*/g, " ") ?? [];
    const remarks = [mark.reason ?? [], untestedOf(mark, ["doubted"]), mark.notes, comment].flat();
    return [
      `${cells}  ${[this.#result(mark), flags, unreached].flat().join("; ")}`,
      ...remarks.map((remark) => this.#paint("quiet", `  └ ${printable(remark)}`)),
      "",
    ].join("\n");
  }

  /** How the class did, in three lines at most. */
  summary(marks: readonly Mark[]): string {
    const summary = summarise(marks);
    const { submissions, provisional, blank, late, average, mostFailed } = summary;
    const figures = [
      count(submissions, "submission"),
      average
        ? `mean ${averageLabel(summary, "mean")}, median ${averageLabel(summary, "median")}`
        : [],
      late > 0 ? `${late} late` : [],
      provisional > 0 ? `${provisional} provisional, for you to settle` : [],
      blank > 0 ? `${blank} with no mark, for you to look at` : [],
    ];
    const tally = (heading: string, key: "charged" | "costless"): string => {
      const rules = mostFailed
        .filter((one) => one.counts && one[key] > 0)
        .sort((a, b) => b[key] - a[key])
        .map((one) => `${one.rule} (${one[key]})`);
      return rules.length > 0 ? `${heading}: ${rules.join(", ")}.\n` : "";
    };
    const common = tally("Most failed", "charged") + tally("Failed at no cost", "costless");
    return `\n${figures.flat().join("; ")}.\n${common}`;
  }

  #result(mark: Mark): string {
    if (mark.verdict === "unreadable") return this.#paint("untested", "unreadable");
    const faults = faultsLabel(mark);
    return faults ? this.#paint("failed", faults) : this.#paint("passed", "valid");
  }

  #cells(id: string, name: string, score: string, untested: string, basis: string): string {
    return [
      ...(this.#idWidth > 0 ? [padded(printable(id), this.#idWidth)] : []),
      padded(printable(name), this.#nameWidth),
      score.padStart("99.99/100".length),
      untested.padStart("Untested".length),
      basis.padEnd(BASIS_LABELS.program.length),
    ].join("  ");
  }
}
