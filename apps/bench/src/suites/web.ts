import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { median, ROOT, run } from "../measure.ts";

/** What apps/web/browser/measure.mjs saw. */
interface Measurements {
  readonly scripts: readonly number[];
  readonly picks: readonly { stray: number; touched: number; ms: number }[];
}

/** What apps/web/browser/measure-check.mjs saw, in milliseconds. */
interface CheckTimes {
  readonly first: number;
  readonly checks: readonly number[];
  readonly commands: readonly number[];
}

const FRAME_MS = 1000 / 60;

/** The built web app, in Chromium. */
export function* suite(): Generator<Figure> {
  const script = join(ROOT, "apps/web/browser/measure.mjs");
  const { scripts, picks }: Measurements = JSON.parse(run(process.execPath, [script]));
  const times = picks.map(({ ms }) => ms);
  yield {
    name: "Gzipped JavaScript that the page loads before the first pick",
    value: scripts.reduce((sum, bytes) => sum + bytes, 0) / 1000,
    unit: " kB",
    target: { atMost: 40 },
    detail: `files of ${scripts.join(", ")} bytes`,
  };
  yield {
    name: "Unchanged cards touched by picks on 50×50",
    value: picks.reduce((sum, { stray }) => sum + stray, 0),
    unit: "",
    target: { atMost: 0 },
    detail: `${picks.length} picks, of which none touched over ${Math.max(...picks.map(({ touched }) => touched))} cards`,
  };
  yield {
    name: "A pick on 50×50, from click to paint, against a frame at 60 Hz",
    value: median(times) / FRAME_MS,
    unit: "×",
    target: { atMost: 1 },
    detail: `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`,
  };
  yield checkFigure();
}

function checkFigure(): Figure {
  const script = join(ROOT, "apps/web/browser/measure-check.mjs");
  const { first, checks, commands }: CheckTimes = JSON.parse(run(process.execPath, [script]));
  const figure = ratio(
    "A repeat check of a correct program in Chromium, against `pelman grade` on the same games",
    [median(checks), median(commands)],
    { atMost: 3 },
  );
  const start = `the first check, with Python's start, took ${(first / 1000).toFixed(1)} s`;
  return { ...figure, detail: `${figure.detail}; ${start}` };
}
