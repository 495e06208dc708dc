"""Runs the command line as a person would."""

import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Without site-packages, since these commands promise to need only the standard library.
COMMAND = [sys.executable, "-S", "-m", "applejack"]


def run(*arguments, text=""):
    return subprocess.run(
        [*COMMAND, *arguments], input=text, capture_output=True, text=True, cwd=ROOT, check=False
    )


def refusal(done):
    """The one line with which a command has refused."""
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def watched(*arguments):
    """What a command prints, and what it shows where its standard error is a terminal."""
    screen, terminal = pty.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": terminal, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, *arguments], **pipes) as command:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        return command.stdout.read(), shown.decode()
