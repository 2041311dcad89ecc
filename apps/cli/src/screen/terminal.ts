import { constants } from "node:os";
import { print } from "../io/output.ts";
import { type Input, parseInput } from "./input.ts";

/** The window, in character cells. */
export interface Window {
  readonly width: number;
  readonly height: number;
}

/** What a screen may ask of the terminal that it is shown on. */
export interface Stage {
  /** Runs `action` later and then draws again. It gives a function that cancels it. */
  after(ms: number, action: () => void): () => void;
  close(): void;
}

/** A full-screen view. It is drawn again after every input, timer and change of size. */
export interface Screen {
  /** A string for each line of the window. */
  draw(window: Window): readonly string[];
  handle(input: Input): void;
  /** Puts away whatever is laid over the view. Esc quits only if there was nothing. */
  dismiss(): boolean;
  /** Stops whatever runs by the clock, since the user is going away. */
  pause(): void;
}

// The other screen, no cursor, no wrapping at the edge, and mouse reports in the SGR form.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const LEAVE = "\x1b[0m\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";

// A terminal that knows these shows each drawing whole, or not yet.
const HOLD = "\x1b[?2026h";
const RELEASE = "\x1b[?2026l";

const QUIT_KEYS = new Set(["q", "Q", "ctrl-d"]);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const ESCAPE_WAIT_MS = 60;

/** Whether there is a person at a terminal that can show a full screen. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** The size of that terminal. */
export function windowSize(): Window {
  return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
}

/** Shows a screen until the user quits. However it ends, the terminal is left as it was. */
export function showScreen(create: (stage: Stage) => Screen): Promise<void> {
  return new Promise((resolve, reject) => {
    new Terminal(create, (error) => (error === undefined ? resolve() : reject(error))).open();
  });
}

class Terminal implements Stage {
  readonly #screen: Screen;
  readonly #onClosed: (error?: unknown) => void;
  /** Timers and listeners, each as the function that removes it. */
  readonly #cleanups = new Set<() => void>();
  #drawn: readonly string[] = [];
  #entered = false;
  #unparsed = "";
  #cancelEscape: (() => void) | undefined;

  constructor(create: (stage: Stage) => Screen, onClosed: (error?: unknown) => void) {
    this.#onClosed = onClosed;
    this.#screen = create(this);
  }

  open(): void {
    this.#listen(process.stdin.setEncoding("utf8"), "data", (text) => this.#receive(String(text)));
    this.#listen(process.stdin, "end", () => this.close());
    this.#listen(process.stdout, "resize", () => this.#forgetDrawing());
    // First in line, so that whoever reports a crash writes on the user's own screen.
    this.#listen(process, "uncaughtExceptionMonitor", () => this.#leave());
    this.#listen(process, "exit", () => this.#leave());
    for (const signal of SIGNALS) this.#listen(process, signal, () => this.#interrupt(signal));
    this.#guard(() => this.#enter());
  }

  after(ms: number, action: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.#cleanups.delete(cancel);
    };
    const timer = setTimeout(() => {
      cancel();
      this.#guard(action);
    }, ms);
    this.#cleanups.add(cancel);
    return cancel;
  }

  close(error?: unknown): void {
    for (const cleanup of this.#cleanups) cleanup();
    this.#leave();
    process.stdin.pause();
    this.#onClosed(error);
  }

  #receive(text: string): void {
    this.#cancelEscape?.();
    const { inputs, rest } = parseInput(this.#unparsed + text);
    this.#unparsed = rest;
    for (const input of inputs) if (this.#entered) this.#dispatch(input);
    if (this.#entered && rest === "\x1b") {
      this.#cancelEscape = this.after(ESCAPE_WAIT_MS, () => {
        this.#unparsed = "";
        this.#dispatch({ kind: "key", key: "escape" });
      });
    }
  }

  #dispatch(input: Input): void {
    const key = input.kind === "key" ? input.key : "";
    if (QUIT_KEYS.has(key)) this.close();
    else if (key === "escape") this.#escape();
    else if (key === "ctrl-c") this.#interrupt("SIGINT");
    else if (key === "ctrl-l") this.#forgetDrawing();
    else if (key === "ctrl-z" && process.platform !== "win32") this.#suspend();
    else this.#screen.handle(input);
  }

  #escape(): void {
    if (!this.#screen.dismiss()) this.close();
  }

  #interrupt(signal: (typeof SIGNALS)[number]): void {
    process.exitCode = 128 + constants.signals[signal];
    this.close();
  }

  #suspend(): void {
    this.#screen.pause();
    this.#leave();
    // The whole job stops here, npm included, until the shell brings it back.
    process.kill(0, "SIGTSTP");
    this.#enter();
  }

  #enter(): void {
    process.stdin.setRawMode(true);
    this.#entered = true;
    this.#forgetDrawing();
    print(ENTER);
  }

  #leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    print(LEAVE);
    process.stdin.setRawMode(false);
  }

  #forgetDrawing(): void {
    this.#drawn = [];
  }

  /** Writes only the lines that changed, so that nothing flickers. */
  #draw(): void {
    const lines = this.#screen.draw(windowSize());
    const changes = lines.map((line, y) =>
      line === this.#drawn[y] ? "" : `\x1b[${y + 1};1H${line}`,
    );
    this.#drawn = lines;
    if (changes.some(Boolean)) print(`${HOLD}${changes.join("")}${RELEASE}`);
  }

  #guard(action: () => void): void {
    try {
      action();
      if (this.#entered) this.#draw();
    } catch (error) {
      this.close(error);
    }
  }

  #listen(source: NodeJS.EventEmitter, event: string, action: (value: unknown) => void): void {
    const listener = (value: unknown): void => this.#guard(() => action(value));
    source.on(event, listener);
    this.#cleanups.add(() => source.off(event, listener));
  }
}
