"""What `simulate`, `replay` and `explain` need from each game."""

import argparse
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

import msgspec

from game.core.contract import Fact, L, Rules, S, U
from game.core.luck import Script
from game.core.match import AnyMatch, Match
from game.levels.level import Level
from game.status import BadCallError
from game.words import Phrase, Wording, Words


@dataclass(frozen=True)
class Report:
    """The same findings twice: `data` for `--json`, and `lines` for people.

    `saves` are the games that `explain --save-to` keeps, by file name without its suffix.
    """

    data: Mapping[str, object]
    lines: Sequence[Wording]
    saves: Mapping[str, AnyMatch] = field(default_factory=dict)

    def show(self, words: Words, *, as_json: bool) -> None:
        if as_json:
            print(json.dumps(msgspec.to_builtins(self.data), indent=2))
        else:
            print("\n".join(map(words, self.lines)))


class Flag(NamedTuple):
    """A flag of `simulate` that not every game has. Without a `metavar`, it takes no value."""

    name: str
    help: Wording
    metavar: str = ""


class GameCommands(ABC, Generic[L, U, S]):
    """One game's side of the commands."""

    flags: ClassVar[Sequence[Flag]] = ()

    @abstractmethod
    def rules(self, level: Level[L], call: argparse.Namespace) -> Rules[L, U, S]:
        """The game that `simulate` is asked for. It may raise `BadCallError`."""

    def script(self, level: Level[L], call: argparse.Namespace) -> Script:
        """The luck that the call fixes in every game. It may raise `BadCallError`."""
        return {}

    @abstractmethod
    def summarise(self, matches: Iterable[Match[L, U, S]], bot: str) -> Report:
        """The figures of `simulate`. There is at least one match, and each comes only once."""

    @abstractmethod
    def tell(self, match: Match[L, U, S], fact: Fact) -> Wording | None:
        """One fact in a sentence, unless another fact's sentence covers it."""

    @abstractmethod
    def outcome(self, match: Match[L, U, S]) -> Report:
        """Where the game stands, finished or not: the end of `replay`."""

    @abstractmethod
    def explain(self, match: Match[L, U, S], words: Words) -> Report:
        """Why each seat ended as it did. `words` is for the sentences inside the JSON."""


def indented(line: Wording) -> Wording:
    return Phrase("commands.indented", indent="  ", line=line)


def outline(
    headline: Wording, key: str, sections: Mapping[str, Sequence[Wording]]
) -> list[Wording]:
    """The headline, then each section that is not empty, under the title `key.name`."""
    lines = [headline]
    for name, body in sections.items():
        if body:
            lines.append(indented(Phrase(f"{key}.{name}")))
            lines += (indented(indented(line)) for line in body)
    return [*lines, ""]


def read_communes(text: str | None, known: tuple[str, ...], most: int) -> tuple[str, ...]:
    """The value of `--communes`: how many communes, or which ones from left to right."""
    most = min(most, len(known))
    if text is None:
        return known[:most]
    if text in map(str, range(1, most + 1)):
        return known[: int(text)]
    named = tuple(text.replace(",", " ").split())
    if not (0 < len(named) <= most and len(set(named) & set(known)) == len(named)):
        raise BadCallError(
            Phrase("commands.bad_communes", given=text, most=most, known=", ".join(known))
        )
    return named
