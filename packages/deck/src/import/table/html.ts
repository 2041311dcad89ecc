import { Parser } from "htmlparser2";

/** What some HTML shows. */
export interface Shown {
  readonly text: string;
  readonly images: readonly { readonly src: string; readonly alt?: string }[];
}

const INLINE = new Set("a b em font i mark ruby rb s small span strong sub sup u".split(" "));
/** Style sheets, scripts, and the readings that are printed over Japanese. */
const UNSEEN = new Set("style script rt rp".split(" "));
/** Without these, x<sup>2</sup> would be x2. */
const SHIFTED: ReadonlyMap<string, { readonly mark: string; readonly digits: string }> = new Map([
  ["sup", { mark: "^", digits: "⁰¹²³⁴⁵⁶⁷⁸⁹" }],
  ["sub", { mark: "_", digits: "₀₁₂₃₄₅₆₇₈₉" }],
]);

/** Reads HTML as plain text and the names of its pictures. Nothing in it is run or fetched. */
export function readHtml(html: string): Shown {
  let text = "";
  let images: Shown["images"][number][] = [];
  const open: string[] = [];
  const gap = (tag: string): string => (INLINE.has(tag) || UNSEEN.has(tag) ? "" : " ");
  const parser = new Parser({
    onopentag(tag, { src, alt, id }) {
      // The back of an Anki card repeats its front, above this rule.
      if (tag === "hr" && id === "answer") [text, images] = ["", []];
      open.push(tag);
      text += gap(tag);
      if (tag === "img" && src) images.push({ src: unescaped(src), alt });
    },
    onclosetag(tag) {
      open.pop();
      text += gap(tag);
    },
    ontext(part) {
      const tag = open.at(-1) as string;
      if (!UNSEEN.has(tag)) text += shifted(part, tag);
    },
  });
  parser.end(html);
  return { text, images };
}

function unescaped(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

function shifted(text: string, tag: string): string {
  const shift = SHIFTED.get(tag);
  if (!shift) return text;
  if (/\D/.test(text)) return shift.mark + text;
  return [...text].map((digit) => shift.digits[Number(digit)]).join("");
}
