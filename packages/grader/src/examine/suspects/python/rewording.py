"""Edits that would undo a wrong expression: another operator, constant, variable or call."""

from __future__ import annotations

import ast
import itertools
from typing import Iterable, Iterator, Tuple

from .program import Spot, Statement
from .vocabulary import Vocabulary, called, distinct, is_mark, name_of
from .weaving import Edit, Patch, changed, expression, rewritten, statements

# Ways to write something otherwise, and how usual it is that one of them was meant.
Family = Tuple[float, Iterable]

ORDERINGS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
OPERATORS = (
    ORDERINGS,
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot, ast.Eq, ast.NotEq),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.Mult, ast.FloorDiv, ast.Div, ast.Mod),
    (ast.BitOr, ast.BitAnd, ast.Sub),
)
CONFUSED_CALLS = [
    family.split()
    for family in (
        "any all,min max,append extend,add update,add discard,append remove,read readline,"
        "copy deepcopy,choices sample,choice sample,randint randrange,keys values items,int float str,"
        "upper lower,isdigit isalpha,count index,split splitlines,strip split,list set,len sum"
    ).split(",")
]
CONVERSIONS = {
    "str": ("int(x)", "x.strip()", "x.split()", "x.upper()", "x.lower()"),
    "int": ("str(x)",),
    "list": ("x[:]", "len(x)", "x[0]", "x[-1]", "x[1:]", "x[:-1]", "x * 2", "tuple(x)"),
    "list of list": ("[each[:] for each in x]",),
    "dict": ("x.copy()",),
    "set": ("set(x)", "len(x)"),
}


def rewordings(statement: Statement, words: Vocabulary) -> Iterator[Edit]:
    path, _ = statement.spot
    tests = tests_in(statement)
    for node in editable(statement):
        families = [*variations(node, words), *(retests(node, words) if node in tests else ())]
        yield from edits_of(node, families, [(path, node.lineno)])
    families = restatements(statement, words)
    yield from edits_of(statement.node, families, [statement.spot])


def edits_of(node: ast.AST, families: Iterable[Family], spots: list[Spot]) -> Iterator[Edit]:
    for odds, family in families:
        options = list(family)
        for code in options:
            yield Edit(odds / len(options) ** 0.5, spots, [Patch(node, "place", code)])


def editable(statement: Statement) -> list[ast.expr]:
    """The expressions of a statement for which any other may stand."""
    parts = statement.parts
    fixed = {piece for part in parts if isinstance(part, ast.JoinedStr) for piece in part.values}
    fixed.update(part.format_spec for part in parts if isinstance(part, ast.FormattedValue))
    fixed.update(part.func for part in parts if isinstance(part, ast.Call))
    return [
        part
        for part in parts
        if isinstance(part, ast.expr)
        and isinstance(getattr(part, "ctx", ast.Load()), ast.Load)
        and not isinstance(part, (ast.Starred, ast.Slice))
        and part not in fixed
    ]


def tests_in(statement: Statement) -> list[ast.expr]:
    node = statement.node
    tests = [part.test for part in (node, *statement.parts) if hasattr(part, "test")]
    tests += [test for part in statement.parts for test in getattr(part, "ifs", ())]
    value = node.value if isinstance(node, (ast.Return, ast.Assign)) else None
    return [*tests, value] if isinstance(value, (ast.Compare, ast.BoolOp, ast.UnaryOp)) else tests


def other_operators(operator: ast.AST) -> list[ast.AST]:
    others = [other for family in OPERATORS if type(operator) in family for other in family]
    if type(operator) in (ast.Eq, ast.NotEq):
        others = ORDERINGS
    return [other() for other in dict.fromkeys(others) if other is not type(operator)]


def replaced(items: list, index: int, *others: object) -> list:
    return [*items[:index], *others, *items[index + 1 :]]


def swaps(items: list) -> Iterator[list]:
    for a, b in itertools.combinations(range(min(len(items), 6)), 2):
        yield replaced(replaced(items, a, items[b]), b, items[a])


def variations(node: ast.expr, words: Vocabulary) -> Iterator[Family]:
    kinds = words.kinds(node)
    if isinstance(node, ast.Constant):
        yield from constants(node, words)
        return
    if "int" in kinds:
        yield 0.5, [expression(form, x=node) for form in ("x + 1", "x - 1")]
        yield 0.2, [expression(form, x=node) for form in ("x * 2", "x // 2", "0", "1")]
    forms = [form for kind in sorted(kinds) for form in CONVERSIONS.get(kind, ())]
    yield 0.3, [expression(form, x=node) for form in forms]
    is_variable = bool(name_of(node))
    others = words.like(node)
    akin = [other for other in others if is_variable and words.akin(node, other)]
    yield 1.2, akin
    yield (0.6 if is_variable else 0.3), [other for other in others if other not in akin]
    yield (0.8 if isinstance(node, ast.List) and not node.elts else 0.25), additions(node, words)
    yield 0.8, words.extensions_of(node) if is_variable else []
    if isinstance(node, ast.Name) and not kinds:
        yield 0.5, [other for other in passing_names(words) if other.id != node.id]
        yield 0.2, [expression(form, x=node) for form in ("x + 1", "x - 1", "x()", "x[:]")]
    elif isinstance(node, ast.Attribute):
        yield 0.5, [expression("x()", x=node)] if not kinds else words.fields_of(node.value)
    elif isinstance(node, ast.Subscript):
        yield 0.3, [node.value]
        yield 0.5, words.fields_of(node.value)
        if isinstance(node.value, ast.Subscript):
            yield 1, [transposed(node)]
        yield 0.4, [changed(node, value=other) for other in words.like(node.value)]
    elif isinstance(node, (ast.Tuple, ast.List, ast.Set)):
        yield 0.8, [changed(node, elts=order) for order in swaps(node.elts)]
    elif isinstance(node, ast.Call):
        yield from recalls(node, words)
    elif isinstance(node, (ast.ListComp, ast.DictComp, ast.SetComp)):
        yield 1, [changed(node, generators=order) for order in swaps(node.generators)]
        inner = getattr(node, "elt", None)
        if isinstance(inner, ast.ListComp):
            turned = changed(inner, generators=node.generators)
            yield 1, [changed(node, elt=turned, generators=inner.generators)]
    elif isinstance(node, ast.UnaryOp):
        yield 0.8, [node.operand]
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            others = other_operators(operator)
            yield 1.5, [changed(node, ops=replaced(node.ops, index, other)) for other in others]
    elif isinstance(node, ast.BoolOp):
        yield 1, [changed(node, op=other) for other in other_operators(node.op)]
        rests = [replaced(node.values, index) for index in range(len(node.values))]
        yield 0.2, [changed(node, values=rest) if rest[1:] else rest[0] for rest in rests]
    elif isinstance(node, ast.BinOp):
        yield 1, [changed(node, op=other) for other in other_operators(node.op)]
        yield 0.6, [node.left, node.right, changed(node, left=node.right, right=node.left)]
        if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List) and node.left.elts:
            yield 2, [expression("[x for _ in range(n)]", x=node.left.elts[0], n=node.right)]


def transposed(node: ast.Subscript) -> ast.Subscript:
    return changed(node, value=changed(node.value, slice=node.slice), slice=node.value.slice)


def passing_names(words: Vocabulary) -> list[ast.Name]:
    """The variables of comprehensions, and the numbers that they may be taken for."""
    loops = [part for part in words.parts if isinstance(part, ast.comprehension)]
    names = [part for loop in loops for part in ast.walk(loop.target)] + words.of_kind("int")
    return distinct(expression(name.id) for name in names if isinstance(name, ast.Name))


def sizes_in(words: Vocabulary) -> list[ast.expr]:
    return [expression("len(x)", x=one) for one in words.of_kind("list", "set")]


def constants(node: ast.Constant, words: Vocabulary) -> Iterator[Family]:
    value = node.value
    if isinstance(value, bool):
        yield 1, [changed(node, value=not value)]
    elif isinstance(value, int):
        near = sorted({value - 1, value + 1, 0, 2 * value} - {value})
        yield 1.2, [changed(node, value=other) for other in near]
        yield 0.5, words.of_kind("int")
        yield 0.5, sizes_in(words)
    elif is_mark(node):
        yield 0.7, [other for other in words.marks if other.value != value]
        yield 0.3, words.of_kind("str")


def additions(node: ast.expr, words: Vocabulary) -> Iterator[ast.expr]:
    """An amount or a collection, with a term that it may have lost."""
    kinds = words.kinds(node)
    for kind, join, wrap in (("list", "x + y", "x + [y]"), ("set", "x | y", "x | {y}")):
        if kind in kinds and "list of list" not in kinds:
            yield from [expression(join, x=node, y=other) for other in words.like(node)]
            yield from [expression(wrap, x=node, y=item) for item in words.items_for(node)]
    if "int" in kinds and not isinstance(node, ast.Name):
        yield from [expression("x - y", x=node, y=size) for size in sizes_in(words)]


def recalls(node: ast.Call, words: Vocabulary) -> Iterator[Family]:
    name, function = called(node), node.func
    field = "attr" if isinstance(function, ast.Attribute) else "id"
    own = {one.node.name: len(one.parameters) for one in words.functions}
    others = [other for family in CONFUSED_CALLS if name in family for other in family]
    others += [other for other, arity in own.items() if arity == own.get(name)]
    renamed = [changed(function, **{field: other}) for other in others if other != name]
    yield 0.7, [changed(node, func=other) for other in renamed]
    if name not in ("print", "input"):
        yield 0.8, [changed(node, args=order) for order in swaps(node.args)]
        yield 0.4, [changed(node, args=replaced(node.args, at)) for at in range(len(node.args))]
        inner = [*node.args[:1], *([function.value] if field == "attr" else [])]
        yield 0.4, [one for one in inner if not isinstance(one, ast.Starred)]
    if name == "choice" and node.args:
        yield 1, [expression("x.pop()", x=node.args[0])]
    if name in ("seed", "Random"):
        yield 2, [changed(node, args=[expression("__seed__")])]
    if name not in own and name != "print" and not words.kinds(node):
        yield 0.3, [expression(form, x=node) for form in ("int(x)", "x.split()", "x - 1")]


def retests(test: ast.expr, words: Vocabulary) -> Iterator[Family]:
    """A condition the other way round, or with a clause that it may have lost."""
    yield 0.5, [expression("not x", x=test)]
    clauses = [one for one in words.tests if one is not test] + words.of_kind("bool")
    forms = ("x and y", "x or y", "x and not y")
    yield 0.15, [expression(form, x=test, y=clause) for clause in clauses for form in forms]


def restatements(statement: Statement, words: Vocabulary) -> Iterator[Family]:
    """A whole statement, written otherwise."""
    node = statement.node
    if isinstance(node, ast.AugAssign):
        yield 1, [[changed(node, op=other)] for other in other_operators(node.op)]
        yield 0.7, [statements("x = y", x=node.target, y=node.value)]
        yield 0.6, [[changed(node, target=other)] for other in retargets(node.target, words)]
    elif isinstance(node, ast.Assign) and len(node.targets) == 1:
        (target,), value = node.targets, node.value
        yield 0.6, [[changed(node, targets=[other])] for other in retargets(target, words)]
        if isinstance(value, ast.Name) and "int" in words.kinds(value):
            terms = [*words.like(value), *sizes_in(words)]
            yield 0.8, [statements("x = y - z", x=target, y=value, z=term) for term in terms]
        if not isinstance(target, (ast.Tuple, ast.List)):
            forms = ("x += y", "x -= y", "x |= y", "x.append(y)", "x[:] = y", "y")
            yield 1, [statements(form, x=target, y=value) for form in forms]
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
        left, (right, *_) = node.value.left, node.value.comparators
        if is_target(left, words):
            yield 3, [statements("x = y", x=left, y=right)]
    elif isinstance(node, ast.Expr) and called(node.value) != "print":
        if words.scope.outer:
            yield 1, [statements("return y", y=node.value)]
        targets = [one for one in words.variables if is_target(one, words)]
        yield 0.7, [statements("x = y", x=target, y=node.value) for target in targets]
    elif isinstance(node, ast.For):
        yield 0.6, [[changed(node, target=other)] for other in retargets(node.target, words)]
    elif isinstance(node, ast.While):
        yield 0.1, [[changed(statements("if x: pass", x=node.test)[0], body=node.body)]]
    elif isinstance(node, ast.If) and not node.orelse:
        yield 0.7, [[changed(statements("while x: pass", x=node.test)[0], body=node.body)]]
    if not statement.blocks:
        yield 0.6, [[other] for other in renamings(node, statement, words)]
    for test in [node.test] if isinstance(node, (ast.If, ast.While)) else []:
        yield 0.6, [[changed(node, test=other)] for other in renamings(test, statement, words)]


def is_target(node: ast.expr, words: Vocabulary) -> bool:
    if isinstance(node, ast.Name):
        return words.scope.may_bind(node.id)
    return isinstance(node, (ast.Attribute, ast.Subscript))


def retargets(target: ast.expr, words: Vocabulary) -> list[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [changed(target, elts=order) for order in swaps(target.elts)]
    if isinstance(target, ast.Subscript):
        if isinstance(target.value, ast.Subscript) and not name_of(target):
            return [transposed(target)]
    siblings = words.fields_of(target.value) if hasattr(target, "value") else []
    others = distinct(one for one in [*words.like(target), *siblings] if is_target(one, words))
    return [changed(other, ctx=ast.Store()) for other in others]


def renamings(node: ast.AST, statement: Statement, words: Vocabulary) -> Iterator[ast.AST]:
    """Code with two of its variables exchanged, or with one card's for the other's."""
    reads = [one for one in statement.parts if isinstance(one, ast.Name) and words.kinds(one)]
    reads = [one for one in reads if isinstance(one.ctx, ast.Load)]
    changes = [
        {a.id: b.id, b.id: a.id}
        for a, b in itertools.combinations(distinct(reads), 2)
        if words.kinds(a) & words.kinds(b)
    ]
    for old, new in (("1", "2"), ("2", "1"), ("first", "second"), ("second", "first")):
        twins = {one.id: one.id.replace(old, new) for one in reads if old in one.id}
        if len(twins) > 1 and all(twin in words.names for twin in twins.values()):
            changes.append(twins)
    for names in changes:
        swapped = {one: changed(one, id=names[one.id]) for one in reads if one.id in names}
        yield rewritten(node, swapped.get)
