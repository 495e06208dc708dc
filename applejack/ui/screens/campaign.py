"""The campaign: its screen, and the step from one of its games to the next."""

from datetime import date

from applejack.store import campaign
from applejack.store.ids import new_id
from applejack.store.origin import Campaign
from applejack.store.saves import Save
from applejack.store.setup import Setup
from applejack.store.summary import Summary
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, notify, open_dialog
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, card, note, page, row
from applejack.ui.screens import setup
from applejack.ui.screens.game import cards, opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()
between_games = on.at(OwnTable, lambda table: table.position.over)


@on.screen
class CampaignScreen(Page):
    name = "campaign"

    def view(self, model: Model) -> Markup:
        campaigns = _campaigns(model)
        running = [game for game in campaigns if not campaign.is_complete(game)]
        complete = next(filter(campaign.is_complete, campaigns), None)
        start = button(
            "start-campaign", _("Start the campaign"), look=classes("button", primary=not running)
        )
        return page(
            "campaign",
            _("Campaign"),
            (_running(game, first=game is running[0]) for game in running),
            complete
            and card(
                _("The campaign is complete"), cards.campaign_scores(campaign.scores(complete))
            ),
            card(
                _("A new campaign"),
                el(
                    "p",
                    _(
                        "Four solo games in a row. After games one, two and three you keep one, "
                        "two and three tiles from your orchard, and they start the next game in "
                        "the centre. The result is the sum of the four scores."
                    ),
                ),
                setup.variants(model.setup, "screen"),
                row(start),
            ),
        )


def _campaigns(model: Model) -> list[Summary]:
    """The furthest game of each, the one played last first."""
    return list(campaign.furthest(model.store.shelf.listing().games).values())


def _running(game: Summary, first: bool) -> Markup:
    return card(
        _("Your campaign") if first else _("An earlier campaign"),
        cards.campaign_scores(campaign.scores(game)),
        note(_("Last played on {date}", date=words.day(date.fromtimestamp(game.updated)))),
        row(button("open", _("Continue"), value=game.id, look=classes("button", primary=first))),
    )


@on("start-campaign")
def start_campaign(model: Model) -> None:
    def begin() -> None:
        options = Setup(1, variants=model.setup.variants, tokens=model.setup.tokens)
        opening.begin(model, Save.dealt(options, Campaign(new_id())))

    if all(map(campaign.is_complete, _campaigns(model))):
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
    table.cursor = cell
    if cell in table.keeping:
        table.keeping = tuple(kept for kept in table.keeping if kept != cell)
    elif cell in table.position.orchards[0].trees:
        table.keeping = (*table.keeping, cell)[-campaign.tiles_to_keep(table.save) :]


@between_games("next-game")
def next_game(model: Model, table: OwnTable) -> None:
    save, stage = table.save, table.save.origin
    if not isinstance(stage, Campaign) or len(table.keeping) != campaign.tiles_to_keep(save):
        return
    furthest = campaign.furthest(model.store.shelf.listing().games).get(stage.id)
    if furthest and campaign.number(furthest) > campaign.number(save):
        go(model, CampaignScreen())
        notify(model, _("This campaign has already gone on to its next game."))
        return
    trees = table.position.orchards[0].trees
    kept = [trees[cell].tile.id for cell in table.keeping]
    opening.begin(model, campaign.next_game(save, stage, kept))
