import pytest

from applejack.bots import advice, levels
from applejack.bots.coach import analysis
from applejack.site.catalogues import compile_all
from applejack.ui.coach import reviewing
from applejack.ui.text import i18n
from tests.reviews import made_up_from
from tests.ui.tab import Browser


@pytest.fixture(scope="session", autouse=True)
def _catalogues(tmp_path_factory):
    """The compiled translations, which only a build has."""
    folder = tmp_path_factory.mktemp("locale")
    for code, catalogue in compile_all().items():
        (folder / f"{code}.mo").write_bytes(catalogue)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(i18n, "LOCALE", folder)
        i18n.languages.cache_clear()
        yield


@pytest.fixture(autouse=True)
def _english():
    i18n.set_language("en")


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.open()


@pytest.fixture
def hasty_master(monkeypatch):
    """The same search on a small budget."""
    monkeypatch.setattr(levels, "MASTER", levels.MASTER._replace(turns=40, candidates=4))


@pytest.fixture
def hasty_coach(monkeypatch):
    """The same search and comparison, on a small budget."""
    monkeypatch.setattr(advice, "EFFORT", advice.EFFORT._replace(turns=40, candidates=4))
    monkeypatch.setattr(advice, "LINES", 3)


@pytest.fixture
def quick_reviews(monkeypatch):
    """The coach makes its reviews up, a decision at a time. This lists the seats that it began."""
    seats = []

    def unfold(positions, actions, seat):
        seats.append(seat)
        whole = made_up_from(positions, actions, seat)
        for done, decision in enumerate(whole.decisions, start=1):
            rows = whole.expected[: decision.index + 1]
            yield whole._replace(expected=rows, decisions=whole.decisions[:done])
        yield whole

    for module in (analysis, reviewing):
        monkeypatch.setattr(module, "unfold", unfold)
    return seats
