"""Running a command that prints, on any console and into any pipe."""

import io
import os
import sys
from collections.abc import Callable

_BROKEN_PIPE = 141  # what a shell reports of a command that SIGPIPE ended


def run_printing(command: Callable[[], int]) -> int:
    """Gives the command's exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
    try:
        code = command()
        sys.stdout.flush()
    except BrokenPipeError:  # as under `| head`. Python would flush again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    return code
