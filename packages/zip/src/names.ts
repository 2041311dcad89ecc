/** The upper half of code page 437, in which Windows writes names. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
type Decoder = InstanceType<typeof TextDecoder>;

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/**
 * The code pages of East Asian Windows, each with the bytes that everyday names have in it. Most
 * text is valid in several of them, so the narrowest come first.
 */
const DOUBLE_BYTE: readonly (readonly [encoding: string, usual: RegExp])[] = [
  ["shift_jis", /^(?:[ -~]|[\x81-\x9f\xe0-\xea\xfa-\xfc][@-\xfc])*$/],
  ["euc-kr", /^(?:[ -~]|[\xa1-\xa3\xb0-\xc8][\xa1-\xfe])*$/],
  ["gbk", /^(?:[ -~]|[\xa1-\xa3\xb0-\xf7][\xa1-\xfe])*$/],
  ["big5", /^(?:[ -~]|[\xa1-\xf9][@-\xfe])*$/],
  ["gbk", /^(?:[ -~]|[\x81-\xfe][@-\xfe])*$/],
];
/** An accent and the letter after it also make one such character, but in a word of Latin letters. */
const EAST_ASIAN_WORD = /(?<![a-z])[^ -~](?![a-z])|[^ -~]{3}/i;

/**
 * The names in one zip, as text. macOS writes UTF-8 without the flag that says so, and with its
 * accents apart. Windows writes its own code page, in which half of a character may be a `\`.
 */
export function decodeNames(names: readonly Uint8Array[]): string[] {
  const unicode = names.map((name) => decoded(name, UTF8)?.normalize("NFC"));
  const legacy = names.filter((_, index) => unicode[index] === undefined);
  const decoder = legacy.length > 0 ? doubleByteDecoder(legacy) : undefined;
  return names.map((name, index) => unicode[index] ?? decoder?.decode(name) ?? fromCp437(name));
}

function doubleByteDecoder(names: readonly Uint8Array[]): Decoder | undefined {
  const raw = names.map((name) => String.fromCharCode(...name));
  return DOUBLE_BYTE.filter(([, usual]) => raw.every((name) => usual.test(name)))
    .flatMap(([encoding]) => decoderFor(encoding) ?? [])
    .find((decoder) => {
      const texts = names.map((name) => decoded(name, decoder));
      const words = texts.filter((text) => EAST_ASIAN_WORD.test(text ?? ""));
      return !texts.includes(undefined) && 2 * words.length >= texts.length;
    });
}

/** A Node that was built without all of ICU lacks these encodings. */
function decoderFor(encoding: string): Decoder | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    return undefined;
  }
}

function decoded(bytes: Uint8Array, decoder: Decoder): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

function fromCp437(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join("");
}
