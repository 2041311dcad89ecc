"""Watches a program run: which lines each pick runs, who wrote what, and what variables hold."""

from __future__ import annotations

import ast
import math
from types import FrameType
from typing import Callable, Iterator

from .console import Game
from .program import Scope, Statement
from .replay import Player

MUTATORS = set("add append clear discard extend insert pop remove reverse sort update".split())
COLLECTIONS = (list, tuple, set, frozenset, dict)

# A statement's variables are looked at on its first visits only.
SAMPLES = 3

# What is left of a suspicion for each pick that has come since.
FADING = 0.7


class Kinds:
    """What each variable and attribute was seen to hold: `int`, `list`, `list of tuple`..."""

    def __init__(self) -> None:
        self.variables: dict[tuple[Scope, str], set[str]] = {}
        self.attributes: dict[str, set[str]] = {}
        # The names of collections that were seen empty in play, as those of cards that are up are.
        self.gathered: set[str] = set()
        self.in_play = False
        self.fields: dict[str, dict[str, None]] = {}

    def sample(self, scope: Scope, frame: FrameType) -> None:
        values = frame.f_locals
        for name in (*scope.bound, *scope.declared):
            holder = frame.f_globals if name in scope.declared else values
            if name in holder:
                seen = self.variables.setdefault((scope.owner(name), name), set())
                seen.update(self._kinds_of(name, holder[name], 3))

    def _kinds_of(self, name: str, value: object, depth: int) -> Iterator[str]:
        is_record = isinstance(value, dict) and is_labelled(value)
        kind = f"record {sorted(value)}" if is_record else type(value).__name__
        yield kind
        if isinstance(value, COLLECTIONS) and not is_record:
            if self.in_play and not value:
                self.gathered.add(name)
            if value and depth > 0:
                first = next(iter(value.values() if isinstance(value, dict) else value))
                yield from [f"{kind} of {inner}" for inner in self._kinds_of("", first, depth - 1)]
        elif depth > 0 and not callable(value) and kind != "module":
            for label, field in (value if is_record else getattr(value, "__dict__", {})).items():
                self.fields.setdefault(kind, {})[label] = None
                self.attributes.setdefault(label, set()).update(
                    self._kinds_of(label, field, depth - 1)
                )


def is_labelled(table: dict[object, object]) -> bool:
    """Whether a dictionary is used as an object is, with words for its keys."""
    return 0 < len(table) < 16 and all(
        isinstance(key, str) and len(key) > 1 and key.isidentifier() and key.islower()
        for key in table
    )


class Event:
    """One run of a statement, with those that wrote what it read and the one that led to it."""

    def __init__(self, statement: Statement, frame: int, cause: Event | None) -> None:
        self.statement, self.frame, self.cause = statement, frame, cause
        self.writers: list[Event] = []
        self.prints = False


class Call:
    def __init__(self, caller: Event | None) -> None:
        self.caller = caller
        self.last: Event | None = None
        self.latest: dict[Statement, Event] = {}


class Trace:
    """The events of one game, up to where it stopped."""

    def __init__(self, player: Player, game: Game, kinds: Kinds) -> None:
        self.events: list[Event] = []
        self.raised: Event | None = None
        self._player, self._kinds = player, kinds
        self._calls: dict[FrameType, Call] = {}
        self._writers: dict[object, Event] = {}
        self._visits: dict[Statement, int] = {}
        self._error: object = None
        self._printed = 0
        self.run = player.play(game, tracer=self._on_call)
        self._calls.clear()

    def _on_call(self, frame: FrameType, *_: object) -> Callable | None:
        code = frame.f_code
        is_part = code.co_name.startswith("<") and code.co_name != "<module>"
        if is_part or code.co_filename not in self._player.program.sources:
            return None
        outer = frame.f_back
        while outer and outer not in self._calls:
            outer = outer.f_back
        self._calls.setdefault(frame, Call(self._calls[outer].last if outer else None))
        return self._on_event

    def _on_event(self, frame: FrameType, kind: str, value: object) -> Callable:
        console, call = self._player.console, self._calls[frame]
        source = self._player.program.sources[frame.f_code.co_filename]
        statement, last = source.at_line.get(frame.f_lineno), call.last
        if console.end or not statement:
            return self._on_event
        if last and console.screen.tell() != self._printed:
            last.prints, self._printed = True, console.screen.tell()
        if kind == "exception" and value[1] is not self._error:
            self.raised, self._error = last, value[1]
        elif kind == "return" and last:
            self._note_writes(last, frame, call)
            self._kinds.sample(last.statement.scope, frame)
            if call.caller:
                call.caller.writers.append(last)
        elif kind == "line" and not (last and last.statement is statement):
            if last:
                self._note_writes(last, frame, call)
            self._enter(statement, frame, call)
        return self._on_event

    def _enter(self, statement: Statement, frame: FrameType, call: Call) -> None:
        cause = call.latest.get(statement.block.header, call.caller)
        event = Event(statement, self._player.console.frame, cause)
        self._kinds.in_play = event.frame > 0
        call.last = call.latest[statement] = event
        self.events.append(event)
        for part in statement.parts:
            for key in keys_of(part, statement.scope, frame, call):
                writer = self._writers.get(key)
                if writer and not is_assigned(part, statement):
                    event.writers.append(writer)
        self._visits[statement] = self._visits.get(statement, 0) + 1
        if self._visits[statement] <= SAMPLES:
            self._kinds.sample(statement.scope, frame)

    def _note_writes(self, event: Event, frame: FrameType, call: Call) -> None:
        for part in event.statement.parts:
            target = written_by(part)
            for key in keys_of(target, event.statement.scope, frame, call) if target else ():
                self._writers[key] = event


def is_assigned(part: ast.AST, statement: Statement) -> bool:
    return isinstance(part.ctx, ast.Store) and not isinstance(statement.node, ast.AugAssign)


def written_by(part: ast.AST) -> ast.AST | None:
    """The variable or attribute that a part of a statement changes."""
    if isinstance(part, ast.Call) and getattr(part.func, "attr", "") in MUTATORS:
        part = part.func.value
    elif not isinstance(getattr(part, "ctx", None), (ast.Store, ast.Del)):
        return None
    while isinstance(part, ast.Subscript):
        part = part.value
    return part


def keys_of(part: ast.AST, scope: Scope, frame: FrameType, call: Call) -> list[object]:
    """Where a part's value is kept. A list is also known by itself, under any name."""
    if isinstance(part, ast.Attribute):
        return [f".{part.attr}"]
    if not isinstance(part, ast.Name):
        return []
    is_local = scope.outer is not None and scope.owner(part.id) is scope
    value = (frame.f_locals if is_local else frame.f_globals).get(part.id)
    name = (call if is_local else None, part.id)
    return [name, id(value)] if isinstance(value, (list, set, dict)) else [name]


def spectrum(failing: Trace, frame: int, passing: list[Trace]) -> dict[Statement, float]:
    """How far each statement is peculiar to the failing pick, or less so to one just before it."""
    picks: dict[Statement, set[tuple[Trace, int]]] = {}
    for trace in (failing, *passing):
        for event in trace.events:
            if trace is not failing or event.frame <= frame:
                picks.setdefault(event.statement, set()).add((trace, event.frame))
    latest = {event.statement: event.frame for event in failing.events if event.frame <= frame}
    # With one failing pick, Ochiai's measure comes to this.
    return {one: FADING ** (frame - at) / math.sqrt(len(picks[one])) for one, at in latest.items()}


def distances(trace: Trace, frame: int) -> dict[Statement, int]:
    """How many writes or decisions lie between each statement and what the failing pick showed."""
    last = [event for event in trace.events if event.frame == frame]
    crashed = trace.run.end not in ("waiting", "asking", "exited", "hung")
    edge = [trace.raised] if crashed and trace.raised else [one for one in last if one.prints]
    edge = edge or last[-1:]
    seen, found, distance, causes = set(edge), {}, 0, []
    while edge or causes:
        for event in edge:
            found.setdefault(event.statement, distance)
        # A decision is a step further off than a write.
        behind = [*[one for event in edge for one in event.writers], *causes]
        causes = [event.cause for event in edge if event.cause]
        edge = [one for one in dict.fromkeys(behind) if one not in seen]
        seen.update(edge)
        distance += 1
    return found
