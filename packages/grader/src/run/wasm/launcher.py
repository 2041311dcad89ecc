"""Plays games one after another in Pyodide, which cannot fork: what a game changes is put back."""

from __future__ import annotations

import _thread
import _warnings
import atexit
import errno
import functools
import gc
import os
import re
import subprocess
import sys
import zipimport
from collections.abc import Callable, Iterable
from importlib.machinery import SourceFileLoader
from types import FrameType, ModuleType
from typing import NoReturn

from pyodide.ffi import JsProxy, run_sync

import game

MONITOR = sys.monitoring
TOOL = 4

# Every game changes these, whether or not the program names them.
FURNISHED = ("builtins", "getpass", "os", "random", "subprocess", "sys", "termios", "time")

# What a system says when it has no such service at all.
UNSUPPORTED = (errno.ENOSYS, errno.ENOTSUP)

# A spare descriptor for the screen, since a program may close the usual one.
SCREEN = 9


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
        os.dup2(SCREEN, 1)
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
        self._modules = dict(sys.modules)
        self._names = {name: dict(vars(module)) for name, module in self._real_modules()}
        self._lists = [(one, one[:]) for one in (sys.path, sys.meta_path, _warnings.filters)]
        self._finders = dict(sys.path_importer_cache)
        self._environment = dict(os.environ)
        self._recursion = sys.getrecursionlimit()
        # A student's file cannot take the place of a module that is part of Python itself.
        self._loose = [
            name
            for name, module in self._real_modules()
            if getattr(module.__spec__, "origin", "frozen") not in ("built-in", "frozen")
            and not name.startswith("encodings")
        ]
        self._named: list[str] = []
        self._hidden: list[str] = []

    def meet(self, home: str) -> None:
        """Notes which modules the program can change, and whether its files hide any."""
        words = {*FURNISHED, *re.findall(r"\w+", "".join(sources_in(home)))}
        self._named = [name for name in self._names if name.partition(".")[0] in words]
        self._hidden = self._loose if game.hides_any(home, self._loose) else []

    def hide(self) -> None:
        for name in self._hidden:
            del sys.modules[name]

    def restore(self) -> None:
        for name in self._named:
            put_back(vars(self._modules[name]), self._names[name])
        put_back(sys.modules, self._modules)
        put_back(sys.path_importer_cache, self._finders)
        for changed, before in self._lists:
            changed[:] = before
        if "os" in self._named and os.environ._data != self._encoded:
            put_back(os.environ, self._environment)
        sys.setrecursionlimit(self._recursion)
        atexit._clear()
        # Files that the program left open are written and closed now, and not in the next game.
        gc.collect()

    @functools.cached_property
    def _encoded(self) -> dict[bytes, bytes]:
        return {os.fsencode(name): os.fsencode(text) for name, text in self._environment.items()}

    def _real_modules(self) -> Iterable[tuple[str, ModuleType]]:
        return [(name, one) for name, one in self._modules.items() if type(one) is ModuleType]


def put_back(changed: dict[str, object], before: dict[str, object]) -> None:
    changed.update(before)
    if len(changed) > len(before):
        for key in changed.keys() - before.keys():
            del changed[key]


def sources_in(home: str) -> Iterable[str]:
    for folder, _, names in os.walk(home):
        for name in names:
            if name.lower().endswith(".py"):
                with open(os.path.join(folder, name), encoding="latin-1") as source:
                    yield source.read()


compiled = functools.lru_cache(8)(lambda text, name: compile(text, name, "exec", dont_inherit=True))


def compile_once() -> None:
    """Pyodide's library has no bytecode, and compiling it for each game would take the most time."""
    zipimport._compile_source = functools.cache(zipimport._compile_source)
    source_to_code = functools.lru_cache(256)(SourceFileLoader("", "").source_to_code)
    SourceFileLoader.source_to_code = lambda self, data, path, *_: source_to_code(bytes(data), path)
    game.compile_entry = functools.lru_cache(8)(game.compile_entry)


def meet(home: str) -> None:
    os.dup2(1, SCREEN)
    INTERPRETER.meet(home)


def play(bridge: JsProxy, entry: str, entropy: str, script: str, *arguments: str) -> None:
    INTERPRETER.hide()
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
