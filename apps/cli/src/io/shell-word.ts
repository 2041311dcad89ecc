import { printable } from "@pelman/core";

/** A path as it must be typed, so that a command which Pelman prints is safe to paste. */
export function shellWord(path: string, platform: string = process.platform): string {
  const word = printable(path.startsWith("-") ? `./${path}` : path);
  if (platform !== "win32") {
    return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  }
  if (/^[\w:./\\-]+$/.test(word)) return word;
  // Double quotes suit cmd and PowerShell alike, unless PowerShell would expand what is in them.
  return /[$`%“”]/.test(word) ? `'${word.replace(/['‘’]/g, "$&$&")}'` : `"${word}"`;
}

/** The words that start Pelman as this user just did, for commands that they may paste. */
export function ownCommand(): string {
  if (process.env.npm_lifecycle_event === "start" && process.env.npm_package_name === "pelman") {
    return "npm start --";
  }
  if (process.env.npm_lifecycle_event === "npx") return "npx pelman";
  const script = process.argv[1] ?? "";
  const handedOut = script.endsWith(".cjs") && !/[\\/]node_modules[\\/]/.test(script);
  return handedOut ? `node ${shellWord(script)}` : "pelman";
}
