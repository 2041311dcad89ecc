import { type Line, screenLines } from "./terminal.ts";

/** Whether a text opens with the header of an asciicast, of version 2 or 3. */
export function isAsciicast(text: string): boolean {
  return /^\s*\{[^\n]*"version"\s*:\s*[23]\b/.test(text.slice(0, 4096));
}

/** What the recorded terminal showed. A line has the number and time of the event that ended it. */
export function* asciicastLines(cast: string): Generator<Line> {
  for (const { text, line, t } of asciicastOutput(cast)) {
    for (const shown of screenLines(text)) yield { ...shown, line, t };
  }
}

/** What was written to the terminal, in whole lines, with the number and time of their last event. */
export function* asciicastOutput(cast: string): Generator<Pick<Line, "text" | "line" | "t">> {
  const relative = /"version"\s*:\s*3/.test(cast.slice(0, 4096));
  let seconds = 0;
  let line = 0;
  let unfinished = "";
  const show = (text: string): Line => ({ text, line, t: Math.round(seconds * 1000) });

  for (const [text] of cast.matchAll(/[^\n]*\n?/g)) {
    if (text !== "") line++;
    const [time, code, data] = parseEvent(text);
    if (typeof time !== "number" || typeof data !== "string") continue;
    seconds = relative ? seconds + time : time;
    if (code !== "o" && code !== "x") continue;
    // An exit status is passed on in the words that an IDE has for it.
    const output = code === "o" ? data : `\nProcess finished with exit code ${data}\n`;
    const end = output.lastIndexOf("\n") + 1;
    if (end > 0) yield show(unfinished + output.slice(0, end));
    unfinished = end > 0 ? output.slice(end) : unfinished + output;
  }
  yield show(`${unfinished}\n`);
}

function parseEvent(text: string): unknown[] {
  try {
    return /^\s*\[.*"\s*\]\s*$/s.test(text) ? JSON.parse(text) : [];
  } catch {
    return [];
  }
}
