"""Runs the command's driver again and again in one Python, as if each run had a process."""

import builtins
import gc
import os
import sys
import threading
import traceback
from pathlib import Path

SOLUTION = "solution.py"
DRIVER = compile(Path("driver.py").read_text(), "driver.py", "exec")
STREAMS = [os.dup(number) for number in range(3)]
BUILTINS = dict(vars(builtins))
os.environ.update(OUTPUT_PATH=os.path.abspath("output"), ONLINE_JUDGE="1")
# Solutions start a thread only for its stack, and a browser's Python has none to start.
for name, stand_in in [("start", lambda self: self.run()), ("join", lambda *_: None)]:
    setattr(threading.Thread, name, stand_in)
vars(threading)["stack_size"] = lambda *_: 0
# A collection after each run need not look at what is here already.
gc.freeze()


def report(error: BaseException) -> None:
    """Prints the error with the lines of the solution alone."""
    story = traceback.TracebackException.from_exception(error)
    story.stack[:] = [frame for frame in story.stack if frame.filename == SOLUTION]
    os.write(STREAMS[2], "".join(story.format()).encode(errors="replace"))


def run(text: str, argument: str, given: str) -> tuple[str, bool, str]:
    """How it crashed, if it did; whether it read nothing; and what it wrote to OUTPUT_PATH."""
    for path, content in [(SOLUTION, text), ("input", given), ("output", "")]:
        Path(path).write_text(content, errors="replace")
    # The last run may have closed them.
    for number, stream in enumerate(STREAMS):
        os.dup2(stream, number)
    source = os.open("input", os.O_RDONLY)
    os.dup2(source, 0)
    printers = [os.fdopen(number, "w", closefd=False) for number in (1, 2)]
    sys.stdin, (sys.stdout, sys.stderr) = os.fdopen(0, closefd=False), printers
    sys.argv = ["driver.py", SOLUTION, SOLUTION, ".", *filter(None, [argument])]
    crash = ""
    try:
        exec(DRIVER, {})
    except SystemExit as end:
        crash = f"exit code {end.code}" if end.code else ""
    except BaseException as error:
        crash = type(error).__name__
        report(error)
    for added in vars(builtins).keys() - BUILTINS.keys():
        delattr(builtins, added)
    vars(builtins).update(BUILTINS)
    vars(sys).pop("tracebacklimit", None)
    sys.setrecursionlimit(1000)
    for printer in {sys.stdout, *printers}:
        if not printer.closed:
            printer.flush()
    is_unread = os.lseek(source, 0, os.SEEK_CUR) == 0
    os.close(source)
    # Files that the solution left open must close now, and not in the middle of the next run.
    sys.modules.pop("solution" if argument else "__main__", None)
    sys.stdin = sys.stdout = sys.stderr = None
    gc.collect()
    return crash, is_unread, Path("output").read_text(errors="replace")
