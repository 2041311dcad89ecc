const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** The first wanted language that is on offer, itself or without its region: `es` for `es-MX`. */
export function nearestLanguage(
  wanted: readonly string[],
  offered: readonly string[],
): string | undefined {
  return wanted
    .flatMap((tag) => [tag, tag.split("-")[0] as string])
    .find((tag) => offered.includes(tag));
}

/** Which way a language is written. */
export function directionOf(tag: string): "ltr" | "rtl" {
  const { script = "" } = new Intl.Locale(tag).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
}
