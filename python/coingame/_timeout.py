"""Ends a call of Python code that takes too long, on any thread and any system."""

import ctypes
import threading
from collections.abc import Callable

# Code that catches everything is interrupted again after so many seconds.
AGAIN = 0.5


class _TimedOut(BaseException):
    pass


def finishes(work: Callable[[], None], seconds: float) -> bool:
    """The interruption comes between two steps of Python, so never within one call of C code."""
    thread, is_done = ctypes.c_ulong(threading.get_ident()), threading.Event()
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc

    def watch(delay: float = min(seconds, threading.TIMEOUT_MAX)) -> None:
        while not is_done.wait(delay):
            interrupt(thread, ctypes.py_object(_TimedOut))
            delay = AGAIN

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        try:
            watcher.start()
            work()
        finally:
            is_done.set()
            watcher.join()
    except _TimedOut:
        # It may have come just as the work ended.
        is_done.set()
        return False
    return True
