import { PYMATCH } from "@pelman/verifier";
import { isProgram } from "../mark/judge.ts";
import { keyOf } from "./digest.ts";
import type { KeptClass } from "./kept-class.ts";
import type { KeptResult, Settings } from "./records.ts";
import { termsOf } from "./settings.ts";
import type { Attempt } from "./students.ts";

/** Where the judging of an attempt stands under the class's settings. */
export interface Progress {
  readonly program: boolean;
  readonly terms: string;
  /** The result that sets its mark: the one under these terms, or else the last of the same game. */
  readonly standing?: KeptResult;
  readonly offer?: KeptResult;
  /** The latest result under these terms, offered or not. */
  readonly current?: KeptResult;
}

/** How far an attempt of this student's has been judged. */
export function progressOf(kept: KeptClass, student: string, attempt: Attempt): Progress {
  const { assignment, keys } = judgedBy(kept.settings);
  const program = isProgram(attempt, { assignment, command: kept.settings.run });
  const shared = attempt.shared.map(({ name, sha256 }) => [name, sha256]);
  const own = program ? keys.programs : keys.recordings;
  const terms = shared.length > 0 ? keyOf([own, shared]) : own;

  const results = kept.results.get(student)?.filter((one) => one.attempt === attempt.key) ?? [];
  const firm = results.filter(
    ({ offered, judgement: { basis, game = "pymatch" } }) =>
      !offered && (basis === "play" || game === (assignment ?? PYMATCH).game),
  );
  const exact = firm.find((one) => one.terms === terms);
  const offer = results.find((one) => one.offered && one.terms === terms);
  return { program, terms, standing: exact ?? firm.at(-1), offer, current: offer ?? exact };
}

interface JudgedBy {
  readonly assignment: Settings["assignment"];
  readonly keys: { readonly programs: string; readonly recordings: string };
}

/** Settings never change, and a class of thousands asks this of the same ones for each student. */
const JUDGED_BY = new WeakMap<Settings, JudgedBy>();

function judgedBy(settings: Settings): JudgedBy {
  const known = JUDGED_BY.get(settings);
  if (known) return known;
  const { assignment, build, run } = termsOf(settings);
  const { seed, timeout, symbols, symbolText } = settings;
  const { game, setup, args, sizes, pick, base, points, ...rest } = assignment ?? PYMATCH;
  const turn = "turn" in rest ? rest.turn : undefined;
  const boards = sizes?.map(({ rows, cols }) => [rows, cols]);
  // Points are not among them, but for a deal without any, which is not asked for.
  const played = [game, setup, args, boards, pick, turn, base, points?.deal === 0];
  const keys = {
    programs: keyOf([played, build, run, seed, timeout]),
    recordings: keyOf([played, symbols, symbolText]),
  };
  JUDGED_BY.set(settings, { assignment, keys });
  return { assignment, keys };
}
