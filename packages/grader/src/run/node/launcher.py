"""Runs a student's program as __main__, and says whenever it waits for input.

Usage: launcher.py ENTRY MEMORY_BYTES FILE_BYTES once|fork

The order to play is a line: a token, then the entropy and any arguments in hexadecimal, with a space
before each. Events go to stdout among the program's own text, each as a NUL, the token, a name,
fields of hexadecimal UTF-8 and a line end. Tokens are random and used once, so nothing that a
program prints is taken for an event.

once  reads one order from stdin, and plays that game in this process.
fork  reads orders from descriptor 3 and forks for each, which spares Python's start-up. The line
      after an order stops its game: it is a new token, with which `gone` is reported once none of
      the game's processes is left. The end of that input stops everything.

Little is imported, since all of it has to be hidden from the program and makes each fork dearer.
"""

from __future__ import annotations

import sys

# What plain `python3 file.py` has loaded when the file begins.
START_UP = set(sys.modules) - {"__future__"}

import _signal
import _thread
import _warnings
import atexit
import builtins
import gc
import io
import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType, FrameType, ModuleType
    from typing import NoReturn

ORDERS = 3
PR_SET_DUMPABLE = 4
PR_SET_CHILD_SUBREAPER = 36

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


class Reporter:
    """Sends events. It holds its own tools, so a program that patches them cannot silence it."""

    def __init__(self) -> None:
        self.token = ""
        self._write = os.write
        self._screen = sys.stdout

    def __call__(self, name: str, *fields: str) -> None:
        words = [name, *[field.encode("utf-8", "replace").hex() for field in fields]]
        event = f"\0{self.token}{' '.join(words)}\n"
        screen = self._screen
        if sys.stdout is not screen:
            flush(sys.stdout)
        try:
            if screen.encoding == "utf-8":
                # Behind the program's text, a whole reply costs one write.
                screen.write(event)
                screen.flush()
                return
        except (OSError, ValueError):
            pass  # The program closed or detached it.
        flush(screen)
        data = event.encode()
        while data:
            data = data[self._write(1, data) :]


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
    sites: dict[CodeType, str] = {}
    while frame:
        code = frame.f_code
        if code in sites:
            while next(reversed(sites)) != code:
                sites.popitem()
        elif frame.f_globals is not globals():
            sites[code] = f"{code.co_name}:{frame.f_lineno}"
        frame = frame.f_back
    return "<".join(sites.values())


class Keyboard(io.RawIOBase):
    """Standard input that reports each read, whether input() or sys.stdin asked for it."""

    name = "<stdin>"

    def __init__(self, report: Reporter, clock: Clock) -> None:
        self._report, self._clock = report, clock

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:
        self._clock.looks = 0
        self._report("waiting", call_sites(sys._getframe(1)))
        line = os.read(0, len(buffer))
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
    if not names or names[0] not in (*COSMETIC, "read"):
        flush(sys.stdout)  # What the command prints comes after what the program has.
        return False
    if "clear" in names or "cls" in names:
        sys.stdout.write("\033[H\033[2J")
    if "read" in names:
        prompt = text.partition("read ")[2].partition("p ")[2].lstrip(" \\")
        quote = prompt[:1] if prompt[:1] in ("'", '"') else " "
        input(prompt.lstrip(quote).partition(quote)[0].rstrip("\\"))
    return True


def furnish() -> Reporter:
    """Gives the program a terminal's habits, without the waits."""
    # One stream keeps the program's text in the order that a terminal shows it.
    os.dup2(1, 2)
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    sys.stderr = sys.__stderr__ = sys.stdout
    _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))
    report = Reporter()
    keyboard = Keyboard(report, Clock())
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
    return report


# Imports


def forget_imports() -> None:
    """Lets a student's module of the same name be found, as it would be without the launcher."""
    for name in set(sys.modules) - START_UP:
        del sys.modules[name]


def preload(code: CodeType | None, home: str) -> None:
    """Imports what the program is going to, unless one of its own files would take part."""
    for name in ("random", *[name for name in COMMON_MODULES if code and name in code.co_names]):
        __import__(name)
    own = {name.partition(".")[0].lower() for name in os.listdir(home)}
    if any(name.partition(".")[0].lower() in own for name in set(sys.modules) - START_UP):
        forget_imports()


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
        source = file.read()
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


def describe(error: BaseException, home: str) -> list[str]:
    """The error's type, message and missing file, and the last of the student's lines it passed."""
    places, trace = [], error.__traceback__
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


def play(
    entry: str, code: CodeType | None, report: Reporter, take_order: Callable[[], bytes]
) -> NoReturn:
    """Gets ready, waits for the order, runs the program, and ends this process."""
    leave, home = os._exit, os.path.dirname(entry)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = entry, builtins
    report.token, *fields = take_order().decode().rstrip("\r\n").split(" ")
    entropy, *arguments = [bytes.fromhex(field).decode() for field in fields]
    sys.argv, sys.path[0] = [os.path.basename(entry), *arguments], home
    # A program that never seeds gets the same boards at every regrade.
    changes = {
        "random": lambda module: module.seed(entropy),
        "getpass": read_passwords_plainly,
        "subprocess": spare_the_shell,
        "termios": keep_what_is_typed,
    }
    Adjuster(home, changes)
    report("started")
    try:
        exec(code or load(entry), vars(main))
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
        report("crashed", *describe(error, home + os.sep))
        leave(1)
    atexit._run_exitfuncs()
    report("finished")
    leave(0)


# Forking


def find_prctl() -> Callable[[int, int], object]:
    """Linux's settings for a process. Elsewhere, a function that does nothing."""
    try:
        import ctypes

        prctl = ctypes.CDLL(None).prctl
    except (ImportError, OSError, AttributeError):
        return lambda option, value: None
    return lambda option, value: prctl(option, value, 0, 0, 0)


def kill(pid: int) -> None:
    for target in (-pid, pid):
        try:
            os.kill(target, _signal.SIGKILL)
        except OSError:
            pass  # It has ended, or leads no group.


def read_file(path: str) -> bytes | None:
    try:
        with io.FileIO(path) as file:
            return file.readall()
    except OSError:
        return None


def children() -> set[int]:
    if sys.platform != "linux":
        return set()
    me = os.getpid()
    listed = read_file(f"/proc/{me}/task/{me}/children")
    if listed is not None:
        return set(map(int, listed.split()))
    # Not every kernel keeps that list.
    stats = {pid: read_file(f"/proc/{pid}/stat") for pid in os.listdir("/proc") if pid.isdigit()}
    parents = {pid: stat.rpartition(b")")[2].split()[1] for pid, stat in stats.items() if stat}
    return {int(pid) for pid, parent in parents.items() if int(parent) == me}


class Server:
    """Forks each game while the one before is played, and leaves nothing of it afterwards."""

    def __init__(self, entry: str, report: Reporter) -> None:
        from select import select

        self._entry, self._report, self._select = entry, report, select
        self._prctl = find_prctl()
        # Whatever a game leaves behind becomes a child of this process, which no game may trace.
        self._prctl(PR_SET_CHILD_SUBREAPER, 1)
        self._prctl(PR_SET_DUMPABLE, 0)
        forget_imports()
        try:
            self._code: CodeType | None = load(entry)
        except Exception:
            self._code = None  # Each game meets the error again, and reports it.
        preload(self._code, os.path.dirname(entry))
        self._unread = b""
        self._wakeup, self._alarm = os.pipe()
        os.set_blocking(self._alarm, False)
        _signal.set_wakeup_fd(self._alarm, warn_on_full_buffer=False)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)
        gc.freeze()

    def serve(self) -> None:
        spare, gate = self._fork()
        while order := self._read_line():
            try:
                os.write(gate, order)
            except BrokenPipeError:  # The last game killed the spare.
                os.close(gate)
                spare, gate = self._fork()
                os.write(gate, order)
            os.close(gate)
            game, (spare, gate) = spare, self._fork()
            self._report.token = order.split()[0].decode()
            self._supervise(game, spare)
            self._report.token = self._read_line().decode().strip()
            while self._select([0], [], [], 0)[0] and os.read(0, 4096):
                pass  # What was typed for this game must not reach the next.
            self._report("gone")

    def _read_line(self) -> bytes:
        while b"\n" not in self._unread and (more := os.read(ORDERS, 4096)):
            self._unread += more
        line, end, self._unread = self._unread.partition(b"\n")
        return line + end

    def _fork(self) -> tuple[int, int]:
        """A process that waits to play, and the descriptor on which it takes its order."""
        inside, gate = os.pipe()
        pid = os.fork()
        if pid != 0:
            os.close(inside)
            return pid, gate

        def take_order() -> bytes:
            with io.FileIO(inside) as pipe:
                order = pipe.readall() or os._exit(0)
            self._prctl(PR_SET_DUMPABLE, 1)
            return order

        try:
            os.setsid()
            _signal.set_wakeup_fd(-1)
            _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
            for descriptor in (ORDERS, gate, self._wakeup, self._alarm):
                os.close(descriptor)
            play(self._entry, self._code, self._report, take_order)
        finally:
            os._exit(1)

    def _supervise(self, game: int, spare: int) -> None:
        """Waits until the game ends or is to be stopped, and then ends all that it started."""
        ended, status = 0, 0
        while not (ended or self._unread):
            if ORDERS in self._select([ORDERS, self._wakeup], [], [])[0]:
                break
            os.read(self._wakeup, 4096)
            ended, status = os.waitpid(game, os.WNOHANG)
        kill(game)
        if not ended:
            os.waitpid(game, 0)
        while orphans := children() - {spare}:
            for orphan in orphans:
                kill(orphan)
            for orphan in orphans:
                os.waitpid(orphan, 0)
        if ended and os.WIFSIGNALED(status):
            self._report("crashed", "Killed", str(_signal.strsignal(os.WTERMSIG(status))))
        elif ended:
            self._report("finished")


def limit(memory: int, file: int) -> None:
    try:
        import resource
    except ImportError:
        return  # Windows.
    for name, most in (("DATA", memory), ("FSIZE", file), ("CORE", 0)):
        try:
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
        except (OSError, ValueError):
            pass  # The limit is lower already, or this system has none.


def main(entry: str, memory: str, file: str, mode: str) -> None:
    limit(int(memory), int(file))
    # A __pycache__ would only have to be cleaned away after each game.
    sys.dont_write_bytecode = True
    real_stdin = sys.stdin
    report = furnish()
    if mode == "fork":
        Server(os.path.abspath(entry), report).serve()
    else:
        forget_imports()
        play(os.path.abspath(entry), None, report, real_stdin.buffer.readline)


if __name__ == "__main__":
    main(*sys.argv[1:])
