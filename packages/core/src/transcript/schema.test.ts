import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { expect, test } from "vitest";
import { HEADER_SCHEMA, PICK_SCHEMA } from "./schema.ts";

// After a change to the definition, `npx vitest run transcript/schema --update` writes the file.
test("the published JSON Schema is generated from the definition that the reader uses", async () => {
  const line = v.pipe(
    v.union([HEADER_SCHEMA, PICK_SCHEMA]),
    v.title("A line of a Pelman transcript, version 1"),
    v.description("The first line is a header, and each line after it is a pick."),
  );
  const schema = toJsonSchema(line, { definitions: { header: HEADER_SCHEMA, pick: PICK_SCHEMA } });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../../../docs/transcript.schema.json",
  );
});
