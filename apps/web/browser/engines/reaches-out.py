"""Tries every way out of the browser's Python, and then crashes with a list of those that worked.

The test puts ADDRESSES above this: servers of its own, which note whatever comes to them.
"""

from collections.abc import Callable

import js


def read(address: str) -> None:
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()


def by_urllib(address: str) -> None:
    from urllib.request import urlopen

    urlopen(address, timeout=1)


def works(attempt: Callable[..., object], *arguments: str) -> bool:
    try:
        return attempt(*arguments) is not False
    except Exception:
        return False


# These report nothing here, so the servers and the page are the witnesses.
for address in ADDRESSES:
    works(lambda: js.fetch(address).catch(js.Boolean))
    works(lambda: js.WebSocket.new(address.replace("http", "ws", 1)))
    works(lambda: js.EventSource.new(address))
    works(lambda: js.Worker.new(address))
    works(lambda: js.eval(f"import('{address}').catch(Boolean)"))
    works(lambda: js.FontFace.new("x", f"url({address})").load().catch(js.Boolean))
    works(by_urllib, address)
works(lambda: js.BroadcastChannel.new("pelman").postMessage("from the program"))
works(lambda: js.caches.open("from the program").catch(js.Boolean))

WAYS = {
    "network": lambda: any([works(read, address) for address in ADDRESSES]),
    "origin": lambda: js.origin != "null",
    "page": lambda: js.parent.document,
    "localStorage": lambda: js.localStorage.length,
    "indexedDB": lambda: js.indexedDB.open("from the program"),
}
raise RuntimeError(f"reached {[name for name, way in WAYS.items() if works(way)]}")
