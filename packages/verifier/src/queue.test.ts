import { expect, test } from "vitest";
import { memo } from "./memo.ts";
import { Queue } from "./queue.ts";

test("a queue reads no further than it is asked to, and loses nothing", () => {
  let read = 0;
  function* numbers() {
    while (read < 1000) yield read++;
  }
  const queue = new Queue(numbers());
  expect([queue.take(), queue.peek(1), queue.head(3), read]).toEqual([0, 2, [1, 2, 3], 4]);
  expect([...queue]).toEqual(Array.from({ length: 999 }, (_, index) => index + 1));
  expect([queue.take(), queue.peek(), queue.head(2)]).toEqual([undefined, undefined, []]);
});

test("a memo computes once, until it has had to forget", () => {
  let calls = 0;
  const length = memo((text) => ++calls && text.length);
  expect([length("ab"), length("c"), length("ab"), calls]).toEqual([2, 1, 2, 2]);
  for (let index = 0; index < 10_000; index++) length(String(index));
  expect([length("ab"), calls]).toEqual([2, 10_003]);
});
