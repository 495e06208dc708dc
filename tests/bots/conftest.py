import pytest

from applejack.bots import advice, levels, review


@pytest.fixture(scope="module")
def hasty_master():
    """The same search on a small budget."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (levels, advice):
            patch.setattr(module, "MASTER", levels.MASTER._replace(turns=40, candidates=4))
        patch.setattr(review, "BUDGET", 400)
        patch.setattr(review, "REDEALS", 6)
        yield
