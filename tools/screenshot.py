"""Takes the README's screenshot: python -m tools.screenshot"""

from applejack import Game, Plant
from applejack.bots import choose
from tools.browser import chromium, import_game, open_game, serve
from tools.environment import ROOT


def main() -> None:
    """A game for three, with a good move laid out and not yet confirmed."""
    game = Game.new(["Ada", "Bo", "Cyril"], seed=11)
    while True:
        action = choose(game.position, "medium")
        if game.position.turn >= 33 and isinstance(action, Plant) and not game.position.drawn:
            break
        game = game.play(action)
    with serve() as site, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        open_game(page, site.url)
        import_game(page, game)
        page.click(f'[data-tile="{action.tile}"]')
        page.click(f'[data-seat="{game.position.seat}"] [data-cell={action.cell}]')
        page.screenshot(path=ROOT / "docs" / "screenshot.png", animations="disabled")


if __name__ == "__main__":
    main()
