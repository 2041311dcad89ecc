import { fold } from "../names.ts";
import type { Site, SiteName } from "./site.ts";

/** `Oct 1, 2026 1005 AM`, or the same as another language writes it. */
const WHEN = String.raw`(?:\p{L}+\.? \d{1,2},? \d{4}|\d{1,2}\.? (?:de )?\p{L}+\.?,? (?:de )?\d{4}|\d{4}-\d\d-\d\d),? \d{1,2}[h_.]?\d\d(?:\s?[AaPp]\.? ?[Mm]\.?)?`;
/** `101-555 - Ada Aardvark - WHEN`, perhaps with a student number before the name. */
const DASHED = new RegExp(
  String.raw`^((\d+)-\d+ ?- (?:(\p{L}{0,3}\d{3,})(?: - | ))?(.+?) ?- (${WHEN}))(?: - (.+))?$`,
  "su",
);
/** `4001_Ada Aardvark_WHEN_file`. */
const NUMBERED = new RegExp(String.raw`^((\p{L}{0,3}\d+)_()(.+?)_(${WHEN}))(?:_(.+))?$`, "su");

/** How each month begins in English, French, Spanish, Portuguese, Dutch and German. */
const MONTHS = [
  /^(jan|ene)/,
  /^fe[bv]/,
  /^(mar|maa|mrt)/,
  /^a[pvb]r/,
  /^(ma[yi]|mei)/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aou|ago)/,
  /^se[pt]/,
  /^(o[ck]t|out)/,
  /^nov/,
  /^(de[cz]|dic)/,
];

/** Brightspace exports every attempt, as a folder or as loose files named for its time. */
export const BRIGHTSPACE: Site = { key: "brightspace", readNames: (names) => names.map(readName) };

function readName(text: string): SiteName | undefined {
  const dashed = DASHED.exec(text);
  const [, prefix, id = "", number, name = "", when = "", file = ""] =
    dashed ?? NUMBERED.exec(text) ?? [];
  if (prefix === undefined) return undefined;
  return {
    id,
    name,
    number: dashed ? number : id,
    prefix,
    file,
    time: timeOf(when),
    attempt: when,
  };
}

function timeOf(when: string): string | undefined {
  const [, date = "", hours, minutes, half] =
    /^(.+) (\d{1,2})[h_.]?(\d\d)(?:\s?([ap]).*)?$/.exec(fold(when)) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const two = (value: number | string): string => String(value).padStart(2, "0");
  const clock = `T${two(hour)}:${minutes}`;
  if (/^\d{4}-/.test(date)) return date.slice(0, 10) + clock;
  const [day = "", year] = date.match(/\d+/g) ?? [];
  const month = MONTHS.findIndex((start) => start.test(/\p{L}{3,}/u.exec(date)?.[0] ?? ""));
  return month < 0 ? undefined : `${year}-${two(month + 1)}-${two(day)}${clock}`;
}
