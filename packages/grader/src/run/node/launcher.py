"""Runs a student's program as __main__, and says whenever it waits for input.

Usage: launcher.py ENTRY MEMORY_BYTES once|fork

An order starts a game. It is a line of JSON: {"marker": ..., "entropy": ...}. Events go to stdout
among the program's own text, each as the marker, a JSON object and a line end. The marker is
random and new for every game, so nothing that a program prints is taken for an event.

once  reads one order from stdin, and plays that game in this process.
fork  reads orders from descriptor 3 and forks for each, which spares Python's start-up.
      An empty line there stops the game, and the end of that input stops everything.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import io
import json
import os
import random
import select
import signal
import sys
import time
import traceback
import types
import warnings
from collections.abc import Callable

ORDERS = 3
FILE_BYTES = 16 * 2**20
PR_SET_CHILD_SUBREAPER = 36

Report = Callable  # Sends an event, given as keyword arguments.


def reporter(marker: str) -> Report:
    # Held here, so that a program which patches these modules cannot silence the launcher.
    write, dumps = os.write, json.dumps

    def report(**event: object) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The program closed or replaced it.
        data = f"{marker}{dumps(event)}\n".encode()
        while data:
            data = data[write(1, data) :]

    return report


class Keyboard(io.RawIOBase):
    """Standard input that reports each read, whether input() or sys.stdin asked for it."""

    name = "<stdin>"

    def __init__(self, report: Report) -> None:
        self._report = report

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:
        caller = sys._getframe(1)
        self._report(event="waiting", site=f"{caller.f_code.co_name}:{caller.f_lineno}")
        line = os.read(0, len(buffer))
        buffer[: len(line)] = line
        return len(line)


def furnish(report: Report) -> None:
    """Gives the program a terminal's habits, without the waits."""
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard(report)), "utf-8")
    time.sleep = lambda seconds: None
    real_system, real_open, real_exit = os.system, builtins.open, os._exit

    def system(command: str) -> int:
        words = str(command).lower().replace("|", " ").replace(";", " ").split()
        is_cosmetic = words and words[0] in ("cls", "clear", "color", "pause", "sleep")
        return 0 if is_cosmetic else real_system(command)

    def open_file(file: object, *args: object, **options: object) -> object:
        return sys.stdin if file in (0, "/dev/stdin") else real_open(file, *args, **options)

    def exit_now(status: int) -> None:
        sys.stdout.flush()
        real_exit(status)

    os.system, builtins.open, os._exit = system, open_file, exit_now


def limit(memory: int) -> None:
    try:
        import resource
    except ImportError:
        return  # Windows.
    for name, most in (("DATA", memory), ("FSIZE", FILE_BYTES), ("CORE", 0)):
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))


def describe(error: BaseException, home: str) -> dict[str, object]:
    """The error, with the last line of the student's own code that it passed through."""
    frames = [
        (frame.filename, frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno, error.text))
        message = error.msg
    crash: dict[str, object] = {"error": type(error).__name__, "message": message[:300]}
    for file, line, source in frames:
        if file.startswith(home):
            source = (source or "").strip()[:200]
            crash["place"] = {"file": file[len(home) :], "line": line or 1, "source": source}
    return crash


def load(entry: str) -> types.CodeType:
    with open(entry, "rb") as file:
        return compile(file.read(), entry, "exec", dont_inherit=True)


def play(entry: str, code: types.CodeType | None, order: dict[str, str]) -> None:
    """Runs the program, and ends this process."""
    report, leave = reporter(order["marker"]), os._exit
    furnish(report)
    # A program that never seeds gets the same boards at every regrade.
    random.seed(order["entropy"])
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = entry
    home = os.path.dirname(entry)
    sys.argv, sys.path[0] = [os.path.basename(entry)], home
    report(event="started")
    try:
        exec(code or load(entry), vars(main))
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code)
    except BaseException as error:
        # After a MemoryError, there is no room to describe it until the program's data is gone.
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        report(event="crashed", crash=describe(error, home + os.sep))
        leave(1)
    atexit._run_exitfuncs()
    report(event="finished")
    leave(0)


def adopt_orphans() -> None:
    """On Linux, makes every process that a game leaves behind a child of this one."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill(pid: int) -> None:
    for target in (-pid, pid):
        with contextlib.suppress(OSError):
            os.kill(target, signal.SIGKILL)


def kill_orphans() -> None:
    with contextlib.suppress(OSError):  # Which is how waitpid says that no child is left.
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] != 0:
                continue
            for name in filter(str.isdigit, os.listdir("/proc")):
                with contextlib.suppress(OSError), open(f"/proc/{name}/stat", "rb") as stat:
                    if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                        kill(int(name))
            os.waitpid(-1, 0)


def supervise(game: int, wakeup: int) -> int:
    """Waits until the game ends or is stopped, leaves nothing of it, and gives its wait status."""
    ended, status = 0, 0
    while not ended and ORDERS not in select.select([ORDERS, wakeup], [], [])[0]:
        os.read(wakeup, 4096)
        ended, status = os.waitpid(game, os.WNOHANG)
    kill(game)
    if not ended:
        status = os.waitpid(game, 0)[1]
    kill_orphans()
    while select.select([0], [], [], 0)[0] and os.read(0, 4096):
        pass  # What was typed for this game must not reach the next.
    return status


def serve(entry: str) -> None:
    try:
        code = load(entry)
    except Exception:
        code = None  # Each game meets the error again, and reports it.
    adopt_orphans()
    wakeup, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    gc.freeze()
    # Unbuffered, or select would miss a stop that came with its order.
    orders = open(ORDERS, "rb", buffering=0)
    for line in filter(bytes.strip, orders):
        order = json.loads(line)
        game = os.fork()
        if game == 0:
            os.setsid()
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            orders.close()
            os.close(wakeup)
            os.close(alarm)
            try:
                play(entry, code, order)
            finally:
                os._exit(1)
        status = supervise(game, wakeup)
        killer = signal.strsignal(os.WTERMSIG(status)) if os.WIFSIGNALED(status) else None
        reporter(order["marker"])(event="gone", signal=killer)


def main(entry: str, memory: str, mode: str) -> None:
    limit(int(memory))
    warnings.simplefilter("ignore")
    # One stream keeps the program's text in the order that a terminal shows it.
    os.dup2(1, 2)
    # Each event flushes, so a whole reply costs one write.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    sys.stderr = sys.__stderr__ = sys.stdout
    if mode == "fork":
        serve(os.path.abspath(entry))
    else:
        play(os.path.abspath(entry), None, json.loads(sys.stdin.buffer.readline()))


if __name__ == "__main__":
    main(*sys.argv[1:])
