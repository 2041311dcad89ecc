import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture, pelman } from "../testing/cli.ts";

const SAMPLE = "deal --deal pymatch --rows 3 --cols 3 --seed 1234 --symbols".split(" ");

test.each([...readdirSync(fixture("symbols")).map((name) => fixture("symbols", name)), "abcd.sym"])(
  "deals the sample's board from %s",
  (symbols) => {
    expect(pelman([...SAMPLE, symbols])).toMatchObject({
      status: 0,
      stdout: "D A A\nA A A\nA C B\n",
    });
  },
);
