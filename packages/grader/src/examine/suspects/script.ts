/// <reference path="../../run/raw.d.ts" />
import terminal from "./python/console.py?raw";
import enclosure from "./python/enclosure.py?raw";
import guarding from "./python/guarding.py?raw";
import inquiry from "./python/inquiry.py?raw";
import missing from "./python/missing.py?raw";
import program from "./python/program.py?raw";
import rearranging from "./python/rearranging.py?raw";
import repeating from "./python/repeating.py?raw";
import replay from "./python/replay.py?raw";
import rewording from "./python/rewording.py?raw";
import start from "./python/start.py?raw";
import supplying from "./python/supplying.py?raw";
import tracing from "./python/tracing.py?raw";
import vocabulary from "./python/vocabulary.py?raw";
import weaving from "./python/weaving.py?raw";

/** Each after those that it imports. */
const MODULES = {
  // The program as syntax, and with edits compiled in.
  program,
  weaving,
  // Playing it, and watching it play.
  console: terminal,
  replay,
  enclosure,
  tracing,
  // The edits to try.
  vocabulary,
  rewording,
  repeating,
  rearranging,
  missing,
  supplying,
  guarding,
  // Trying them.
  inquiry,
};

/** Python source that carries out some orders, and prints its report as a line of JSON. */
export function scriptFor(orders: object): string {
  // A JSON string is a Python string too.
  return `${start}\nstart(${JSON.stringify(MODULES)}, ${JSON.stringify(JSON.stringify(orders))})\n`;
}
