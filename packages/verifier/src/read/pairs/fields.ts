/** A stretch of a line that may be a card, a label or a piece of a frame. */
export interface Field {
  /** Empty for a frame with nothing in it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** One way of cutting lines into fields. */
export type Cutter = (line: string) => Field[];

const BARS = "|│║┃¦";
const FRAMES = `${BARS}[](){}<>'":,`;
const EMPTY_FRAME = String.raw`\[ *\]|\( *\)|\{ *\}|< *>|(?<=[\[, ])' '`;
const ENCLOSURES = ["[]", "()", "{}", "<>", ...Array.from(BARS, (bar) => bar + bar)];
/** A letter with its accents, or an emoji with all that is joined to it. */
const GLYPH = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;

const WORDS = new Map<string, RegExp>();

/** Cuts at spaces, and at the frames that `model` has. With no model, at any frame. */
export function byWords(model: string = FRAMES): Cutter {
  const frames = framesIn(model, FRAMES);
  let word = WORDS.get(frames);
  if (!word) {
    // A comma between two digits is part of a position.
    word = new RegExp(String.raw`(${EMPTY_FRAME})|(?:[^\s${frames}]|(?<=\d),(?=\d))+`, "gu");
    WORDS.set(frames, word);
  }
  return (line) =>
    Array.from(line.matchAll(word), ({ 0: text, 1: empty, index }) => ({
      text: empty ? "" : text,
      start: index,
      end: index + text.length,
    }));
}

/** Cuts only at the bars and brackets that `model` has, so that a card may be blank or two words. */
export function byFrames(model: string): Cutter {
  const frames = framesIn(model, `${BARS}[]()`);
  const piece = new RegExp(`(?<=^|[${frames}])[^${frames}]*`, "gu");
  return (line) =>
    Array.from(line.matchAll(piece), ({ 0: text, index }) => ({
      text: text.trim(),
      start: index,
      end: index + text.length,
    }));
}

/** Cuts at tabs and wide gaps, so that a card may be two words. */
export const byGaps: Cutter = (line) =>
  Array.from(line.matchAll(/\S+(?: \S+)*/g), ({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));

/** Cuts between all characters, for a board with no gaps. */
export const byGlyphs: Cutter = (line) =>
  Array.from(line.matchAll(GLYPH), ({ 0: text, index }) => ({
    text: text.trim(),
    start: index,
    end: index + text.length,
  }));

/** Whether a field has a frame of its own on both sides, and is not the gap between two. */
export function isEnclosed(line: string, { start, end }: Field): boolean {
  return end > start && ENCLOSURES.includes(`${line[start - 1]}${line[end]}`);
}

/** A card's text without the brackets or stars that mark it out. */
export function bare(text: string): string {
  return /^(?:\[.+\]|\(.+\)|<.+>|\{.+\}|'.+'|\*[^*]+\*|>.+<)$/.test(text)
    ? text.slice(1, -1).trim()
    : text;
}

function framesIn(model: string, among: string): string {
  const frames = [...among].filter((frame) => model.includes(frame));
  return frames.join("").replace(/[[\]]/g, "\\$&");
}
