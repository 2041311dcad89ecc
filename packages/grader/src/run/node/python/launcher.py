"""Plays games in an installed Python, and says whenever the program waits for input.

Usage: launcher.py ENTRY MEMORY_BYTES FILE_BYTES once|fork

The order to play is a line: a token, then the entropy, the script to run in the entry's place (often
empty) and any arguments, in hexadecimal with a space before each. Events go to stdout among the
program's own text, each as a NUL, the token, a name, fields of hexadecimal UTF-8 and a line end.
Tokens are random and used once, so nothing that a program prints is taken for an event.

once  reads one order from stdin, and plays that game in this process.
fork  reads orders from descriptor 3 and forks for each, which spares Python's start-up. The line
      after an order stops its game: it is a new token, with which `gone` is reported once none of
      the game's processes is left. The end of that input stops everything.
"""

from __future__ import annotations

import sys

# What plain `python3 file.py` has loaded when the file begins.
START_UP = set(sys.modules) - {"__future__"}

# A __pycache__ would only have to be cleaned away after each game.
sys.dont_write_bytecode = True

import _signal
import gc
import io
import os

from game import COMMON_MODULES, describe, flush, furnish, hides_any, load, prepare, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import NoReturn

ORDERS = 3
PR_SET_DUMPABLE = 4
PR_SET_CHILD_SUBREAPER = 36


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

    def ask(self, call_sites: str, most: int) -> bytes:
        self("waiting", call_sites)
        return os.read(0, most)


def forget_imports() -> None:
    """Lets a student's module of the same name be found, as it would be without the launcher."""
    for name in set(sys.modules) - START_UP:
        del sys.modules[name]


def preload(code: CodeType | None, home: str) -> None:
    """Imports what the program is going to, unless one of its own files would take part."""
    for name in ("random", *[name for name in COMMON_MODULES if code and name in code.co_names]):
        __import__(name)
    if hides_any(home, set(sys.modules) - START_UP):
        forget_imports()


def play(
    entry: str, code: CodeType | None, report: Reporter, take_order: Callable[[], bytes]
) -> NoReturn:
    """Gets ready, waits for the order, runs the program, and ends this process."""
    leave = os._exit
    report.token, *fields = take_order().decode().rstrip("\r\n").split(" ")
    entropy, script, *arguments = [bytes.fromhex(field).decode() for field in fields]
    main = prepare(entry, entropy, arguments)
    report("started")
    if (error := run(main, script or code)) is not None:
        report("crashed", *describe(error, entry))
        leave(1)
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
    real_stdin, report = sys.stdin, Reporter()
    furnish(report.ask)
    if mode == "fork":
        Server(os.path.abspath(entry), report).serve()
    else:
        forget_imports()
        play(os.path.abspath(entry), None, report, real_stdin.buffer.readline)


if __name__ == "__main__":
    main(*sys.argv[1:])
