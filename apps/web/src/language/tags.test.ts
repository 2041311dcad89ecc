import { expect, test } from "vitest";
import { directionOf, nearestLanguage } from "./tags.ts";

test.each([
  [["es-MX", "en"], "es"],
  [["de-AT", "de", "fr-CA", "en"], "fr"],
  [["en-GB", "es"], "en"],
  [["pt-BR"], "pt-BR"],
  [["zh-Hans-CN"], "zh"],
  [["de"], undefined],
])("a browser that asks for %j gets %s", (wanted, tag) => {
  expect(nearestLanguage(wanted, ["en", "es", "fr", "zh", "pt", "pt-BR"])).toBe(tag);
});

test("a language's script decides its direction", () => {
  expect(["ar", "he", "fa", "ur"].map(directionOf)).toEqual(["rtl", "rtl", "rtl", "rtl"]);
  expect(["en", "zh", "hi"].map(directionOf)).toEqual(["ltr", "ltr", "ltr"]);
});
