"""What other sites are told about a link to the game."""

import re
import struct

import pytest

from applejack.site import preview, website
from applejack.site.project import WEB
from tests.commands import refusal, run


def graph(markup):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', markup))


@pytest.mark.parametrize(
    ("address", "image"),
    [
        (None, "preview.png"),
        ("https://example.org/", "https://example.org/preview.png"),
        ("https://example.org/apple.jack", "https://example.org/apple.jack/preview.png"),
        ("https://example.org/a/index.html?lang=cs", "https://example.org/a/preview.png"),
        ('https://a"b/', "https://a&quot;b/preview.png"),
    ],
)
def test_the_picture_has_an_absolute_address_if_the_site_s_is_known(address, image):
    assert graph(preview.tags(address))["image"] == image


def test_the_picture_is_as_large_as_the_tags_say():
    size = struct.unpack(">II", (WEB / "public" / preview.PICTURE).read_bytes()[16:24])
    said = graph(preview.tags(None))
    assert size == (int(said["image:width"]), int(said["image:height"])) == (1200, 630)


@pytest.mark.slow
def test_the_site_has_the_tags_and_the_picture_and_does_not_store_it():
    built = website.build(address="https://example.org/game")
    head = built["index.html"].decode().partition("<script")[0]
    assert graph(head)["image"] == f"https://example.org/game/{preview.PICTURE}"
    assert 'name="twitter:card"' in head
    assert preview.PICTURE in built
    assert preview.PICTURE.encode() not in built["sw.js"]


def test_a_single_file_has_no_address(tmp_path):
    done = run("build", "--single-file", tmp_path / "a.html", "--site", "https://example.org/")
    assert "--site" in refusal(done)
