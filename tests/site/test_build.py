"""The real build. The first run downloads the runtime, and later ones find it in the cache."""

import gzip
import json
import marshal
import re
import shutil

import pytest

from applejack.site import (
    archives,
    bytecode,
    catalogues,
    library,
    scripts,
    sprite,
    vendor,
    website,
)
from applejack.site.project import ROOT, WEB, BuildError, read
from applejack.site.sentences import SENTENCES


@pytest.fixture(scope="module")
def built():
    return website.build()


def only(files, pattern):
    (content,) = (content for name, content in files.items() if re.search(pattern, name))
    return content


@pytest.mark.slow
def test_a_second_build_starts_no_pyodide_and_gives_the_same_bytes(built, monkeypatch):
    monkeypatch.delattr(bytecode, "run")
    assert website.build() == built


@pytest.mark.parametrize("name", ["index.html", "embedded.html"])
def test_the_start_screen_is_in_the_first_100_kb_with_room_for_its_styles_to_grow(built, name):
    first, found, _rest = built[name].partition(b"takes taps from here on")
    css = sum(map(len, re.findall(rb"<style.*?</style>", first, re.DOTALL)))
    assert found
    assert len(first) + css / 2 <= 100_000
    assert first.count(b'data-do="quick-solo"') == 1 + len(catalogues.compile_all())


def test_the_wheel_holds_the_game_as_bytecode_and_no_command_line(built):
    files = archives.unpack(gzip.decompress(only(built, r"/applejack-.*\.whl")))
    code = marshal.loads(files["applejack.bundle"])
    assert {"applejack/engine/game.pyc", "applejack/store/store.pyc"} <= code.keys()
    assert {
        "applejack/engine/box-standard-1.json",
        "applejack/ui/text/locale/cs.mo",
        "applejack/ui/text/locale/de.mo",
    } <= files.keys()
    unwanted = r"\.(py|po)$|/site/|/cli\b|applejack/scorepad"
    assert not [name for name in files | code if re.search(unwanted, name)]


def test_the_library_is_compiled_and_pruned(built):
    modules = archives.unpack(gzip.decompress(only(built, "python_stdlib")))
    modules |= marshal.loads(modules["library.bundle"])
    assert {"gettext.pyc", "encodings/utf_16.pyc", "pyscript/__init__.pyc"} <= modules.keys()
    assert not [name for name in modules if re.search(r"\.py$|^(unittest|xml|sqlite3)/", name)]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Pyodide",
            "micropip",
            "Python 3.14",
            "@pyscript/core",
            "idiomorph",
            "nunito",
            "fraunces",
        ),
        *("nostr-tools", "@noble/curves", "@noble/ciphers", "@noble/hashes", "@scure/base", "uqr"),
    ],
)
def test_the_notices_cover_what_is_redistributed(built, name):
    titles = re.findall(r"={99}\n(.*)\n={99}", built["notices.txt"].decode())
    assert [title for title in titles if name.lower() in title.lower()]


def test_the_notices_say_where_the_source_of_mpl_code_is(built):
    pyodide = json.loads(read(WEB / "package.json"))["dependencies"]["pyodide"]
    for source in f"pyodide/tree/{pyodide}", "micropip/tree/0.11.1", "hiwire":
        assert f"https://github.com/pyodide/{source}\n" in built["notices.txt"].decode()


def test_the_runtime_keeps_ios_away_from_the_trampoline_that_crashes_it(built):
    """See the note on the pin in web/package.json."""
    code = only(built, r"/pyodide\.asm\.mjs").decode()
    assert re.search(r"function getPyEMTrampolinePtr\(\)\{[^}]*iPhone[^}]*return 0\}", code)


@pytest.mark.slow
def test_python_runs_under_node_from_any_folder(tmp_path, monkeypatch):
    awkward = tmp_path / "Jiří (home) [1] #2 100%"
    shutil.copytree(vendor.node_modules() / "pyodide", awkward / "pyodide")
    shutil.copytree(vendor.node_modules() / "ws", awkward / "node_modules/ws")
    library = shutil.copy(bytecode.standard_library(), awkward)
    script = awkward / "script.py"
    script.write_text("async def main(): open('out', 'w').write('ran')")
    monkeypatch.setattr(vendor, "node_modules", lambda: awkward)
    monkeypatch.setattr(bytecode, "SCRIPTS", shutil.copytree(bytecode.SCRIPTS, awkward / "scripts"))
    monkeypatch.setattr("tempfile.tempdir", str(awkward))
    assert bytecode.run("run a script", script, {}, library) == {"out": b"ran"}


def test_no_page_names_the_machine_that_built_it(built):
    assert not [name for name, content in built.items() if f"{ROOT}/".encode() in content]
    assert '"resolved"' not in read(WEB / "package-lock.json")


@pytest.mark.slow
def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(BuildError, match=r'"broken\.py", line 2'):
        bytecode.precompile({"broken.py": b"x = 1\ndef (:\n"})


@pytest.mark.slow
def test_a_traceback_in_the_browsers_python_has_its_line_numbers(tmp_path):
    source = b"def fail():\n    x = 0\n" + b"\n" * 100 + b"    return 1 / x\nfail()"
    script = tmp_path / "script.py"
    script.write_text(
        "import marshal\nasync def main(): exec(marshal.loads(open('a.pyc', 'rb').read()[16:]), {})"
    )
    with pytest.raises(BuildError, match=r'(?s)"a.py", line 104.*"a.py", line 103, in fail'):
        bytecode.run(
            "fail", script, bytecode.precompile({"a.py": source}), bytecode.standard_library()
        )


def test_imports_are_found_inside_functions_too():
    source = b"import os.path, js\nfrom . import sibling\ndef late():\n from urllib import parse"
    assert library.named_imports([source]) == {"os.path", "urllib", "urllib.parse"}


def test_a_catalogue_translates_the_loading_screen_and_english_fills_its_gaps(tmp_path):
    assert catalogues.page_sentences(catalogues.compile_all(tmp_path)) == {"en": SENTENCES}
    (tmp_path / "de.po").write_text('msgid "Play"\nmsgstr "Spiel läuft"\n', encoding="utf-8")
    said = catalogues.page_sentences(catalogues.compile_all(tmp_path))
    assert said["de"] == {**SENTENCES, "play": "Spiel läuft"}


def test_a_broken_catalogue_is_named(tmp_path):
    (tmp_path / "de.po").write_text("nonsense\n")
    with pytest.raises(BuildError, match=r"de\.po"):
        catalogues.compile_all(tmp_path)


def test_a_translation_cannot_end_the_script_that_holds_it():
    assert "<" not in scripts.constants(text="</script><!--")


def test_the_art_is_split_into_what_is_shown_and_the_rest():
    svg = """<svg xmlns="http://www.w3.org/2000/svg"><linearGradient id="sky"/><symbol id="sheep"/>
        <symbol id="apple"><path fill="url(#sky)"/></symbol>
        <symbol id="title"><use href="#apple"/><use href="#apple"/></symbol></svg>"""
    halves = sprite.split(svg, '<use href="#title"/><a href="#elsewhere">')
    assert [re.findall(r' id="(\w+)"', half) for half in halves] == [
        ["sky", "apple", "title"],
        ["sheep"],
    ]
