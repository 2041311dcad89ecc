import { createSignal, untrack } from "solid-js";

const [shown, setShown] = createSignal<readonly (() => string)[]>([]);

/** Troubles that the player should hear of, none of which stops the game. */
export function notices(): string[] {
  return shown().map((word) => word());
}

/** Shows a message above the screen until it is dismissed. A function's words follow the language. */
export function notify(message: string | (() => string)): void {
  const word = typeof message === "string" ? () => message : message;
  setShown((all) => untrack(() => (notices().includes(word()) ? all : [...all.slice(-1), word])));
}

/** Takes a message down. */
export function dismiss(message: string): void {
  setShown((all) => all.filter((word) => word() !== message));
}
