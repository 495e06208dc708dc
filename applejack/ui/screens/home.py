"""The start screen. The build draws it too, for a newcomer: see stills.py."""

from contextlib import suppress

from applejack.engine.errors import ApplejackError
from applejack.engine.players import LEVELS, Player
from applejack.engine.position import TURNS_EACH
from applejack.store.progress.statistics import gather
from applejack.store.saves import glance
from applejack.store.saves.origin import Tally, Watched
from applejack.store.saves.save import Save
from applejack.store.saves.setup import Setup
from applejack.store.saves.summary import Summary
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.core.tasks import Steps, Work, work
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import heading, icon, menu_button, note, way
from applejack.ui.messages import Message
from applejack.ui.screens import scenery
from applejack.ui.screens.game import opening
from applejack.ui.text import kinds, narration, saves, words
from applejack.ui.text.i18n import _, ngettext

on = Feature()


@on.screen
class Home(Page):
    name = "home"

    def work(self, model: Model) -> Work | None:
        # Beside a game to continue, the next opponent's name is not worth holding up the screen.
        shelf = model.store.shelf
        return work(_skim, model) if _may_continue(model) and not shelf.is_skimmed else None

    def company(self, model: Model) -> tuple[Player, ...]:
        last = own_open_game(model)
        save = _to_continue(model, last, waiting_for_us(model)) or last
        return save.game.record.players if save else ()

    def view(self, model: Model) -> Markup:
        last = own_open_game(model)
        friends = waiting_for_us(model)
        waiting = _to_continue(model, last, friends)
        others = sum(not waiting or game.id != waiting.id for game in friends)
        rival = next_rival(model) if not waiting or model.store.shelf.is_skimmed else None
        sign = el(
            "div",
            scenery.garland(),
            heading("Applejack"),
            el("p", _("Plant an orchard, keep bees, harvest apples.")),
            class_="home-sign",
        )
        newcomer = not waiting and not _has_played(model)
        doors = [
            _continue(waiting, waiting is last) if waiting else None,
            _computer(rival, first=not waiting and not newcomer),
            way("quick-solo", "apple-yellow", _("Solo"), _("Can you reach 65?")),
            _today(model),
            _friends(others),
        ]
        learn = way("tutorial", "blossom", _("Learn to play"), _("In five minutes"), first=newcomer)
        doors.insert(0 if newcomer else len(doors), learn)
        doors.append(way("go", "jigsaw", _("More"), _("Puzzles, rules…"), value="more"))
        first, *lesser = filter(None, doors)
        ways = el("div", first, el("div", lesser, class_="ways"), class_="card home-ways")
        return el(
            "div",
            el("header", menu_button(), class_="bar"),
            el("main", sign, el("div", _scene(waiting or last), class_="home-scene"), ways),
            el("footer", el("div", credits(model.browser.offline_ready)), class_="home-credits"),
            class_="home",
            id="screen-home",
        )


@on("quick-solo")
def play_solo(model: Model) -> None:
    opening.deal(model, Setup(players=1))


@on("quick-computer")
def play_the_computer(model: Model) -> None:
    take_on(model, next_rival(model))


@on("take-on", {level: level for level in LEVELS}.__getitem__)
def take_on(model: Model, level: str) -> None:
    opening.deal(model, Setup().with_seat(1, Player("", computer=level)))


def next_rival(model: Model) -> str:
    return gather(model.store.finishes(), Tally.UNASSISTED).next_rival


def own_open_game(model: Model) -> Save | None:
    save = model.open_game and model.open_game.save
    return None if not save or isinstance(save.origin, Watched) else save


def waiting_for_us(model: Model) -> list[Summary]:
    return [game for game in model.seated_games if glance.needs_us(game)]


def _may_continue(model: Model) -> bool:
    """Otherwise drawing the screen reads the saved games anyway, to look for one that is open."""
    save = own_open_game(model)
    return bool(model.store.seated or (save and not save.scores))


def _skim(model: Model) -> Steps:
    yield from model.store.shelf.skim()


def _to_continue(model: Model, last: Save | None, friends: list[Summary]) -> Save | None:
    """The open game, unless that waits for somebody else while another waits for us."""
    unfinished = last if last and not last.summary.ended else None
    if unfinished and (not unfinished.seat or glance.needs_us(unfinished.summary)):
        return unfinished
    for game in friends:
        with suppress(ApplejackError):
            return last if last and last.id == game.id else model.store.shelf.load(game.id)
    return unfinished or _latest_unfinished(model)


def _latest_unfinished(model: Model) -> Save | None:
    shelf = model.store.shelf
    for game in shelf.listing().games:
        if not game.ended and not isinstance(game.origin, Watched):
            with suppress(ApplejackError):
                return shelf.load(game.id)
    return None


def _has_played(model: Model) -> bool:
    shelf = model.store.shelf
    return bool(
        model.open_game
        or shelf.open_id
        or any(shelf.listing())
        or model.store.results.entries()
        or model.store.finishes()
    )


def _scene(save: Save | None) -> Markup:
    if not save:
        return scenery.example()
    position, own = save.game.position, save.you
    seat = position.seat if own is None else own
    return scenery.meadow(position.orchards[seat], seat)


def _continue(save: Save, is_open: bool) -> Markup:
    position, players = save.game.position, save.game.record.players
    names = words.names(players)
    state = (
        saves.state(save.summary) if save.seat else narration.whose_turn(position, names, save.you)
    )
    kind = kinds.labels(save.origin) or [words.listed(names) if len(names) > 1 else _("Solo")]
    turn = _("Turn {number} of {turns}", number=narration.turn_number(position), turns=TURNS_EACH)
    details = f"{state} · {turn}", " · ".join(kind)
    do, value = Message("go", "table") if is_open else Message("open", save.id)
    return way(do, f"die-{position.die}", _("Continue"), *details, value=value, first=True)


def _computer(rival: str | None, first: bool) -> Markup:
    """The rival is None until the saved games have been read."""
    if rival is None:
        return way("quick-computer", "rungs", _("Play"), _("Your next opponent"), first=first)
    against = _("Against {name}", name=words.character(rival)) + f" · {words.level(rival)}"
    return way("quick-computer", f"portrait-{rival}", _("Play"), against, first=first)


def _today(model: Model) -> Markup:
    streak = model.store.results.streak(model.today)
    said = words.streak(streak) if streak else _("One deal for everyone")
    return way("go", "honey", _("Today"), said, value="daily")


def _friends(waiting: int) -> Markup:
    awaited = ngettext("{n} game is waiting for you", "{n} games are waiting for you", waiting)
    said = el("mark", awaited) if waiting else _("Here or online")
    return way("go", "bee", _("With friends"), said, value="together")


def credits(offline: bool) -> Markup:
    return join(
        offline and note(icon("check"), _("Ready to play offline.")),
        note(
            _(
                "Designed by Uwe Rosenberg, published by The Game Builders. "
                "This is an unofficial version with its own tiles and art."
            )
        ),
    )
