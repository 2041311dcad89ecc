"""Tries small edits of a program on some games, and prints what came of them. It judges nothing."""

from __future__ import annotations

import ast
import json
from typing import Any, Iterator

from .console import MOST_STEPS, Game, Run
from .enclosure import enclosure
from .guarding import guards, promptness
from .program import Program, Statement
from .rearranging import rearrangements
from .repeating import repetitions
from .replay import Player
from .rewording import rewordings
from .supplying import supplements
from .tracing import Kinds, Trace, distances, spectrum
from .vocabulary import Vocabulary
from .weaving import Edit

# Edits that are compiled together.
BATCH = 250

# What a run and each of its steps cost, in characters of output.
RUN_COST, STEP_COST = 300, 1

# The edits of a scope grow with the square of its length.
MOST_STATEMENTS = 250

# Passing picks to compare the failing one with.
MOST_NEIGHBOURS = 40

# What is reported must keep well clear of a flood.
MOST_TEXT, MOST_TRIALS = 700_000, 1500

SOUND_ENDS = ("waiting", "asking", "exited")


class Inquiry:
    """The first game is the example, which goes wrong at the pick `frame`."""

    def __init__(self, player: Player, orders: dict[str, Any]) -> None:
        self._player = player
        self._games = [Game(order) for order in orders["games"]]
        self.baseline = [self._rehearse(game) for game in self._games]
        self._kinds = Kinds()
        self._example = example = Trace(player, self._games[0], self._kinds)
        self._cost = RUN_COST + STEP_COST * player.console.steps + size_of(example.run)
        passing = [Trace(player, game, self._kinds) for game in self._neighbours()]
        self.neighbours = sum(trace.events[-1].frame for trace in passing if trace.events)
        self.ran = {event.statement: event.frame for event in example.events}
        self.peculiarity = spectrum(example, 0 if orders["dealt"] else orders["frame"], passing)
        self.distances = distances(example, orders["frame"])
        suspicions = {one.spot: self._suspicion(one) for one in self.ran}
        self.edits = list(self._edits())
        self.odds = [
            edit.odds * max([suspicions.get(spot, 0.6) for spot in edit.spots[:2]])
            for edit in self.edits
        ]

    def screen(self, work: int) -> dict[int, list[Run]]:
        """The likeliest edits that may mend the example."""
        likeliest = sorted(range(len(self.edits)), key=self.odds.__getitem__, reverse=True)
        tried = self.attempt(likeliest[: work // self._cost], [0])
        return {edit: runs for edit, runs in tried.items() if may_mend(runs[0], self.baseline[0])}

    def attempt(self, chosen: list[int], games: list[int]) -> dict[int, list[Run]]:
        """The runs of some edits on some of the games, in their order."""
        edits, runs = self.edits, {}
        shared = sorted(number for number in chosen if not edits[number].alone)
        batches = [shared[at : at + BATCH] for at in range(0, len(shared), BATCH)]
        batches += [[number] for number in chosen if edits[number].alone]
        while batches:
            batch = batches.pop()
            try:
                self._player.load({number: edits[number] for number in batch})
            except (SyntaxError, ValueError):
                half = len(batch) // 2
                batches += [batch[:half], batch[half:]] if half else []
                continue
            for number in batch:
                runs[number] = [self._player.play(self._games[at], number) for at in games]
        return {number: runs[number] for number in chosen if number in runs}

    def _suspicion(self, statement: Statement) -> float:
        distance = self.distances.get(statement)
        nearness = 0 if distance is None else 1 / (2 + distance)
        return 0.4 + 1.5 * self.peculiarity.get(statement, 0) + nearness

    def _rehearse(self, game: Game) -> Run:
        """Plays a game as the program stands. An edit that takes far longer over a reply hangs."""
        run = self._player.play(game)
        game.most_steps = min(MOST_STEPS, 3 * self._player.console.busiest + 300)
        return run

    def _neighbours(self) -> Iterator[Game]:
        """Games that are cut short before they go wrong."""
        left = MOST_NEIGHBOURS
        for game in self._games[1:]:
            picks = min(game.sound, left, MOST_NEIGHBOURS // 4)
            left -= picks
            if picks > 0:
                yield game.cut(picks)

    def _edits(self) -> Iterator[Edit]:
        program, ran = self._player.program, self.ran
        repicks = {line.frame for line in self._games[0].lines if line.role == "repick"}
        soon = promptness(self._example, repicks)
        for scope in program.scopes:
            statements = [one for one in scope.statements if one in ran and not one.is_fixed]
            if not 0 < len(statements) <= MOST_STATEMENTS:
                continue
            words = Vocabulary(program, self._kinds, scope)
            reworded = [edit for one in statements for edit in rewordings(one, words)]
            yield from reworded
            yield from repetitions(reworded)
            if not isinstance(scope.node, ast.ClassDef):
                yield from rearrangements(scope, ran)
                yield from supplements(program, words, ran)
                yield from guards(scope, soon)


def size_of(run: Run) -> int:
    return sum(map(len, run.outputs))


def may_mend(run: Run, usual: Run) -> bool:
    """Whether a run goes otherwise than the faulty one, at least as far, and ends soundly."""

    def reach(one: Run) -> int:
        return sum(isinstance(typed, int) for typed in one.typed)

    is_modest = size_of(run) < 3 * size_of(usual) + 2000
    return run != usual and run.end in SOUND_ENDS and reach(run) >= reach(usual) and is_modest


class Archive:
    """Numbers runs and their texts, so that each is reported and judged once."""

    def __init__(self) -> None:
        self.runs: dict[Run, int] = {}
        self.texts: dict[str, int] = {}
        self.room = MOST_TEXT

    def enter(self, run: Run) -> int:
        if run not in self.runs:
            self.room -= 9 * len(run.outputs) + 50
            for text in run.outputs:
                if text not in self.texts:
                    self.texts[text] = len(self.texts)
                    self.room -= len(json.dumps(text))
        return self.runs.setdefault(run, len(self.runs))


def report(inquiry: Inquiry, results: dict[int, list[Run]]) -> dict[str, Any]:
    archive = Archive()
    baseline = [archive.enter(run) for run in inquiry.baseline]
    trials = [
        {
            "edit": number,
            "odds": inquiry.odds[number],
            "foreseeing": inquiry.edits[number].foreseeing,
            "spots": inquiry.edits[number].spots,
            "runs": [archive.enter(run) for run in runs],
        }
        for number, runs in list(results.items())[:MOST_TRIALS]
        if archive.room > 0
    ]
    lines = [
        {
            "spot": one.spot,
            "peculiarity": inquiry.peculiarity.get(one, 0),
            "distance": inquiry.distances.get(one),
        }
        for one in inquiry.ran
        if not one.is_fixed
    ]
    return {
        "baseline": baseline,
        "neighbours": inquiry.neighbours,
        "lines": lines,
        "trials": trials,
        "runs": [
            {**run._asdict(), "outputs": [archive.texts[text] for text in run.outputs]}
            for run in archive.runs
        ],
        "texts": list(archive.texts),
    }


def main(text: str, home: str) -> None:
    orders = json.loads(text)
    player = Player(Program(home, orders["entry"], orders["sources"]))
    with enclosure(player):
        inquiry = Inquiry(player, orders)
        if "edits" in orders:
            results = inquiry.attempt(orders["edits"], orders["on"])
        else:
            results = inquiry.screen(orders["work"])
    print(json.dumps(report(inquiry, results), separators=(",", ":")))
