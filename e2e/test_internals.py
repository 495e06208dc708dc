"""The quick start leans on private parts of CPython, Pyodide and PyScript.

Most of it would go on working without a word if they moved, only slowly. These tests fail instead.
"""

import json
from textwrap import dedent

import pytest


@pytest.fixture
def python(started):
    """Runs code in the page, and returns its `answer`."""
    page = started()
    run = "code => applejackShell.pyodide.runPython(`exec(${JSON.stringify(code)}, scope := {})"
    run += "; __import__('json').dumps(scope['answer'])`)"
    return lambda code: json.loads(page.evaluate(run, dedent(code)))


def test_a_rehearsed_pattern_is_not_parsed_again_and_is_the_same_pattern(python):
    answer = python(
        """
        import re, _rehearsed
        noted = [key for key in _rehearsed.notes if isinstance(key, tuple)]
        parse, re._parser.parse = re._parser.parse, None
        try:
            re.purge()
            quick = [re.compile(*key) for key in noted]
        finally:
            re._parser.parse = parse
        notes, _rehearsed.notes = _rehearsed.notes, {}
        re.purge()
        slow = [re.compile(*key) for key in noted]
        _rehearsed.notes = notes
        answer = [len(noted), quick == slow]
        """
    )
    assert answer[0] > 10, "_rehearsed.py no longer hears of the patterns that `re` compiles"
    assert answer[1], "the compiled form of a pattern has changed"


@pytest.mark.parametrize(
    "definition",
    [
        "@dataclasses.dataclass(frozen=True)\\nclass Pasture:\\n tile: int\\n cell: str",
        "class Message(typing.NamedTuple):\\n name: str\\n value: str",
    ],
    ids=["dataclass", "named tuple"],
)
def test_a_rehearsed_class_is_not_compiled_again(python, definition):
    found = python(
        f"""
        import dataclasses, typing, _rehearsed
        answer, notes = [], _rehearsed.notes
        class Watched(dict):
            def get(self, source, default=None):
                answer.append(source in notes)
                return notes.get(source, default)
        _rehearsed.notes = Watched()
        try:
            exec("{definition}")
        finally:
            _rehearsed.notes = notes
        """
    )
    assert found == [True], "_rehearsed.py no longer stands between such a class and its code"


def test_a_dataclass_makes_up_no_docstring(python):
    code = "import dataclasses; answer = dataclasses.make_dataclass('Point', ['x']).__doc__"
    assert python(code) == "Point"


def test_a_bundle_reads_what_zipfile_reads(python):
    code = """
        import sitecustomize, zipfile
        finder = sitecustomize.finder
        bundles = {f"{b.folder}/{name}.bundle": b for name, b in finder.installed.items()}
        answer = {}
        for path, bundle in {**bundles, finder.library.folder: finder.library}.items():
            with zipfile.ZipFile(path) as archive:
                same = [bundle.read(name) == archive.read(name) for name in archive.namelist()]
            answer[path.rpartition("/")[2].partition(".")[0].rstrip("0123456789")] = all(same)
        """
    assert python(code) == dict.fromkeys(["applejack", "web", "micropip", "python"], True)


def test_the_compiled_pyscript_stands_in_for_all_that_pyscript_brings(python):
    origin, written, compiled = python(
        """
        import os, pyscript, sitecustomize
        entries = sitecustomize.finder.library.entries
        answer = [
            pyscript.__spec__.origin,
            sorted(f"pyscript/{name}c" for name in os.listdir("pyscript") if name.endswith(".py")),
            sorted(n for n in entries if n.startswith("pyscript/") and n.endswith(".pyc")),
        ]
        """
    )
    assert origin.endswith(".zip/pyscript/__init__.pyc")
    assert written == compiled


def test_the_loaders_use_all_that_is_prepared_for_them(started):
    assert started().evaluate(
        """async () => ({
          everyDownloadWasAskedFor: String(fetch).includes("native code"),
          compilingWasWatched: String(WebAssembly.instantiateStreaming).includes("native code"),
          noRealDatabaseWasOpened: (await indexedDB.databases()).length === 0,
          stacksAreNotSwitched: applejackShell.pyodide._module.jspiSupported === false,
        })"""
    ) == dict.fromkeys(
        [
            "everyDownloadWasAskedFor",
            "compilingWasWatched",
            "noRealDatabaseWasOpened",
            "stacksAreNotSwitched",
        ],
        True,
    )
