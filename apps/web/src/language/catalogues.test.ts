import { fileURLToPath } from "node:url";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { describe, expect, test } from "vitest";

const config = getConfig({
  configPath: fileURLToPath(new URL("../../lingui.config.ts", import.meta.url)),
});
const [catalogue] = await getCatalogs(config);
const source = await catalogue.collect();

/** Every `{…}` of a message, those inside a plural's forms too. */
function slotsIn(tokens) {
  return tokens
    .filter(Array.isArray)
    .flatMap(([name, kind, forms = {}]) => [
      { name, kind, forms: Object.keys(forms) },
      ...Object.values(forms).filter(Array.isArray).flatMap(slotsIn),
    ]);
}

/** What is wrong with a translation, if anything. */
function faultOf(english: string, translation: string | undefined, tag: string) {
  if (!translation) return "is missing";
  const [wanted, given] = [english, translation].map((text) =>
    slotsIn(compileMessageOrThrow(text)),
  );
  const names = (slots) => [...new Set(slots.map(({ name }) => name))].sort().join();
  if (names(wanted) !== names(given)) return `names {${names(given)}}, not {${names(wanted)}}`;

  const rules = new Intl.PluralRules(tag);
  const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
  const lacking = wanted
    .filter(({ kind }) => kind === "plural")
    .flatMap(({ name }) => {
      const plurals = given.filter((slot) => slot.name === name && slot.kind === "plural");
      if (plurals.length === 0) return needed.length > 1 ? needed : [];
      return plurals.flatMap(({ forms }) => needed.filter((form) => !forms.includes(form)));
    });
  return lacking.length > 0 ? `lacks the plural form ${lacking[0]}` : undefined;
}

describe.each(config.locales)("%s.po", async (tag) => {
  const translated = await catalogue.read(tag);

  test("has every message, with its placeholders and all of the language's plural forms", () => {
    const faults = Object.entries(source).flatMap(([id, { message }]) => {
      const fault = faultOf(message, translated[id]?.translation, tag);
      return fault ? `"${message}" ${fault}` : [];
    });
    expect(faults, "Run `npm run messages`, and translate what it adds").toEqual([]);
  });

  test("has no message that the app has lost", () => {
    const lost = Object.entries(translated).filter(([id]) => !source[id]);
    expect(lost.map(([, { message }]) => message)).toEqual([]);
  });
});

test("the messages of .ts and .tsx files are found", () => {
  const messages = Object.values(source).map(({ message }) => message);
  expect(messages).toEqual(expect.arrayContaining(["Pick any card.", "Rounds"]));
});

test.each([
  ["", "es", "is missing"],
  ["{m, plural, one {# carta} other {# cartas}}", "es", "names {m}, not {n}"],
  ["{n} cartas", "es", "lacks the plural form other"],
  ["{n, plural, one {بطاقة} other {# بطاقة}}", "ar", "lacks the plural form zero"],
  ["{n} 张牌", "zh", undefined],
])("%j in %s: %s", (translation, tag, fault) => {
  expect(faultOf("{n, plural, one {# card} other {# cards}}", translation, tag)).toBe(fault);
});
