"""What a replay adds to the table: its bar, its buttons, and the comments."""

from collections.abc import Mapping

from applejack.engine.comments import MAX_LENGTH, MAX_TOTAL
from applejack.ui.kit.course import Track
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, form_field, icon, menu_button, piece, tool
from applejack.ui.kit.regions import Region
from applejack.ui.messages import Name
from applejack.ui.screens.replay.notebook import Keeping
from applejack.ui.table.views.clock import Clock
from applejack.ui.text.i18n import _

TEXT = "comment-text"


def bar(clock: Clock, over: bool, writing: bool) -> Markup:
    play_on = button("play-on", _("Play from here"), enabled=not over, look="button small")
    do: Name = "close-comment" if writing else "write-comment"
    write = tool(do, "comment", _("Comment"), id="write-comment", aria_expanded=writing)
    share = tool("share-as", "share", _("Share"), id="share-moment", aria_haspopup="dialog")
    back = tool("back", "back", _("Back"))
    return join(back, clock.sign(), play_on, write, share, menu_button())


def coach_switch(on: bool) -> Markup:
    face = piece("portrait-master"), _("Coach")
    return button("switch-coach", face, id="switch-coach", aria_pressed=on)


def next_moment(enabled: bool) -> Markup:
    return button("next-moment", _("Next moment"), enabled=enabled, id="next-moment")


def transport(track: Track, playing: bool, more: Markup) -> Markup:
    def step(by: int, symbol: str, label: str) -> Markup:
        return button(
            "step",
            icon(symbol),
            value=by,
            look="button square",
            enabled=0 <= track.moment + by <= track.length,
            aria_label=label,
            data_repeats=True,
        )

    return join(
        button(
            "toggle-playing",
            icon("pause" if playing else "play"),
            look="button square primary",
            id="toggle-playing",
            aria_label=_("Pause") if playing else _("Play it through"),
        ),
        step(-1, "back", _("One move back")),
        step(1, "forward", _("One move on")),
        more,
    )


def stacked(verdict: Region | None, comment: Markup) -> Markup:
    return join(verdict and verdict.drawn(), comment)


def moment_name(moment: int) -> str:
    return _("After move {number}", number=moment) if moment else _("At the start")


def comment(moment: int, comments: Mapping[int, str]) -> Markup:
    """It stays while a game has any, so that the orchard does not jump from move to move."""

    def seek(direction: int, label: str) -> Markup:
        return button(
            "seek-comment",
            icon("comment-next" if direction > 0 else "comment-previous"),
            value=direction,
            look="button square",
            enabled=any((at - moment) * direction > 0 for at in comments),
            id=f"seek-comment{direction}",
            aria_label=label,
            title=label,
        )

    text = comments.get(moment)
    return el(
        "section",
        el(
            "div",
            el("b", moment_name(moment), id="comment-title"),
            el("p", text, dir="auto") if text else el("p", _("No comment here."), class_="none"),
            # Each comment begins at its top, wherever the last was scrolled to.
            id=f"comment-{moment}",
            tabindex=0,
            role="group",
            aria_labelledby="comment-title",
        ),
        seek(-1, _("Previous comment")),
        seek(1, _("Next comment")),
        class_="coach remark",
        id="remark",
        aria_label=_("Comments"),
    )


def editor(box: str, moment: int, text: str, room: int, keeping: Keeping) -> Markup:
    too_long = len(text) > room
    field = form_field(
        "textarea",
        "comment",
        f"\n{text}",  # The browser drops a first line break.
        id=TEXT,
        rows=3,
        dir="auto",
        data_value=f"{moment}:",
        aria_invalid=too_long,
        aria_describedby="comment-kept",
    )
    label = el("label", _("Comment"), " · ", moment_name(moment), for_=TEXT)
    return el(
        "section",
        el("header", label, el("small", f"{len(text)}/{room}")),
        el("div", field, id=box),
        el(
            "p",
            _over_the_limit(room) if too_long else _where_kept(keeping),
            id="comment-kept",
            role="status",
            class_="over" if too_long else None,
        ),
        el(
            "div",
            button("delete-comment", _("Delete"), look="plain", enabled=bool(text)),
            button("save-record", _("Export"), look="plain"),
            button("close-comment", _("Done"), look="button small primary"),
            class_="buttons",
        ),
        class_="coach writing",
        id="writing",
        aria_label=_("Comments"),
    )


def _over_the_limit(room: int) -> str:
    if room < MAX_LENGTH:
        return _(
            "A game's comments may have {limit} characters in all, so the end of this is not kept.",
            limit=MAX_TOTAL,
        )
    return _("A comment may have {limit} characters, so the end of this is not kept.", limit=room)


def _where_kept(keeping: Keeping) -> str:
    match keeping:
        case Keeping.SAVED:
            return _("Saved with the game, in this browser. Links made before do not change.")
        case Keeping.NO_ROOM:
            return _("This browser is full, or keeps nothing. Export the game to keep this.")
        case Keeping.NO_STORAGE:
            return _("Only you see this, until the page closes. Export the game to keep it.")
