import { fail, formatNumber, ok, type Result } from "@pelman/core";
import { crc32 } from "./crc32.ts";
import { decodeNames } from "./names.ts";
import type { Seekable } from "./seekable.ts";

/** What a zip's directory says of one entry. Any of it may be untrue. */
export interface ZipEntry {
  readonly name: string;
  readonly encrypted: boolean;
  readonly link: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly size: number;
  /** Where its own header starts. */
  readonly offset: number;
}

/** An entry before its name is decoded, which takes the other names into account. */
type RawEntry = Omit<ZipEntry, "name"> & { readonly name: Uint8Array };

const END = { signature: 0x06054b50, length: 22, longestComment: 0xffff } as const;
const END_64_LOCATOR = { signature: 0x07064b50, length: 20 } as const;
const RECORD = { signature: 0x02014b50, length: 46 } as const;
const HEADER = { signature: 0x04034b50, length: 30 } as const;
/** Stands in a 32-bit field whose value is in the 64-bit extension. */
const EXTENDED = 0xffffffff;
const LONGEST_NAME = 1024;

/** The IDs of the extra fields that are read. */
const EXTRA = { wide: 0x0001, unicodePath: 0x7075 } as const;

/** The refusal of a zip whose own structure makes no sense. */
export const DAMAGED_ZIP = fail(
  "zip-damaged",
  "The zip is corrupt or cut short; download it again.",
);

/**
 * Lists a zip, unless it has more than `most` entries. fflate's own `unzip` will not do here: it
 * needs the whole file in memory, checks no checksum, and loses every entry to one bad one.
 */
export function readZipDirectory(zip: Seekable, most: number): Result<ZipEntry[]> {
  try {
    const end = findEnd(zip);
    if (!end) return DAMAGED_ZIP;
    if (end.count > most) {
      return fail(
        "zip-too-many",
        `The zip has more than ${formatNumber(most)} entries, the limit.`,
      );
    }
    const entries: RawEntry[] = [];
    for (let offset = end.directory; entries.length < end.count; ) {
      const record = readRecord(zip, offset);
      if (!record) return DAMAGED_ZIP;
      entries.push(record.entry);
      offset = record.next;
    }
    const names = decodeNames(entries.map(({ name }) => name));
    return ok(entries.map((entry, index) => ({ ...entry, name: names[index] as string })));
  } catch (error) {
    // A DataView throws this for any offset that points outside the file.
    if (error instanceof RangeError) return DAMAGED_ZIP;
    throw error;
  }
}

/** Where an entry's packed bytes start, if its header is where the directory says. */
export function dataOffset(zip: Seekable, { offset }: ZipEntry): number | undefined {
  const header = viewOf(zip, offset, HEADER.length);
  if (header.byteLength < HEADER.length || u32(header, 0) !== HEADER.signature) return undefined;
  return offset + HEADER.length + u16(header, 26) + u16(header, 28);
}

function findEnd(zip: Seekable): { count: number; directory: number } | undefined {
  const length = Math.min(zip.size, END_64_LOCATOR.length + END.length + END.longestComment);
  const tail = viewOf(zip, zip.size - length, length);
  let at = length - END.length;
  while (at >= 0 && u32(tail, at) !== END.signature) at--;
  if (at < 0) return undefined;

  const locator = at - END_64_LOCATOR.length;
  if (locator < 0 || u32(tail, locator) !== END_64_LOCATOR.signature) {
    return { count: u16(tail, at + 10), directory: u32(tail, at + 16) };
  }
  const end64 = viewOf(zip, u64(tail, locator + 8), 56);
  return { count: u64(end64, 32), directory: u64(end64, 48) };
}

function readRecord(zip: Seekable, at: number): { entry: RawEntry; next: number } | undefined {
  const record = viewOf(zip, at, RECORD.length);
  const nameLength = u16(record, 28);
  if (u32(record, 0) !== RECORD.signature || nameLength > LONGEST_NAME) return undefined;
  const extrasAt = at + RECORD.length + nameLength;
  const extrasLength = u16(record, 30);
  const rest = viewOf(zip, at + RECORD.length, nameLength + extrasLength);
  if (rest.byteLength < nameLength + extrasLength) return undefined;
  const name = new Uint8Array(rest.buffer, rest.byteOffset, nameLength);
  const extras = new DataView(rest.buffer, rest.byteOffset + nameLength, extrasLength);

  const wide = wideFields(extras);
  const widened = (field: number): number =>
    u32(record, field) === EXTENDED ? (wide.shift() ?? EXTENDED) : u32(record, field);
  const entry: RawEntry = {
    name: (unicodePath(extras, name) ?? name).slice(),
    encrypted: (u16(record, 8) & 1) === 1,
    link: u16(record, 40) >> 12 === 0o12,
    method: u16(record, 10),
    crc: u32(record, 16),
    // The extension lists these three in this order.
    size: widened(24),
    packedSize: widened(20),
    offset: widened(42),
  };
  return { entry, next: extrasAt + extrasLength + u16(record, 32) };
}

function extraField(extras: DataView, id: number): DataView | undefined {
  for (let at = 0; at + 4 <= extras.byteLength; at += 4 + u16(extras, at + 2)) {
    if (u16(extras, at) !== id) continue;
    const length = Math.min(u16(extras, at + 2), extras.byteLength - at - 4);
    return new DataView(extras.buffer, extras.byteOffset + at + 4, length);
  }
  return undefined;
}

function wideFields(extras: DataView): number[] {
  const field = extraField(extras, EXTRA.wide);
  if (!field) return [];
  const length = Math.min(3, field.byteLength >> 3);
  return Array.from({ length }, (_, index) => u64(field, 8 * index));
}

/** The name in UTF-8 that some tools add. Its checksum shows that no other has renamed the entry. */
function unicodePath(extras: DataView, name: Uint8Array): Uint8Array | undefined {
  const field = extraField(extras, EXTRA.unicodePath);
  if (!field || field.byteLength <= 5 || u32(field, 1) !== crc32(name)) return undefined;
  const length = Math.min(field.byteLength - 5, 4 * LONGEST_NAME);
  return new Uint8Array(field.buffer, field.byteOffset + 5, length);
}

function viewOf(zip: Seekable, offset: number, length: number): DataView {
  const bytes = offset < zip.size ? zip.read(offset, length) : new Uint8Array();
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

const u16 = (view: DataView, at: number): number => view.getUint16(at, true);
const u32 = (view: DataView, at: number): number => view.getUint32(at, true);
const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));
