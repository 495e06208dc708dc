import pytest

from applejack.cli import main
from applejack.site import folder
from applejack.site.project import read_tree

FIRST = {"index.html": b"one", "game-1/main.py": b"1"}
SECOND = {"index.html": b"two", "game-2/main.py": b"2"}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    folder.write(tmp_path, FIRST)
    (tmp_path / "CNAME").write_bytes(b"mine")
    folder.write(tmp_path, SECOND)
    assert read_tree(tmp_path) == {**SECOND, "CNAME": b"mine"}
    assert not (tmp_path / "game-1").exists()


def test_a_build_that_was_cut_short_is_cleared_up_by_the_next(tmp_path):
    with pytest.raises(TypeError):
        folder.write(tmp_path, {**FIRST, "index.html": None})
    folder.write(tmp_path, SECOND)
    assert read_tree(tmp_path) == SECOND


def test_an_altered_inventory_deletes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "diary").write_text("dear")
    folder.write(tmp_path / "site", FIRST)
    (tmp_path / "site" / folder.INVENTORY).write_text(f"../diary\n{tmp_path / 'diary'}\n\n")
    folder.write(tmp_path / "site", SECOND)
    assert (tmp_path / "diary").read_text() == "dear"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["."], "was not made by this command"),
        (["index.html"], "is a file"),
        (["--single-file", "."], "is a folder"),
        (["--single-file", "index.html"], "was not made by this command"),
    ],
)
def test_nothing_of_the_users_is_overwritten(tmp_path, monkeypatch, capsys, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["build", *arguments]) == 2
    assert complaint in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
