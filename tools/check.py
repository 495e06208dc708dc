"""Sets up and runs every check: python -m tools.check"""

import argparse
import sys
from pathlib import Path

# Checked before the import below, which an older Python cannot satisfy.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Applejack needs Python 3.11 or later. Install it from python.org.")

from applejack.site import vendor
from applejack.site.project import BuildError
from tools import environment
from tools.environment import BIN, PYTHON, ROOT


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        vendor.node()
    except BuildError as error:
        sys.exit(str(error))
    environment.install_python_packages()
    environment.install_chromium()
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    checks: dict[str, list[str | Path]] = {
        "Ruff": [PYTHON, "-m", "ruff", "check"],
        "formatting": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [BIN / "lint-imports"],
        "actionlint": [environment.actionlint(), *workflows],
        "tests": [PYTHON, "-m", "pytest", "-q", "tests"],
        "browser tests": [PYTHON, "-m", "pytest", "-q", "e2e"],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not environment.succeeds(*command):
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


if __name__ == "__main__":
    main()
