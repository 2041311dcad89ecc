import { checkSetup, recordPick, type Transcript, unwrap } from "@pelman/core";
import { findBot, reviewGame, simulate } from "@pelman/strategy";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, python, run, sideBySide, time } from "../measure.ts";

const GAMES = 50_000;

/** The perfect bot on 35 pairs, with the engine's rule and a reshuffle for each game. */
const PYTHON_SIMULATION = `
import random

class Game:
    def __init__(self, cards: list[str]) -> None:
        self.cards = cards
        self.unfound = dict.fromkeys(cards, 2)
        self.open: list[int] = []
        self.covered = 70
        self.rounds = 0

    def pick(self, cell: int) -> tuple[str, str]:
        symbol = self.cards[cell]
        if not self.unfound[symbol] or cell in self.open:
            return "refused", ""
        if not self.open:
            self.rounds += 1
        self.open.append(cell)
        if symbol != self.cards[self.open[0]]:
            self.open = []
            return "miss", symbol
        if len(self.open) < self.unfound[symbol]:
            return "open", symbol
        self.covered -= len(self.open)
        self.unfound[symbol] = 0
        self.open = []
        return "found", symbol

class Bot:
    def __init__(self) -> None:
        self.unknown = list(range(70))
        self.seen: dict[str, list[int]] = {}
        self.ready: list[str] = []
        self.sought = ""
        self.up: list[int] = []

    def pick(self) -> int:
        if self.up:
            for cell in self.seen[self.sought]:
                if cell not in self.up:
                    return cell
        elif self.ready:
            return self.seen[self.ready.pop()][0]
        unknown = self.unknown
        index = int(random.random() * len(unknown))
        unknown[index], unknown[-1] = unknown[-1], unknown[index]
        return unknown.pop()

    def see(self, cell: int, kind: str, symbol: str) -> None:
        cells = self.seen.setdefault(symbol, [])
        if cell not in cells:
            cells.append(cell)
        if kind == "open":
            self.sought = symbol
            self.up.append(cell)
            return
        if kind == "miss" and len(cells) == 2:
            self.ready.append(symbol)
        self.up = []

random.seed(1)
rounds = 0
cards = [f"symbol-{index}" for index in range(35)] * 2
for _ in range(${GAMES}):
    random.shuffle(cards)
    game, bot = Game(cards), Bot()
    while game.covered:
        cell = bot.pick()
        kind, symbol = game.pick(cell)
        bot.see(cell, kind, symbol)
    rounds += game.rounds
print(rounds / ${GAMES})
`;

/** Whole runs of `simulate`, start-up included; and the review in this process. */
export function* suite(): Generator<Figure> {
  const args = [PELMAN, "simulate", "--games", String(GAMES), "--seed", "1", "--json"];
  const means = { python: 0, pelman: 0 };
  const times = sideBySide(
    3,
    () => time(() => (means.python = Number(python(PYTHON_SIMULATION)))),
    () => time(() => (means.pelman = JSON.parse(run(process.execPath, args)).meanRounds)),
  );
  if (!(Math.abs(means.python - means.pelman) < 0.05)) {
    throw new Error(`The two bots do not play alike: ${JSON.stringify(means)}`);
  }
  yield ratio("The perfect bot in CPython against `simulate`, 50,000 games", times, { atLeast: 4 });

  const [large, small] = [wonGame(1000), wonGame(100)];
  const perPick = (game: Transcript) => (): number =>
    (time(() => unwrap(reviewGame(game))) / game.picks.length) * 1e6;
  yield ratio(
    "Review, a million picks' time: 1,000,000 cards against 100,000",
    sideBySide(5, perPick(large), perPick(small)),
    { atMost: 2 },
  );
}

/** The perfect bot's game of pairs on a board of 1,000 columns. */
function wonGame(rows: number): Transcript {
  const symbols = Array.from({ length: rows * 500 }, (_, index) => index.toString(36));
  const setup = unwrap(checkSetup({ deal: "pairs", rows, cols: 1000, seed: "1", symbols }));
  const picks: Transcript["picks"][number][] = [];
  const bot = unwrap(findBot("perfect"));
  unwrap(simulate({ setup, bot, games: 1, onPick: (one) => picks.push(recordPick(setup, one)) }));
  return { setup, picks };
}
