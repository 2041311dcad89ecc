"""The keyboard, the screen and the clock of a game whose lines are known beforehand."""

from __future__ import annotations

import copy
import io
import sys
from types import FrameType
from typing import Any, Iterator, NamedTuple

from .program import Program, Source, is_pause

# Turns of loops and calls, for one reply of the program as it was written.
MOST_STEPS = 10_000
MOST_BYTES = 50_000
MOST_ASIDES = 5


class Stop(BaseException):
    """Ends a run from within."""


class Line(NamedTuple):
    """A line to type. Its `role` is `setup`, `pick`, `repick` or `aside`."""

    text: str
    role: str
    # The number of its pick, or 0 before the first.
    frame: int


class Game:
    def __init__(self, order: dict[str, Any]) -> None:
        self.entropy: str = order["entropy"]
        self.seed = int(order.get("seed", 0))
        self.args: list[str] = order["args"]
        self.files: dict[str, str] = order["files"]
        self.lines = [Line(**line) for line in order["lines"]]
        # How many of its picks the program plays rightly.
        self.sound: int = order["sound"]
        self.most_steps = MOST_STEPS

    def cut(self, picks: int) -> Game:
        shorter = copy.copy(self)
        shorter.lines = [line for line in self.lines if line.frame <= picks]
        return shorter


class Run(NamedTuple):
    """What came of a game. What was typed is the index of a line, or the answer to an aside."""

    typed: tuple[int | str, ...]
    outputs: tuple[str, ...]
    # `waiting` for a pick, `asking` something else, `exited`, `hung`, or the name of an exception.
    end: str


class Screen(io.StringIO):
    encoding = "utf-8"

    def reconfigure(self, **_: object) -> None:
        pass


class Habits:
    """What the program asks at each place where it reads, as far as that has been seen."""

    def __init__(self) -> None:
        self.picks: set[object] = set()
        self.answers: dict[object, str] = {}


class Console:
    """One run. One that `learns` is of the program as it stands, and notes its habits."""

    def __init__(self, game: Game, program: Program, habits: Habits, learns: bool) -> None:
        self.screen = Screen()
        self.typed: list[int | str] = []
        self.outputs: list[str] = []
        self.end = ""
        self.frame = 0
        # Steps in all, and in the longest reply.
        self.steps = self.busiest = 0
        self.now = 1.7e9
        self._game, self._program, self._habits, self._learns = game, program, habits, learns
        self._left = game.most_steps
        self._next = self._asides = self._read = 0
        self._picks: set[object] = set()
        self._repicks = [False, False]

    def step(self) -> bool:
        self._left -= 1
        if self._left < 0:
            self.stop("hung")
        return True

    def measure(self, value: object) -> None:
        if sys.getsizeof(value) > MOST_BYTES:
            self.stop("hung")

    def is_repick(self, back: int) -> bool:
        """Whether one of the last so many picks was of a card that is up."""
        return any(self._repicks[-back:])

    def stop(self, end: str) -> None:
        self.finish(end)
        self._left = 0
        raise Stop

    def finish(self, end: str) -> None:
        if not self.end:
            self._take_output()
            self.end = end

    def input(self, prompt: object = "") -> str:
        if self.end:
            raise Stop
        self.screen.write(str(prompt))
        question, pauses = self._question(sys._getframe(1))
        lines, habits = self._game.lines, self._habits
        while self._next < len(lines) and lines[self._next].role == "aside":
            if self._learns and question not in habits.picks:
                habits.answers.setdefault(question, lines[self._next].text)
            self._next += 1
            if self._learns:
                break
        line = lines[self._next] if self._next < len(lines) else None
        answer = habits.answers.get(question, "" if pauses else None)
        if answer is not None and self._asides < MOST_ASIDES and not (line and line.frame == 0):
            self._asides += 1
            return self._type(answer, answer)
        if line is None:
            self.stop("waiting" if question in habits.picks | self._picks else "asking")
        if line.frame > self.frame:
            self._repicks.append(line.role == "repick")
        if line.frame > 0:
            (habits.picks if self._learns else self._picks).add(question)
        self._asides, self.frame = 0, line.frame
        self._next += 1
        return self._type(self._next - 1, line.text)

    def readline(self) -> str:
        return self.input() + "\n"

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def _type(self, record: int | str, text: str) -> str:
        self._take_output()
        self.typed.append(record)
        self.steps += self._game.most_steps - self._left
        self.busiest = max(self.busiest, self._game.most_steps - self._left)
        self._left = self._game.most_steps
        return text

    def _take_output(self) -> None:
        self.screen.seek(self._read)
        self.outputs.append(self.screen.read())
        self._read = self.screen.tell()

    def _question(self, frame: FrameType | None) -> tuple[object, bool]:
        """The two innermost calls that led to a read, and whether its answer is thrown away."""
        calls: list[tuple[Source, int]] = []
        while frame and len(calls) < 2:
            source = self._program.sources.get(frame.f_code.co_filename)
            if source:
                calls.append((source, frame.f_lineno))
            frame = frame.f_back
        statement = calls[0][0].at_line.get(calls[0][1]) if calls else None
        return tuple(calls), bool(statement and is_pause(statement.node))
