import { strictEqual } from "node:assert";
import { formatTranscript, parseTranscript, printable, unwrap } from "@pelman/core";
import { formatLink, parseLink } from "@pelman/web/link";
import { fixtures, type Target } from "../target.ts";

const queryOf = (link: string): string => link.slice(link.indexOf("?") + 1).trim();

/** A link is refused with a message that is safe to show, or else is a game that can be shared on. */
export const target: Target = {
  samples: () =>
    fixtures("v1/links")
      .map((file) => Buffer.from(file).toString())
      .filter((text) => text.startsWith("#"))
      .map((link) => Buffer.from(queryOf(link))),
  run(input) {
    const parsed = parseLink(Buffer.from(input).toString());
    if (!parsed.ok) {
      strictEqual(printable(parsed.problem.message), parsed.problem.message);
      return `${parsed.problem.code} ${parsed.problem.message.replace(/[\d"].*/s, "")}`;
    }
    const text = formatTranscript(parsed.value);
    strictEqual(formatTranscript(unwrap(parseTranscript(text))), text);
    const link = formatLink("game", parsed.value);
    if (link.ok) strictEqual(formatTranscript(unwrap(parseLink(queryOf(link.value)))), text);
    const { setup, picks } = parsed.value;
    return `${setup.deal} ${setup.players.length} ${Math.min(picks.length, 20)} ${link.ok}`;
  },
};
