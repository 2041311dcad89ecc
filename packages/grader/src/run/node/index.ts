import { ok, type Result } from "@pelman/core";
import type { Grader, GraderOptions } from "../../contract.ts";
import { createGrader } from "../../grader.ts";
import { openHost } from "./host.ts";

/**
 * Gets ready to grade programs on this machine. It fails if there is no Python, or no sandbox where
 * one is required.
 */
export async function openGrader(options: GraderOptions = {}): Promise<Result<Grader>> {
  const host = await openHost(options);
  return host.ok ? ok(createGrader(host.value, options)) : host;
}
