import { count, formatMiB } from "@pelman/core";
import { type Crash, PROGRAM_LIMITS, type Reply } from "./session.ts";

/** Whether a run ended in a way that takes long to bring about. */
export function isStall(end: Reply["state"]): boolean {
  return (
    end.kind === "hung" ||
    end.kind === "flooded" ||
    (end.kind === "crashed" && end.crash.error === "MemoryError")
  );
}

/** What went wrong, if anything did, to follow "the program". `timeout` is in seconds. */
export function failureOf(end: Reply["state"], timeout: number): string | undefined {
  switch (end.kind) {
    case "waiting":
      return undefined;
    case "exited":
      return end.status === 0 ? undefined : `stops with status ${end.status}`;
    case "hung":
      return `hangs: it neither asks for input nor ends within ${count(timeout, "second")}`;
    case "flooded":
      return `floods its output: it prints more than ${formatMiB(PROGRAM_LIMITS.outputBytes)} in one game`;
    case "crashed":
      return crashOf(end.crash);
  }
}

function crashOf({ error, message, place }: Crash): string {
  const where = place ? ` at ${place.file}:${place.line}, \`${place.source}\`` : "";
  if (error === "MemoryError")
    return `uses more than ${formatMiB(PROGRAM_LIMITS.memoryBytes)} of memory${where}`;
  const verb = /^(Syntax|Indentation|Tab)Error$/.test(error) ? "does not parse" : "crashes";
  return `${verb}${where}, with ${error}${message && `: ${message}`}`;
}

/** A crash as Python would have printed it, for a log. */
export function formatTraceback({ error, message, place }: Crash): string {
  const where = place ? `  File "${place.file}", line ${place.line}\n    ${place.source}\n` : "";
  return `Traceback (most recent call last):\n${where}${error}${message && `: ${message}`}\n`;
}
