import { createSignal } from "solid-js";

const [messages, setMessages] = createSignal<readonly string[]>([]);

/** Troubles that the player should hear of, none of which stops the game. */
export const notices = messages;

/** Shows a message above the screen until it is dismissed. */
export function notify(message: string): void {
  setMessages((shown) => (shown.includes(message) ? shown : [...shown.slice(-1), message]));
}

/** Takes a message down. */
export function dismiss(message: string): void {
  setMessages((shown) => shown.filter((other) => other !== message));
}
