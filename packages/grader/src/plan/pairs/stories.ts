/** The ways of picking a card that is already up. */
export const REPICKS = ["twice", "pair-again", "found-first", "found-second", "thrice"] as const;

/** The ways of typing what is no card. */
export const NONSENSE = ["letters", "off-board", "negative"] as const;

/** A way of picking a card that is already up. */
export type Repick = (typeof REPICKS)[number];

/** A way of typing what is no card. */
export type Nonsense = (typeof NONSENSE)[number];

/**
 * What to do next, whatever the board. `match` plays well until a pair is found, `go-on` for a few
 * turns and `finish` to the end.
 */
export type Move = "match" | "miss" | "go-on" | "finish" | Repick | Nonsense;

/** A game to play on a board that is not known beforehand. */
export type Story = readonly Move[];

/** A whole game, played as well as it can be. */
export const PLAIN: Story = ["finish"];

/** A few turns of each kind. */
export const BRIEF: Story = ["miss", "match", "miss", "go-on"];

/** A whole game with so many needless misses. It shows how long a game may last. */
export function dawdling(misses: number): Story {
  return [...new Array<Move>(misses).fill("miss"), "match", "miss", "finish"];
}

/** A game with one re-pick. Only a whole game shows a pair that was counted in silence. */
export function repicking(repick: Repick, whole: boolean): Story {
  const lead: Story = repick === "twice" || repick === "thrice" ? [] : ["match"];
  return [...lead, repick, "go-on", ...(whole ? PLAIN : [])];
}

/** The stories to play, those that tell most first. After these, they come round again. */
export const STORIES: readonly Story[] = [
  ...REPICKS.slice(0, -1).map((repick) => repicking(repick, true)),
  dawdling(12),
  PLAIN,
  ...REPICKS.map((repick) => repicking(repick, false)),
  BRIEF,
  BRIEF,
  BRIEF,
];

/** The re-pick or the nonsense that a story has, if it has any. */
export function twistIn(story: Story): Repick | Nonsense | undefined {
  return [...REPICKS, ...NONSENSE].find((twist) => story.includes(twist));
}
