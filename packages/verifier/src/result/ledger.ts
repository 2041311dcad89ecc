import { count } from "@pelman/core";
import { type Finding, RULES, type Rule } from "./finding.ts";
import { standingOf } from "./standing.ts";
import type { Verification } from "./verification.ts";

/** A finding whose kind is its rule's, unless it says otherwise. */
export type Charge = Omit<Finding, "kind"> & Partial<Pick<Finding, "kind">>;

const MOST_FINDINGS = 100;
const MOST_NOTES = 20;

/** What the judging of one file has come to so far. */
export class Ledger {
  games = 0;
  gamesWon = 0;
  picks = 0;
  sample = false;
  readonly #findings: Finding[] = [];
  readonly #notes = new Set<string>();
  readonly #passed = new Set<Rule>();
  readonly #failed = new Set<Rule>();
  readonly #kinds = new Set<Finding["kind"]>();
  #omitted = 0;
  #reason: string | undefined;

  /** Records that a game reached a rule and kept it. A finding under the rule still fails it. */
  pass(rule: Rule): void {
    this.#passed.add(rule);
  }

  hasFailed(rule: Rule): boolean {
    return this.#failed.has(rule);
  }

  charge({ rule, kind = RULES[rule].kind, ...details }: Charge): void {
    if (kind === RULES[rule].kind) this.#failed.add(rule);
    this.#kinds.add(kind);
    if (this.#findings.length < MOST_FINDINGS) this.#findings.push({ rule, kind, ...details });
    else this.#omitted++;
  }

  /** A program repeats its fault at every turn, so only the first sign of it is kept. */
  chargeOnce(charge: Charge): void {
    if (!this.hasFailed(charge.rule)) this.charge(charge);
  }

  note(text: string): void {
    if (this.#notes.size < MOST_NOTES) this.#notes.add(text);
  }

  /** Makes the verdict `unreadable`. The first reason stands. */
  giveUp(reason: string, line?: number): void {
    this.#reason ??= line === undefined ? reason : `Line ${line}: ${reason}`;
  }

  close(format?: Verification["format"], strict?: boolean): Verification {
    const broken = this.#kinds.has("logic") || (strict && this.#kinds.has("style"));
    const standing = standingOf((rule) => {
      if (this.#failed.has(rule)) return { kind: "failed" };
      return this.#passed.has(rule) ? { kind: "passed" } : undefined;
    });
    const notes = [...this.#notes];
    if (this.#omitted > 0) notes.push(`${count(this.#omitted, "more finding")} went unlisted.`);
    const judged = broken ? "invalid" : "valid";
    return {
      verdict: this.#reason ? "unreadable" : judged,
      ...(this.#reason && { reason: this.#reason }),
      ...(format && { format }),
      won: !this.#reason && this.games > 0 && this.gamesWon === this.games,
      picks: this.picks,
      games: this.games,
      findings: this.#findings,
      ...standing,
      notes,
      ...(this.sample && { sample: true }),
    };
  }
}
