import { count, printable } from "@pelman/core";
import { doubtsAmong, groupFindings, uncheckedIn, uncheckedLabel } from "@pelman/gradebook";
import { formatFinding, type Verification } from "@pelman/verifier";

/** What `verify` prints of one file. The verdict is the last line, for a script to take. */
export function verdictText(file: string, verification: Verification): string {
  const { verdict, findings, notes } = verification;
  const unchecked = uncheckedIn(verification);
  const ordered = groupFindings(findings).flatMap((group) => [group.finding, ...group.followers]);
  const closing = [summary(verification), uncheckedLabel(unchecked)].filter(Boolean).join(" ");
  return [
    ...ordered.map((finding) => formatFinding(finding, file)),
    ...[...notes, ...doubtsAmong(unchecked)].map((note) => printable(`${file}: note: ${note}`)),
    printable(`${file}: ${verdict}: ${closing}`),
  ].join("\n");
}

function summary({ verdict, reason, findings, games, won, picks }: Verification): string {
  if (reason) return reason;
  if (verdict === "invalid") {
    const logic = findings.filter(({ kind }) => kind === "logic");
    const broken = logic.length > 0 ? logic : findings.filter(({ kind }) => kind === "style");
    const own = new Set(broken.filter(({ follows }) => !follows).map(({ rule }) => rule));
    const following = new Set(broken.map(({ rule }) => rule).filter((rule) => !own.has(rule)));
    const lists = [own, following].map((rules) => [...rules].join(", ")).filter(Boolean);
    return `breaks ${lists.join(", and so ")}.`;
  }
  const played = count(picks, "pick");
  if (games === 1) return `${won ? "a won" : "an unfinished"} game of ${played}.`;
  return `${count(games, "game")}, ${won ? "all" : "not all"} won, with ${played} in all.`;
}
