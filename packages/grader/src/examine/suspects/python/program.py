"""A student's program as syntax: its files, scopes and statements."""

from __future__ import annotations

import ast
import os
from typing import Iterator, Tuple

# A file's path in the submission, and a line of it.
Spot = Tuple[str, int]

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
DECLARATIONS = (*DEFINITIONS, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
LOOPS = (ast.While, ast.For)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)

OPENERS = (b"else", b"elif", b"except", b"finally", b"case ")

# The fields of a statement that are not run as part of it.
NOT_OWN = ("body", "orelse", "finalbody", "handlers", "cases", "annotation")


class Scope:
    """A module, a class or a function."""

    def __init__(self, node: ast.AST, outer: Scope | None) -> None:
        self.node, self.outer = node, outer
        self.statements: list[Statement] = []
        self.blocks: list[Block] = []
        arguments = ast.walk(node.args) if isinstance(node, FUNCTIONS) else ()
        self.parameters = [part.arg for part in arguments if isinstance(part, ast.arg)]
        self.bound = dict.fromkeys(self.parameters)
        self.declared: set[str] = set()

    def owner(self, name: str) -> Scope:
        """The scope whose variable a name means here."""
        is_own = name in self.bound and name not in self.declared
        return self if is_own or not self.outer else self.outer.owner(name)

    def may_bind(self, name: str) -> bool:
        """Whether one more assignment would leave the name's meaning as it is."""
        return not self.outer or name in self.bound or name in self.declared


class Block:
    """Statements that follow one another. An `if` without an `else` has an empty one for it."""

    def __init__(self, nodes: list[ast.stmt], header: Statement | None, scope: Scope) -> None:
        self.nodes, self.header, self.scope = nodes, header, scope
        self.statements: list[Statement] = []
        # The line that opens it, which for an `else` is not that of its header.
        self.spot = header and header.spot

    @property
    def in_loop(self) -> bool:
        header = self.header
        if not header or header.scope is not self.scope:
            return False
        is_body = isinstance(header.node, LOOPS) and header.node.body is self.nodes
        return is_body or header.block.in_loop


class Statement:
    def __init__(self, node: ast.stmt, block: Block, path: str) -> None:
        self.node, self.block, self.scope = node, block, block.scope
        self.index = len(block.statements)
        self.spot: Spot = (path, node.lineno)
        self.blocks: list[Block] = []
        # Its own expressions, without those of the statements that it holds.
        self.parts = [] if isinstance(node, DEFINITIONS) else list(parts_of(node))

    @property
    def is_fixed(self) -> bool:
        """Whether it is a declaration or a docstring, which is never edited."""
        node = self.node
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        return is_text or isinstance(node, DECLARATIONS)

    def holds(self, block: Block) -> bool:
        header = block.header
        return header is self or bool(header and self.holds(header.block))


def parts_of(node: ast.stmt) -> Iterator[ast.AST]:
    for field, value in ast.iter_fields(node):
        for child in [] if field in NOT_OWN else value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from ast.walk(child)


def bodies_of(node: ast.stmt) -> Iterator[list[ast.stmt]]:
    for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        for field in ("body", "orelse", "finalbody"):
            nodes = getattr(holder, field, None)
            if nodes or (nodes is not None and isinstance(holder, ast.If)):
                yield nodes


def is_pause(node: ast.AST) -> bool:
    """Whether a statement asks for a line and throws it away."""
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", "") == "input"


class Source:
    """One file. `path` is its name in the submission, and `location` where its copy lies."""

    def __init__(self, path: str, location: str) -> None:
        self.path, self.location = path, location
        with open(location, "rb") as file:
            text = file.read()
        self.tree = ast.parse(text, location)
        self._lines = text.splitlines()
        self.scopes = [Scope(self.tree, None)]
        self.at_line: dict[int, Statement] = {}
        self._index(self.tree.body, None, self.scopes[0])

    def _index(self, nodes: list[ast.stmt], header: Statement | None, scope: Scope) -> Block:
        block = Block(nodes, header, scope)
        scope.blocks.append(block)
        if header and nodes and nodes is not getattr(header.node, "body", None):
            above = range(nodes[0].lineno, header.node.lineno, -1)
            opening = (line for line in above if self._lines[line - 1].strip().startswith(OPENERS))
            block.spot = (self.path, next(opening, header.node.lineno))
        for node in nodes:
            statement = Statement(node, block, self.path)
            block.statements.append(statement)
            scope.statements.append(statement)
            for part in (node, *statement.parts):
                self.at_line.setdefault(getattr(part, "lineno", node.lineno), statement)
            self._note_names(statement)
            inner = scope
            if isinstance(node, DEFINITIONS):
                # A method does not see the names of its class.
                inner = Scope(node, scope.outer if isinstance(scope.node, ast.ClassDef) else scope)
                self.scopes.append(inner)
            statement.blocks = [self._index(body, statement, inner) for body in bodies_of(node)]
        return block

    def _note_names(self, statement: Statement) -> None:
        node, scope, parts = statement.node, statement.scope, statement.parts
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.declared.update(node.names)
        loops = [part for part in parts if isinstance(part, ast.comprehension)]
        passing = {name for loop in loops for name in ast.walk(loop.target)}
        for part in parts:
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                if part not in passing:
                    scope.bound[part.id] = None


class Program:
    """The files of a submission, each read when it is first run."""

    def __init__(self, home: str, entry: str, paths: list[str]) -> None:
        folder = os.path.dirname(entry) or "."
        self._paths = {
            os.path.normpath(os.path.join(home, os.path.relpath(path, folder))): path
            for path in paths
        }
        self.sources: dict[str, Source] = {}
        self.entry = self.source_at(os.path.join(home, os.path.basename(entry)))

    def source_at(self, location: str) -> Source | None:
        location = os.path.abspath(location)
        if location in self._paths and location not in self.sources:
            self.sources[location] = Source(self._paths[location], location)
        return self.sources.get(location)

    @property
    def scopes(self) -> list[Scope]:
        return [scope for source in self.sources.values() for scope in source.scopes]
