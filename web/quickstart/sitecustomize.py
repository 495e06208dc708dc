"""Python runs this first. It makes the rest of the start cheaper, and changes nothing else."""

import gc
import sys

import _bundles

# Starting makes next to no garbage. boot.js switches collection on again when the game is ready.
gc.disable()

finder = _bundles.BundleFinder(__file__.rpartition("/")[0])
# After built-in and frozen modules. Being before the path lets the compiled pyscript package win
# over the source that PyScript writes into the working directory.
sys.meta_path.insert(-1, finder)
# Or micropip would search the whole library for installed packages.
sys.path.remove(finder.library.folder)

import _rehearsed  # noqa: E402 (its own imports should go through the finder)

_rehearsed.install(finder.read("rehearsed.marshal"))
