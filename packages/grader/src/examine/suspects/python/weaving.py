"""Compiles many edits into one program, in which a number chooses the one that takes effect."""

from __future__ import annotations

import ast
import functools
from types import CodeType
from typing import Any, Callable, NamedTuple, Sequence

from .program import FUNCTIONS, LOOPS, Source, Spot


class Patch(NamedTuple):
    """Code for a `node`: an expression or statements in its `place`, `before` it or `after` it."""

    node: ast.AST
    how: str
    code: Any


class Edit(NamedTuple):
    """A small change. `odds` say how usual the slip is that it would undo, and `spots` where."""

    odds: float
    spots: Sequence[Spot]
    patches: Sequence[Patch]
    # It declares something, and so would take effect whichever edit was chosen.
    alone: bool = False
    # It asks the rule for an answer, so it shows where code could go and is none itself.
    foreseeing: bool = False


def changed(node: Any, **fields: object) -> Any:
    """A copy of a node that shares all but these fields."""
    copy = type(node).__new__(type(node))
    copy.__dict__.update(node.__dict__, **fields)
    return copy


def rewritten(node: Any, change: Callable[[ast.AST], ast.AST | None]) -> Any:
    """A copy of a tree, with each node for which `change` has another replaced by that."""
    if isinstance(node, list):
        return [rewritten(item, change) for item in node]
    if not isinstance(node, ast.AST) or not node._fields:
        return node
    return change(node) or changed(
        node, **{name: rewritten(value, change) for name, value in ast.iter_fields(node)}
    )


@functools.lru_cache(maxsize=None)
def parsed(template: str) -> list[ast.stmt]:
    return ast.parse(template).body


def statements(template: str, **holes: ast.expr) -> list[ast.stmt]:
    """Some code, with each name that is a key of `holes` replaced."""

    def fill(node: ast.AST) -> ast.AST | None:
        if not isinstance(node, ast.Name) or node.id not in holes:
            return None
        hole = holes[node.id]
        return changed(hole, ctx=node.ctx) if hasattr(hole, "ctx") else hole

    return rewritten(parsed(template), fill)


def expression(template: str, **holes: ast.expr) -> ast.expr:
    return statements(template, **holes)[0].value


def placed(node: Any, line: int) -> Any:
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def weave(source: Source, edits: dict[int, Edit]) -> CodeType:
    """A file with the edit that `__edit__` names, and a call of `__step__` wherever it may loop."""
    patches: dict[tuple[ast.AST, str], list[tuple[int, Any]]] = {}
    for number, edit in sorted(edits.items()):
        for node, how, code in edit.patches:
            patches.setdefault((node, how), []).append((number, code))
    return compile(Weaver(patches).node(source.tree), source.location, "exec", dont_inherit=True)


class Weaver:
    def __init__(self, patches: dict[tuple[ast.AST, str], list[tuple[int, Any]]]) -> None:
        self._patches = patches
        self._guards: dict[int, Any] = {}

    def node(self, node: Any) -> Any:
        if isinstance(node, list):
            if node and isinstance(node[0], ast.stmt):
                return [woven for statement in node for woven in self._statement(statement)]
            return [self.node(item) for item in node]
        if not isinstance(node, ast.AST) or not node._fields:
            return node
        if isinstance(node, (ast.Name, ast.Constant)):
            return self._choice(node, "place", node)
        copy = changed(node, **{name: self.node(value) for name, value in ast.iter_fields(node)})
        # A bare `except:` swallows the order to stop, so its handler gives that again.
        if isinstance(node, (*LOOPS, *FUNCTIONS, ast.ExceptHandler)):
            line = node.body[0].lineno
            copy.body = [placed(ast.Expr(call_of("__step__", line)), line), *copy.body]
        elif isinstance(node, ast.comprehension):
            copy.ifs = [call_of("__step__", node.iter.lineno), *copy.ifs]
        return self._choice(node, "place", copy) if isinstance(node, ast.expr) else copy

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        return [
            *self._choice(node, "before", []),
            *self._choice(node, "place", [self.node(node), *measurements(node)]),
            *self._choice(node, "after", []),
        ]

    def _guarded(self, code: Any) -> Any:
        """An edit's code, with its steps counted. Many edits share theirs."""
        if id(code) not in self._guards:
            self._guards[id(code)] = Weaver({}).node(code)
        return self._guards[id(code)]

    def _choice(self, node: ast.AST, how: str, usual: Any) -> Any:
        options = self._patches.get((node, how))
        if not options:
            return usual
        line = node.lineno

        def branch(operator: ast.cmpop, value: object, then: Any, otherwise: Any) -> Any:
            name = placed(ast.Name("__edit__", ast.Load()), line)
            test = placed(ast.Compare(name, [operator], [placed(ast.Constant(value), line)]), line)
            if isinstance(node, ast.expr):
                return placed(ast.IfExp(test, then, otherwise), line)
            return [placed(ast.If(test, then or [placed(ast.Pass(), line)], otherwise), line)]

        def among(some: list[tuple[int, Any]]) -> Any:
            half = len(some) // 2
            if half == 0:
                return self._guarded(some[0][1])
            return branch(ast.Lt(), some[half][0], among(some[:half]), among(some[half:]))

        return branch(ast.In(), frozenset(number for number, _ in options), among(options), usual)


def call_of(name: str, line: int, *args: ast.expr) -> ast.expr:
    return placed(ast.Call(placed(ast.Name(name, ast.Load()), line), list(args), []), line)


def measurements(node: ast.stmt) -> list[ast.stmt]:
    """A look at what a statement may have doubled, which in a loop would soon fill the memory."""
    value = getattr(node, "value", None)
    if isinstance(node, ast.AugAssign):
        grown = node.target
    elif isinstance(node, ast.Assign) and isinstance(value, ast.BinOp):
        grown = node.targets[0]
    elif isinstance(value, ast.Call) and getattr(value.func, "attr", "") == "extend":
        grown = value.func.value
    else:
        return []
    if not isinstance(grown, (ast.Name, ast.Attribute)):
        return []
    look = call_of("__measure__", node.lineno, changed(grown, ctx=ast.Load()))
    return [placed(ast.Expr(look), node.lineno)]
