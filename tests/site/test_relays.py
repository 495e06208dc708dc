"""Which relays a build names. Nothing here opens a page."""

import json
import re

import pytest

from applejack.cli import main
from applejack.site import commands, website
from applejack.site.relays import DEFAULT_RELAYS, checked

ONE, TWO = "ws://127.0.0.1:9", "wss://[::1]:9/path?query"


@pytest.mark.parametrize(
    ("command", "function"),
    [
        (["build", "site"], "build_folder"),
        (["build", "--single-file", "a.html"], "build_single_file"),
        (["serve"], "serve"),
    ],
)
@pytest.mark.parametrize(
    ("options", "relays"),
    [([], DEFAULT_RELAYS), (["--relay", ONE, "--relay", TWO], (ONE, TWO)), (["--no-relay"], ())],
)
def test_every_command_takes_the_options(monkeypatch, command, function, options, relays):
    given = []
    monkeypatch.setattr(commands, function, lambda _where, relays, **_how: given.append(relays))
    assert main([*command, *options]) == 0
    assert list(map(checked, given)) == [relays]


@pytest.mark.parametrize(
    "address",
    [
        *("", "localhost", "http://localhost", "ws://", "ws://:9", "ws://local host", "ws://[1]"),
        *("ws://localhost:0", "ws://localhost:70000", "ws://localhost/#a", "ws://a:b@localhost"),
    ],
)
def test_what_is_no_relay_is_refused_before_anything_is_written(tmp_path, capsys, address):
    assert main(["build", str(tmp_path / "site"), "--relay", address]) == 2
    assert f"{address!r} is not a relay's address" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def settings(page):
    return json.loads(re.search(rb"const build = (.*);", page)[1])


@pytest.mark.slow
def test_named_relays_replace_the_defaults_and_their_library_is_no_part_of_the_start():
    files = website.build([ONE, TWO, ONE])
    for page in "index.html", "embedded.html":
        build = settings(files[page])
        assert build["relays"] == [ONE, TWO]
        assert build["extras"].keys() == {"nostr", "qr"}
        for name in build["extras"].values():
            assert name in files and name not in build["sizes"] and name.encode() in files["sw.js"]
    assert not [name for name, content in files.items() if b"nos.lol" in content]


@pytest.mark.slow
def test_without_relays_their_library_is_not_shipped():
    files = website.build([])
    assert settings(files["index.html"])["relays"] == []
    assert not [
        name for name, text in files.items() if re.search(rb"(?i)nostr-?tools|@noble", text)
    ]
