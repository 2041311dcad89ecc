import { expect, test } from "vitest";
import { workInOrder } from "./pool.ts";

test("a slow first job holds up the results, but not the work", async () => {
  const events = [];
  let release = () => {};
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  async function work(job) {
    if (job === "a") await slow;
    if (job === "d") setTimeout(release);
    events.push(`did ${job}`);
    return job;
  }
  await workInOrder([..."abcd"], 2, work, (job) => events.push(`took ${job}`));
  expect(events.join()).toBe("did b,did c,did d,did a,took a,took b,took c,took d");
});
