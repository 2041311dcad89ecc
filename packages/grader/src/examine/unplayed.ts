import {
  blocked,
  type Finding,
  faultOf,
  findingOf,
  type GameName,
  standingOf,
} from "@pelman/verifier";
import type { ProgramVerification } from "../contract.ts";
import type { Unbuilt } from "../run/build.ts";

const NOTHING = { won: false, picks: 0, games: 0, findings: [], notes: [], examples: [] };

/** The verdict on what cannot be played: no mark, and the dialogue for a teacher to read. */
export function undrivable(game: GameName, reason: string, dialogue?: string): ProgramVerification {
  const why = "The program could not be played.";
  const standing = standingOf(() => ({ kind: "unreached", why }), game);
  return { verdict: "unreadable", reason, dialogue, ...standing, ...NOTHING };
}

/** The verdict on a program that would not start for its author either. */
export function unstarted(game: GameName, finding: Finding): ProgramVerification {
  const standing = standingOf(
    (rule) => (rule === "runs" ? { kind: "failed" } : blocked("runs")),
    game,
  );
  return { verdict: "invalid", ...NOTHING, findings: [finding], ...standing };
}

/** The verdict on a program that was not built. */
export function verdictOnUnbuilt(game: GameName, unbuilt: Unbuilt): ProgramVerification {
  if (unbuilt.kind === "obstacle") return undrivable(game, unbuilt.reason);
  const moment = { frame: 0, typed: "", sure: "seen", rivals: [] } as const;
  const fault = faultOf({ code: "no-build", errors: unbuilt.errors }, moment);
  return unstarted(game, findingOf({ fault }));
}
