"""Runs a student's program as __main__, with a terminal's habits and without its waits.

Both launchers are built on this: the one that forks an installed Python, and the one for Pyodide.
Little is imported, since all of it has to be hidden from the program and makes each fork dearer.
"""

from __future__ import annotations

import _thread
import _warnings
import atexit
import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType, FrameType, ModuleType
    from typing import NoReturn

# Commands that only change how a console looks, or let time pass.
COSMETIC = ("chcp", "clear", "cls", "color", "mode", "pause", "reset", "sleep", "title", "tput")
SHELLS = ("bash", "cmd", "cmd.exe", "sh")
PUNCTUATION = str.maketrans("|;&>'\"", "      ")

# So many looks at a clock between two reads are a loop that waits.
SPIN = 1000

# The functions of threading in which one thread waits for another to end.
JOINING = ("join", "_wait_for_tstate_lock", "_shutdown")

# Slow to import and without effects, so worth loading once for all the games.
COMMON_MODULES = (
    "argparse collections copy csv dataclasses datetime enum functools getpass json pathlib"
    " platform re shutil string subprocess textwrap typing"
).split()


def flush(stream: io.TextIOBase) -> None:
    try:
        stream.flush()
    except (AttributeError, OSError, ValueError):
        pass  # The program closed it, or put something else in its place.


# The terminal


class Clock:
    """Lets the time that a program would wait pass at once: its clocks jump ahead instead."""

    def __init__(self) -> None:
        self.looks = 0
        self._skipped = 0.0
        self._sleep, self._now, self._main = time.sleep, time.monotonic, _thread.get_ident()
        time.sleep = self.sleep
        for name in ("time", "monotonic", "perf_counter", "process_time"):
            setattr(time, name, Dial(self, getattr(time, name), 1))
            setattr(time, f"{name}_ns", Dial(self, getattr(time, f"{name}_ns"), 10**9))

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        end = self._now() + seconds
        while not self._is_hurried() and self._now() < end:
            self._sleep(0.005)
        self._skipped += max(0, end - self._now())

    def look(self) -> float:
        """The seconds skipped so far. They grow while the program does nothing but look."""
        self.looks += 1
        if self.looks > SPIN and self._is_hurried():
            self._skipped += 0.001
        return self._skipped

    def _is_hurried(self) -> bool:
        """Another thread may be timing the player, unless the main one only waits for its end."""
        if _thread.get_ident() == self._main:
            return True
        waiting = sys._current_frames().get(self._main)
        return not waiting or waiting.f_code.co_name in JOINING


class Dial:
    """One of time's clocks. Like the real one, it never binds."""

    def __init__(self, clock: Clock, real: Callable[[], float], per_second: int) -> None:
        self._clock, self._real, self._per_second = clock, real, per_second
        self.__name__ = real.__name__

    def __call__(self) -> float:
        now = self._real()
        return now + type(now)(self._clock.look() * self._per_second)


def call_sites(frame: FrameType | None) -> str:
    """The calls that led to a read, innermost first. A way round a recursion is left out."""
    # By identity, since the hash of a module's code goes through every function in it.
    sites: dict[int, str] = {}
    while frame and frame.f_code is not run.__code__:
        code = frame.f_code
        if id(code) in sites:
            while next(reversed(sites)) != id(code):
                sites.popitem()
        elif frame.f_globals is not globals():
            sites[id(code)] = f"{code.co_name}:{frame.f_lineno}"
        frame = frame.f_back
    return "<".join(sites.values())


class Keyboard(io.RawIOBase):
    """Standard input that asks for each read, whether input() or sys.stdin wanted it."""

    name = "<stdin>"

    def __init__(self, ask: Callable[[str, int], bytes], clock: Clock) -> None:
        self._ask, self._clock = ask, clock

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:
        self._clock.looks = 0
        line = self._ask(call_sites(sys._getframe(1)), len(buffer))
        buffer[: len(line)] = line
        return len(line)


class Input:
    """input() without the flush that would wake the grader twice. Like it, it never binds."""

    __name__ = "input"

    def __init__(self) -> None:
        self._real, self._keyboard, self._screen = input, sys.stdin, sys.stdout

    def __call__(self, *args: object, **options: object) -> str:
        keyboard, screen = self._keyboard, self._screen
        if options or args[1:] or sys.stdin is not keyboard or sys.stdout is not screen:
            return self._real(*args, **options)
        if args:
            screen.write(str(args[0]))
        line = keyboard.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return line[:-1] if line[-1] == "\n" else line


def stand_in_for(command: object) -> bool:
    """Does what a command would do at a terminal, if that is only to clear it, sleep or pause."""
    text = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    words = text.lower().translate(PUNCTUATION).split()
    names = [os.path.basename(word) for word in words if word not in ("-c", "/c")]
    names = [name for name in names if name not in SHELLS]
    if names and names[0] not in (*COSMETIC, "read"):
        flush(sys.stdout)  # What the command prints comes after what the program has.
        return False
    if "clear" in names or "cls" in names:
        sys.stdout.write("\033[H\033[2J")
    if "read" in names:
        prompt = text.partition("read ")[2].partition("p ")[2].lstrip(" \\")
        quote = prompt[:1] if prompt[:1] in ("'", '"') else " "
        input(prompt.lstrip(quote).partition(quote)[0].rstrip("\\"))
    return True


def furnish(ask: Callable[[str, int], bytes]) -> None:
    """Sets up the terminal. `ask` gets the calls that led to a read, and the most bytes to give."""
    # One stream keeps the program's text in the order that a terminal shows it.
    os.dup2(1, 2)
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    sys.stderr = sys.__stderr__ = sys.stdout
    _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))
    keyboard = Keyboard(ask, Clock())
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")
    os.get_terminal_size = lambda descriptor=1: os.terminal_size((80, 24))
    real_system, real_open, real_exit = os.system, builtins.open, os._exit

    def system(command: str) -> int:
        return 0 if stand_in_for(command) else real_system(command)

    def open_file(file: object, *args: object, **options: object) -> object:
        return sys.stdin if file in (0, "/dev/stdin") else real_open(file, *args, **options)

    def exit_now(status: int) -> NoReturn:
        flush(sys.stdout)
        real_exit(status)

    os.system, os._exit = system, exit_now
    builtins.open, builtins.input = open_file, Input()


# Imports


def hides_any(home: str, modules: Iterable[str]) -> bool:
    """Whether one of the student's files has the name of one of these modules."""
    own = {name.partition(".")[0].lower() for name in os.listdir(home)}
    return any(name.partition(".")[0].lower() in own for name in modules)


class Adjuster:
    """Changes modules of the standard library, now or whenever the program imports them."""

    def __init__(self, home: str, changes: dict[str, Callable[[ModuleType], None]]) -> None:
        self._home, self._changes = home + os.sep, changes
        for name, change in changes.items():
            if name in sys.modules:
                change(sys.modules[name])
        sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        change = self._changes.get(name)
        if not change:
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name, path)
        if not spec or not spec.origin or spec.origin.startswith(self._home):
            return None
        execute = spec.loader.exec_module

        def execute_and_change(module: ModuleType) -> None:
            execute(module)
            if module.__name__ == name:
                change(module)

        spec.loader.exec_module = execute_and_change
        return spec


def read_passwords_plainly(module: ModuleType) -> None:
    def getpass(prompt: str = "Password: ", stream: object = None, **_: object) -> str:
        return input(prompt)

    module.getpass = getpass


def keep_what_is_typed(module: ModuleType) -> None:
    """A pipe has no type-ahead to throw away, and would make an error of the attempt."""
    module.tcflush = lambda descriptor, queue: None


def spare_the_shell(module: ModuleType) -> None:
    real_call, real_run = module.call, module.run

    def call(args: object, *more: object, **options: object) -> int:
        return 0 if stand_in_for(args) else real_call(args, *more, **options)

    def run(args: object, *more: object, **options: object) -> object:
        is_heard = options.get("capture_output") or options.get("stdout") == module.PIPE
        if not is_heard and stand_in_for(args):
            return module.CompletedProcess(args, 0)
        return real_run(args, *more, **options)

    module.call, module.run = call, run


# One game


def load(entry: str) -> CodeType:
    with open(entry, "rb") as file:
        return compile_entry(file.read(), entry)


def compile_entry(source: bytes, entry: str) -> CodeType:
    check_encoding(source, entry)
    return compile(source, entry, "exec", dont_inherit=True)


def check_encoding(source: bytes, entry: str) -> None:
    """Refuses what Python refuses in a file that it runs, though compile() lets it pass."""
    lines = source.splitlines()
    comments = [line for line in lines[:2] if line.lstrip().startswith(b"#")]
    declared = any(b"coding:" in line or b"coding=" in line for line in comments)
    if declared or source.startswith(b"\xef\xbb\xbf"):
        return
    for number, line in enumerate(lines, 1):
        place = (entry, number, 1, line.decode("utf-8", "replace").replace("\0", ""))
        text, nul, _ = line.partition(b"\0")
        try:
            text.decode("utf-8")
        except UnicodeDecodeError as error:
            message = (
                f"Non-UTF-8 code starting with '\\x{line[error.start]:02x}' in file"
                f" {os.path.basename(entry)} on line {number}, but no encoding declared;"
                " see https://peps.python.org/pep-0263/ for details"
            )
            raise SyntaxError(message, place) from None
        if nul:
            raise SyntaxError("source code cannot contain null bytes", place)


def describe(error: BaseException, entry: str) -> list[str]:
    """The error's type, message and missing file, and the last of the student's lines it passed."""
    home, places, trace = os.path.dirname(entry) + os.sep, [], error.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno, None))
        trace = trace.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno, error.text))
        message = str(error.msg)
    missing = error.filename if isinstance(error, OSError) else None
    is_named = isinstance(missing, (str, bytes, os.PathLike))
    fields = [type(error).__name__, message.replace(home, "")[:300]]
    fields.append(os.fsdecode(missing)[:1000] if is_named else "")
    for file, line, source in reversed(places):
        if file.startswith(home):
            source = source or line_of(file, line or 1)
            return [*fields, file[len(home) :], str(line or 1), source.strip()[:200]]
    return fields


def line_of(file: str, number: int) -> str:
    try:
        with io.open(file, encoding="utf-8-sig", errors="replace") as source:
            return source.readlines()[number - 1]
    except (OSError, IndexError):
        return ""


def prepare(entry: str, entropy: str, arguments: Sequence[str]) -> ModuleType:
    """Makes the module that the program is to be, as `python3 entry arguments` would."""
    home = os.path.dirname(entry)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = entry, builtins
    sys.argv, sys.path[0] = [os.path.basename(entry), *arguments], home
    # A program that never seeds gets the same boards at every regrade.
    changes = {
        "random": lambda module: module.seed(entropy),
        "getpass": read_passwords_plainly,
        "subprocess": spare_the_shell,
        "termios": keep_what_is_typed,
    }
    Adjuster(home, changes)
    return main


def run(main: ModuleType, code: CodeType | str | None) -> BaseException | None:
    """Runs the entry file, or `code` in its place, and gives the error that it died of."""
    try:
        exec(code or load(main.__file__), vars(main))
        getattr(sys.modules.get("threading"), "_shutdown", lambda: None)()
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code)
    except BaseException as error:
        # After a MemoryError, there is no room to describe it until the program's data is gone.
        if isinstance(error, MemoryError):
            trace = error.__traceback__
            while trace := trace.tb_next:
                trace.tb_frame.clear()
            vars(main).clear()
        return error
    atexit._run_exitfuncs()
    return None
