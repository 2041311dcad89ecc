import { ASSIGNMENTS, type Assignment, type Pairs } from "@pelman/verifier";

/** A key of an assignment's file. */
export type Key = keyof Pairs;

/** Every key, in the order that a file has them. */
export const KEYS: readonly Key[] = [
  "game",
  "setup",
  "args",
  "sizes",
  "pick",
  "turn",
  "base",
  "build",
  "run",
  "suspects",
  "points",
];

/** An assignment as its file has it. As JSON, it is such a file. */
export function entriesOf(assignment: Assignment): Partial<Record<Key, unknown>> {
  const { game, setup, args, sizes, pick, turn, base, build, run, suspects, points } = {
    ...ASSIGNMENTS.pairs,
    ...assignment,
  };
  const boards = sizes?.map(({ rows, cols }) => `${rows}x${cols}`);
  return {
    game,
    setup,
    args,
    sizes: boards,
    pick: joined(pick),
    turn: joined(turn),
    base,
    build,
    run,
    suspects,
    points,
  };
}

/** A last line that is empty would be lost in one string, whose own end it would seem. */
function joined(lines: readonly string[] | undefined): unknown {
  return lines?.at(-1) === "" ? lines : lines?.join("\n");
}
