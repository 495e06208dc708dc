"""What each command does with its arguments."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from applejack.bots import choose
from applejack.cli import match as matching
from applejack.cli import review as reviewing
from applejack.cli.linking import address, embed, wanted
from applejack.cli.records import answer_each
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.online.relay import KIND
from applejack.pictures import alt_text, svg
from applejack.scorepad import printable, score_pad
from applejack.site.relays import DEFAULT_RELAYS, faults
from applejack.store.links import checked_moment


def replay(arguments: Namespace) -> None:
    answer_each(arguments.file, _summary if arguments.json else _for_people)


def _for_people(game: Game) -> str:
    lines = []
    for at, text in game.record.comments.items():
        lines.append(
            f"After action {at} ({game.record.actions[at - 1]}):" if at else "At the start:"
        )
        lines += [f"  {printable(line)}".rstrip() for line in text.splitlines()]
    return score_pad(game) + "".join(f"{line}\n" for line in lines)


def _summary(game: Game) -> str:
    position = game.position
    scores = [score.total for score in position.scores] if position.over else None
    return json.dumps({"over": position.over, "honey": position.honey, "scores": scores})


def advise(arguments: Namespace) -> None:
    answer_each(
        arguments.file, lambda game: str(choose(game.position, arguments.level, arguments.seed))
    )


def review(arguments: Namespace) -> None:
    write = reviewing.as_json if arguments.json else reviewing.as_table
    answer_each(arguments.file, lambda game: write(game, reviewing.analysed(game, arguments.seat)))


def match(arguments: Namespace) -> None:
    terms = matching.Match(arguments.against, arguments.deals, arguments.seed)
    result = matching.play(arguments.bot, terms, arguments.losses, arguments.worst)
    print(matching.as_json(result) if arguments.json else matching.as_table(result), flush=True)


def link(arguments: Namespace) -> None:
    write = embed if arguments.embed else address
    answer_each(
        arguments.file,
        lambda game: write(wanted(game, arguments.kind, arguments.at), arguments.site),
    )


def picture(arguments: Namespace) -> None:
    wishes = {"seat": arguments.seat, "last_move": arguments.last_move, "group": arguments.group}

    def answer(whole: Game) -> str:
        game = whole if arguments.at is None else whole.rewound(checked_moment(whole, arguments.at))
        if arguments.alt:
            return alt_text(game, **wishes)
        # In ASCII it is the same picture, whatever encoding the shell writes it in.
        return (
            svg(game, dark=arguments.dark, **wishes).encode("ascii", "xmlcharrefreplace").decode()
        )

    answer_each(arguments.file, answer)


def build(arguments: Namespace) -> None:
    from applejack.site import commands  # It would make every command start 40% slower.

    if arguments.single_file and arguments.site:
        raise ApplejackError("--site is for a folder: a single file has no preview picture")
    if arguments.single_file:
        commands.build_single_file(arguments.single_file, _relays(arguments))
    else:
        commands.build_folder(arguments.folder, _relays(arguments), address=arguments.site)


def serve(arguments: Namespace) -> None:
    from applejack.site import commands  # It would make every command start 40% slower.

    commands.serve(arguments.port, open_browser=not arguments.no_open, relays=_relays(arguments))


def check_relays(arguments: Namespace) -> None:
    found = faults(arguments.relays or DEFAULT_RELAYS, KIND)
    for relay, fault in found.items():
        # A relay's own words may hold anything.
        print(relay, printable(" ".join(["failed:", *fault.split()])) if fault else "works")
    if all(found.values()):
        sys.exit(1)


def _relays(arguments: Namespace) -> Sequence[str]:
    return () if arguments.no_relay else arguments.relay or DEFAULT_RELAYS
