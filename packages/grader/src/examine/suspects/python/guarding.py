"""Edits that would undo a missing test for a card that is already up.

What that test should be depends on how the program keeps its cards. But the rule knows what it
should answer, and `__repick__` gives that answer for the last pick, or for either of the last two.
"""

from __future__ import annotations

from typing import Iterator

from .program import Scope, Statement
from .rearranging import gaps_in, jumps_in
from .rewording import tests_in
from .tracing import Trace
from .weaving import Edit, Patch, changed, expression, statements

ORACLES = {"__repick__(1)": 1.0, "__repick__(2)": 0.6}

# What is left of the odds for each statement that has run since the pick was read.
FADING = 0.8


def promptness(trace: Trace, repicks: set[int]) -> dict[Statement, float]:
    """How soon each statement runs after a re-pick, or the pick after it, is read."""
    found: dict[Statement, float] = {}
    since: dict[int, dict[Statement, None]] = {}
    for event in trace.events:
        if event.frame in repicks or event.frame - 1 in repicks:
            earlier = since.setdefault(event.frame, {})
            odds = FADING ** len(earlier) * (1 if event.frame in repicks else 0.6)
            found[event.statement] = max(odds, found.get(event.statement, 0))
            earlier[event.statement] = None
    return found


def guards(scope: Scope, soon: dict[Statement, float]) -> Iterator[Edit]:
    for text, odds in ORACLES.items():
        oracle = expression(text)
        for statement in filter(soon.__contains__, scope.statements):
            for test in tests_in(statement):
                for form in ("x or y", "x and not y"):
                    patch = Patch(test, "place", expression(form, x=test, y=oracle))
                    spots = [(statement.spot[0], test.lineno)]
                    yield Edit(1.5 * odds * soon[statement], spots, [patch], foreseeing=True)
        (guard,) = statements("if x: pass", x=oracle)
        for gap in gaps_in(scope, soon):
            # Tests of a pick come in a row.
            usual = 2 if gap.above and tests_in(gap.above) else 0.8
            refusals = jumps_in(gap.block) + ([statements("return False")] if scope.outer else [])
            for refusal in refusals if gap.below in soon else ():
                patch = gap.filled([changed(guard, body=refusal)])
                yield Edit(odds * soon[gap.below] * usual, gap.spots, [patch], foreseeing=True)
