"""Around the score pad of one's own game: what it counted for, and where to go from here."""

from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard
from applejack.engine.record import only_person
from applejack.store import campaign
from applejack.store.origin import Campaign, Daily, score_to_beat
from applejack.store.saves import Save
from applejack.ui.coach.par import par_card
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Drawing
from applejack.ui.kit import cells, ground, orchard
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, card, note, row
from applejack.ui.screens.game import cards
from applejack.ui.table.views import result
from applejack.ui.text import kinds, narration, words
from applejack.ui.text.i18n import _, ngettext


def draw(model: Model, save: Save, bar: Markup, keeping: tuple[str, ...], cursor: str) -> Drawing:
    position, names = save.game.position, words.names(save.game.record.players)
    in_campaign = isinstance(save.origin, Campaign)
    choosing = in_campaign and not campaign.is_complete(save)
    beside = join(
        in_campaign
        and not choosing
        and card(_("The campaign is complete"), cards.campaign_scores(campaign.scores(save))),
        isinstance(save.origin, Daily) and _daily(model, save, save.origin),
        _what_next(save),
        position.players == 1 and par_card(model, save),
    )
    above = choosing and _keep_tiles(save, names[0], keeping, cursor)
    verdict = narration.verdict(position, names, only_person(save.game.record.players))
    return result.draw(save.game, verdict, bar, above, _remarks(save), beside)


def _remarks(save: Save) -> Markup:
    remarks = []
    if (beat := score_to_beat(save.origin)) is not None:
        remarks.append(
            _("You have beaten {score}.", score=beat)
            if (save.own_score or 0) > beat
            else _("The score to beat on this deal: {score}", score=beat)
        )
    if save.standing.statistics is None:
        remarks.append(kinds.why_it_counts_nowhere(save.origin))
    elif save.game.record.assisted:
        remarks.append(_("Assisted: a hint was used, or a seen tile was taken back."))
    return join(map(note, remarks))


def _daily(model: Model, save: Save, origin: Daily) -> Markup:
    if counted := model.store.results.result(origin.date):
        return cards.daily_result(model, origin.date, counted)
    if save.game.record.assisted:
        why = _("This game does not count. Retry the deal without help for a result that does.")
    else:
        why = _("This game has not become the result of its date.")
    return card(", ".join(kinds.labels(origin)), note(why))


def _what_next(save: Save) -> Markup:
    people = [seat for seat, p in enumerate(save.game.record.players) if not p.computer]
    return el(
        "div",
        not isinstance(save.origin, Campaign)
        and button("play-again", _("Play again"), look="button primary"),
        button("same-deal", _("Retry this deal")),
        button("review", _("Review"), value=(people or [0])[0]),
        button("replay", _("Replay")),
        button("share", _("Share"), value="deal", aria_haspopup="dialog"),
        button("go", _("Start screen"), value="home"),
        class_="buttons pairs",
    )


def _keep_tiles(save: Save, name: str, keeping: tuple[str, ...], cursor: str) -> Markup:
    wanted = campaign.tiles_to_keep(save)
    instruction = ngettext(
        "Choose {n} tile to keep. In the next game it waits in the middle of the harvest board.",
        "Choose {n} tiles to keep. In the next game they wait in the middle of the harvest board.",
        wanted,
    )
    ready = len(keeping) == wanted
    return card(
        _("Campaign"),
        cards.campaign_scores(campaign.scores(save)),
        el("p", instruction if wanted else _("There is no tile to keep.")),
        _choosable(save.game.position.orchards[0], name, keeping, cursor),
        row(button("next-game", _("On to the next game"), look="button primary", enabled=ready)),
    )


def _choosable(own: Orchard, name: str, keeping: tuple[str, ...], cursor: str) -> Markup:
    states = (
        cells.Cell(cell, own.rim, own[cell], message="keep-cell")._replace(
            pressed=cell in keeping, enabled=cell in own.trees, cursor=cell == cursor
        )
        for cell in CELLS
    )
    rings = [[ground.ring([cell], "chosen bold"), ground.tick(cell)] for cell in keeping]
    return el("div", orchard.trees(own, 0), cells.buttons(0, name, states, rings), class_="orchard")
