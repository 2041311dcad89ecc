import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Board,
  checkSetup,
  deal,
  Game,
  SYMBOL_SETS,
  seededRandom,
  unwrap,
} from "@pelman/core";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, python, ROOT, sideBySide, time, timeNode } from "../measure.ts";

const PYTHON_DEAL = `
import random, string, time
symbols = list(string.ascii_uppercase)
start = time.perf_counter()
random.seed(1234)
board = [[random.choice(symbols) for _ in range(1000)] for _ in range(1000)]
print((time.perf_counter() - start) * 1000)
`;

const PICKS = 1_000_000;

/** Starting up, dealing and picking. */
export function* suite(): Generator<Figure> {
  const input = readFileSync(join(ROOT, "fixtures/logs/sample-run.input"));
  yield ratio(
    "The sample run against `node -e 0`",
    sideBySide(
      41,
      () => timeNode([PELMAN, "pymatch"], { input }),
      () => timeNode(["-e", "0"]),
    ),
    { atMost: 1.8 },
  );

  yield ratio(
    "CPython's `random.choice` loop against a 1000×1000 deal",
    sideBySide(
      7,
      () => Number(python(PYTHON_DEAL)),
      () => time(() => square(1000)),
    ),
    { atLeast: 10 },
  );

  yield ratio(
    "A million random picks on a million cards against 16",
    sideBySide(15, pickTimer(square(1000)), pickTimer(square(4))),
    { atMost: 3 },
  );
}

function square(side: number): Board {
  const request = { rows: side, cols: side, seed: "1234", symbols: SYMBOL_SETS.alphabet };
  return deal(unwrap(checkSetup({ deal: "pymatch", ...request })));
}

/** Times accepted picks only: a refusal is cheaper, and would flatter the small board. */
function pickTimer(board: Board): () => number {
  const random = seededRandom("1");
  const rehearsal = new Game(board);
  const cells = new Uint32Array(PICKS);
  // Every round is two cards that differ, so that neither game ever ends.
  const missing = (cell: number): boolean => {
    const card = board.cards[cell] as number;
    if (rehearsal.round) return board.symbols[card] !== rehearsal.round.symbol;
    return board.cards.indexOf(card) !== board.cards.lastIndexOf(card);
  };
  while (rehearsal.picks < PICKS) {
    const cell = random.below(board.cards.length);
    cells[rehearsal.picks] = cell;
    if (missing(cell)) rehearsal.pick(cell);
  }
  return () => {
    const game = new Game(board);
    return time(() => {
      for (const cell of cells) game.pick(cell);
    });
  };
}
