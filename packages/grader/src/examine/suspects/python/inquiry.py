"""Tries small edits of a program on some games, and prints what came of them. It judges nothing."""

from __future__ import annotations

import ast
import json
from typing import Any, Iterator

from .guarding import guards, promptness
from .program import Program, Statement
from .rearranging import rearrangements
from .replay import MOST_STEPS, Game, Player, Run
from .rewording import rewordings
from .supplying import supplements
from .tracing import Kinds, Trace, distances, spectrum
from .vocabulary import Vocabulary
from .weaving import Edit

# Edits that are compiled together.
BATCH = 250

# What a run costs besides its output, in characters of output.
OVERHEAD = 300

# Characters of output to report, which keeps well clear of a flood.
MOST_TEXT = 700_000

MOST_TRIALS = 1500

# Passing picks to compare the failing one with.
MOST_NEIGHBOURS = 40

SOUND_ENDS = ("waiting", "asking", "exited")


class Inquiry:
    """The first game is the example, which goes wrong at the pick `frame`."""

    def __init__(self, orders: dict[str, Any], home: str) -> None:
        self.program = Program(home, orders["entry"], orders["sources"])
        self.player = Player(self.program)
        self.games = [Game(order) for order in orders["games"]]
        self._orders = orders
        self._runs: dict[Run, int] = {}
        self._texts: dict[str, int] = {}
        self._room = MOST_TEXT

    def conduct(self) -> dict[str, Any]:
        orders, kinds = self._orders, Kinds()
        usual = [self._rehearse(game) for game in self.games]
        example = Trace(self.player, self.games[0], kinds)
        passing = [Trace(self.player, game, kinds) for game in self._neighbours()]
        ran = {event.statement: event.frame for event in example.events}
        peculiar = spectrum(example, 0 if orders["dealt"] else orders["frame"], passing)
        behind = distances(example, orders["frame"])
        suspicion = {
            one.spot: 0.4
            + 1.5 * peculiar.get(one, 0)
            + (1 / (2 + behind[one]) if one in behind else 0)
            for one in ran
        }
        repicks = {line.frame for line in self.games[0].lines if line.role == "repick"}
        edits = list(self._edits(kinds, ran, promptness(example, repicks)))

        odds = [
            edit.odds * max([suspicion.get(one, 0.6) for one in edit.spots[:2]]) for edit in edits
        ]
        baseline = [self._record(run) for run in usual]
        if "edits" in orders:
            chosen = orders["edits"]
            results = dict(self._try(edits, chosen, self.games))
        else:
            most = orders["work"] // (OVERHEAD + sum(map(len, usual[0].outputs)))
            chosen = sorted(range(len(edits)), key=odds.__getitem__, reverse=True)[:most]
            tried = self._try(edits, chosen, self.games[:1])
            results = {number: runs for number, runs in tried if may_mend(runs[0], usual[0])}
        chosen = [number for number in chosen if number in results][:MOST_TRIALS]
        trials = [
            {
                "edit": number,
                "odds": odds[number],
                "foreseeing": edits[number].foreseeing,
                "spots": edits[number].spots,
                "runs": [self._record(run) for run in results[number]],
            }
            for number in chosen
            if self._room > 0
        ]
        lines = [
            {"spot": one.spot, "peculiarity": peculiar.get(one, 0), "distance": behind.get(one)}
            for one in sorted(ran, key=lambda one: one.spot)
            if not one.is_fixed
        ]
        runs = [
            {**run._asdict(), "outputs": [self._texts[text] for text in run.outputs]}
            for run in self._runs
        ]
        texts = list(self._texts)
        neighbours = sum(trace.events[-1].frame for trace in passing if trace.events)
        return {
            "baseline": baseline,
            "neighbours": neighbours,
            "lines": lines,
            "trials": trials,
            "runs": runs,
            "texts": texts,
        }

    def _rehearse(self, game: Game) -> Run:
        """Plays a game as the program stands. An edit that takes far longer over a reply hangs."""
        run = self.player.play(game)
        game.most_steps = min(MOST_STEPS, 3 * self.player.console.busiest + 300)
        return run

    def _neighbours(self) -> Iterator[Game]:
        """Games that are cut short before they go wrong."""
        left = MOST_NEIGHBOURS
        for game in self.games[1:]:
            picks = min(game.sound, left, MOST_NEIGHBOURS // 4)
            left -= picks
            if picks > 0:
                yield game.cut(picks)

    def _edits(
        self, kinds: Kinds, ran: dict[Statement, int], soon: dict[Statement, float]
    ) -> Iterator[Edit]:
        for scope in self.program.scopes:
            statements = [one for one in scope.statements if one in ran and not one.is_fixed]
            if not statements:
                continue
            words = Vocabulary(self.program, kinds, scope)
            for statement in statements:
                yield from rewordings(statement, words)
            if not isinstance(scope.node, ast.ClassDef):
                yield from rearrangements(scope, ran)
                yield from supplements(self.program, words, ran)
                yield from guards(scope, soon)

    def _try(
        self, edits: list[Edit], chosen: list[int], games: list[Game]
    ) -> Iterator[tuple[int, list[Run]]]:
        shared = sorted(number for number in chosen if not edits[number].alone)
        batches = [shared[at : at + BATCH] for at in range(0, len(shared), BATCH)]
        batches += [[number] for number in chosen if edits[number].alone]
        while batches:
            batch = batches.pop()
            try:
                self.player.load({number: edits[number] for number in batch})
            except (SyntaxError, ValueError):
                half = len(batch) // 2
                batches += [batch[:half], batch[half:]] if half else []
                continue
            for number in batch:
                yield number, [self.player.play(game, number) for game in games]

    def _record(self, run: Run) -> int:
        if run not in self._runs:
            self._room -= 9 * len(run.outputs) + 50
            for text in run.outputs:
                if text not in self._texts:
                    self._texts[text] = len(self._texts)
                    self._room -= len(json.dumps(text))
        return self._runs.setdefault(run, len(self._runs))


def may_mend(run: Run, usual: Run) -> bool:
    """Whether a run goes otherwise than the faulty one, at least as far, and ends soundly."""

    def reach(one: Run) -> int:
        return sum(isinstance(typed, int) for typed in one.typed)

    is_modest = sum(map(len, run.outputs)) < 3 * sum(map(len, usual.outputs)) + 2000
    return run != usual and run.end in SOUND_ENDS and reach(run) >= reach(usual) and is_modest


def main(orders: str, home: str) -> None:
    inquiry = Inquiry(json.loads(orders), home)
    with inquiry.player.enclosure():
        report = inquiry.conduct()
    print(json.dumps(report, separators=(",", ":")))
