import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { PELMAN, scratch } from "./cli.ts";

interface Options {
  cwd?: string;
  cols?: number;
  rows?: number;
  env?: Record<string, string>;
  /** Arguments for Node itself. */
  node?: string[];
}

/** Runs `pelman` on a real pseudo-terminal, with an emulator to read the screen from. */
export function onTerminal(args: string[], options: Options = {}) {
  const { cwd = scratch(), cols = 80, rows = 24, env, node = [] } = options;
  const { NO_COLOR, FORCE_COLOR, CI, npm_lifecycle_event, ...inherited } = process.env;
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(process.execPath, [...node, PELMAN, ...args], {
    name: "xterm-256color",
    cwd,
    cols,
    rows,
    env: { ...inherited, PELMAN_HOME: cwd, COLORTERM: "truecolor", ...env },
  });
  let written = "";
  let ended = false;
  child.onData((data) => {
    written += data;
    terminal.write(data);
  });
  const exit = new Promise<number>((resolve) =>
    child.onExit(({ exitCode }) => {
      ended = true;
      terminal.write("", () => resolve(exitCode));
    }),
  );
  onTestFinished(() => void (ended || child.kill()));

  const line = (y: number) => terminal.buffer.active.getLine(y);
  const text = () =>
    Array.from({ length: terminal.buffer.active.length }, (_, y) => line(y))
      .map((one) => (one.isWrapped ? "" : "\n") + one.translateToString(true))
      .join("");

  return {
    cwd,
    exit,
    text,
    type: (keys: string) => child.write(keys),
    click: ({ x, y }) => child.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`),
    kill: (signal: string) => child.kill(signal),
    resize(width: number, height: number) {
      terminal.resize(width, height);
      child.resize(width, height);
    },
    shows: (wanted: string | RegExp) =>
      expect
        .poll(() => (terminal.modes.synchronizedOutputMode ? "" : text()), {
          timeout: 30_000,
          interval: 20,
        })
        .toMatch(wanted),
    /** The cells of the screen that hold a character, in reading order. */
    find(character: string) {
      const places = [];
      for (let y = 0; y < terminal.rows; y++) {
        for (let x = 0; x < terminal.cols; x++) {
          const cell = line(y).getCell(x);
          if (cell.getChars() === character) places.push({ x, y, ink: cell.getFgColor() });
        }
      }
      return places;
    },
    /** Whether the screen, the cursor, wrapping and the mouse are all as a shell leaves them. */
    isRestored: () =>
      terminal.buffer.active.type === "normal" &&
      terminal.modes.mouseTrackingMode === "none" &&
      terminal.modes.wraparoundMode &&
      written.lastIndexOf("\x1b[?25h") > written.lastIndexOf("\x1b[?25l"),
  };
}
