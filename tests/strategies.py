"""Games for property tests. They are apart, since Hypothesis is slow to import."""

from hypothesis import strategies as st

from applejack import Game
from tests.games import play_randomly


@st.composite
def new_games(draw):
    names = draw(st.lists(st.text(max_size=40), min_size=1, max_size=4))
    kept = st.lists(st.integers(1, 100), max_size=3 if len(names) == 1 else 0, unique=True)
    return Game.new(
        names,
        seed=draw(st.integers(0, 10**6)),
        side_b=draw(st.booleans()),
        apple_tokens=draw(st.booleans()),
        reserve=draw(st.booleans()),
        kept=draw(kept),
    )


finished_games = st.builds(play_randomly, new_games(), st.integers(0, 10**6))
games = st.builds(play_randomly, new_games(), st.integers(0, 10**6), st.integers(0, 120))
