"""The game as one HTML file, opened from disk."""

import pytest

from applejack.cli import main
from e2e.driving import (
    actions,
    against_computer,
    downloaded_picture,
    hasty,
    open_picture,
    play_rounds_against_computer,
)
from tools.browser import NO_ANSWER, import_game, open_game, wait_until_ready


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("single") / "jabloňový sad #1.html"
    assert main(["build", "--single-file", str(path), "--relay", NO_ANSWER]) == 0
    return path


def test_it_is_one_file_of_at_most_eight_and_a_half_megabytes(file):
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_size <= 8_500_000


def test_it_plays_and_resumes_with_no_network(browser, file):
    page = browser.new_page(offline=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    open_game(page, file.as_uri())
    import_game(page, against_computer("master"))
    with hasty(page):
        play_rounds_against_computer(page, 2)
    played = actions(page)
    page.reload()
    wait_until_ready(page)
    assert actions(page) == played
    open_picture(page)
    assert downloaded_picture(page, "png").suggested_filename.endswith(".png")
    assert {url for url in requests if not url.startswith(("blob:", "data:"))} == {file.as_uri()}
    assert page.evaluate("applejackShell.home") == file.as_uri()
    notices = page.evaluate("fetch(applejackShell.notices).then(response => response.text())")
    assert "Mozilla Public License" in notices


def test_its_start_screen_comes_before_its_fonts_and_its_runtime(file):
    assert 0 < file.read_bytes().find(b"takes taps from here on") < 100_000
