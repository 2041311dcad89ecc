const OPENING = /^\s*<(?:!doctype html|(?:html|head|meta|body|div|p|pre|span|code|h1)[\s>])/i;
const UNSHOWN = /<!--.*?(?:-->|$)|<(head|style|script)\b.*?(?:<\/\1\s*>|$)/gis;
const BLOCK = "(?:p|div|pre|h[1-6]|li|tr|body|html|blockquote)";
/** A run of tags that end one block and start the next, with the line ends that lay out the source. */
const BETWEEN_BLOCKS = new RegExp(String.raw`(?:<br\s*/?>\n?)?(?:</?${BLOCK}\b[^<>]*>\n*)+`, "gi");
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
};

/** The text of a log that was pasted into a course site's editor. Other text is given back as it is. */
export function withoutMarkup(text: string): string {
  const head = text.slice(0, 4096);
  const isMarkup = OPENING.test(head) || (head.match(/<br\s*\/?>/gi)?.length ?? 0) > 3;
  if (!isMarkup) return text;
  return text
    .replace(/\r\n?/g, "\n")
    .replace(UNSHOWN, "")
    .replace(BETWEEN_BLOCKS, "\n")
    .replace(/<br\b[^<>]*>\n?/gi, "\n")
    .replace(/<\/?[a-z!][^<>]*>/gi, "")
    .replace(/&(?:#x([\da-f]{1,6})|#(\d{1,7})|([a-z]{2,4}));/gi, character)
    .replaceAll("\u00a0", " ")
    .replace(/^\n+/, "");
}

function character(whole: string, hex?: string, decimal?: string, name = ""): string {
  const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
  if (code <= 0x10ffff) return String.fromCodePoint(code);
  return ENTITIES[name] ?? whole;
}
