import { formatTranscript, parseTranscript, unwrap } from "@pelman/core";
import { transcripts } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLink, parseLink } from "./link.ts";

const queryOf = (link: string) => new URL(link, "https://example.org/").hash.replace(/^.*?\?/, "");

test("a game comes back from its link as the same file", () => {
  fc.assert(
    fc.property(transcripts(), (transcript) => {
      const back = unwrap(parseLink(queryOf(unwrap(formatLink("game", transcript)))));
      expect(formatTranscript(back)).toBe(formatTranscript(transcript));
    }),
  );
});

test("a link that is cut short anywhere is refused", () => {
  fc.assert(
    fc.property(transcripts(), fc.nat(), (transcript, cut) => {
      const query = queryOf(unwrap(formatLink("game", transcript)));
      expect(parseLink(query.slice(0, cut % query.length)).ok).toBe(false);
    }),
  );
});

test("a damaged link is refused, or is a game whose transcript can be read", () => {
  fc.assert(
    fc.property(transcripts(), fc.nat(), fc.nat(3), fc.string(), (transcript, at, cut, patch) => {
      const query = queryOf(unwrap(formatLink("game", transcript)));
      const start = at % query.length;
      const link = parseLink(query.slice(0, start) + patch + query.slice(start + cut));
      if (link.ok) expect(parseTranscript(formatTranscript(link.value)).ok).toBe(true);
      else expect(link.problem.message).toMatch(/\.$/);
    }),
  );
});
