import { count } from "@pelman/core";
import { blame } from "../judge/blame.ts";
import { type Fault, natureOf } from "../judge/fault.ts";
import { type Showing, standingOf, weightier } from "../judge/standing.ts";
import type { Evidence } from "../judge/tally.ts";
import { type GameName, RULES, type Rule } from "../rule.ts";
import { type Finding, findingOf } from "./finding.ts";
import { blocked, rivalled, suspected, unclear } from "./untested.ts";
import type { Verification } from "./verification.ts";

const MOST_FINDINGS = 100;
const MOST_NOTES = 20;

/** What the judging of one file has come to so far. */
export class Ledger {
  games = 0;
  sample = false;
  readonly #game: GameName;
  /** A program repeats its fault at every turn, so only the first of each sort is kept. */
  readonly #faults = new Map<string, Fault & { readonly game: number }>();
  readonly #findings: Finding[] = [];
  readonly #showings = new Map<Rule, Showing>();
  readonly #held = new Set<Rule>();
  readonly #notes = new Set<string>();
  #gamesWon = 0;
  #picks = 0;
  #omitted = 0;
  #reason: string | undefined;

  /** The result has the rules of this game, and no others. */
  constructor(game: GameName = "pymatch") {
    this.#game = game;
  }

  /** Enters a game, once all of it is judged. */
  add(game: Pick<Evidence, "held"> & Partial<Evidence> & { picks: number; won: boolean }): void {
    for (const fault of game.faults ?? []) {
      const key = `${fault.code} ${fault.kind} ${fault.sure} ${fault.after} ${fault.rivals}`;
      if (!this.#faults.has(key)) this.#faults.set(key, { ...fault, game: this.games });
    }
    for (const rule of game.held) this.#held.add(rule);
    for (const [rule, why] of game.unclear ?? []) this.#show(rule, unclear(why));
    this.#picks += game.picks;
    this.#gamesWon += Number(game.won);
    this.games++;
  }

  /** Enters a fault of a transcript, which gets a finding for each wrong line. */
  charge(fault: Fault, inGame: boolean): void {
    this.#report(findingOf({ fault }, inGame ? this.games : undefined));
  }

  note(text: string): void {
    if (this.#notes.size < MOST_NOTES) this.#notes.add(text);
  }

  /** Makes the verdict `unreadable`. The first reason stands. */
  giveUp(reason: string, line?: number): void {
    this.#reason ??= line === undefined ? reason : `Line ${line}: ${reason}`;
  }

  close(format?: Verification["format"], strict?: boolean): Verification {
    const reason = this.#reason;
    // What was not understood is not judged.
    if (!reason) this.#settle();
    const findings = this.#findings;
    const broken = findings.some(({ kind }) => kind === "logic" || (strict && kind === "style"));
    const notes = [...this.#notes];
    if (this.#omitted > 0) notes.push(`${count(this.#omitted, "more finding")} went unlisted.`);
    const judged = broken || this.#omitted > 0 ? "invalid" : "valid";
    return {
      verdict: reason ? "unreadable" : judged,
      ...(reason && { reason }),
      ...(this.games > 0 && format && { format }),
      won: !reason && this.games > 0 && this.#gamesWon === this.games,
      picks: this.#picks,
      games: this.games,
      findings,
      ...standingOf((rule) => this.#showings.get(rule), this.#game),
      notes,
      ...(this.sample && { sample: true }),
    };
  }

  /** Decides which faults stand, and what they leave in doubt. */
  #settle(): void {
    const faults = [...this.#faults.values()];
    const seen = faults.filter(({ sure }) => sure === "seen");
    const isOwn = ({ rule, kind }: Fault): boolean => kind === RULES[rule].kind;
    const charges = [...blame(seen.filter(isOwn)), ...blame(seen.filter((one) => !isOwn(one)))];
    const unheld = new Set<Rule>();
    charges.sort(({ fault: a }, { fault: b }) => a.game - b.game || a.frame - b.frame);
    for (const charge of charges) {
      const { fault, follows } = charge;
      // Only a rule that the program is seen to know can be let off.
      if (follows && !fault.entailed && !this.#held.has(fault.rule)) {
        this.#show(fault.rule, blocked(follows));
        unheld.add(fault.rule);
      } else this.#report(findingOf(charge, fault.game));
      for (const rival of fault.after ? [] : fault.rivals) this.#show(rival, rivalled(fault));
    }
    // A rule's other faults may be another bug's, unless the same fault was also seen plainly.
    const own = seen.filter(({ kind, after }) => kind === "logic" && !after);
    for (const fault of own) {
      if (charges.some((charge) => charge.fault.code === fault.code)) continue;
      const alike = own.filter(({ code }) => code === fault.code);
      for (const rival of fault.rivals) {
        if (alike.every(({ rivals }) => rivals.includes(rival))) this.#show(rival, rivalled(fault));
      }
    }
    for (const fault of faults) {
      if (fault.sure === "seen" || fault.kind !== "logic") continue;
      this.#show(fault.rule, fault.after ? blocked(fault.after) : suspected(fault));
      if (fault.after) unheld.add(fault.rule);
      else for (const rival of fault.rivals) this.#show(rival, rivalled(fault));
    }
    for (const rule of this.#held) if (!unheld.has(rule)) this.#show(rule, { kind: "passed" });
    const stopper = charges.find(
      ({ fault }) => fault.rule === "runs" || natureOf(fault.code).upsets,
    );
    if (stopper?.fault.code === "wrong-size") this.#show("deal", blocked("shape"));
  }

  #report(finding: Finding): void {
    if (finding.kind === RULES[finding.rule].kind) this.#show(finding.rule, { kind: "failed" });
    if (this.#findings.length < MOST_FINDINGS) this.#findings.push(finding);
    else this.#omitted++;
  }

  #show(rule: Rule, showing: Showing): void {
    this.#showings.set(rule, weightier(this.#showings.get(rule), showing));
  }
}
