"""Edits that would undo a statement in the wrong place, or one too many."""

from __future__ import annotations

import ast
from typing import Collection, Container, Iterator, NamedTuple, Sequence

from .program import JUMPS, LOOPS, Block, Scope, Spot, Statement
from .weaving import Edit, Patch, changed, statements

# Lines that a statement is moved at most: anywhere, and into or out of a block beside it.
NEAR, FAR = 12, 30


class Gap(NamedTuple):
    """The place before the statement with this index, or at the end of the block."""

    block: Block
    index: int

    @property
    def above(self) -> Statement | None:
        return self.block.statements[self.index - 1] if self.index > 0 else None

    @property
    def below(self) -> Statement | None:
        return self.block.statements[self.index] if self.index < len(self.block.nodes) else None

    @property
    def line(self) -> int:
        if self.below:
            return self.below.node.lineno
        return (self.above or self.block.header).node.end_lineno + 1

    @property
    def spots(self) -> list[Spot]:
        return [one.spot for one in (self.above, self.below, self.block) if one and one.spot]

    def filled(self, code: list[ast.stmt]) -> Patch:
        if self.below:
            return Patch(self.below.node, "before", code)
        if self.above:
            return Patch(self.above.node, "after", code)
        header = self.block.header.node
        return Patch(header, "place", [changed(header, orelse=code)])

    def admits(self, code: Sequence[ast.stmt]) -> bool:
        return self.block.in_loop or not any(map(leaves_loop, code))


def leaves_loop(node: ast.AST) -> bool:
    if isinstance(node, (ast.While, ast.For, ast.expr)):
        return False
    is_jump = isinstance(node, (ast.Break, ast.Continue))
    return is_jump or any(map(leaves_loop, ast.iter_child_nodes(node)))


def gaps_in(scope: Scope, ran: Container[Statement]) -> list[Gap]:
    """The places that a run came by. Nothing goes above a declaration."""
    gaps = [Gap(block, at) for block in scope.blocks for at in range(len(block.nodes) + 1)]
    return [
        gap
        for gap in gaps
        if (gap.above or gap.below or gap.block.header) in ran
        or (gap.below in ran and gap.above.is_fixed)
        if not (gap.above and isinstance(gap.above.node, JUMPS))
        if not (gap.below and gap.below.is_fixed)
    ]


def rearrangements(scope: Scope, ran: Collection[Statement]) -> Iterator[Edit]:
    # A statement may belong in a branch that the example does not take.
    branches = {one for block in scope.blocks if block.header in ran for one in block.statements}
    gaps = gaps_in(scope, {*ran, *branches})
    lines = {gap: gap.line for gap in gaps}
    for statement in scope.statements:
        if statement.is_fixed:
            continue
        top, bottom = statement.node.lineno - FAR, statement.node.end_lineno + FAR
        near = [gap for gap in gaps if top <= lines[gap] <= bottom]
        if statement in ran:
            yield Edit(0.1, [statement.spot], [Patch(statement.node, "place", [])])
            yield from reshapings(statement)
        block, index = statement.block.statements, statement.index
        head, pair, tail = block[: index + 1], block[index : index + 2], block[index:]
        runs = {tuple(head): 0.3, tuple(pair): 0.3, tuple(tail): 0.6, (statement,): 1.0}
        for run, odds in runs.items():
            if len(run) <= 4 and not any(one.is_fixed for one in run):
                yield from moves(run, near, odds)


def moves(run: Sequence[Statement], gaps: list[Gap], odds: float) -> Iterator[Edit]:
    first = run[0]
    code = [one.node for one in run]
    removal = [Patch(node, "place", []) for node in code]
    for gap in gaps:
        usual = nearness(run, gap)
        if not usual or not gap.admits(code) or any(one.holds(gap.block) for one in run):
            continue
        # An empty `else` is filled by writing its `if` anew, so that must not hold the run.
        if gap.block.nodes or not gap.block.header.holds(first.block):
            yield Edit(odds * usual, [first.spot, *gap.spots[:2]], [*removal, gap.filled(code)])


def nearness(run: Sequence[Statement], gap: Gap) -> float:
    """How easily some statements that belong in a gap would come to be where they are."""
    first, last, block = run[0], run[-1], run[0].block
    away = max(first.node.lineno - gap.line, gap.line - last.node.end_lineno - 1, 0)
    if gap.block is block:
        is_same = first.index <= gap.index <= last.index + 1
        return 0 if is_same or away > NEAR else 0.7 / max(away, 1) ** 0.5
    if away == 0:
        return 1.5  # Only the indent differs.
    is_out = block.header is not None and block.header in (gap.above, gap.below)
    is_in = gap.block.header in block.statements[max(first.index - 1, 0) : last.index + 2]
    is_start = isinstance(first.node, ast.Assign) and crosses_loop(block, gap.block)
    if away <= FAR and (is_start or is_out or is_in):
        return 0.9 if is_start or away <= 4 else 0.7 / away**0.5
    return 0.4 / away**0.5 if len(run) == 1 and away <= NEAR else 0


def crosses_loop(a: Block, b: Block) -> bool:
    """Whether one block is the body of a loop in the other."""
    return any(
        inner.header and isinstance(inner.header.node, LOOPS) and inner.header.block is outer
        for inner, outer in ((a, b), (b, a))
    )


def reshapings(statement: Statement) -> Iterator[Edit]:
    """A jump of another kind, or branches that hang together in another way."""
    node, block = statement.node, statement.block

    def edit(odds: float, spot: Spot, code: list[ast.stmt], *more: Patch) -> Edit:
        return Edit(odds, [spot], [Patch(node, "place", code), *more])

    if isinstance(node, (*JUMPS, ast.Pass)):
        for jump in jumps_in(block):
            if type(jump[0]) is not type(node):
                yield edit(0.7, statement.spot, jump)
    if isinstance(node, ast.For):
        for inner in [one for one in node.body if isinstance(one, ast.For)]:
            turned = changed(inner, target=node.target, iter=node.iter)
            body = [turned if one is inner else one for one in node.body]
            yield edit(
                1, statement.spot, [changed(node, target=inner.target, iter=inner.iter, body=body)]
            )
    if not isinstance(node, ast.If):
        return
    if node.orelse:
        spot = statement.blocks[1].statements[0].spot
        yield edit(0.5, spot, [changed(node, orelse=[]), *node.orelse])
    if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
        (other,) = node.orelse
        yield edit(
            0.4, statement.spot, [changed(other, orelse=[changed(node, orelse=other.orelse)])]
        )
    after = block.statements[statement.index + 1 :]
    for run in dict.fromkeys([tuple(after[:1]), tuple(after)]) if after and not node.orelse else ():
        removal = [Patch(one.node, "place", []) for one in run]
        yield edit(0.5, run[0].spot, [changed(node, orelse=[one.node for one in run])], *removal)


def jumps_in(block: Block) -> list[list[ast.stmt]]:
    jumps = ["break", "continue"] if block.in_loop else []
    return [statements(jump) for jump in [*jumps, *(["return"] if block.scope.outer else [])]]
