"""Edits that would undo one slip made twice over: for the row and the column, or for both cards."""

from __future__ import annotations

import ast
import builtins
import collections
from typing import Iterator

from .weaving import Edit

MOST_REPEATS = 4
BUILT_IN = set(vars(builtins))


def shape_of(code: ast.AST | list[ast.stmt]) -> tuple[type, ...]:
    nodes = code if isinstance(code, list) else [code]
    return tuple(type(part) for node in nodes for part in ast.walk(node))


def names_in(code: ast.AST | list[ast.stmt]) -> set[str]:
    nodes = code if isinstance(code, list) else [code]
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def constant_in(code: object) -> str:
    return repr(code.value) if isinstance(code, ast.Constant) else ""


def repetitions(edits: list[Edit]) -> Iterator[Edit]:
    """Joins those of a scope's rewordings that do the same to code of the same shape."""
    for alike in groups_of(edits):
        pairs = zip(alike, alike[1:])
        sets = [(a, b) for a, b in pairs if b.spots[0][1] - a.spots[0][1] <= 2]
        if 2 <= len(alike) <= MOST_REPEATS and tuple(alike) not in sets:
            sets.append(tuple(alike))
        for some in sets:
            spots = list(dict.fromkeys(edit.spots[0] for edit in some))
            yield Edit(0.6 * some[0].odds, spots, [edit.patches[0] for edit in some])


def groups_of(edits: list[Edit]) -> list[list[Edit]]:
    nodes = {edit.patches[0].node for edit in edits}
    simple = [one for one in nodes if not hasattr(one, "body") and not isinstance(one, ast.Name)]
    shapes = {node: (shape_of(node), constant_in(node)) for node in simple}
    counts = collections.Counter(shapes.values())
    groups: dict[object, dict[ast.AST, Edit]] = {}
    for edit in edits:
        node, _, code = edit.patches[0]
        # An edit that brings in a variable would need another for each place.
        if counts[shapes.get(node)] > 1 and names_in(code) - names_in(node) <= BUILT_IN:
            key = (shapes[node], shape_of(code), constant_in(code))
            groups.setdefault(key, {}).setdefault(node, edit)
    return [list(group.values()) for group in groups.values()]
