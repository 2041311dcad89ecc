"""What an edit may be made of: the program's own variables, constants, tests and functions."""

from __future__ import annotations

import ast
import keyword
from typing import Iterable, TypeVar

from .program import FUNCTIONS, JUMPS, Program, Scope, Statement
from .tracing import Kinds, written_by
from .weaving import changed, expression

Node = TypeVar("Node", bound=ast.AST)

COUNTING = ("len", "int", "sum", "count", "index", "ord", "abs", "randint", "randrange")
LITERALS = {ast.List: "list", ast.ListComp: "list", ast.Set: "set", ast.Tuple: "tuple"}

COUNTERPARTS = (("row", "col"), ("height", "width"), ("first", "second"))

# A longer string is a message, and not a card or a cover.
LONGEST_MARK = 3


def distinct(nodes: Iterable[Node]) -> list[Node]:
    return list({ast.dump(node): node for node in nodes}.values())


def called(node: ast.AST) -> str:
    """The name of the function or method that a node calls, if it is a call."""
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def is_mark(node: ast.AST) -> bool:
    value = node.value if isinstance(node, ast.Constant) else None
    return isinstance(value, str) and len(value) <= LONGEST_MARK and "\n" not in value


def loaded(node: Node) -> Node:
    return changed(node, ctx=ast.Load())


def name_of(node: ast.AST | None) -> str:
    """The name of a variable, an attribute, or a dictionary's field."""
    if isinstance(node, ast.Subscript):
        key = getattr(index_of(node), "value", None)
        return key if isinstance(key, str) else ""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def kept_by(statement: Statement) -> list[str]:
    """The variables and fields that a statement starts from a constant, or adds to."""
    node, parts = statement.node, statement.parts
    if isinstance(node, ast.AugAssign):
        return [name_of(node.target)]
    tables = [part for part in parts if isinstance(part, ast.Dict)]
    pairs = [pair for table in tables for pair in zip(table.keys, table.values)]
    if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
        pairs += [(part, node.value) for part in parts if is_stored(part)]
    names = [
        getattr(key, "value", "") if isinstance(key, ast.Constant) else name_of(key)
        for key, value in pairs
        if is_start(value)
    ]
    return [name for name in names if isinstance(name, str) and not name.isupper()]


def is_start(value: ast.expr) -> bool:
    """Whether a value is made of constants, or is an empty collection."""
    parts = list(ast.walk(value))
    has_constant = any(isinstance(part, ast.Constant) for part in parts)
    is_computed = any(isinstance(part, ast.Call) and part.args for part in parts)
    is_empty = getattr(value, "elts", None) == [] or called(value) == "set"
    return (has_constant or is_empty) and not is_computed


def index_of(node: ast.Subscript) -> ast.AST:
    """Python 3.8 wraps an index in a node of its own."""
    return node.slice.value if type(node.slice).__name__ == "Index" else node.slice


def couples_in(parts: list[ast.AST]) -> list[list[ast.expr]]:
    """What may be a row and a column: a tuple of two, or the indexes into a grid."""
    couples = [part.elts for part in parts if isinstance(part, (ast.Tuple, ast.List))]
    for part in parts:
        if isinstance(part, ast.Subscript) and isinstance(part.value, ast.Subscript):
            couples.append([index_of(part.value), index_of(part)])
    terms = (ast.Name, ast.BinOp)
    return [one for one in couples if len(one) == 2 and all(isinstance(x, terms) for x in one)]


def items_of(kinds: set[str]) -> set[str]:
    return {kind.partition(" of ")[2] for kind in kinds if " of " in kind}


class Vocabulary:
    """The words that can be used in one scope."""

    def __init__(self, program: Program, kinds: Kinds, scope: Scope) -> None:
        self.scope, self._kinds = scope, kinds
        scopes = program.scopes
        self.parts = [part for statement in scope.statements for part in statement.parts]
        everywhere = [part for one in scopes for each in one.statements for part in each.parts]
        self.marks = distinct(part for part in everywhere if is_mark(part))
        self.functions = [one for one in scopes if isinstance(one.node, FUNCTIONS)]
        self.calls = [part for part in everywhere if isinstance(part, ast.Call)]
        self.tests = distinct(part for part in self.parts if isinstance(part, ast.Compare))
        kept = [name for one in scopes for each in one.statements for name in kept_by(each)]
        self.counters = set(kept)
        written = [
            (is_stored(one) and name_of(one)) or name_of(written_by(one)) for one in everywhere
        ]
        # Counters that are started and then never changed.
        self.idle = {name for name in kept if written.count(name) <= 1 and kept.count(name) == 1}
        self.gathered = kinds.gathered
        couples = couples_in(self.parts)
        self._couples = [set(map(name_of, one)) for one in couples]
        has_lists = any(isinstance(part, ast.List) and len(part.elts) == 2 for part in self.parts)
        forms = ("(r, c)", "[r, c]") if has_lists else ("(r, c)",)
        self.cells = distinct(expression(form, r=r, c=c) for r, c in couples for form in forms)
        self.names = [name for owner, name in kinds.variables if scope.owner(name) is owner]
        plain = [expression(name) for name in self.names]
        self.variables = [*plain, *[field for one in plain for field in self.fields_of(one)]]

    def fields_of(self, node: ast.expr) -> list[ast.expr]:
        return self.fields_as(node, self.kinds(node))

    def fields_as(self, node: ast.expr, kinds: set[str]) -> list[ast.expr]:
        return [
            expression(f"x[{name!r}]" if kind.startswith("record") else f"x.{name}", x=node)
            for kind in sorted(kinds)
            for name in self._kinds.fields.get(kind, ())
            if name.isidentifier() and not keyword.iskeyword(name)
        ]

    def of_kind(self, *wanted: str) -> list[ast.expr]:
        return [one for one in self.variables if not self.kinds(one).isdisjoint(wanted)]

    def like(self, node: ast.expr) -> list[ast.expr]:
        """The other variables that could stand where an expression does."""
        kinds, text = self.kinds(node), ast.dump(loaded(node))
        return [one for one in self.of_kind(*kinds - {"NoneType"}) if ast.dump(one) != text]

    def akin(self, node: ast.expr, other: ast.expr) -> bool:
        """Whether two variables are easily taken for each other, as `r1` and `r2` are."""
        a, b = name_of(node).lower(), name_of(other).lower()
        differences = sum(x != y for x, y in zip(a, b)) + abs(len(a) - len(b))
        return (
            differences == 1
            or not set(a.split("_")).isdisjoint(b.split("_"))
            or any((x in a and y in b) or (y in a and x in b) for x, y in COUNTERPARTS)
            or {name_of(node), name_of(other)} in self._couples
        )

    def twins(self, items: list[ast.expr]) -> list[tuple[ast.expr, ast.expr]]:
        """Those of some items that may be the two cards of a turn."""
        alike = [
            one for one in items if name_of(one) not in self.counters and not name_of(one).isupper()
        ]
        return [(a, b) for a, b in zip(alike, alike[1:]) if self.kinds(a) == self.kinds(b)][-4:]

    def extensions_of(self, variable: ast.expr) -> list[ast.expr]:
        """The sums and unions in which the scope has a variable elsewhere."""
        sums = [part for part in self.parts if isinstance(part, ast.BinOp)]
        sides = {
            one: (one.left, one.right) for one in sums if variable not in (one.left, one.right)
        }
        return distinct(one for one in sides if name_of(variable) in map(name_of, sides[one]))

    def items_for(self, collection: ast.expr) -> list[ast.expr]:
        """What might be put in a collection: a variable, or a row and a column."""
        kinds = items_of(self.kinds(collection)) or {"int", "str", "tuple", "list"}
        items = self.of_kind(*kinds - {"list"})
        return [*items, *[one for one in self.cells if self.kinds(one) & kinds]]

    def arguments_for(self, function: Scope, parameter: str) -> list[ast.expr]:
        """The variables that could be passed for a parameter, the one of its name first."""
        kinds = self._kinds.variables.get((function, parameter))
        fitting = self.of_kind(*kinds) if kinds else self.variables
        named = [one for one in fitting if getattr(one, "id", None) == parameter]
        return named or fitting

    def touched_by(self, code: list[ast.stmt]) -> set[str] | None:
        """The variables that some code uses, unless it may have a bearing on any."""
        own = {one.node.name for one in self.functions}
        parts = [part for node in code for part in ast.walk(node)]
        if any(isinstance(part, JUMPS) or called(part) in (*own, "input") for part in parts):
            return None
        return {name_of(part) for part in parts} - {"", "self", "len", "str", "int", "range"}

    def can_run(self, node: ast.AST) -> bool:
        """Whether code from another scope would find its variables here, and bind no new one."""
        known = {name for _, name in self._kinds.variables}
        names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
        return all(
            self.scope.may_bind(name.id)
            if isinstance(name.ctx, ast.Store)
            else name.id in self.names or name.id not in known
            for name in names
        )

    def kinds(self, node: ast.AST) -> set[str]:
        """What an expression may hold. Nothing, where that is not known."""
        if isinstance(node, ast.Name):
            return self._kinds.variables.get((self.scope.owner(node.id), node.id), set())
        if name_of(node):
            return self._kinds.attributes.get(name_of(node), set())
        if isinstance(node, ast.Subscript):
            return items_of(self.kinds(node.value))
        if isinstance(node, ast.Constant):
            return {type(node.value).__name__}
        if isinstance(node, ast.BinOp):
            return self.kinds(node.left) or self.kinds(node.right)
        if called(node) in COUNTING:
            return {"int"}
        return {LITERALS[type(node)]} if type(node) in LITERALS else set()
