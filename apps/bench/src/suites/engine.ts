import { checkSetup, deal, SYMBOL_SETS, unwrap } from "@pelman/core";
import { type Figure, ratio } from "../figure.ts";
import { python, sideBySide, time } from "../measure.ts";

const PYTHON_DEAL = `
import random, string, time
symbols = list(string.ascii_uppercase)
start = time.perf_counter()
random.seed(1234)
board = [[random.choice(symbols) for _ in range(1000)] for _ in range(1000)]
print((time.perf_counter() - start) * 1000)
`;

/** The engine alone, in this process. */
export function* suite(): Generator<Figure> {
  const symbols = SYMBOL_SETS.alphabet;
  const large = unwrap(
    checkSetup({ deal: "pymatch", rows: 1000, cols: 1000, seed: "1234", symbols }),
  );
  yield ratio(
    "CPython's `random.choice` loop against a 1000×1000 deal",
    sideBySide(
      7,
      () => Number(python(PYTHON_DEAL)),
      () => time(() => deal(large)),
    ),
    { atLeast: 10 },
  );
}
