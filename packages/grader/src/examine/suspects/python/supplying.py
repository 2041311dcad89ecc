"""Edits that would undo an omission: a reset, an update, a call, a jump or a check."""

from __future__ import annotations

import ast
import functools
import itertools
from typing import Iterator

from .program import FUNCTIONS, JUMPS, LOOPS, Program, Statement
from .rearranging import Gap, gaps_in, jumps_in
from .rewording import Family, is_target
from .vocabulary import Vocabulary, called, distinct, is_mark, loaded, name_of
from .weaving import Edit, Patch, changed, expression, statements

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
    if isinstance(node, ast.Assign) and isinstance(below, LOOPS):
        if name_of(node.targets[0]) in added_to(below):
            return 1.5
    is_last = not below or isinstance(below, JUMPS)
    is_like = type(node) in (type(above), type(below))
    return 0.5 + 0.3 * is_last + 0.2 * is_like


@functools.lru_cache(maxsize=None)
def added_to(loop: ast.stmt) -> set[str]:
    """What a loop that asks nothing sums up or gathers."""
    parts = list(ast.walk(loop))
    if isinstance(loop, ast.While):
        return set()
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


def endings(gap: Gap, words: Vocabulary) -> Iterator[tuple[float, list]]:
    jumps = jumps_in(gap.block)
    if not gap.below:
        yield 1, jumps
        returns = [[one.node] for one in words.scope.statements if isinstance(one.node, ast.Return)]
        values = [expression("True"), expression("False"), *words.variables]
        if words.scope.outer:
            yield 0.7, [*returns, *[statements("return x", x=value) for value in values]]


def missing(
    program: Program, words: Vocabulary, ran: dict[Statement, int]
) -> list[tuple[float, list[ast.stmt]]]:
    """Statements that a scope may lack, each with its odds."""
    changing = [
        one
        for one in words.variables
        if name_of(one) in words.counters or words.kinds(one) & {"list", "set", "dict"}
        if not is_grid(one, words)
    ]

    def forms(table: dict[str, tuple[str, ...]]) -> Iterator[list[ast.stmt]]:
        for variable in changing:
            for form in [
                form for kind in sorted(words.kinds(variable)) for form in table.get(kind, ())
            ]:
                if "=" not in form or is_target(variable, words):
                    yield statements(form, x=variable)

    deals = any(ran.get(one) == 0 for one in words.scope.statements)
    families: list[Family] = [
        (1.5, [[node] for node in copies(program, words, ran)]),
        (1, unused_calls(words)),
        (1, forms(RESETS)),
        (1, forms(UPDATES)),
        (0.7, [code for variable in changing for code in growth(variable, words)]),
        (0.8, markings(program, words)),
        (
            1,
            [statements("__import__('random').shuffle(x)", x=one) for one in words.of_kind("list")]
            if deals
            else [],
        ),
        (1, [statements("__import__('random').seed(__seed__)")] if deals else []),
    ]
    found: dict[str, tuple[float, list[ast.stmt]]] = {}
    for odds, family in families:
        options = list(family)
        for code in options:
            text = "".join(map(ast.dump, code))
            sofar, _ = found.get(text, (0, code))
            found[text] = (sofar + odds / len(options) ** 0.5, code)
    return list(found.values())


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
    return called(getattr(statement.node, "value", None)) == "print" and not names_in(statement)[1:]


def unused_calls(words: Vocabulary) -> Iterator[list[ast.stmt]]:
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


def growth(variable: ast.expr, words: Vocabulary) -> Iterator[list[ast.stmt]]:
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


def subscripts_in(words: Vocabulary) -> list[ast.Subscript]:
    found = [part for part in words.parts if isinstance(part, ast.Subscript)]
    inner = {part.value for part in found}
    return [one for one in found if one not in inner and "Slice(" not in ast.dump(one)]


def markings(program: Program, words: Vocabulary) -> Iterator[list[ast.stmt]]:
    """Statements that turn a card, or cover it, or cover all those of a list."""
    stores = [
        one.node
        for scope in program.scopes
        for one in scope.statements
        if isinstance(one.node, ast.Assign)
    ]
    covers = [
        part
        for store in stores
        for part in ast.walk(store.value)
        if is_mark(part) and part.value.strip() and part.value != ","
    ]
    covers = distinct(covers)[:3] + [
        one for one in words.of_kind("str") if getattr(one, "id", "").isupper()
    ]
    flags = [expression("True"), expression("False")]
    places = distinct(map(loaded, subscripts_in(words)))
    boards = [
        one
        for one in words.of_kind(
            "list of list", "list of str", "list of bool", "list of int", "dict"
        )
        if name_of(one) not in words.gathered
    ]
    places = distinct(
        rebased(place, board)
        for place in places
        for board in boards
        if depth_of(place) == 1 + is_grid(board, words)
    )
    for place in places:
        kinds = words.kinds(place)
        faces = [one for one in places if one is not place and same_index(one, place)]
        values = flags if "bool" in kinds else [*covers, *faces] if "str" in kinds else []
        for value in values:
            yield statements("x = y", x=place, y=value)
        if "int" in kinds:
            yield from [statements(form, x=place) for form in ("x += 1", "x -= 1")]
    for a, b in itertools.combinations(places[:8], 2):
        if ast.dump(root_of(a)) == ast.dump(root_of(b)):
            for value in (
                flags if "bool" in words.kinds(a) else covers if "str" in words.kinds(a) else []
            ):
                yield statements("a = b = y", a=a, b=b, y=value)
    for board, picks in itertools.product(
        boards, [one for one in words.of_kind("list", "set") if name_of(one) in words.gathered]
    ):
        form = (
            "for __r, __c in p: b[__r][__c] = y"
            if is_grid(board, words)
            else "for __r in p: b[__r] = y"
        )
        for value in flags if any("bool" in kind for kind in words.kinds(board)) else covers:
            yield statements(form, p=picks, b=board, y=value)


def root_of(place: ast.expr) -> ast.expr:
    return root_of(place.value) if isinstance(place, ast.Subscript) else place


def depth_of(place: ast.expr) -> int:
    return 1 + depth_of(place.value) if isinstance(place, ast.Subscript) else 0


def rebased(place: ast.expr, board: ast.expr) -> ast.expr:
    if not isinstance(place, ast.Subscript):
        return board
    return changed(place, value=rebased(place.value, board))


def same_index(a: ast.expr, b: ast.expr) -> bool:
    nothing = expression("x")
    return ast.dump(rebased(a, nothing)) == ast.dump(rebased(b, nothing))
