import { printable } from "@pelman/core";

/** HTML or XML that is ready to write. Only `markup` makes it from users' text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** What a template takes. `false` and `undefined` give nothing, so that `a && b` reads well. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every string stays text, in an element or in a quoted attribute. */
export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(""));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(render).join("");
  return (
    String(content)
      .split("\n")
      .map(printable)
      .join("\n")
      // XML forbids these even as references, as it does the control characters.
      .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
      .replace(/[&<>"']/g, (character) => ENTITIES[character] as string)
  );
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
