import { binaryKind, decodeText, ok, refuse, sniffEncoding } from "@pelman/core";
import type { DeckResult } from "../../problem.ts";
import { unreadable } from "../refusal.ts";

/** JSON, HTML and XML would be cut at their commas into nonsense. */
const STRUCTURED = /^\s*(?:\{\s*"|\[\s*[[{]|<!doctype|<html|<\?xml)/i;

/** A word wholly of accented letters and signs, as Windows-1252 makes of Chinese or Arabic. */
const GARBLED_WORD = /(?<![a-z¡-ÿ])[¡-ÿ]{2,}(?![a-z¡-ÿ])/i;
/** What it makes of an accent in UTF-8, when another byte of the file is damaged. */
const GARBLED_ACCENT = /Ã[¡-¿]/;

/** The text of a file that may be a list. */
export function textOf(name: string, bytes: Uint8Array): DeckResult<string> {
  // One stray NUL spoils its row, and not the file.
  const kind = binaryKind(
    bytes.indexOf(0) === bytes.lastIndexOf(0) ? bytes.filter(Boolean) : bytes,
  );
  if (kind && /\.xlsx?$/i.test(name)) return unreadable("spreadsheet");
  if (kind) return unreadable(/PDF|Word|RTF/.test(kind) ? "document" : "other");
  const text = decodeText(bytes);
  if (STRUCTURED.test(text)) return unreadable("other");

  const legacy = sniffEncoding(bytes) === "utf-8" && new TextDecoder().decode(bytes) !== text;
  if (!legacy || !isGarbled(text)) return ok(text);
  const message = "Its letters are in an encoding that cannot be told; save it as CSV UTF-8.";
  return refuse("import-encoding", {}, message);
}

function isGarbled(text: string): boolean {
  const lines = text.trim().split(/[\r\n]+/);
  const garbled = lines.filter((line) => GARBLED_WORD.test(line));
  return garbled.length * 2 >= lines.length || GARBLED_ACCENT.test(text);
}
