"""Surroundings in which every run has the same clock and chance, and no edit can do harm."""

from __future__ import annotations

import builtins
import contextlib
import gc
import io
import os
import random
import sys
import time
from typing import Any, Iterator

from .replay import NO_EDIT, Player

# Audit events by which an edited program could change something outside this process.
HARMFUL = tuple(
    "ctypes. shutil. socket. subprocess. webbrowser. winreg. os.chflags os.chmod os.chown os.exec"
    " os.fork os.kill os.link os.mkdir os.posix_spawn os.remove os.rename os.rmdir os.spawn"
    " os.startfile os.symlink os.system os.truncate os.utime sqlite3.".split()
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


@contextlib.contextmanager
def enclosure(player: Player) -> Iterator[None]:
    def audit(event: str, details: tuple[Any, ...]) -> None:
        writes = event == "open" and details[2] & WRITING
        if (writes or event.startswith(HARMFUL)) and player.edit != NO_EDIT:
            raise PermissionError(event)

    # A hook is for good, and Pyodide's interpreter lives on. Its files are not real ones.
    if sys.platform != "emscripten":
        sys.addaudithook(audit)
    with contextlib.ExitStack() as undo:
        for owner, name, stand_in in stand_ins(player):
            undo.callback(setattr, owner, name, getattr(owner, name, stand_in))
            setattr(owner, name, stand_in)
        undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        undo.callback(gc.set_threshold, *gc.get_threshold())
        # The trees of the edits all stay, and the collector would search them again and again.
        gc.set_threshold(100_000)
        yield


def stand_ins(player: Player) -> list[tuple[object, str, object]]:
    real_open, real_seed = builtins.open, random.seed

    def open_file(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if isinstance(file, int):
            raise PermissionError("A number would open, and then close, a stream of ours.")
        if "r" in mode:
            return real_open(file, mode.replace("+", ""), *more, **options)
        return io.BytesIO() if "b" in mode else io.StringIO()

    def seed(a: Any = None, version: int = 2) -> None:
        real_seed(player.game.entropy if a is None else a, version)

    def sleep(seconds: float) -> None:
        player.console.now += seconds

    def look() -> float:
        sleep(0.1)
        return player.console.now

    def command(words: object, *_: object, **__: object) -> int:
        if "clear" in str(words) or "cls" in str(words):
            sys.stdout.write("\033[H\033[2J")
        return 0

    shells = [sys.modules["subprocess"]] if "subprocess" in sys.modules else []
    return [
        # The player sets these for each run.
        *[(sys, name, getattr(sys, name)) for name in ("stdin", "stdout", "stderr", "argv")],
        (builtins, "input", input),
        (sys, "meta_path", [player, *sys.meta_path]),
        *[(time, name, look) for name in ("time", "monotonic", "perf_counter")],
        (time, "sleep", sleep),
        (random, "seed", seed),
        (builtins, "open", open_file),
        (os, "system", command),
        *[(shell, name, command) for shell in shells for name in ("call", "run")],
        (os, "_exit", sys.exit),
        (builtins, "exit", sys.exit),
        (builtins, "quit", sys.exit),
    ]
