/** Control characters, and the overrides that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, "gu");

/** Spells out control characters, line ends too, so that users' text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(EVERY_UNPRINTABLE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`;
  });
}

/** Users' text as a message quotes it: printable, and cut short if it is long. */
export function quote(text: string): string {
  const start = [...text.slice(0, 80)].slice(0, 40).join("");
  return `"${printable(start)}${start === text ? "" : "…"}"`;
}

/** A whole number with commas. `Intl` would add milliseconds to every start. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 pick`, `2 picks`, `3 copies`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

/** A limit in bytes, as the docs state it. */
export function formatMiB(bytes: number): string {
  return `${formatNumber(bytes / 2 ** 20)} MiB`;
}

/** `0:07`, `12:30`, `1:02:03`. */
export function formatTime(ms: number): string {
  const total = Math.floor(ms / 1000);
  const hours = Math.floor(total / 3600);
  const minutes = String(Math.floor(total / 60) % 60);
  const seconds = String(total % 60).padStart(2, "0");
  return hours > 0 ? `${hours}:${minutes.padStart(2, "0")}:${seconds}` : `${minutes}:${seconds}`;
}
