/**
 * Where a line is after its file has been edited, counted from 1. Absent if the line itself was
 * changed, or cannot be told from another like it.
 */
export function followLine(before: string, after: string, line: number): number | undefined {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const { head, tail } = commonEnds(old, now);
  if (line < 1 || line > old.length) return undefined;
  if (line <= head) return line;
  if (line > old.length - tail) return line + now.length - old.length;

  // Between two edits, the lines with its text are taken to have kept their order.
  const twinsIn = (lines: readonly string[]): number[] =>
    lines.flatMap((text, index) => (text === old[line - 1] ? index + 1 : []));
  const [were, are] = [twinsIn(old), twinsIn(now)];
  return were.length === are.length ? are[were.indexOf(line)] : undefined;
}

/** How many lines or characters two texts share at their start, and then at their end. */
export function commonEnds(
  old: string | readonly string[],
  now: string | readonly string[],
): { head: number; tail: number } {
  const shared = Math.min(old.length, now.length);
  let head = 0;
  while (head < shared && old[head] === now[head]) head++;
  let tail = 0;
  while (head + tail < shared && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { head, tail };
}
