import { workerData } from "node:worker_threads";
import { seededRandom } from "@pelman/core";
import { mutate } from "./mutate.ts";
import type { Target } from "./target.ts";
import { TARGETS } from "./targets.ts";

/** What the worker shares with its watcher, which can so save an input that never returns. */
export interface Job {
  readonly name: string;
  readonly seed: string;
  /** Inputs begun, the length of the current one, and labels seen. */
  readonly counters: Int32Array;
  readonly current: Uint8Array;
}

const KEPT_INPUTS = 2000;
const KEPT_BYTES = 2 ** 14;

const { name, seed, counters, current } = workerData as Job;
const { target } = await (TARGETS[name] as () => Promise<{ target: Target }>)();
const random = seededRandom(seed);
const corpus = await target.samples();
const labels = new Set<string>();
const any = (): Uint8Array => corpus[random.below(corpus.length)] as Uint8Array;

for (;;) {
  let input = any();
  for (let changes = 1 + random.below(4); changes > 0; changes--) {
    input = mutate(input, any(), random);
  }
  current.set(input);
  Atomics.store(counters, 1, input.length);
  Atomics.add(counters, 0, 1);

  const label = await target.run(input);
  if (labels.has(label) || input.length > KEPT_BYTES || corpus.length >= KEPT_INPUTS) continue;
  Atomics.store(counters, 2, labels.add(label).size);
  corpus.push(input);
}
