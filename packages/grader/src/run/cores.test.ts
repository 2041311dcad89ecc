import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Cores } from "./cores.ts";

test("no more jobs run at once than there are cores, even after one fails", async () => {
  const cores = new Cores(2);
  let running = 0;
  const seen: number[] = [];
  const job = async (index: number) => {
    seen.push(++running);
    await tick();
    running--;
    if (index === 0) throw new Error("failed");
  };
  await Promise.allSettled([0, 1, 2, 3, 4].map((index) => cores.job(() => job(index))));
  expect(seen).toHaveLength(5);
  expect(Math.max(...seen)).toBe(2);
});

test("a game played alone overlaps no other", async () => {
  const cores = new Cores(4);
  const events: string[] = [];
  const game = (name: string) => async () => {
    events.push(`+${name}`);
    await tick();
    events.push(`-${name}`);
  };
  await Promise.all([
    cores.together(game("a")),
    cores.together(game("b")),
    cores.alone(game("X")),
    cores.together(game("c")),
    cores.alone(game("Y")),
  ]);
  expect(events.join(" ")).toBe("+a +b -a -b +X -X +Y -Y +c -c");
});
