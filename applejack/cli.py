"""The command line."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit

from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.engine.reading import read_games
from applejack.engine.record import LEVELS
from applejack.scorepad import score_pad

REFUSED = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments.run(arguments)
    except BrokenPipeError:
        # The reader has seen enough. Python's own last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ApplejackError, OSError) as error:
        print(f"applejack: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="applejack", description="Applejack, the orchard game.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    records = "one record, or many as JSON Lines; - for standard input"

    replay = commands.add_parser("replay", help="check records and print their scores")
    replay.add_argument("--json", action="store_true", help="print one JSON object a record")
    replay.add_argument("file", metavar="FILE", help=records)
    replay.set_defaults(run=_replay)

    advise = commands.add_parser("advise", help="print a computer player's next action")
    advise.add_argument("--level", required=True, choices=LEVELS)
    advise.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    advise.add_argument("file", metavar="FILE", help=records)
    advise.set_defaults(run=_advise)

    link = commands.add_parser("link", help="print a link that opens each record")
    link.add_argument("--kind", required=True, choices=("deal", "position", "replay"))
    link.add_argument("--site", required=True, type=_site, metavar="URL", help="where the game is")
    link.add_argument("file", metavar="FILE", help=records)
    link.set_defaults(run=_link)

    build = commands.add_parser("build", help="write the game as static files")
    target = build.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="new, empty, or built before"
    )
    target.add_argument(
        "--single-file", type=Path, metavar="FILE", help="one HTML file that plays from disk"
    )
    _add_relay_options(build)
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="build the game and open it in a browser")
    serve.add_argument("--port", type=int, metavar="N", help="0 takes any free port")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    _add_relay_options(serve)
    serve.set_defaults(run=_serve)
    return parser


def _add_relay_options(command: argparse.ArgumentParser) -> None:
    choice = command.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="play online through this relay instead of the default ones; may be repeated",
    )
    choice.add_argument("--no-relay", action="store_true", help="leave out online play")


def _replay(arguments: argparse.Namespace) -> None:
    _answer_each(arguments.file, _summary if arguments.json else score_pad)


def _summary(game: Game) -> str:
    position = game.position
    scores = [score.total for score in position.scores] if position.over else None
    return json.dumps({"over": position.over, "honey": position.honey, "scores": scores})


def _advise(arguments: argparse.Namespace) -> None:
    from applejack.bots import choose

    _answer_each(
        arguments.file, lambda game: str(choose(game.position, arguments.level, arguments.seed))
    )


def _site(text: str) -> str:
    address = urlsplit(text.strip())
    if address.scheme not in ("http", "https") or not address.hostname:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/")
    path = quote(address.path or "/", safe="/%~")
    return address._replace(path=path, fragment="").geturl()


def _link(arguments: argparse.Namespace) -> None:
    from applejack.store.links import Kind, Link, fragment

    def link(game: Game) -> str:
        kind = Kind(arguments.kind)
        wanted = Link.to_deal(game) if kind is Kind.DEAL else Link(kind, game)
        return f"{arguments.site}#{fragment(wanted)}"

    _answer_each(arguments.file, link)


def _build(arguments: argparse.Namespace) -> None:
    from applejack.site import commands

    if arguments.single_file:
        commands.build_single_file(arguments.single_file, _relays(arguments))
    else:
        commands.build_folder(arguments.folder, _relays(arguments))


def _serve(arguments: argparse.Namespace) -> None:
    from applejack.site import commands

    commands.serve(arguments.port, open_browser=not arguments.no_open, relays=_relays(arguments))


def _relays(arguments: argparse.Namespace) -> Sequence[str]:
    from applejack.site.relays import DEFAULT_RELAYS

    return () if arguments.no_relay else arguments.relay or DEFAULT_RELAYS


def _answer_each(file: str, answer: Callable[[Game], str]) -> None:
    number = 1
    try:
        for game in read_games(_chunks(file)):
            print(answer(game), flush=True)
            number += 1
    except ApplejackError as error:
        raise ApplejackError("record {number}: {why}", number=number, why=error) from None


def _chunks(file: str) -> Iterator[bytes]:
    """Whatever has arrived, without waiting for more: the writer may be waiting for an answer."""
    with os.fdopen(os.dup(0), "rb", 0) if file == "-" else Path(file).open("rb", 0) as stream:
        while chunk := stream.read(1 << 16):
            yield chunk
