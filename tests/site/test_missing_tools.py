"""A first build on a machine that lacks something. The programs here are stand-ins."""

import os

import pytest

from applejack.cli import main

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

NODE = "echo v20.1.0"


@pytest.mark.parametrize(
    ("programs", "complaint"),
    [
        ({}, "Node.js was not found. Install Node.js 20 or later"),
        ({"node": "echo v18.19.0"}, "Node.js v18.19.0 is too old"),
        ({"node": NODE}, "npm was not found"),
        (
            {"node": NODE, "npm": "echo 'npm error ENOTFOUND' >&2; exit 1"},
            "could not download the runtime with npm:\n  npm error ENOTFOUND",
        ),
    ],
)
def test_the_build_says_what_is_wrong(tmp_path, monkeypatch, capsys, programs, complaint):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert main(["build", str(tmp_path / "site")]) == 2
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    assert list((tmp_path / "cache/applejack").iterdir()) == []
