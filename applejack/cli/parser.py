"""The commands' arguments."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote, urlsplit

from applejack.cli import commands
from applejack.cli.terminal import REFUSED
from applejack.engine.box import VARIETIES
from applejack.engine.errors import excerpt
from applejack.engine.players import LEVELS, MAX_PLAYERS

_MOST_DEALS = 100_000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other refusal."""
        self.exit(REFUSED, f"{self.prog}: {message} (see --help)\n")


def parse(argv: Sequence[str] | None) -> Namespace:
    """The arguments, with the command's function as `run`."""
    parser = _Parser(prog="applejack", description="Applejack, the orchard game.")
    add = parser.add_subparsers(required=True, metavar="COMMAND").add_parser
    _replay(add("replay", help="check records and print their scores"))
    _advise(add("advise", help="print a computer player's next action"))
    _review(add("review", help="grade each decision of one seat"))
    _match(add("match", help="play your own player against a computer player"))
    _link(add("link", help="print a link that opens each record"))
    _picture(add("picture", help="print a moment of each record as a stand-alone SVG"))
    _build(add("build", help="write the game as static files"))
    _serve(add("serve", help="build the game and open it in a browser"))
    _check_relays(add("check-relays", help="try whether relays can carry a game"))
    return parser.parse_args(argv)


def _replay(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object a record")
    _add_records(command)
    command.set_defaults(run=commands.replay)


def _advise(command: ArgumentParser) -> None:
    command.add_argument("--level", required=True, choices=LEVELS)
    command.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    _add_records(command)
    command.set_defaults(run=commands.advise)


def _review(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object a record")
    command.add_argument(
        "--seat",
        type=_between(0, MAX_PLAYERS - 1),
        metavar="N",
        help="counted from 0; default: the first that is no computer's",
    )
    _add_records(command)
    command.set_defaults(run=commands.review)


def _match(command: ArgumentParser) -> None:
    command.add_argument("bot", type=Path, metavar="BOT.py", help="it defines play(position)")
    command.add_argument("--against", required=True, choices=LEVELS)
    command.add_argument(
        "--deals",
        type=_between(1, _MOST_DEALS),
        default=20,
        metavar="N",
        help="each is played from both seats; default: %(default)s",
    )
    command.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another gives other deals; default: 0"
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument(
        "--losses", type=Path, metavar="FILE", help="write the records of the worst losses here"
    )
    command.add_argument(
        "--worst",
        type=_between(1, 2 * _MOST_DEALS),
        default=5,
        metavar="N",
        help="how many of them at most; default: %(default)s",
    )
    command.set_defaults(run=commands.match)


def _link(command: ArgumentParser) -> None:
    command.add_argument("--kind", required=True, choices=("deal", "position", "replay", "puzzle"))
    _add_moment(command)
    command.add_argument(
        "--site", required=True, type=_site, metavar="URL", help="where the game is"
    )
    command.add_argument(
        "--embed", action="store_true", help="print the snippet for a blog instead of the link"
    )
    _add_records(command)
    command.set_defaults(run=commands.link)


def _picture(command: ArgumentParser) -> None:
    _add_moment(command)
    command.add_argument(
        "--seat",
        type=_between(0, MAX_PLAYERS - 1),
        metavar="N",
        help="only this seat's orchard, counted from 0; default: the whole table",
    )
    command.add_argument("--last-move", action="store_true", help="mark the last tile placed")
    command.add_argument(
        "--group",
        choices=VARIETIES,
        metavar="VARIETY",
        help="outline its groups; one of %(choices)s",
    )
    command.add_argument("--dark", action="store_true", help="in the dark theme's colours")
    command.add_argument("--alt", action="store_true", help="print the alt text instead")
    _add_records(command)
    command.set_defaults(run=commands.picture)


def _build(command: ArgumentParser) -> None:
    target = command.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="new, empty, or built before"
    )
    target.add_argument(
        "--single-file", type=Path, metavar="FILE", help="one HTML file that plays from disk"
    )
    command.add_argument(
        "--site",
        type=_site,
        metavar="URL",
        help="where the folder will be, so that a link to it gets its preview picture",
    )
    _add_relay_options(command)
    command.set_defaults(run=commands.build)


def _serve(command: ArgumentParser) -> None:
    command.add_argument("--port", type=int, metavar="N", help="0 takes any free port")
    command.add_argument("--no-open", action="store_true", help="do not open a browser")
    _add_relay_options(command)
    command.set_defaults(run=commands.serve)


def _check_relays(command: ArgumentParser) -> None:
    command.add_argument("relays", nargs="*", metavar="URL", help="default: the built-in relays")
    command.set_defaults(run=commands.check_relays)


def _add_moment(command: ArgumentParser) -> None:
    command.add_argument(
        "--at", type=int, metavar="N", help="the moment after N actions; default: the last"
    )


def _add_records(command: ArgumentParser) -> None:
    command.add_argument(
        "file", metavar="FILE", help="one record, or many as JSON Lines; - for standard input"
    )


def _add_relay_options(command: ArgumentParser) -> None:
    choice = command.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="play online through this relay instead of the default ones; may be repeated",
    )
    choice.add_argument("--no-relay", action="store_true", help="leave out online play")


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise ArgumentTypeError(f"{excerpt(text)} is not a whole number from {low} to {high}")

    return number


def _site(text: str) -> str:
    address = urlsplit(text.strip())
    if address.scheme not in ("http", "https") or not address.hostname:
        raise ArgumentTypeError(f"{text!r} is not an address such as https://example.org/")
    path = quote(address.path or "/", safe="/%~")
    return address._replace(path=path, fragment="").geturl()
