import signal
import subprocess
import sys
from pathlib import Path

import pytest

# A job that a shell starts in the background ignores Ctrl-C, and so would the tests of it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def command():
    """Runs the command that the wheel has installed."""

    def run(line, **options):
        words = [Path(sys.executable).with_name("coingame"), *line.split()]
        return subprocess.run(words, capture_output=True, text=True, **options)

    return run
