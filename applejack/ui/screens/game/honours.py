"""What a finished game means beside the earlier ones: achievements, and the ladder."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from applejack.engine.players import has_head_start
from applejack.store.progress.achievements import Feat
from applejack.store.progress.finishes import Finish, Verdict, first_earned
from applejack.store.progress.statistics import gather
from applejack.store.saves.origin import Own, Tally
from applejack.store.saves.save import Save
from applejack.store.saves.summary import Summary
from applejack.store.store import Store
from applejack.ui.kit.markup import Child, Markup, classes, el
from applejack.ui.kit.parts import button, card, item_text, piece, row
from applejack.ui.text import feats, words
from applejack.ui.text.i18n import _


class Honours(NamedTuple):
    firsts: tuple[Feat, ...] = ()
    """The achievements that no earlier game had earned."""
    is_first_result: bool = False
    beaten: str | None = None
    """The computer's level, if this was a win on the ladder."""
    next_rival: str | None = None
    """After such a win, unless the master has been beaten."""

    @property
    def on_the_ladder(self) -> str | None:
        if not self.beaten:
            return None
        name = words.character(self.beaten)
        if not self.next_rival:
            return _("You have beaten {name}, and are at the top of the ladder!", name=name)
        return _(
            "You have beaten {name}. Next on the ladder is {rival}, who plays better.",
            name=name,
            rival=words.character(self.next_rival),
        )

    @property
    def earned(self) -> str | None:
        names = words.listed(map(feats.name, self.firsts))
        return _("Earned for the first time: {names}", names=names) if names else None


def find(store: Store, save: Save) -> Generator[None, None, Honours]:
    own = Finish.of(save.summary)
    if not own and not _was_played_with_a_head_start(save.summary):
        return Honours()
    yield from store.shelf.skim()
    finishes = store.finishes()
    results = len(finishes) + sum(map(_was_played_with_a_head_start, store.shelf.listing().games))
    if not own:
        return Honours(is_first_result=results <= 1)
    first = yield from first_earned(finishes, own.feats)
    here = {feat for feat, finish in first.items() if finish.saved and finish.saved.id == save.id}
    found = Honours(tuple(feat for feat in Feat if feat in here), results <= 1)
    if not own.contest or own.contest.verdict is not Verdict.WON or own.tally is Tally.ASSISTED:
        return found
    ladder = gather(finishes, Tally.UNASSISTED)
    at_the_top = ladder.against[ladder.next_rival][Verdict.WON]
    return found._replace(
        beaten=own.contest.rival, next_rival=None if at_the_top else ladder.next_rival
    )


def _was_played_with_a_head_start(game: Summary) -> bool:
    """It counts nowhere, but is a result all the same."""
    return bool(game.scores) and isinstance(game.origin, Own) and has_head_start(game.players)


def plaques(new: Sequence[Feat]) -> Markup:
    return card(
        _("Earned for the first time"),
        el("ul", (plaque(feat, earned=True) for feat in new), class_="columns feats"),
        row(button("go", _("All achievements"), value="achievements")),
    )


def plaque(feat: Feat, *more: Child, earned: bool) -> Markup:
    said = item_text(el("b", feats.name(feat)), " ", el("small", feats.task(feat)))
    rosette = el("span", piece(feats.symbol(feat)), class_="rosette")
    return el("li", rosette, said, *more, class_=classes(unearned=not earned) or None)
