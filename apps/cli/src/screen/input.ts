/** Something that the user did. `x` and `y` count cells of the window from 0. */
export type Input =
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "click" | "hover"; readonly x: number; readonly y: number }
  | { readonly kind: "wheel"; readonly rows: number; readonly cols: number };

const ESC = "\x1b";

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  " ": "space",
  "\x03": "ctrl-c",
  "\x04": "ctrl-d",
  "\x0c": "ctrl-l",
  "\x1a": "ctrl-z",
  [ESC]: "escape",
};

/** By the end of the sequence, in both of the forms that terminals send. */
const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  M: "enter",
  P: "f1",
  "1~": "home",
  "4~": "end",
  "5~": "page-up",
  "6~": "page-down",
  "7~": "home",
  "8~": "end",
  "11~": "f1",
};

/** What may follow an ESC: a whole sequence or a key with Alt; or else the start of a sequence. */
const SEQUENCE = /\[([0-?]*)([@-~])|O([@-~])|[ -~]/y;
const UNFINISHED = /(\[[0-?]*|O)?$/y;

/**
 * Splits what a terminal sent into inputs. `rest` is a sequence that has not all arrived, or a
 * lone ESC, which only a pause can tell from the start of one.
 */
export function parseInput(text: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let at = 0;
  while (at < text.length) {
    const character = text[at] as string;
    if (character === ESC) {
      SEQUENCE.lastIndex = UNFINISHED.lastIndex = at + 1;
      if (UNFINISHED.test(text)) break;
      const match = SEQUENCE.exec(text);
      if (match) {
        const input = readSequence(match[1] ?? "", match[2] ?? match[3] ?? "");
        if (input) inputs.push(input);
        at = SEQUENCE.lastIndex;
        continue;
      }
    }
    inputs.push({ kind: "key", key: CONTROL_KEYS[character] ?? character });
    at++;
  }
  return { inputs, rest: text.slice(at) };
}

function readSequence(parameters: string, final: string): Input | undefined {
  if (parameters.startsWith("<")) return final === "M" ? readMouse(parameters) : undefined;
  const key = SEQUENCE_KEYS[final === "~" ? `${parameters.split(";")[0]}~` : final];
  return key ? { kind: "key", key } : undefined;
}

/** An SGR mouse report: `<button;column;row`. */
function readMouse(parameters: string): Input | undefined {
  const [code = 0, column = 0, row = 0] = parameters.slice(1).split(";").map(Number);
  const [SHIFT, MOTION, WHEEL] = [4, 32, 64];
  const button = code & 3;
  if (code & WHEEL) {
    const step = button % 2 === 0 ? -1 : 1;
    const sideways = button >= 2 || (code & SHIFT) !== 0;
    return { kind: "wheel", rows: sideways ? 0 : step, cols: sideways ? step : 0 };
  }
  const place = { x: column - 1, y: row - 1 };
  if (code & MOTION) return { kind: "hover", ...place };
  return button === 0 ? { kind: "click", ...place } : undefined;
}
