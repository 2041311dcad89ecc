"""Plays a game again and again in this process, from lines that are known beforehand."""

from __future__ import annotations

import builtins
import contextlib
import copy
import io
import os
import random
import sys
import time
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterator, NamedTuple, Sequence

from .program import Program, Source, is_pause
from .weaving import Edit, weave

NO_EDIT = -1

# Turns of loops and calls, for one reply of the program as it was written.
MOST_STEPS = 10_000
MOST_BYTES = 50_000
MOST_ASIDES = 5

# Audit events by which an edited program could change something outside this process.
HARMFUL = tuple(
    "ctypes. shutil. socket. subprocess. webbrowser. winreg. os.chflags os.chmod os.chown os.exec"
    " os.fork os.kill os.link os.mkdir os.posix_spawn os.remove os.rename os.rmdir os.spawn"
    " os.startfile os.symlink os.system os.truncate os.utime sqlite3.".split()
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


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
    """The keyboard, the screen and the clock of one run."""

    def __init__(self, game: Game, program: Program, habits: Habits, learns: bool) -> None:
        self.screen = Screen()
        self.typed: list[int | str] = []
        self.outputs: list[str] = []
        self.end = ""
        self.frame = 0
        self.busiest = 0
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


class Player:
    """Runs a program with any one of a batch of edits. It also imports the program's modules."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.console: Console
        self._habits = Habits()
        self._edits: dict[int, Edit] = {}
        self._code: dict[Source, CodeType] = {}
        self._specs: dict[str, ModuleSpec | None] = {}
        self._imported: set[str] = set()
        self._files: dict[str, str] = {}
        self._hooks: dict[str, object] = {}
        self._game: Game

    def load(self, edits: dict[int, Edit]) -> None:
        """Throws if Python will not compile one of the edits."""
        self._edits = edits
        self._code = {source: weave(source, edits) for source in self.program.sources.values()}

    def play(self, game: Game, edit: int = NO_EDIT, tracer: Callable | None = None) -> Run:
        entry = self.program.entry
        self._game = game
        console = self.console = Console(game, self.program, self._habits, edit == NO_EDIT)
        self._hooks = {
            "__edit__": edit,
            "__seed__": game.seed,
            "__step__": console.step,
            "__measure__": console.measure,
            "__repick__": console.is_repick,
        }
        for name in self._imported:
            sys.modules.pop(name, None)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = entry.location
        sys.argv = [os.path.basename(entry.location), *game.args]
        sys.stdin, sys.stdout, sys.stderr = console, console.screen, console.screen
        builtins.input = console.input
        self._lay(game.files)
        random.seed()
        code = self._code_of(entry)
        vars(main).update(self._hooks)
        try:
            sys.settrace(tracer)
            exec(code, vars(main))
            end = "exited"
        except SystemExit:
            end = "exited"
        except BaseException as error:
            end = type(error).__name__
        finally:
            sys.settrace(None)
        console.finish(end)
        return Run(tuple(console.typed), tuple(console.outputs), console.end)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._specs:
            spec = PathFinder.find_spec(name, path)
            is_own = spec and spec.origin and self.program.source_at(spec.origin)
            if is_own:
                spec.loader = self
                # A folder with no `__init__.py` would keep the module as an attribute.
                self._imported.update((name, name.rpartition(".")[0]))
            self._specs[name] = spec if is_own else None
        return self._specs[name]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(self._hooks)
        exec(self._code_of(self.program.source_at(module.__spec__.origin)), vars(module))

    @contextlib.contextmanager
    def enclosure(self) -> Iterator[None]:
        """While this lasts, every run has the same clock and chance, and none can do harm."""
        real_open, real_seed = builtins.open, random.seed

        def open_file(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
            if isinstance(file, int):
                raise PermissionError("A number would open, and then close, a stream of ours.")
            if set(mode) & set("wax+"):
                return io.BytesIO() if "b" in mode else io.StringIO()
            return real_open(file, mode, *more, **options)

        def seed(a: Any = None, version: int = 2) -> None:
            real_seed(self._game.entropy if a is None else a, version)

        def sleep(seconds: float) -> None:
            self.console.now += seconds

        def look() -> float:
            sleep(0.1)
            return self.console.now

        def command(words: object, *_: object, **__: object) -> int:
            if "clear" in str(words) or "cls" in str(words):
                sys.stdout.write("\033[H\033[2J")
            return 0

        shells = [sys.modules["subprocess"]] if "subprocess" in sys.modules else []
        stand_ins = [
            *[(shell, name, command) for shell in shells for name in ("call", "run")],
            (os, "system", command),
            *[(sys, name, getattr(sys, name)) for name in ("stdin", "stdout", "stderr", "argv")],
            *[(time, name, look) for name in ("time", "monotonic", "perf_counter")],
            (time, "sleep", sleep),
            (random, "seed", seed),
            (os, "_exit", sys.exit),
            (builtins, "open", open_file),
            (builtins, "input", input),
            (builtins, "exit", sys.exit),
            (builtins, "quit", sys.exit),
            (sys, "meta_path", [self, *sys.meta_path]),
        ]
        with contextlib.ExitStack() as undo:
            for owner, name, stand_in in stand_ins:
                undo.callback(setattr, owner, name, getattr(owner, name, stand_in))
                setattr(owner, name, stand_in)
            undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
            # A hook is for good, and Pyodide's interpreter lives on. Its files are not real ones.
            if sys.platform != "emscripten":
                sys.addaudithook(self._audit)
            yield

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        writes = event == "open" and details[2] & WRITING and details[0] not in self._files
        if writes or event.startswith(HARMFUL):
            if self._hooks.get("__edit__", NO_EDIT) != NO_EDIT:
                raise PermissionError(event)

    def _code_of(self, source: Source) -> CodeType:
        if source not in self._code:
            self._code[source] = weave(source, self._edits)
        return self._code[source]

    def _lay(self, files: dict[str, str]) -> None:
        for path, text in files.items():
            if self._files.get(path) != text:
                self._files[path] = text
                with io.FileIO(path, "w") as file:
                    file.write(text.encode())
