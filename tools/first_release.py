"""The site of the first release, which the benchmarks measure beside today's in the same run."""

import io
import sys
import tarfile
from pathlib import Path
from subprocess import check_output

from applejack.site import cache, vendor
from applejack.site.project import Files, read_tree
from tools.environment import ROOT

COMMIT = "517aed8"


def build() -> Files:
    """From git's history, so a shallow clone has to be deepened first."""

    def make(folder: Path) -> None:
        archive = check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder / "source", filter="data")
        command: list[str | Path] = [sys.executable, "-m", "applejack", "build", folder / "site"]
        vendor.run(f"build commit {COMMIT}", command, cwd=folder / "source")

    return read_tree(cache.folder("first-release", {"commit": COMMIT.encode()}, make) / "site")
