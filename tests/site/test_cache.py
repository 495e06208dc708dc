import pytest

from applejack.site import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def writing(text):
    return lambda folder: (folder / "file").write_text(text)


def get(inputs, make):
    return (cache.folder("entry", inputs, make) / "file").read_text()


def test_an_entry_is_made_once_for_its_inputs():
    assert get({"a": b"1"}, writing("first")) == "first"
    assert get({"a": b"1"}, writing("again")) == "first"
    assert get({"a": b"2"}, writing("other")) == "other"


def test_an_interrupted_build_leaves_no_entry():
    def interrupted(folder):
        writing("half")(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        get({}, interrupted)
    assert list(cache.home().iterdir()) == []
    assert get({}, writing("whole")) == "whole"


def test_of_two_builds_at_once_both_get_the_first_to_finish():
    def overtaken(folder):
        writing("slow")(folder)
        assert get({}, writing("quick")) == "quick"

    assert get({}, overtaken) == "quick"
    assert len(list(cache.home().iterdir())) == 1


def test_of_what_changes_with_every_edit_only_the_latest_is_kept():
    made = []

    def wheel(source):
        return cache.latest("wheel", {"source": source}, lambda: made.append(source) or source * 2)

    assert [wheel(source) for source in (b"a", b"a", b"b", b"b")] == [b"aa", b"aa", b"bb", b"bb"]
    assert made == [b"a", b"b"]
    assert len(list((cache.home() / "latest").iterdir())) == 1


def test_the_latest_is_made_where_it_cannot_be_kept():
    cache.write_whole(cache.home() / "latest", b"a file in the folder's place")
    assert cache.latest("wheel", {}, lambda: b"made") == b"made"
