"""Plays games one after another in Pyodide, which cannot fork: what a game changes is put back."""

from __future__ import annotations

import _thread
import _warnings
import atexit
import builtins
import errno
import functools
import gc
import os
import subprocess
import sys
import zipimport
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import FrameType, ModuleType
from typing import NoReturn

from pyodide.ffi import JsProxy, run_sync

import game

# A program may change any built-in name, and this module has to work afterwards.
__builtins__ = dict(vars(builtins))

MONITOR = sys.monitoring
TOOL = 4

# What a system says when it has no such service at all.
UNSUPPORTED = (errno.ENOSYS, errno.ENOTSUP)


class Stop(BaseException):
    """Unwinds a game that is over."""


def stop_at_line(*_: object) -> NoReturn:
    raise Stop


class Game:
    """One run of the program. `bridge` has the player's lines, and takes the events."""

    def __init__(self, bridge: JsProxy) -> None:
        self._ask, self._report = bridge.ask, bridge.report
        self._typed = b""
        self._stopped = False
        self._watched: list[object] = []

    def play(self, entry: str, entropy: str, script: str, arguments: list[str]) -> None:
        # The last game may have closed the usual descriptor.
        if (screen := os.open("/dev/stdout", os.O_WRONLY)) != 1:
            os.dup2(screen, 1)
            os.close(screen)
        sys.stdout = sys.__stdout__ = self._screen = open(1, "w", closefd=False)
        os._exit = lambda status: self._end("finished")
        os.system = subprocess.Popen.__init__ = self._lacking("starts another program")
        os.fork = os.execv = os.execve = os.system
        _thread.start_new_thread = _thread.start_joinable_thread = self._lacking("starts a thread")
        if threading := sys.modules.get("threading"):
            threading._start_joinable_thread = _thread.start_new_thread
        game.furnish(self.read)
        main = game.prepare(entry, entropy, arguments)
        try:
            error = game.run(main, compiled(script, "<string>") if script else None)
            if isinstance(error, ModuleNotFoundError):
                self._end("lacks", f"imports {error.name}")
            if isinstance(error, OSError) and error.errno in UNSUPPORTED:
                self._end("lacks", "needs a real operating system")
            if error is None or self._stopped:
                self._end("finished")
            self._end("crashed", *game.describe(error, entry))
        except Stop:
            pass
        finally:
            sys.settrace(None)
            sys.setprofile(None)
            for code in self._watched:
                MONITOR.set_local_events(TOOL, code, 0)
        vars(main).clear()

    def read(self, call_sites: str, most: int) -> bytes:
        if not self._typed and not self._stopped:
            self._flush()
            line = self._ask(call_sites)
            line = run_sync(line.later) if isinstance(line, JsProxy) else line
            self._typed = b"" if line is None else f"{line}\n".encode("utf-8", "replace")
        if not self._typed:
            self._stop()
        taken, self._typed = self._typed[:most], self._typed[most:]
        return taken

    def _lacking(self, deed: str) -> Callable[..., NoReturn]:
        return lambda *args, **options: self._end("lacks", deed)

    def _flush(self) -> None:
        game.flush(sys.stdout)
        game.flush(self._screen)

    def _end(self, *event: str) -> NoReturn:
        if not self._stopped:
            self._flush()
            self._report(*event)
        self._stop()

    def _stop(self) -> NoReturn:
        """A bare `except:` would swallow one Stop, so each further line of the program raises it."""
        self._stopped, self._typed = True, b""
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_globals is not globals() and frame.f_globals is not vars(game):
                self._watched.append(frame.f_code)
                MONITOR.set_local_events(TOOL, frame.f_code, MONITOR.events.LINE)
            frame = frame.f_back
        raise Stop


class Interpreter:
    """The state of Python before any game, as far as a program is likely to change it."""

    def __init__(self) -> None:
        modules = {name: one for name, one in sys.modules.items() if type(one) is ModuleType}
        namespaces = [vars(one) for one in modules.values() if vars(one) is not globals()]
        tables = [*namespaces, sys.modules, sys.path_importer_cache, os.environ._data]
        self._tables = [(table, dict(table)) for table in tables]
        self._lists = [(one, one[:]) for one in (sys.path, sys.meta_path, _warnings.filters)]
        self._recursion = sys.getrecursionlimit()
        # A student's file cannot take the place of a module that is part of Python itself.
        self._loose = [
            name
            for name, module in modules.items()
            if getattr(module.__spec__, "origin", "frozen") not in ("built-in", "frozen")
            and not name.startswith("encodings")
        ]

    def make_way(self, home: str) -> None:
        """Lets a student's module be found, where the library has one of its name."""
        if game.hides_any(home, self._loose):
            for name in self._loose:
                del sys.modules[name]

    def restore(self) -> None:
        for table, before in self._tables:
            table.update(before)
            if len(table) > len(before):
                for key in table.keys() - before.keys():
                    del table[key]
        for changed, before in self._lists:
            changed[:] = before
        sys.setrecursionlimit(self._recursion)
        atexit._clear()
        # Files that the program left open are written and closed now, and not in the next game.
        gc.collect()


compiled = functools.lru_cache(8)(lambda text, name: compile(text, name, "exec", dont_inherit=True))


def compile_once() -> None:
    """Pyodide's library has no bytecode, and compiling it for each game would take the most time."""
    zipimport._compile_source = functools.cache(zipimport._compile_source)
    source_to_code = functools.lru_cache(256)(SourceFileLoader("", "").source_to_code)
    SourceFileLoader.source_to_code = lambda self, data, path, *_: source_to_code(bytes(data), path)
    game.compile_entry = functools.lru_cache(8)(game.compile_entry)


def play(bridge: JsProxy, entry: str, entropy: str, script: str, *arguments: str) -> None:
    INTERPRETER.make_way(os.path.dirname(entry))
    try:
        Game(bridge).play(entry, entropy, script, list(arguments))
    finally:
        INTERPRETER.restore()


sys.dont_write_bytecode = True
MONITOR.use_tool_id(TOOL, "pelman")
MONITOR.register_callback(TOOL, MONITOR.events.LINE, stop_at_line)
compile_once()
for common in ("random", "termios", *game.COMMON_MODULES):
    __import__(common)
del sys.modules["game"]
INTERPRETER = Interpreter()
gc.freeze()
