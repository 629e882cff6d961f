"""The errors beside `ValueError` and `TypeError`."""

import importlib
from collections.abc import Hashable, Iterable
from types import ModuleType


class LimitError(Exception):
    """The answer is out of reach: past the budget or the memory, or with no cycle known.

    Where a limit that can be raised is in the way, `allowed` is its value. `needed` is the least
    that the work takes, if that is known.
    """

    def __init__(self, message: str, allowed: int | None = None, needed: int | None = None) -> None:
        super().__init__(message)
        self.allowed, self.needed = allowed, needed


class LoopError(ValueError):
    """A game need not end. The message shows the loop.

    From `search`, each position of `loop` leads to the next, and the last to the first.
    """

    def __init__(self, message: str, loop: Iterable[Hashable] = ()) -> None:
        super().__init__(message)
        self.loop = list(loop)


def optional(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        message = f"this needs {module}, which is optional: pip install 'coingame[{extra}]'"
        raise ImportError(message, name=module) from error
