"""Variations on the built site, without the cost of building it again."""

from applejack.site import website


def with_main(files, source):
    """The site with another main.py. The page checks each file's length, so that is kept."""
    (name,) = (name for name in files if name.endswith("/main.py"))
    assert len(source) <= len(files[name])
    return {**files, name: source.encode().ljust(len(files[name]))}


def next_version(files, label):
    """A later release: the game's folder has a new name, and html[data-release] is `label`."""
    (folder,) = {name.partition("/")[0] for name in files if name.startswith("game-")}
    renamed = "game-" + label.rjust(len(folder) - len("game-"), "0")
    later = {
        name.replace(folder, renamed): content.replace(folder.encode(), renamed.encode())
        for name, content in files.items()
        if name != "sw.js"
    }
    marked = f'<html data-release="{label}"'.encode()
    later["index.html"] = later["index.html"].replace(b"<html", marked, 1)
    return {**later, "sw.js": website.service_worker(later)}
