import { binaryKind, decodeText, ok, refuse, sniffEncoding } from "@pelman/core";
import type { DeckResult } from "../../problem.ts";
import { unreadable } from "../refusal.ts";
import { isGarbled } from "./garbled.ts";

/** JSON, HTML and XML would be cut at their commas into nonsense. */
const STRUCTURED = /^\s*(?:\{\s*"|\[\s*[[{]|<!doctype|<html|<\?xml)/i;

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
