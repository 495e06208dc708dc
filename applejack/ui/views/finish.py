"""The end of a game: the verdict, the score pad, and where to go from here."""

from applejack.engine.box import VARIETIES
from applejack.engine.position import Position
from applejack.ui import campaign, narration, words
from applejack.ui.i18n import _, ngettext
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Model, Table
from applejack.ui.saves import Save
from applejack.ui.views import challenges, coach, orchard, players, scorepad
from applejack.ui.views.parts import button, card, heading, note, piece, progress, row
from applejack.ui.views.table import bar


def finish(model: Model, table: Table) -> Markup:
    position, record = table.position, table.game.record
    names = words.names(record.players)
    solo, learning = position.players == 1, table.lesson is not None
    choosing = table.save.campaign is not None and not campaign.is_complete(table.save)
    result = el(
        "section",
        _garland(position),
        heading(narration.verdict(position, names, words.only_person(record.players))),
        solo and scorepad.solo_measure(position.scores[0].total),
        _remarks(table.save),
        scorepad.score_pad(position, names),
        class_="card result",
    )
    onward = el(
        "div",
        not choosing and _campaign_total(table.save),
        record.daily and challenges.daily_result(model, record.daily, record.assisted),
        not learning and _what_next(table),
        solo and _par(model, table.save),
        not choosing and players.gallery(position, names),
    )
    lesson = table.lesson is not None and coach.lesson(table.lesson)
    return el(
        "div",
        el("header", bar(table), class_="bar"),
        el("main", lesson, choosing and _keep_tiles(model, table, names[0]), result, onward),
        class_="page finish",
        id="screen-finish",
    )


def _garland(position: Position) -> Markup:
    """The best orchard's harvest, as an apple of each variety that paid."""
    yields = position.scores[position.winners[0]].yields
    apples = [piece(f"apple-{name}") for name, paid in zip(VARIETIES, yields, strict=True) if paid]
    return el("div", piece("blossom"), apples, piece("blossom"), class_="garland")


def _remarks(save: Save) -> Markup:
    remarks = []
    if save.beat is not None:
        beaten = (save.own_score or 0) > save.beat
        remarks.append(
            _("You have beaten {score}.", score=save.beat)
            if beaten
            else _("The score to beat on this deal: {score}", score=save.beat)
        )
    if save.game.record.assisted:
        remarks.append(_("Assisted: a hint was used, or a seen tile was taken back."))
    return join(map(note, remarks))


def _what_next(table: Table) -> Markup:
    people = [seat for seat, p in enumerate(table.game.record.players) if not p.computer]
    return el(
        "div",
        not table.save.campaign and button("play-again", _("Play again"), look="button primary"),
        button("same-deal", _("Retry this deal")),
        button("review", _("Review"), value=(people or [0])[0]),
        button("replay", _("Replay")),
        button("sheet", _("Share"), value="share:deal", aria_haspopup="dialog"),
        button("go", _("Start screen"), value="home"),
        class_="buttons pairs",
    )


def _par(model: Model, save: Save) -> Markup:
    if save.par:
        return card(
            _("The master's par: {par}", par=save.par_score),
            note(_("The master played this deal too, without seeing the order of the supply.")),
            row(button("watch-par", _("Watch how"))),
        )
    if task := model.busy_with("par"):
        stop = not save.game.record.daily and row(button("stop", _("Cancel")))
        return card(_("Par"), progress(_("The master is playing this deal…"), task.progress), stop)
    return card(_("Par"), row(button("par", _("What does the master score on this deal?"))))


def _keep_tiles(model: Model, table: Table, name: str) -> Markup:
    wanted = campaign.tiles_to_keep(table.save)
    instruction = ngettext(
        "Choose {n} tile to keep. In the next game it waits in the middle of the harvest board.",
        "Choose {n} tiles to keep. In the next game they wait in the middle of the harvest board.",
        wanted,
    )
    ready = len(table.keeping) == wanted
    return card(
        _("Campaign"),
        challenges.campaign_scores(campaign.scores(table.save)),
        el("p", instruction if wanted else _("There is no tile to keep.")),
        orchard.keepsakes(table.position.orchards[0], name, table.keeping, model.cursor),
        row(button("next-game", _("On to the next game"), look="button primary", enabled=ready)),
    )


def _campaign_total(save: Save) -> Markup | None:
    if not save.campaign:
        return None
    return card(_("The campaign is complete"), challenges.campaign_scores(campaign.scores(save)))
