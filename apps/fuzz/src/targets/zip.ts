import { ok } from "node:assert";
import { inMemory, itemOf, peekUpload, readRoster } from "@pelman/gradebook";
import { fixtures, type Target } from "../target.ts";

/** Any bytes give a roster, and each file in it has the size that it claims or is refused. */
export const target: Target = {
  samples: () => fixtures("downloads"),
  run(input) {
    const { students: roster } = readRoster([
      itemOf({ name: "class.zip", path: "class.zip" }, inMemory(input)),
    ]);
    ok(roster.length > 0);
    const outcomes = roster
      .flatMap(({ attempts }) => attempts)
      .flatMap(({ files }) => files)
      .map(({ item }) => {
        if (item.kind === "obstacle") return item.reason;
        const bytes = peekUpload(item, 2 ** 24);
        ok(bytes === undefined || bytes.length === item.size);
        return bytes ? "read" : "corrupt";
      });
    return `${roster.length} ${[...new Set(outcomes)].sort()}`;
  },
};
