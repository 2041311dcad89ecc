/** What Windows-1252 makes of other encodings, and Western writing seldom has. */
const ODD: readonly RegExp[] = [
  // A word wholly of accented letters and signs, from Chinese or Arabic. "öö" is Estonian.
  /(?<![a-z¡-ÿ])(?!öö)[¡-ÿ]{2,}(?![a-z¡-ÿ])/i,
  // Kana in Shift JIS, and the accents of DOS and the old Mac.
  /[\x80-\x9f]|[‚ƒˆ‡Ÿ]\S/u,
  // A sign or a capital inside a word, as Polish "książka" becomes "ksi¹¿ka".
  /\p{Ll}(?:[¹¿§À-ÖØ-ÞŠŽ]|[³„”]\p{L})|[¿³][¹³ó]/u,
];

/** Accents that no Western language has together, as Czech "řeka, město" becomes "øeka, mìsto". */
const STRANGERS: readonly (readonly [RegExp, RegExp])[] = [
  [/ø/, /ì/],
  [/[šž]/, /[èìøæ]/],
  // Turkish ı, ş and ğ become Icelandic letters, but without the vowels of Icelandic.
  [/[ýþð]/, /^[^áíóúæ]*$/],
];

/** What it makes of an accent in UTF-8, when another byte of the file is damaged. */
const DAMAGED_UTF8 = /Ã[¡-¿]/;

/** Whether a text that was read as Windows-1252 shows signs of being in another encoding. */
export function isGarbled(text: string): boolean {
  const accented = text.split(/[\r\n]/).filter((line) => /\P{ASCII}/u.test(line));
  const odd = accented.filter((line) => ODD.some((sign) => sign.test(line)));
  return (
    odd.length * 3 >= accented.length ||
    STRANGERS.some((accents) => accents.every((accent) => accent.test(text))) ||
    DAMAGED_UTF8.test(text)
  );
}
