"""Sets up and runs every check: python -m tools.check"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import perf_counter

# Checked before the import below, which an older Python cannot satisfy.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Applejack needs Python 3.11 or later. Install it from python.org.")

from applejack.site import vendor, website
from applejack.site.project import BuildError
from tools import environment
from tools.environment import BIN, PYTHON, ROOT

Command = list[str | Path]
_MOST_WORKERS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the linters and the fast tests")
    quick, began = parser.parse_args().quick, perf_counter()
    # Many tests start a Python of their own, which would compile the whole package each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    _run_as_batch()
    try:
        vendor.node()
        environment.install_python_packages()
        # The linters run beside the tests, and speak once those have finished.
        with ThreadPoolExecutor(1) as pool:
            linting = {name: pool.submit(_captured, c) for name, c in _linters().items()}
            failed = [] if _test(quick) else ["tests"]
    except BuildError as error:
        sys.exit(str(error))
    for name, run in linting.items():
        print(f"\n== {name}\n{run.result().stdout}".rstrip())
        failed += [name] if run.result().returncode else []
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    scope = "The quick checks" if quick else "Every check"
    print(f"\n{scope} passed, in {perf_counter() - began:.0f} s.")


def _run_as_batch() -> None:
    """The browsers' many threads then take turns, where they would keep interrupting each other."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _linters() -> dict[str, Command]:
    return {
        "Ruff": [PYTHON, "-m", "ruff", "check"],
        "formatting": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [BIN / "lint-imports", "--no-logo"],
        "actionlint": [environment.actionlint(), *sorted(ROOT.glob(".github/workflows/*.yml"))],
    }


def _test(quick: bool) -> bool:
    cores = min(os.cpu_count() or 1, _MOST_WORKERS)
    pytest: Command = [PYTHON, "-m", "pytest", "-q"]
    if quick:
        fast = "--dist", "worksteal", "-m", "not slow", "tests"
        return environment.succeeds(*pytest, "-n", str(cores), *fast)
    environment.install_chromium()
    website.build()  # Once, or every worker would fill the cache for itself.
    # File by file, so that a file's fixtures are made once, and with the long browser tests first.
    in_order = "--dist", "loadfile", "--no-loadscope-reorder", "e2e", "tests"
    # A browser test spends much of its time waiting, which leaves room for one more worker.
    return environment.succeeds(*pytest, "-n", str(cores + 1), *in_order)


def _captured(command: Command) -> subprocess.CompletedProcess[str]:
    pipe, merged = subprocess.PIPE, subprocess.STDOUT
    return subprocess.run(command, cwd=ROOT, stdout=pipe, stderr=merged, encoding="utf-8")


if __name__ == "__main__":
    main()
