import { blocked, faultOf, findingOf, standingOf } from "@pelman/verifier";
import type { ProgramVerification } from "../contract.ts";
import type { Unbuilt } from "../run/build.ts";
import { undrivable } from "./examination.ts";

/** The verdict on a program that was not built: a fault, if it would not be for its author either. */
export function verdictOnUnbuilt(unbuilt: Unbuilt): ProgramVerification {
  if (unbuilt.kind === "obstacle") return undrivable(unbuilt.reason);
  const fault = faultOf(
    { code: "no-build", errors: unbuilt.errors },
    { frame: 0, typed: "", sure: "seen", rivals: [] },
  );
  return {
    verdict: "invalid",
    won: false,
    picks: 0,
    games: 0,
    findings: [findingOf({ fault })],
    ...standingOf((rule) => (rule === "runs" ? { kind: "failed" } : blocked("runs"))),
    notes: [],
    examples: [],
  };
}
