import { decodeText, sniffEncoding } from "@pelman/core";

/**
 * A file as a character for each byte, or for each pair in UTF-16. CSV's own marks are ASCII, so it
 * can be split in this form, and a place in `text` is a place in the bytes.
 */
export interface Units {
  /** Without any BOM. */
  readonly text: string;
  /** Where a place in `text` is in the bytes. */
  offsetOf(index: number): number;
  /** What a piece of `text` says. */
  decode(piece: string): string;
  /** ASCII, in the file's encoding. */
  encode(ascii: string): Uint8Array;
}

const CHUNK = 2 ** 13;

/** The units of a file in UTF-8, UTF-16 or Windows-1252. */
export function unitsOf(bytes: Uint8Array): Units {
  const encoding = sniffEncoding(bytes);
  return encoding === "utf-8" ? narrow(bytes) : wide(bytes, encoding);
}

function narrow(bytes: Uint8Array): Units {
  const start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  let text = "";
  for (let at = start; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  const encode = (piece: string): Uint8Array =>
    Uint8Array.from(piece, (unit) => unit.charCodeAt(0));
  return {
    text,
    offsetOf: (index) => start + index,
    // Cell by cell, so that one name which was saved in another encoding garbles no other.
    decode: (piece) => (/[\x80-\xff]/.test(piece) ? decodeText(encode(piece)) : piece),
    encode,
  };
}

function wide(bytes: Uint8Array, encoding: "utf-16le" | "utf-16be"): Units {
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const start = whole.startsWith("\ufeff") ? 1 : 0;
  const pairOf = (unit: string): number[] =>
    encoding === "utf-16le" ? [unit.charCodeAt(0), 0] : [0, unit.charCodeAt(0)];
  return {
    text: whole.slice(start),
    offsetOf: (index) => 2 * (start + index),
    decode: (piece) => piece,
    encode: (ascii) => Uint8Array.from([...ascii].flatMap(pairOf)),
  };
}
