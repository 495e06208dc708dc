"""The `applejack` command of an installed wheel, far from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from xml.etree import ElementTree

import pytest

from applejack import Game
from applejack.pictures import svg
from e2e.driving import play_turn, press
from tools.browser import NO_ANSWER, open_game
from tools.environment import BIN, ROOT


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=os.name != "nt")
    python = shutil.which("python", path=home / BIN.name)
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel]
    subprocess.run(install, check=True)
    return shutil.which("applejack", path=home / BIN.name)


def test_the_wheel_adds_only_its_own_package(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0].split("-")[0] for name in names} == {"applejack"}
    assert not [name for name in names if "node_modules" in name or name.endswith(".pyc")]


def test_it_builds_the_same_site_as_the_checkout(command, built, tmp_path):
    subprocess.run([command, "build", "site", "--relay", NO_ANSWER], cwd=tmp_path, check=True)
    assert [name for name in built if (tmp_path / "site" / name).read_bytes() != built[name]] == []


def test_it_draws_the_same_picture_as_the_checkout(command, tmp_path):
    game = Game.new(["Ada"], seed=1)
    drawn = subprocess.check_output(
        [command, "picture", "-"], input=game.to_json(), cwd=tmp_path, text=True
    )
    assert ElementTree.canonicalize(drawn) == ElementTree.canonicalize(svg(game))


def test_it_serves_a_game(command, page, tmp_path):
    serve = [command, "serve", "--port", "0", "--no-open", "--relay", NO_ANSWER]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = (word for word in server.stdout.readline().split() if "://" in word)
            open_game(page, address)
            press(page, "quick-solo")
            play_turn(page, 0)
        finally:
            server.terminate()
    assert list(tmp_path.iterdir()) == []
