"""The campaign: its screen, and the step from one of its games to the next."""

from typing import Self

from applejack.engine import parsing
from applejack.engine.errors import ApplejackError
from applejack.store.saves import campaign, glance
from applejack.store.saves.ids import new_id
from applejack.store.saves.origin import Campaign
from applejack.store.saves.save import Save
from applejack.store.saves.setup import Setup
from applejack.store.saves.summary import Summary
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Screen
from applejack.ui.core.navigation import go, notify, open_dialog, refuse
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, card, icon, item_text, page, row
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.kit.sketch import sketch
from applejack.ui.messages import Name
from applejack.ui.screens import campaign_map
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.replay import Notebook, Replay
from applejack.ui.screens.setup.variants import variants
from applejack.ui.text import saves, words
from applejack.ui.text.i18n import _

on = Feature()
between_games = on.at(OwnTable, lambda table: table.position.over)

_COMPLETE_LISTED = 3


@on.screen
class CampaignScreen(Page):
    name = "campaign"

    def view(self, model: Model) -> Markup:
        games = model.store.shelf.listing().games
        latest = campaign.furthest(games).values()
        running = [game for game in latest if not campaign.is_complete(game)]
        listed = running + list(filter(campaign.is_complete, latest))[:_COMPLETE_LISTED]
        start = _("Start another campaign") if listed else _("Start the campaign")
        return page(
            "campaign",
            _("Campaign"),
            campaign_map.draw(listed[0] if listed else None, games),
            len(listed) > 1
            and card(
                _("Your other campaigns"), el("ul", map(_other, listed[1:]), class_="columns")
            ),
            card(
                _("Variants for a new campaign"),
                el("div", variants(model.setup, "screen"), class_="columns variants"),
                bool(running) and row(button("start-campaign", start)),
            ),
            footer=_go_on(running[0])
            if running
            else button("start-campaign", start, look="button primary grand"),
        )


@on.screen
class PastCampaign(Screen):
    name = "past-campaign"

    def __init__(self, last_game: str) -> None:
        self.last_game = last_game

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self | None:
        return cls(parsing.text(bookmark)) if bookmark else None

    def bookmark(self, model: Model) -> str:
        return self.last_game

    def draw(self, model: Model) -> Drawing:
        games = model.store.shelf.listing().games
        last = next((game for game in games if game.id == self.last_game), None)
        again = button("start-campaign", _("Start another campaign"), look="button primary grand")
        view = page(self.name, _("Campaign"), campaign_map.draw(last, games), footer=again)
        return Drawing({"screen": region(join, view)})


def _go_on(latest: Summary) -> Markup:
    if latest.scores:
        label = _("Choose what to keep")
    else:
        label = _("Continue game {number}", number=campaign.number(latest))
    return button("open", label, value=latest.id, look="button primary grand")


def _other(latest: Summary) -> Markup:
    message: Name
    if campaign.is_complete(latest):
        total = words.honey(sum(campaign.scores(latest)))
        message, title = "look-back", _("Harvested: {honey}", honey=total)
    else:
        message, title = "open", saves.title(latest)
    said = item_text(el("b", title), " ", el("small", saves.last_played(latest)))
    content = sketch(glance.orchard(latest, 0), 0), said, icon("forward")
    return el("li", button(message, content, value=latest.id, look="item other-campaign"))


@on("look-back", str)
def look_back(model: Model, save_id: str) -> None:
    go(model, PastCampaign(save_id))


@on("visit-stage", str)
def visit_stage(model: Model, save_id: str) -> None:
    try:
        game = model.store.shelf.load(save_id).game
        if game.position.over:
            go(model, Replay.looking_back(Notebook(game, save_id)))
        else:
            opening.reopen(model, save_id)
    except ApplejackError as error:
        refuse(model, opening.cannot_open(error))


@on("start-campaign")
def start_campaign(model: Model) -> None:
    def begin() -> None:
        options = Setup(1, variants=model.setup.variants, tokens=model.setup.tokens)
        opening.begin(model, Save.dealt(options, Campaign(new_id())))

    latest = campaign.furthest(model.store.shelf.listing().games).values()
    if all(map(campaign.is_complete, latest)):
        begin()
    else:
        warning = _(
            "You have a campaign under way. It stays on this screen beside the new one, "
            "so you can go on with either."
        )
        open_dialog(model, Confirm(_("A new campaign"), warning, _("Start another"), begin))


@between_games("keep-cell", str)
def keep_cell(model: Model, table: OwnTable, cell: str) -> None:
    """Choosing one too many lets the oldest choice go."""
    table.count_ends = None
    table.cursor = cell
    if cell in table.keeping:
        table.keeping = tuple(kept for kept in table.keeping if kept != cell)
    elif cell in table.position.orchards[0].trees:
        table.keeping = (*table.keeping, cell)[-campaign.tiles_to_keep(table.save) :]


@between_games("next-game")
def next_game(model: Model, table: OwnTable) -> None:
    save, stage = table.save, table.save.origin
    if not isinstance(stage, Campaign) or len(table.keeping) > campaign.tiles_to_keep(save):
        return
    furthest = campaign.furthest(model.store.shelf.listing().games).get(stage.id)
    if furthest and campaign.number(furthest) > campaign.number(save):
        go(model, CampaignScreen())
        notify(model, _("This campaign has already gone on to its next game."))
        return
    trees = table.position.orchards[0].trees
    kept = [trees[cell].tile.id for cell in table.keeping]
    opening.begin(model, campaign.next_game(save, stage, kept))
