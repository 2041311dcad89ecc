"""Statements that a scope may lack: a reset, an update, a call, or a card turned or covered."""

from __future__ import annotations

import ast
import itertools
from typing import Iterator, List

from .program import JUMPS, Program, Statement
from .rewording import Family, is_target
from .vocabulary import Vocabulary, called, distinct, is_mark, items_of, loaded, name_of
from .weaving import changed, expression, statements

Code = List[ast.stmt]

RESETS = {
    "int": ("x = 0", "x = 1"),
    "bool": ("x = True", "x = False"),
    "NoneType": ("x = None",),
    "str": ("x = ''",),
    "list": ("x = []", "x.clear()"),
    "set": ("x = set()", "x.clear()"),
    "dict": ("x.clear()",),
}
UPDATES = {
    "int": ("x += 1", "x -= 1", "x += 2", "x -= 2"),
    "list": ("x.pop()", "del x[-2:]"),
}
GROWTH = {"list": ("append", "extend", "remove"), "set": ("add", "update", "discard")}
BOARDS = ("list of list", "list of str", "list of bool", "list of int", "dict")
FLAGS = [expression("True"), expression("False")]


def missing(
    program: Program, words: Vocabulary, ran: dict[Statement, int]
) -> list[tuple[float, Code]]:
    """Each with its odds, which are better if several families have it."""
    found: dict[str, tuple[float, Code]] = {}
    for odds, family in families(program, words, ran):
        options = list(family)
        for code in options:
            text = "".join(map(ast.dump, code))
            sofar, _ = found.get(text, (0, code))
            found[text] = (sofar + odds / len(options) ** 0.5, code)
    return list(found.values())


def families(program: Program, words: Vocabulary, ran: dict[Statement, int]) -> Iterator[Family]:
    changing = [
        one
        for one in words.variables
        if name_of(one) in words.counters or words.kinds(one) & {"list", "set", "dict"}
        if not is_grid(one, words)
    ]
    yield 1.5, [[node] for node in copies(program, words, ran)]
    yield 1, calls(words)
    for odds, table in ((1, RESETS), (1.5, UPDATES)):
        yield odds, [code for variable in changing for code in from_table(table, variable, words)]
    yield 0.7, [code for variable in changing for code in growth(variable, words)]
    for variable in changing:
        if name_of(variable) in words.idle:
            yield 2, [*from_table(UPDATES, variable, words), *growth(variable, words)]
            yield 2, from_table(RESETS, variable, words) if is_flag(variable, words) else []
    covers = covers_of(program, words)
    yield 0.8, [*markings(covers, words), *sweeps(covers, words)]
    if any(ran.get(one) == 0 for one in words.scope.statements):
        shuffle = "__import__('random').shuffle(x)"
        yield 1, [statements(shuffle, x=one) for one in words.of_kind("list")]
        yield 1, [statements("__import__('random').seed(__seed__)")]


def from_table(
    table: dict[str, tuple[str, ...]], variable: ast.expr, words: Vocabulary
) -> list[Code]:
    forms = [form for kind in sorted(words.kinds(variable)) for form in table.get(kind, ())]
    may_bind = is_target(variable, words)
    return [statements(form, x=variable) for form in forms if may_bind or "=" not in form]


def is_grid(node: ast.expr, words: Vocabulary) -> bool:
    return "list of list" in words.kinds(node) and name_of(node) not in words.gathered


def copies(program: Program, words: Vocabulary, ran: dict[Statement, int]) -> list[ast.stmt]:
    """The short statements of play. A student often has the missing one in another branch."""
    return distinct(
        one.node
        for scope in program.scopes
        for one in scope.statements
        if isinstance(one.node, (ast.Assign, ast.AugAssign, ast.Expr, ast.For))
        and one.node.end_lineno - one.node.lineno < 4
        and (ran.get(one) != 0 or not isinstance(one.node, ast.Assign))
        and not one.is_fixed
        and not any(called(part) == "input" for part in one.parts)
        and not is_message(one)
        and not any(isinstance(part, JUMPS) for part in ast.walk(one.node))
        and (scope is words.scope or words.can_run(one.node))
    )


def is_message(statement: Statement) -> bool:
    names = [part.id for part in statement.parts if isinstance(part, ast.Name)]
    return names == ["print"]


def calls(words: Vocabulary) -> Iterator[Code]:
    """Calls of the program's functions, with the variables here that their parameters suggest."""
    used = {called(call) for call in words.calls}
    for function in words.functions:
        name, parameters = function.node.name, function.parameters
        if name.startswith("__") or function is words.scope or name == "main":
            continue
        is_method = parameters[:1] == ["self"]
        holders = [one for one in words.variables if words.fields_of(one)] if is_method else [None]
        choices = [words.arguments_for(function, one) for one in parameters[is_method:]]
        for holder in holders:
            callee = expression(f"x.{name}", x=holder) if holder else expression(name)
            for args in itertools.islice(itertools.product(*choices), 2 if name in used else 12):
                call = changed(expression("f()", f=callee), args=list(args))
                yield statements("x", x=call)


def growth(variable: ast.expr, words: Vocabulary) -> Iterator[Code]:
    kinds = words.kinds(variable)
    for kind, (one, many, fewer) in GROWTH.items():
        if kind not in kinds or is_grid(variable, words):
            continue
        items = words.items_for(variable)
        for a, b in words.twins(items):
            yield statements(f"x.{one}(a); x.{one}(b)", x=variable, a=a, b=b)
            yield statements(f"x.{fewer}(a); x.{fewer}(b)", x=variable, a=a, b=b)
        for method, values in ((one, items), (fewer, items), (many, words.of_kind("list", "set"))):
            for value in values:
                if value is not variable:
                    yield statements(f"x.{method}(y)", x=variable, y=value)


def covers_of(program: Program, words: Vocabulary) -> list[ast.expr]:
    """What may stand for a covered card."""
    stored = [
        part
        for scope in program.scopes
        for one in scope.statements
        if isinstance(one.node, ast.Assign)
        for part in ast.walk(one.node.value)
    ]
    marks = distinct(one for one in stored if is_mark(one) and one.value.strip(" ,"))
    return marks[:3] + [one for one in words.of_kind("str") if name_of(one).isupper()]


def boards_in(words: Vocabulary) -> list[ast.expr]:
    return [one for one in words.of_kind(*BOARDS) if name_of(one) not in words.gathered]


def markings(covers: list[ast.expr], words: Vocabulary) -> Iterator[Code]:
    """Turns or covers a card, or two, at indexes that the scope uses with any board."""
    subscripts = [part for part in words.parts if isinstance(part, ast.Subscript)]
    inner = {one.value for one in subscripts}
    used = [one for one in subscripts if one not in inner and "Slice(" not in ast.dump(one)]
    places = distinct(
        rebased(loaded(place), board)
        for place in used
        for board in boards_in(words)
        if depth_of(place) == 1 + is_grid(board, words) and not name_of(place)
    )

    def values_for(place: ast.expr) -> list[ast.expr]:
        kinds = words.kinds(place)
        return FLAGS if "bool" in kinds else covers if "str" in kinds else []

    for place in places:
        faces = [one for one in places if one is not place and same_index(one, place)]
        for value in values_for(place) + (faces if "str" in words.kinds(place) else []):
            yield statements("x = y", x=place, y=value)
        if "int" in words.kinds(place):
            yield from [statements(form, x=place) for form in ("x += 1", "x -= 1")]
    flags = [one for one in words.of_kind("bool") if not isinstance(one, ast.Name)]
    flags += [
        field for place in places for field in words.fields_of(place) if is_flag(field, words)
    ]
    yield from [statements("x = y", x=flag, y=value) for flag in flags for value in FLAGS]
    for a, b in itertools.combinations(places[:8] + flags[:8], 2):
        if name_of(a) == name_of(b) and (name_of(a) or name_of(root_of(a)) == name_of(root_of(b))):
            yield from [statements("a = b = y", a=a, b=b, y=value) for value in values_for(a)]


def sweeps(covers: list[ast.expr], words: Vocabulary) -> Iterator[Code]:
    """Turns or covers all the cards of a list."""
    for picks in words.of_kind("list", "set"):
        fields = words.fields_as(expression("_card"), items_of(words.kinds(picks)))
        for field, value in itertools.product(fields, FLAGS):
            if is_flag(field, words):
                yield statements("for _card in p: x = y", p=picks, x=field, y=value)
        for board in boards_in(words) if name_of(picks) in words.gathered else ():
            form = "_r, _c in p: b[_r][_c]" if is_grid(board, words) else "_r in p: b[_r]"
            holds_flags = any("bool" in kind for kind in words.kinds(board))
            for value in FLAGS if holds_flags else covers:
                yield statements(f"for {form} = y", p=picks, b=board, y=value)


def is_flag(node: ast.expr, words: Vocabulary) -> bool:
    return "bool" in words.kinds(node)


def root_of(place: ast.expr) -> ast.expr:
    return root_of(place.value) if depth_of(place) else place


def depth_of(place: ast.expr) -> int:
    is_indexed = isinstance(place, ast.Subscript) and not name_of(place)
    return 1 + depth_of(place.value) if is_indexed else 0


def rebased(place: ast.expr, board: ast.expr) -> ast.expr:
    if not depth_of(place):
        return board
    return changed(place, value=rebased(place.value, board))


def same_index(a: ast.expr, b: ast.expr) -> bool:
    nothing = expression("x")
    return ast.dump(rebased(a, nothing)) == ast.dump(rebased(b, nothing))
