"""A game's screens: the one value through which the shared screens reach a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from game.core.contract import L, S, U
from game.core.match import AnyLevel, AnyMatch, Match
from game.core.player import Thinking
from game.core.predictions import Outcome
from game.engine.scene import Scene
from game.engine.widgets import Widget
from game.levels.challenge import Challenge, Step
from game.levels.level import Level
from game.words import Wording
from scenes.common.book_contents import Catalogue, Strip, Term
from scenes.common.play_mode import Cue

if TYPE_CHECKING:
    from game.engine.packed_grounds import Ground

A = TypeVar("A", contravariant=True)
"""The shell. It holds these values, so they cannot import it."""

Begin = Callable[[AnyMatch], None]


class Exit:
    """How a screen ends, when the match's state does not say where to go next."""


class TableSize(NamedTuple):
    """A free game's number of seats, and its button."""

    seats: int
    label: Wording
    icon: str = ""


class Option(NamedTuple):
    """A card of the free game's dialog. It is lit up once the player has earned it."""

    name: Wording
    picture: Path | None
    caption: Wording
    earned: bool


@dataclass(frozen=True)
class Solo(Generic[L, U, S]):
    sizes: Callable[[Level[L]], list[TableSize]]
    roles: Callable[[Level[L]], list[str]]
    """What the player may choose to run. Empty if it is dealt."""
    free_game: Callable[[Level[L], int, str, int, bool], Match[L, U, S]]
    """From the seats, the role, the seed, and whether it is gentle."""
    options: Callable[[Match[L, U, S], int | None], list[Option]]
    """The cards that stand for a free game, given her best score in it."""
    set_luck: Callable[[Level[L], Challenge], Widget]
    """Shows a challenge's rolls or events."""
    is_last: Callable[[Scene], bool]
    """Whether it is the screen that a finished game rests on."""
    cue: Callable[[Scene, Sequence[Step]], Cue | None]
    """The first of the guide's steps that still makes sense on a screen."""
    advanced: Callable[[Match[L, U, S]], Match[L, U, S] | None] = lambda match: None
    """The same free game under the advanced rules, if a switch is to offer them."""
    has_gentle: bool = True
    again: Callable[[Match[L, U, S], int], Match[L, U, S]] | None = None
    """Another free game like this one, from a seed, if the seed decides more than the luck."""
    from_code: Callable[[Level[L], str], Match[L, U, S] | None] | None = None
    """The free game that a friend's code stands for. None if it is mistyped."""
    variants: Callable[[Match[L, U, S]], Sequence[Sequence[str]]] | None = None
    """Those that a free game may end as, if its luck decides which."""
    score_sum: Callable[[Match[L, U, S]], Widget] | None = None
    """Shows how the score adds up, if the game's last screen does not."""


class PreparedLuck(Protocol):
    """Writes a match's luck to come into its script."""

    def prepare(self) -> None:
        """Sets a sequence that makes a good lesson."""

    def controls(self) -> list[Widget]: ...


@dataclass(frozen=True)
class Lesson(Generic[L, U, S]):
    luck: Callable[[Match[L, U, S]], PreparedLuck]
    has_die: bool
    pictures: Mapping[str, str]
    """Under `assets/art`, for the steps "think", "announce" and "resolve". ".svg" is left off."""
    opening: Mapping[str, Mapping[str, str]]
    """Each slide's pictures, by the name of their caption. A name with no picture is a sign."""
    vote: Mapping[str, str]
    """The picture of each answer to the question that the class votes on."""
    land: Callable[[Match[L, U, S]], Widget]
    """The game as it stands, with the seats in equal columns."""
    standing: Callable[[Match[L, U, S], str], Widget]
    """A seat's few figures."""
    outcomes: Callable[[Match[L, U, S]], Sequence[Outcome]]
    round_ahead: Callable[[Match[L, U, S]], int]
    """The round that comes next, if a lesson could end here; or else 0."""


class Bar(NamedTuple):
    """A measure, and the range that it should lie in. All three go from 0 to 1."""

    label: Wording
    figure: Wording
    value: float
    wanted: tuple[float, float]


class Verdict(NamedTuple):
    """What the computer's games have shown of a level so far."""

    bars: Sequence[Bar]
    aim: Wording
    faults: Sequence[Wording]
    sure: bool


@dataclass(frozen=True)
class LevelPreview(Generic[L]):
    cover: Callable[[Level[L]], Widget]
    places: Callable[[Level[L]], dict[str, Wording]]
    """The names of its maps, by id."""
    place: Callable[[Level[L], str], Widget]
    pieces: Callable[[Level[L]], list[Widget]]
    cards: Callable[[Level[L]], list[Widget]]
    trial: Callable[[Level[L], str], Iterator[Thinking[Verdict]]]
    """Endless games by a computer player. Each ends with the verdict on all so far."""


@dataclass(frozen=True)
class Book(Generic[L]):
    rules: Callable[[Level[L]], list[Strip]]
    catalogues: Callable[[Level[L]], list[Catalogue]]
    glossary: Callable[[Level[L]], list[Term]]


class Demo(Protocol):
    """A game's best ten seconds or so, played on the attract screen's timeline."""

    def picture(self) -> Widget: ...


@dataclass(frozen=True)
class ShortGame(Generic[A, L, U, S]):
    """The screens of the kiosk's short game."""

    screen_for: Callable[[A, Match[L, U, S]], Scene | None]
    """None leaves the match to the full game's screens, as for a save of another short game."""
    demo: Callable[[Scene, Level[L], int, Callable[[], object]], Demo]
    """From the scene, the level, a seed, and what to call when it is over."""


@dataclass(frozen=True)
class Sequel(Generic[A, L]):
    """How a game is offered at the end of another, to the same teams."""

    can_follow: Callable[[Level[L], AnyMatch], bool]
    setup: Callable[[A, AnyMatch], Scene]


def _every_map(level: AnyLevel) -> "list[Ground]":
    from game.engine.packed_grounds import Ground  # not needed for the first frame

    return [Ground(tiled_map, level.folder) for tiled_map in level.maps.values()]


@dataclass(frozen=True)
class GameScreens(Generic[A, L, U, S]):
    setup: Callable[[A, Begin], Scene]
    """Where players choose seats and variants. It hands the new match to `Begin`."""
    screen_for: Callable[[A, Match[L, U, S], Exit | None], Scene]
    debrief: Callable[[A, Match[L, U, S]], Scene]
    seat_name: Callable[[Match[L, U, S], str], Wording]
    solo: Solo[L, U, S]
    lesson: Lesson[L, U, S]
    preview: LevelPreview[L]
    book: Book[L]
    short_game: ShortGame[A, L, U, S] | None
    sequel: Sequel[A, L] | None = None
    grounds: Callable[[AnyLevel], "list[Ground]"] = _every_map
    """What the shell draws in spare moments."""
