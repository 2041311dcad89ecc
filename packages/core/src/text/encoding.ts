type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** How many bytes tell an encoding, or a binary file from text. */
const SAMPLE_BYTES = 1024;

/** Text from a whole file: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node read this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Text from a UTF-8 or UTF-16 file that arrives in pieces. A piece may reuse the last one's buffer. */
export function* decodeChunks(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head: Uint8Array = new Uint8Array();
  for (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = concatBytes([head, chunk]);
    // A line is sample enough: someone who is typing sends no more until it is answered.
    if (head.length < SAMPLE_BYTES && !head.includes(0x0a)) continue;
    decoder = new TextDecoder(sniffEncoding(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder(sniffEncoding(head)).decode(head);
}

/** The pieces as one array. */
export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["%PDF-", "a PDF"],
  ["PK\x03\x04", "a Word file or a zip"],
  ["\xd0\xcf\x11\xe0", "a Word file"],
  ["{\\rtf", "a rich text (RTF) file"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
];

/** What a file is if it is not plain text, told from its first bytes: "a PDF", "a binary file". */
export function binaryKind(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...sample.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return known[1];
  return sample.includes(0) && decodeText(sample).includes("\0") ? "a binary file" : undefined;
}

/** How `decodeText` reads a file. What is not valid UTF-8 is then read as Windows-1252. */
export function sniffEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no BOM, UTF-16 shows in the zero half of each ASCII character.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.includes(0)) return "utf-8";
  const zeros = (half: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === half).length;
  const lead = zeros(1) - zeros(0);
  if (Math.abs(lead) <= sample.length / 8) return "utf-8";
  return lead > 0 ? "utf-16le" : "utf-16be";
}
