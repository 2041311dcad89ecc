import { LIMITS, type Size } from "@pelman/core";
import { endsInDigit, isColumnLabels } from "./answer.ts";
import { TRACEBACK } from "./ending.ts";
import type { Queue } from "./queue.ts";
import type { Line } from "./step.ts";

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

interface Numbers {
  readonly index: number;
  readonly prompt: string;
  readonly values: readonly string[];
  /** Commas and a prompt both make it likelier that someone typed this. */
  readonly weight: number;
}

const LONGEST_START = 14;
const LONGEST_ANSWER = LIMITS.seedLength + 100;
const LONGEST_WELCOME = 40;
const THREE =
  /(?<!\d)([+-]?\d{1,9})(?: ?, {0,3}|[ \t]{1,3})([+-]?\d{1,9})(?:(?: ?, {0,3}|[ \t]{1,3})([+-]?\d+)| ?, {0,3}([\w.-]{0,40}\w))$/;
const ONE_OR_TWO =
  /(?:^|[:?>=)\]]|rows?|col(?:umn)?s?|seed) {0,3}([+-]?\d+)(?:(?: ?, ?| )([+-]?\d+))?$/i;
const FILE = /\w\.(?!(?:py[cw]?|exe|cast|log|md|ps1|sh|edu|com|org)$)[a-z]\w{0,6}$/i;
const SYMBOL_FILE = /\.(sym|txt|csv|dat)/i;
const MEANINGS = [/row|height/i, /col|width/i, /seed/i];

/**
 * The start that begins at the next line, if one does. Numbers alone could be anything, so they
 * must lead to a symbol file's name, or else to a board in the manner of the `previous` start.
 */
export function startAt(lines: Queue<Line>, previous?: Start): Start | undefined {
  const first = (lines.peek() as Line).text;
  if (!mayHoldNumbers(first) && !namesFile(first)) return undefined;
  // Nearly every line that gets here is a pick, with a board right below it.
  if (!THREE.test(first.slice(-LONGEST_ANSWER)) && isPlainRow(lines.peek(1)?.text))
    return undefined;
  if (!numbersIn(first, 0) && !namesFile(first)) return undefined;

  const answers: Numbers[] = [];
  let file: number | undefined;
  let reachedBoard = false;
  for (let index = 0; index < LONGEST_START && !reachedBoard; index++) {
    const text = lines.peek(index)?.text;
    if (text === undefined) break;
    const numbers = numbersIn(text, index);
    const enough = answers.flatMap(({ values }) => values).length >= 3;
    // Picks with no board between them, as refused ones have.
    if (numbers?.values.length === 2 && answers[0]?.values.length === 2) return undefined;
    if (numbers) answers.push(numbers);
    else if (!namesFile(text)) reachedBoard = TRACEBACK.test(text) || mayBeBoard(text);
    else if (enough && file === 0) return undefined;
    else if (enough) {
      file = index;
      break;
    } else file = index;
  }

  const chosen = choose(answers);
  if (!chosen) return undefined;
  const used = [...chosen.from.map(({ index }) => index), file ?? Infinity];
  // A title may repeat the answers. The start is found again at the line where they were typed.
  if (Math.min(...used) > 0) return undefined;
  const [{ prompt, weight }] = chosen.from as [Numbers];
  const manner = `${weight} ${chosen.from.length} ${prompt}`;
  const usual = previous === undefined || previous.manner === manner;
  // A row with no gaps, such as `x.yx`, can pass for a file's name.
  const plainFile = file !== undefined && SYMBOL_FILE.test(lines.peek(file)?.text.slice(-4) ?? "");
  if (!plainFile && !(usual && (reachedBoard || file !== undefined))) return undefined;

  if (file === undefined && !previous && isExample(lines)) return undefined;

  const [rows, cols, seed] = chosen.values;
  const taken = lines.head(Math.max(...used.filter(Number.isFinite)) + 1);
  const named = file === undefined ? previous?.file : baseName((taken[file] as Line).text);
  return { rows: Number(rows), cols: Number(cols), seed, file: named, manner, lines: taken };
}

/** The last word of a line, without any folders. */
export function baseName(text: string): string {
  return /[^\s:?>/\\"']*$/.exec(text.slice(-200))?.[0] as string;
}

/** A welcome may show a set-up and a board. The real set-up then follows, with its file. */
function isExample(lines: Queue<Line>): boolean {
  const texts = lines.head(LONGEST_WELCOME).map(({ text }) => text);
  const file = texts.findIndex((text) => SYMBOL_FILE.test(text.slice(-4)) || TRACEBACK.test(text));
  return (
    file > 1 &&
    numbersIn(texts[file - 1] as string, 0)?.values.length === 3 &&
    namesFile(texts[file] as string)
  );
}

/** A seed may be a word, after a comma. */
function mayHoldNumbers(text: string): boolean {
  return endsInDigit(text) || (text.includes(",") && /\d ?, *[\w.-]+$/.test(text.slice(-50)));
}

function isPlainRow(text = ""): boolean {
  return /^\S \S/.test(text) && !endsInDigit(text);
}

function namesFile(text: string): boolean {
  return text.includes(".") && FILE.test(text.slice(-12));
}

function mayBeBoard(text: string): boolean {
  const start = text.slice(0, 80);
  return !/\p{L}{2}|^([=*~#_-])\1{7}/u.test(start.replace(/^row\b/i, ""));
}

function numbersIn(text: string, index: number): Numbers | undefined {
  if (!mayHoldNumbers(text)) return undefined;
  const tail = text.slice(-LONGEST_ANSWER);
  const match = THREE.exec(tail) ?? ONE_OR_TWO.exec(tail);
  if (!match || isColumnLabels(tail) || /debug|\d:\d\d$/i.test(tail)) return undefined;
  const values = match.slice(1).filter((value) => value !== undefined);
  const prompt = values.length === 3 ? tail.slice(0, match.index).trim() : tail.replace(/\d/g, "");
  const weight = (match[0].includes(",") ? 2 : 0) + (/[:?>]$/.test(prompt) ? 1 : 0);
  return { index, prompt, values, weight };
}

/** Rows, columns and seed, from one answer or from several. */
function choose(
  answers: readonly Numbers[],
): { from: readonly Numbers[]; values: readonly string[] } | undefined {
  const whole = answers.filter(({ values }) => values.length === 3);
  const best = whole.sort((a, b) => a.weight - b.weight).at(-1);
  if (best) return { from: [best], values: best.values };

  const named = MEANINGS.map((word) => answers.find(({ prompt }) => word.test(prompt)));
  const byName = new Set(named).size === 3 && named.every((one) => one?.values.length === 1);
  const from = byName ? (named as Numbers[]) : answers;
  const values = from.flatMap((answer) => answer.values);
  if (values.length < 3) return undefined;
  return { from, values: values.length === 3 ? values : values.slice(0, 2) };
}
