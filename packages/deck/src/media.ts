import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { formatMiB, ok, refuse } from "@pelman/core";
import type { Media } from "./draft.ts";
import { DECK_LIMITS } from "./limits.ts";
import type { DeckResult } from "./problem.ts";

/** The two places on a face for media. */
export type MediaKind = "picture" | "sound";

/** How each type's bytes start, read as Latin-1. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
  "image/avif": /^.{4}ftypavi[fs]/s,
  "image/bmp": /^BM.{4}\0{4}/s,
  "image/heic": /^.{4}ftyp(?:hei|hev|mif1)/s,
  "image/tiff": /^(?:II\*\0|MM\0\*)/,
  "image/svg+xml": /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*?)?<svg[\s>]/s,
  "audio/mpeg": /^(?:ID3\p{Cc}\0|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/u,
  "audio/aac": /^\xff[\xf1\xf9]/,
  "audio/wav": /^RIFF.{4}WAVE/s,
  "audio/ogg": /^OggS\0/,
  "audio/flac": /^fLaC[\0\x80]/,
  "audio/mp4": /^.{4}ftyp(?:M4A|mp4|iso|dash|3gp)/s,
  "audio/webm": /^\p{Cc}E\xdf\xa3/u,
};

/** An SVG can hold scripts, and few browsers show the others. The editor draws them as pixels. */
const TO_REDRAW = ["image/svg+xml", "image/heic", "image/tiff"];

const FORMATS = { picture: "PNG, JPEG, GIF or WebP", sound: "MP3, M4A, Ogg or WAV" };

/** The picture or sound that some bytes are, whatever their file is called. */
export function mediaOf(bytes: Uint8Array): Media | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  return type === undefined ? undefined : { type, bytes };
}

/** Where on a face some media goes. */
export function kindOf({ type }: Media): MediaKind {
  return type.startsWith("image/") ? "picture" : "sound";
}

/** Accepts what a deck may hold, and gives it the type of its bytes. */
export function checkMedia({ bytes }: Media, kind: MediaKind): DeckResult<Media> {
  const media = mediaOf(bytes);
  if (!media || kindOf(media) !== kind || TO_REDRAW.includes(media.type)) {
    const message = `A deck cannot hold this ${kind}; save it as ${FORMATS[kind]}.`;
    return refuse("media-type", { kind }, message);
  }
  const limit = DECK_LIMITS[`${kind}Bytes`];
  if (bytes.length <= limit) return ok(media);
  const message = `This ${kind} is larger than the limit of ${formatMiB(limit)}.`;
  return refuse("media-too-large", { kind, limit }, message);
}

// An editor checks its deck at every key, and must not hash each photo again.
const hashes = new WeakMap<Uint8Array, string>();

/** The SHA-256 of some media, in hex. */
export function hashOf({ bytes }: Media): string {
  const hash = hashes.get(bytes) ?? bytesToHex(sha256(bytes));
  hashes.set(bytes, hash);
  return hash;
}
