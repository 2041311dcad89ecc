/** A value as JSON, in which each character that matches the global pattern `unsafe` is an escape. */
export function escapedJson(value: unknown, unsafe: RegExp): string {
  return JSON.stringify(value).replace(
    unsafe,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
