"""The ladder: the computer players from the strongest down, and how far one has climbed."""

from applejack.engine.errors import N_
from applejack.engine.players import LEVELS
from applejack.store.progress.finishes import Verdict
from applejack.store.progress.statistics import Statistics, gather
from applejack.store.saves.origin import Tally
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, card, icon, note, page, row, unseen
from applejack.ui.screens import rivals
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_STYLES = {
    "gentle": N_("Is still learning, and often overlooks a good cell."),
    "easy": N_("Loves planting, and hardly plans."),
    "medium": N_("Follows sound rules of thumb, one move at a time."),
    "keen": N_("Judges well, but sees only the obvious places and likes honey now."),
    "hard": N_("Looks all over the orchard, and at the troughs ahead."),
    "master": N_("Thinks several turns ahead, and takes the tiles that you need."),
}


@on.screen
class LadderScreen(Page):
    name = "ladder"

    def view(self, model: Model) -> Markup:
        statistics = gather(model.store.finishes(), Tally.UNASSISTED)
        rungs = (_rung(level, statistics) for level in reversed(LEVELS))
        return page(
            "ladder",
            _("The ladder"),
            el("ol", rungs, class_="stack rivals rungs", reversed=True),
            _next_step(statistics),
            footer=rivals.main_action(statistics.next_rival),
        )


def _rung(level: str, statistics: Statistics) -> Markup:
    results, is_next = statistics.against[level], level == statistics.next_rival
    remark = el("span", _("Next up"), class_="chip") if is_next else None
    if results[Verdict.WON]:
        remark = el("span", icon("check"), unseen(_("Beaten")), class_="beaten")
    play = button(
        "take-on",
        icon("play"),
        value=level,
        look="button square",
        aria_label=rivals.invitation(level),
    )
    current = "step" if is_next else None
    look = classes("card", foremost=is_next)
    return el("li", rivals.record(level, results, remark), play, aria_current=current, class_=look)


def _next_step(statistics: Statistics) -> Markup:
    rival = statistics.next_rival
    if statistics.against[rival][Verdict.WON]:
        title = _("You are at the top!")
    else:
        title = _("Next up: {name}", name=words.character(rival))
    return card(
        title,
        el("p", _(_STYLES[rival])),
        note(
            _("A win without help takes you up the ladder, and you may begin on any rung."),
            " ",
            _("Against several computers, a game goes to the strongest of them."),
        ),
        row(button("go", _("Achievements"), value="achievements")),
    )
