/** The picture puzzle's colours, in the order that its deal depends on. */
export const PUZZLE_COLOURS = {
  red: "#ff0000",
  green: "#00ff00",
  blue: "#0000ff",
  yellow: "#ffff00",
  orange: "#ff8000",
  purple: "#ff00ff",
  cyan: "#00ffff",
} as const;

/** The picture puzzle's shapes, in the order that its deal depends on. */
export const PUZZLE_SHAPES = ["donut", "square", "diamond", "lines", "oval"] as const;

/** The full puzzle uses all 35 pictures twice. */
export const PUZZLE_SIZE = { rows: 7, cols: 10 } as const;

/** One of the puzzle's 35 symbols, taken apart for drawing. */
export interface Picture {
  readonly colour: keyof typeof PUZZLE_COLOURS;
  readonly shape: (typeof PUZZLE_SHAPES)[number];
}

const PICTURES: ReadonlyMap<string, Picture> = new Map(
  (Object.keys(PUZZLE_COLOURS) as Picture["colour"][]).flatMap((colour) =>
    PUZZLE_SHAPES.map((shape) => [`${colour}-${shape}`, { colour, shape }] as const),
  ),
);

/** `red-donut`, `red-square`, and so on to `cyan-oval`. */
export const PUZZLE_SYMBOLS: readonly string[] = [...PICTURES.keys()];

/** The picture that a symbol names, if it is one of the puzzle's. */
export function pictureOf(symbol: string): Picture | undefined {
  return PICTURES.get(symbol);
}
