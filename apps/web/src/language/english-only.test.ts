import { createComponent, createRoot } from "solid-js";
import { expect, test } from "vitest";
import { EnglishOnly, i18n, language, speak } from "./i18n.ts";

const said = () => `${language()}: ${i18n._({ id: "close", message: "Close" })}`;

test("what is drawn in an English screen stays in English", () => {
  speak("es", { close: "Cerrar" });
  let inside = "";
  createRoot(() =>
    createComponent(EnglishOnly.Provider, {
      value: true,
      get children() {
        inside = said();
        return null;
      },
    }),
  );
  expect([said(), inside]).toEqual(["es-u-nu-latn: Cerrar", "en: Close"]);
});
