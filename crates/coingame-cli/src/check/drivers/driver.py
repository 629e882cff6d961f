"""Runs a solution: COPY NAME FOLDER, then --compile, the name of a function, or nothing."""

import os
import sys

# What one level of recursion may take of the real stack, as under functools.cache.
BYTES_A_LEVEL = 800


def rehearse(folder: str) -> None:
    """Runs many inputs from one start. Each child returns from here, and so starts afresh."""
    import gc
    import signal

    # A child that collects what it inherited has to copy all of it first.
    gc.freeze()
    for number in range(len(os.listdir(folder))):
        os.truncate(os.environ["OUTPUT_PATH"], 0)
        child = os.fork()
        if child == 0:
            signal.setitimer(signal.ITIMER_REAL, float(os.environ["COINGAME_SECONDS"]))
            os.dup2(os.open(os.path.join(folder, str(number)), os.O_RDONLY), 0)
            return
        if os.waitpid(child, 0)[1] != 0:
            break
        with open(os.environ["OUTPUT_PATH"], "rb") as written:
            os.write(1, b"\0" + written.read() + b"\0")
    os._exit(0)


def prelude() -> "dict[str, object]":
    """What judges that ask only for a function import for it."""
    import bisect
    import builtins
    import collections
    import functools
    import heapq
    import itertools
    import math
    import operator
    import typing

    names: dict[str, object] = {}
    for module in (typing, bisect, collections, functools, heapq, itertools, math, operator):
        public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
        names.update(
            (name, getattr(module, name)) for name in public if not hasattr(builtins, name)
        )
    modules = (collections, functools, heapq, itertools, math, operator, sys)
    names.update((module.__name__, module) for module in modules)
    return names


def argument(text: str) -> "int | list[int]":
    """Reads `5` or `[1,3,4]`."""
    return [int(word) for word in text[1:-1].split(",") if word] if text[0] == "[" else int(text)


def call(names: "dict[str, object]", path: str, calls: str) -> None:
    *classes, name = path.split(".")
    with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8", buffering=1) as answers:
        for line in calls.splitlines():
            function = names[(classes or [name])[0]]
            for inner in classes[1:]:
                function = getattr(function, inner)
            if classes and isinstance(function, type):
                function = getattr(function(), name)
            if callable(function):
                words = [word.rpartition("=") for word in line.split()]
                given = [argument(text) for key, _, text in words if not key]
                named = {key: argument(text) for key, _, text in words if key}
                print(function(*given, **named), file=answers)


def main() -> None:
    copy, name, folder, *rest = sys.argv[1:]
    with open(copy, encoding="utf-8") as source:
        text = source.read()
    if rest == ["--compile"]:
        sys.tracebacklimit = 0
    code = compile(text, name, "exec", dont_inherit=True)
    if rest == ["--compile"]:
        return
    if "coingame_stack" in sys._xoptions:
        sys.setrecursionlimit(
            max(1000, min(int(sys._xoptions["coingame_stack"]) // BYTES_A_LEVEL, 2**31 - 1))
        )
    sys.argv, sys.path[0], sys.dont_write_bytecode = [name], folder, True
    module = type(sys)("solution" if rest else "__main__")
    vars(module).update(prelude() if rest else {}, __file__=name)
    sys.modules[module.__name__] = module
    if "COINGAME_REHEARSAL" in os.environ:
        rehearse(os.environ["COINGAME_REHEARSAL"])
    calls = sys.stdin.read() if rest else ""
    exec(code, vars(module))
    if rest:
        call(vars(module), rest[0], calls)


main()
