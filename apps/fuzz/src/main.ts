import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { count, freshSeed } from "@pelman/core";
import { MAX_INPUT_BYTES } from "./mutate.ts";
import { TARGETS } from "./targets.ts";
import type { Job } from "./worker.ts";

/** Processor time, not the clock's, so that a busy machine is not taken for a stall. */
const STALL_CPU_SECONDS = 3;
const HEAP_MB = 512;

const { values, positionals } = parseArgs({
  options: {
    minutes: { type: "string", default: "10" },
    seed: { type: "string", default: freshSeed() },
  },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (!names.every((name) => name in TARGETS) || !(Number(values.minutes) > 0)) {
  console.error(`Usage: npm run fuzz -- [${Object.keys(TARGETS).join("|")}] --minutes N --seed S`);
  process.exit(2);
}

for (const name of names) {
  const job: Job = {
    name,
    seed: values.seed,
    counters: new Int32Array(new SharedArrayBuffer(12)),
    current: new Uint8Array(new SharedArrayBuffer(MAX_INPUT_BYTES)),
  };
  const started = cpuSeconds();
  const failure = await watch(job, Number(values.minutes));
  const [inputs = 0, length, labels = 0] = job.counters;
  const work = `${count(inputs, "input")} in ${Math.round(cpuSeconds() - started)} s of CPU`;
  console.log(`${name}, seed ${job.seed}: ${work}, ${count(labels, "kind")} of result`);
  if (failure === undefined) continue;

  mkdirSync("reports", { recursive: true });
  writeFileSync(`reports/fuzz-${name}.bin`, job.current.subarray(0, length));
  console.log(`${failure}\nThe input is in reports/fuzz-${name}.bin.`);
  process.exitCode = 1;
}

/** Fuzzes until the time is up, or gives the first crash or stall. */
async function watch(job: Job, minutes: number): Promise<string | undefined> {
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const deadline = Date.now() + minutes * 60_000;
  let last = { inputs: 0, at: cpuSeconds() };
  let timer: NodeJS.Timeout | undefined;
  const failure = await new Promise<string | undefined>((resolve) => {
    worker.on("error", (error) => resolve(`Crash: ${error.stack}`));
    timer = setInterval(() => {
      const inputs = Atomics.load(job.counters, 0);
      if (inputs !== last.inputs) last = { inputs, at: cpuSeconds() };
      if (cpuSeconds() - last.at > STALL_CPU_SECONDS) resolve("Stall");
      if (Date.now() > deadline) resolve(undefined);
    }, 200);
  });
  clearInterval(timer);
  await worker.terminate();
  return failure;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
