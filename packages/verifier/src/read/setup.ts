import { LIMITS, type Size } from "@pelman/core";
import { PYMATCH, type PyMatch } from "../assignment.ts";
import type { Line } from "../input/terminal.ts";
import { memo } from "../memo.ts";
import type { Queue } from "../queue.ts";
import { CRASH } from "./ending.ts";
import { type Filling, fillingOf, tellingLines } from "./template.ts";
import { endsInDigit, isColumnLabels } from "./typed-line.ts";

/** The answers that begin a game in a log. */
export interface Start extends Size {
  /** Absent where it cannot be told from other numbers. */
  readonly seed?: string;
  /** The symbol file's base name. */
  readonly file?: string;
  /** The first question and the form of its answer, by which a later start is known. */
  readonly manner: string;
  /** From the first answer to the last. */
  readonly lines: readonly Line[];
}

/** The numbers that a line ends in, if any. */
interface Numbers {
  readonly prompt: string;
  readonly values: readonly string[];
  /** Commas and a prompt both make it likelier that someone typed this. */
  readonly weight: number;
}

/** Numbers, and how many lines ahead they are. */
interface Answer {
  readonly numbers: Numbers;
  readonly index: number;
}

const LONGEST_START = 14;
const MOST_NUMBERS = 9;
const LONGEST_ANSWER = LIMITS.seedLength + 100;
const LONGEST_WELCOME = 40;
const NONE: Numbers = { prompt: "", values: [], weight: 0 };
const THREE =
  /(?<!\d)([+-]?\d{1,9})(?: ?, {0,3}|[ \t]{1,3})([+-]?\d{1,9})(?:(?: ?, {0,3}|[ \t]{1,3})([+-]?\d+)| ?, {0,3}([\w.-]{0,40}\w))$/;
const ONE_OR_TWO =
  /(?:^|[:?>=)\]]|rows?|col(?:umn)?s?|seed) {0,3}([+-]?\d+)(?:(?: ?, ?| )([+-]?\d+))?$/i;
const FILE = /\w\.(?!(?:py[cw]?|exe|cast|log|md|ps1|sh|edu|com|org)$)[a-z]\w{0,6}$/i;
/** The name of a file that may well hold symbols. */
export const SYMBOL_FILE = /\.(sym|txt|csv|dat)/i;
const MEANINGS = [/row|height/i, /col|width/i, /seed/i];

/** Finds where games begin in a stream of lines. */
export class StartFinder {
  readonly #lines: Queue<Line>;
  readonly #numbersIn = memo(numbersIn);
  /** A reader for each answer of a course that has a set-up of its own. Arguments end a command line. */
  readonly #own: readonly ((text: string) => Filling | undefined)[];

  constructor(lines: Queue<Line>, { setup, args = [] }: PyMatch = PYMATCH) {
    const answers = tellingLines([args.join(" "), ...setup]);
    this.#lines = lines;
    this.#own = answers.join("\n") === PYMATCH.setup.join("\n") ? [] : answers.map(fillingOf);
  }

  /**
   * The start that begins at the next line, if one does. Numbers alone could be anything, so they
   * must lead to a symbol file's name, or else to a board in the manner of the `previous` start.
   */
  next(previous?: Start): Start | undefined {
    const own = this.#ownStart();
    if (own) {
      const isKnown = !previous || own.file !== undefined || previous.manner === own.manner;
      return own.at === 0 && isKnown ? own : undefined;
    }
    const first = this.#textAt(0);
    if (!namesFile(first) && (!mayHoldNumbers(first) || this.#numbersIn(first) === NONE))
      return undefined;
    const { answers, file, board } = this.#scan();
    const chosen = file !== undefined || board ? choose(answers) : undefined;
    if (!chosen) return undefined;

    const used = [...chosen.from.map(({ index }) => index), ...(file === undefined ? [] : [file])];
    // A title may repeat the answers. The start is found again at the line where they were typed.
    if (!used.includes(0)) return undefined;
    const { prompt, weight } = (chosen.from[0] as Answer).numbers;
    const manner = `${weight} ${chosen.from.length} ${prompt}`;
    const named = file === undefined ? undefined : this.#textAt(file);
    // A row with no gaps, such as `x.yx`, can pass for a file's name.
    const usual = previous ? previous.manner === manner : named || !this.#isExample();
    if (!usual && !SYMBOL_FILE.test(named?.slice(-4) ?? "")) return undefined;

    const [rows, cols, seed] = chosen.values;
    const lines = this.#lines.head(Math.max(...used) + 1);
    const name = named ? baseName(named) : previous?.file;
    return { rows: Number(rows), cols: Number(cols), seed, file: name, manner, lines };
  }

  /** The course's own answers, if they come before the next board, and how many lines ahead. */
  #ownStart(): (Start & { readonly at: number }) | undefined {
    if (this.#own.length === 0) return undefined;
    const ahead = this.#lines.head(LONGEST_START + this.#own.length);
    const isAnswer = (text: string): boolean =>
      !isColumnLabels(text) && this.#own.some((read) => read(text));
    const stop = ahead.findIndex(
      ({ text }) => CRASH.test(text) || (mayBeBoard(text) && !isAnswer(text)),
    );
    // From the board back, since a title may end in a number too.
    let at = stop < 0 ? ahead.length : stop;
    let last: number | undefined;
    let manner = "";
    const values: Record<string, string> = {};
    for (const read of this.#own.toReversed()) {
      at = ahead.slice(0, at).findLastIndex(({ text }) => read(text));
      const text = ahead[at]?.text ?? "";
      const filling = read(text);
      if (!filling) return undefined;
      last ??= at;
      manner = text.slice(0, -filling.typed.length);
      Object.assign(values, filling.values);
    }
    const { rows, cols, seed, symbols } = values;
    const lines = ahead.slice(0, (last ?? 0) + 1);
    return {
      rows: Number(rows),
      cols: Number(cols),
      seed,
      file: symbols && baseName(symbols),
      manner,
      lines,
      at,
    };
  }

  /** Reads ahead to the file's name, or to what may be a board or a crash. */
  #scan(): { answers: Answer[]; file?: number; board?: boolean } {
    const answers: Answer[] = [];
    let file: number | undefined;
    let total = 0;
    for (let index = 0; index < LONGEST_START && total <= MOST_NUMBERS; index++) {
      const text = this.#textAt(index);
      const numbers = mayHoldNumbers(text) ? this.#numbersIn(text) : NONE;
      total += numbers.values.length;
      if (numbers !== NONE) answers.push({ numbers, index });
      else if (namesFile(text)) {
        // A name after the numbers outweighs one before them.
        if (total >= 3) return { answers: file === 0 ? [] : answers, file: index };
        file = index;
      } else if (CRASH.test(text) || mayBeBoard(text)) return { answers, file, board: true };
    }
    return { answers, file };
  }

  /** A welcome may show a set-up and a board. The real set-up then follows, with its file. */
  #isExample(): boolean {
    const texts = this.#lines.head(LONGEST_WELCOME).map(({ text }) => text);
    const stop = texts.findIndex((text) => namesFile(text) || CRASH.test(text));
    const real = stop > 1 && namesFile(texts[stop] as string);
    return real && this.#numbersIn(texts[stop - 1] as string).values.length === 3;
  }

  #textAt(index: number): string {
    return this.#lines.peek(index)?.text ?? "";
  }
}

/** The last word of a line, without any folders. */
export function baseName(text: string): string {
  return /[^\s:?>/\\"']*$/.exec(text.slice(-200))?.[0] as string;
}

/** A seed may be a word, after a comma. */
function mayHoldNumbers(text: string): boolean {
  return endsInDigit(text) || (text.includes(",") && /\d ?, *[\w.-]+$/.test(text.slice(-50)));
}

function namesFile(text: string): boolean {
  return FILE.test(text.slice(-12));
}

/** A board has no words but its labels, and is no long rule. */
function mayBeBoard(text: string): boolean {
  return !/\p{L}{2}|^([=*~#_-])\1{7}/u.test(text.slice(0, 80).replace(/^row\b/i, ""));
}

function numbersIn(text: string): Numbers {
  const tail = text.slice(-LONGEST_ANSWER);
  const match = THREE.exec(tail) ?? ONE_OR_TWO.exec(tail);
  if (!match || isColumnLabels(tail) || /debug|\d:\d\d$/i.test(tail)) return NONE;
  const values = match.slice(1).filter((value) => value !== undefined);
  const prompt = values.length === 3 ? tail.slice(0, match.index).trim() : tail.replace(/\d/g, "");
  const weight = (match[0].includes(",") ? 2 : 0) + (/[:?>]$/.test(prompt) ? 1 : 0);
  return { prompt, values, weight };
}

/** Rows, columns and seed, from one answer or from several. */
function choose(
  answers: readonly Answer[],
): { from: readonly Answer[]; values: readonly string[] } | undefined {
  // Every pick of a game comes here, and has too few numbers.
  if (answers.reduce((total, { numbers }) => total + numbers.values.length, 0) < 3)
    return undefined;
  const whole = answers.filter(({ numbers }) => numbers.values.length === 3);
  const best = whole.sort((a, b) => a.numbers.weight - b.numbers.weight).at(-1);
  if (best) return { from: [best], values: best.numbers.values };
  // Two pairs are picks with no board between them, as refused ones have.
  const pairs = answers.filter(({ numbers }) => numbers.values.length === 2);
  if (pairs.length > 1) return undefined;

  const named = MEANINGS.map((word) => answers.find(({ numbers }) => word.test(numbers.prompt)));
  const from = new Set(named).size === 3 && named.every(Boolean) ? (named as Answer[]) : answers;
  const values = from.flatMap(({ numbers }) => numbers.values);
  return { from, values: values.length === 3 ? values : values.slice(0, 2) };
}
