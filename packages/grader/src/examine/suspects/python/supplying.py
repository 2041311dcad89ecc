"""Edits that would undo an omission: where a missing statement, jump or `global` may belong."""

from __future__ import annotations

import ast
import functools
from typing import Iterator

from .missing import FLAGS, Code, missing
from .program import FUNCTIONS, JUMPS, Program, Statement
from .rearranging import Gap, gaps_in, jumps_in
from .vocabulary import Vocabulary, called, distinct, loaded, name_of
from .weaving import Edit, Patch, statements


def supplements(program: Program, words: Vocabulary, ran: dict[Statement, int]) -> Iterator[Edit]:
    """`ran` has the last pick that ran each statement."""
    scope = words.scope
    gaps = gaps_in(scope, ran)
    spots = {gap: gap.spots for gap in gaps}
    touched = {one: words.touched_by([one.node]) for one in scope.statements}
    for odds, code in missing(program, words, ran):
        names = words.touched_by(code)
        stretch: list[Gap] = []
        for gap, after in zip(gaps, [*gaps[1:], None]):
            stretch.append(gap)
            # The same comes of putting it on either side of a statement that it has no bearing on.
            if after == (gap.block, gap.index + 1) and are_apart(names, touched[gap.below]):
                continue
            best = max(stretch, key=lambda one: fitness(code[0], one))
            others = [spot for one in stretch for spot in spots[one]]
            places = list(dict.fromkeys([*spots[best], *others]))[:4]
            yield Edit(odds * fitness(code[0], best), places, [best.filled(code)])
            stretch = []
    for gap in gaps:
        for odds, family in endings(gap, words):
            for code in family:
                usual = 1 if gap.block.nodes else 0.3
                yield Edit(usual * odds / len(family) ** 0.5, spots[gap], [gap.filled(code)])
    if isinstance(scope.node, FUNCTIONS):
        yield from declarations(words, ran)


def are_apart(a: set[str] | None, b: set[str] | None) -> bool:
    return a is not None and b is not None and a.isdisjoint(b)


def fitness(node: ast.stmt, gap: Gap) -> float:
    """How like a student it would be to have a statement in this place."""
    if not gap.block.nodes:
        return 0.3
    above, below = gap.above and gap.above.node, gap.below and gap.below.node
    if isinstance(node, ast.Assign) and isinstance(below, ast.For):
        if name_of(node.targets[0]) in added_to(below):
            return 1.5
    is_last = not below or isinstance(below, JUMPS)
    is_like = type(node) in (type(above), type(below))
    return 0.5 + 0.3 * is_last + 0.2 * is_like


@functools.lru_cache(maxsize=None)
def added_to(loop: ast.stmt) -> set[str]:
    """What a loop sums up or gathers."""
    parts = list(ast.walk(loop))
    sums = [part.target for part in parts if isinstance(part, ast.AugAssign)]
    lists = [
        part.func.value
        for part in parts
        if called(part) in ("append", "add") and hasattr(part.func, "value")
    ]
    return set(map(name_of, [*sums, *lists]))


def declarations(words: Vocabulary, ran: dict[Statement, int]) -> Iterator[Edit]:
    """A `global` for a variable that a function was meant to share."""
    scope = words.scope
    top = Gap(scope.blocks[0], 0)
    for name in scope.bound:
        if name in scope.outer.bound and name not in (*scope.parameters, *scope.declared):
            uses = [one for one in scope.statements if name in names_in(one) and one in ran]
            if uses:
                patch = Patch(top.below.node, "before", statements(f"global {name}"))
                yield Edit(2, [*top.spots, uses[0].spot], [patch], alone=True)


def names_in(statement: Statement) -> list[str]:
    return [part.id for part in statement.parts if isinstance(part, ast.Name)]


def endings(gap: Gap, words: Vocabulary) -> Iterator[tuple[float, list[Code]]]:
    if not gap.below:
        yield 1, jumps_in(gap.block)
    if not gap.below and words.scope.outer:
        returns = [[one.node] for one in words.scope.statements if isinstance(one.node, ast.Return)]
        cards = distinct(loaded(one) for one in words.parts if isinstance(one, ast.Subscript))
        values = [*FLAGS, *words.variables, *words.cells[:2], *cards[:6]]
        yield 0.7, [*returns, *[statements("return x", x=value) for value in values]]
