"""Makes a package of the modules beside this file, which come as text, and runs the inquiry."""

from __future__ import annotations

import sys

PACKAGE = "pelman_suspects"


def start(modules: dict[str, str], orders: str) -> None:
    # A student's file may have the name of a module that these import.
    home = sys.path.pop(0)
    try:
        for name, text in {"": "__path__ = []", **modules}.items():
            module = type(sys)(f"{PACKAGE}.{name}".rstrip("."))
            module.__package__ = PACKAGE
            sys.modules[module.__name__] = module
            exec(compile(text, f"<{name}>", "exec", dont_inherit=True), vars(module))
    finally:
        sys.path.insert(0, home)
    module.main(orders, home)
