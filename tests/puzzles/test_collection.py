import gzip
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean

import pytest

from applejack.bots import choose
from applejack.bots.coach.facts import reasons
from applejack.engine.actions import Draw, Pasture, Plant
from applejack.engine.box import TILES, VARIETIES
from applejack.engine.events import HivesMet
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.turn import forecast, play, preview
from applejack.puzzles import Theme, collection, of_the_day, shipped
from applejack.puzzles.puzzle import THEME_FOR, Deal
from applejack.site import game as site
from tools.puzzles import themes
from tools.puzzles.plans import is_a_plan


@pytest.fixture(scope="module")
def puzzles():
    return [(puzzle, puzzle.game.position) for puzzle in collection()]


def ways(puzzles, theme):
    """Each solution of a theme, with its puzzle and position."""
    found = [(p, at, way) for p, at in puzzles if p.theme is theme for way in p.solutions]
    assert found
    return found


def hives_met(position, action):
    events = preview(position, action)[1]
    return [pair for event in events if isinstance(event, HivesMet) for pair in event.pairs]


def test_every_theme_has_a_fair_share_from_easy_to_hard():
    assert len(collection()) >= 120
    counts = Counter(puzzle.theme for puzzle in collection())
    assert min(counts[theme] for theme in Theme) >= 12
    difficulties = [puzzle.difficulty for puzzle in collection()]
    assert difficulties == sorted(difficulties)
    assert set(difficulties) == {1, 2, 3}


def test_each_has_its_own_game_and_id():
    assert len({puzzle.deal for puzzle in collection()}) == len(collection())
    assert len({puzzle.id for puzzle in collection()}) == len(collection())


def test_an_id_is_the_position_and_nothing_else():
    puzzle = collection()[0]._replace(deal=Deal(1, 7), actions=(Draw(), Pasture(5, "a1")))
    assert puzzle.id == "26a180e0"  # Stored progress depends on it.
    assert puzzle._replace(actions=(Draw(),)).id != puzzle.id


def test_just_the_few_listed_placements_solve_it(puzzles):
    for puzzle, position in puzzles:
        solving = [action for action in position.legal_actions() if puzzle.solves(action)]
        assert set(solving) == set(puzzle.solutions)
        assert 1 <= len(solving) <= 6
        assert Draw() not in solving


def test_rotations_that_look_alike_are_alike():
    tile = next(tile for tile in TILES.values() if len(tile.rotations()) == 3)
    puzzle = collection()[0]._replace(solutions=(Plant(tile.id, "c3", 1),))
    assert [turn for turn in range(6) if puzzle.solves(Plant(tile.id, "c3", turn))] == [1, 4]
    assert not puzzle.solves(Plant(999, "c3", 1))


def test_the_comparison_is_the_best_against_a_move_that_fails(puzzles):
    for puzzle, position in puzzles:
        comparison = puzzle.comparison
        assert comparison.better == puzzle.solutions[0]
        assert comparison.other in set(position.legal_actions()) - set(puzzle.solutions)
        assert comparison.gap >= 3
        assert comparison.for_lead == (puzzle.theme is Theme.DENYING) == (position.players == 2)


def test_on_the_last_turn_the_margin_is_exact(puzzles):
    def final(position, action):
        if action != Draw():
            return forecast(position, action).scores[0].total
        drawn = [play(position, action, iter([tile]))[0] for tile in position.unseen]
        return fmean(max(final(then, way) for way in then.legal_actions()) for then in drawn)

    last = [(p, at) for p, at in puzzles if at.turn == at.last_turn]
    assert last
    for puzzle, position in last:
        best = final(position, puzzle.solutions[0])
        for action in position.legal_actions():
            behind = best - final(position, action)
            assert 0 <= behind <= 1 if puzzle.solves(action) else behind >= 3, puzzle.id


@pytest.fixture(scope="module")
def early(puzzles):
    return [(puzzle, position) for puzzle, position in puzzles if is_a_plan(puzzle)]


@pytest.fixture(scope="module")
def late(puzzles):
    return [(puzzle, position) for puzzle, position in puzzles if not is_a_plan(puzzle)]


def test_sixty_are_from_the_opening_and_the_middle_and_the_coach_names_their_theme(early):
    assert len(early) >= 60 and max(position.turn for _, position in early) < 12
    assert sum(position.turn < 6 for _, position in early) >= 20
    counts = Counter(puzzle.theme for puzzle, _ in early)
    assert min(counts[theme] for theme in (Theme.PREPARING, Theme.ROOM, Theme.SAVING)) >= 15
    for puzzle, position in early:
        assert THEME_FOR[reasons(position, puzzle.comparison)[0].habit] is puzzle.theme, puzzle.id


def test_keeping_room_leaves_a_group_more_empty_cells_beside_it(early):
    def room(position, action, variety):
        orchard = forecast(position, action).orchards[0]
        size = max((group.apples for group in orchard.groups[variety]), default=0)
        largest = (group for group in orchard.groups[variety] if group.apples == size)
        around = ({n for cell in group.cells for n in NEIGHBOURS[cell]} for group in largest)
        return max((len(cells & set(orchard.empty_cells)) for cells in around), default=0)

    for puzzle, position, way in ways(early, Theme.ROOM):
        other = puzzle.comparison.other
        assert any(room(position, way, v) > room(position, other, v) for v in VARIETIES), puzzle.id


def test_saving_leaves_more_honey_in_hand(early):
    for puzzle, position, way in ways(early, Theme.SAVING):
        ours, theirs = (forecast(position, a).honey[0] for a in (way, puzzle.comparison.other))
        assert ours > theirs, puzzle.id


def test_the_theme_is_the_point(late):
    for puzzle, position in late:
        theme, comparison = puzzle.theme, puzzle.comparison
        assert themes.sets_apart(theme, position, comparison.better, comparison.other), puzzle.id
        assert themes.is_the_point(theme, position, comparison), puzzle.id


def test_two_hives_meet(puzzles):
    for _, position, way in ways(puzzles, Theme.TWO_HIVES):
        assert len(hives_met(position, way)) >= 2


def test_late_in_a_game_a_prepared_hive_is_met_by_a_tile_in_view(late):
    for puzzle, position, way in ways(late, Theme.PREPARING):
        after = forecast(position, way)
        assert any(
            NEIGHBOURS[then.cell][pair.edge] == way.cell and pair.honey >= 3
            for then in after.legal_actions()
            if isinstance(then, Plant) and then.cell in NEIGHBOURS[way.cell]
            for pair in hives_met(after, then)
        ), puzzle.id


def test_joining_leaves_fewer_groups(puzzles):
    for _, position, way in ways(puzzles, Theme.JOINING):
        before, after = position.orchard.groups, forecast(position, way).orchards[0].groups
        assert any(len(after[variety]) < len(before[variety]) for variety in before)


def test_the_next_variety_raises_the_bonus(puzzles):
    for _, position, way in ways(puzzles, Theme.NEXT_VARIETY):
        assert forecast(position, way).scores[0].bonus > position.scores[0].bonus


def test_a_pasture_resists_a_hive_that_would_pay(puzzles):
    for _, position, way in ways(puzzles, Theme.PASTURE):
        assert isinstance(way, Pasture)
        plants = [action for action in position.legal_actions() if isinstance(action, Plant)]
        assert any(hives_met(position, plant) for plant in plants)


def test_a_denied_tile_would_have_been_offered_and_taken(puzzles):
    for puzzle, position, way in ways(puzzles, Theme.DENYING):
        selfish = choose(position, "hard")
        assert selfish.tile != way.tile
        reply = choose(forecast(position, selfish), "hard")
        assert (type(reply), reply.tile) == (Plant, way.tile), puzzle.id


def test_beyond_the_easiest_greed_fails_and_medium_tells_the_difficulty(puzzles):
    for puzzle, position in puzzles:
        if puzzle.difficulty == 1:
            continue
        pay = {}
        for action in set(position.legal_actions()) - {Draw()}:
            score = forecast(position, action).scores[position.seat]
            hives = sum(pair.honey for pair in hives_met(position, action))
            pay[action] = (hives, score.honey, score.total)
        most = [max(measure) for measure in zip(*pay.values(), strict=True)]
        for hives, honey, total in map(pay.get, puzzle.solutions):
            assert hives < max(most[0], 1) and honey < most[1] and total < most[2], puzzle.id
        assert puzzle.solves(choose(position, "medium")) == (puzzle.difficulty == 2), puzzle.id


@pytest.mark.parametrize("first", [date(2026, 12, 25), date(2031, 2, 1), date.min])
def test_the_days_go_through_them_all_and_mix_them(first):
    days = [of_the_day(first + timedelta(day)) for day in range(len(collection()))]
    assert set(days) == set(collection())
    assert sum(one.theme is other.theme for one, other in pairwise(days)) <= 2
    for start in range(len(days) - 14):
        fortnight = days[start : start + 14]
        assert len({puzzle.theme for puzzle in fortnight}) >= 5
        assert len({puzzle.difficulty for puzzle in fortnight}) >= 2


def test_the_file_is_small_and_in_the_site():
    content = site.sources()["applejack/puzzles/collection.json"]
    assert len(gzip.compress(content)) < 12_000
    assert shipped.to_json(shipped.from_json(content.decode())) == content.decode()


def test_importing_parses_nothing():
    script = "from applejack.puzzles import shipped; print(shipped._by_day.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"
