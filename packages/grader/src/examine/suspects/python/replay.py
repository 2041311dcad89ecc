"""Plays games again and again in this process, with any one of a batch of edits."""

from __future__ import annotations

import builtins
import io
import os
import random
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, ModuleType
from typing import Callable, Sequence

from .console import Console, Game, Habits, Run
from .program import Program, Source
from .weaving import Edit, weave

NO_EDIT = -1


class Player:
    """It is also the finder and the loader of the program's own modules."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.game: Game
        self.console: Console
        # The edit that is running just now.
        self.edit = NO_EDIT
        self._habits = Habits()
        self._edits: dict[int, Edit] = {}
        self._code: dict[Source, CodeType] = {}
        self._specs: dict[str, ModuleSpec | None] = {}
        self._imported: set[str] = set()
        self._files: dict[str, str] = {}
        self._hooks: dict[str, object] = {}

    def load(self, edits: dict[int, Edit]) -> None:
        """Throws if Python will not compile one of the edits."""
        self._edits = edits
        self._code = {source: weave(source, edits) for source in self.program.sources.values()}

    def play(self, game: Game, edit: int = NO_EDIT, tracer: Callable | None = None) -> Run:
        entry = self.program.entry
        self.game = game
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
            self.edit = edit
            sys.settrace(tracer)
            exec(code, vars(main))
            end = "exited"
        except SystemExit:
            end = "exited"
        except BaseException as error:
            end = type(error).__name__
        finally:
            sys.settrace(None)
            self.edit = NO_EDIT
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
