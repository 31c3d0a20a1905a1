"""What the visitors' screens share: large buttons, cards, and the way into a game."""

from collections.abc import Sequence

from game.core.match import AnyMatch
from game.engine import theme
from game.engine.art import Size
from game.engine.widgets import (
    MAIN,
    Action,
    Box,
    Child,
    Column,
    Grid,
    Icon,
    Layers,
    Row,
    Target,
    Text,
    Widget,
    WrapRow,
)
from game.words import Phrase, Wording, Words
from scenes.common.shell import Shell

HEADLINE = theme.Type("display", 76)  # to be read from across a room
_WIDE_CARD = 400


def language_name(code: str) -> str:
    return Words(code)(Phrase("visit.language"))


def short_match(shell: Shell, game: str, seed: int, players: int) -> AnyMatch:
    make = shell.games[game].short_match
    assert make, "the kiosk offers only games that have a short one"
    return make(shell.level(game), seed, players)


def play_short(shell: Shell, game: str, players: int = 1) -> None:
    shell.begin(short_match(shell, game, shell.new_seed(), players))


def big_button(
    key: str, action: Action, label: Wording | None, icon: str, *, due: bool = True
) -> Widget:
    """Children tap what is yellow, so the main one is yellow only once it is `due`."""
    text = None if label is None else Text(label, theme.FIGURE, align="centre")
    return Target(
        key,
        action,
        Row(Icon(icon, side=48) if icon else None, text, pack="centre"),
        fill=theme.HIGHLIGHT if key == MAIN and due else theme.WHITE,
        border=theme.INK,
        stroke=4,
        radius=28,
        pad=(32, 8),
        height=100,
    )


def sheet(content: Widget, width: float) -> Widget:
    """A dialog's panel."""
    panel = Box(content, fill=theme.PAPER, radius=48, pad=56, width=width)
    return Box(panel, x="centre", y="centre")


class _CardFace(Widget):
    """The picture stands over the words, or beside them once the card is wide."""

    def __init__(self, picture: Widget, title: Text, facts: Sequence[Widget]) -> None:
        super().__init__()
        picture.grow = 1
        self.picture, self.title, self.facts = picture, title, facts

    def measure(self, width: int) -> Size:
        return self._upright(width).size(self.ui, width)

    def arrange(self) -> None:
        wide = self.rect.width >= self.ui.text_px(_WIDE_CARD)
        self.children = [self._sideways() if wide else self._upright(self.rect.width)]
        super().arrange()

    def _upright(self, width: int) -> Widget:
        title = self.title
        if title.size(self.ui, width)[0] > width:  # one word is wider than the card
            title = Text(title.wording, title.type, title.colour, align="centre", elide=True)
        return Column(self.picture, title, WrapRow(*self.facts, gap=10, pack="centre"), gap=0)

    def _sideways(self) -> Widget:
        title = Text(self.title.wording, theme.HEADING, self.title.colour, align="centre")
        words = Column(title, *self.facts, gap=2, align="centre", pack="centre")
        return Row(self.picture, Box(words, pad=(8, 0), grow=1.3), gap=0, align="stretch")


def choice(
    key: str,
    action: Action,
    picture: Widget,
    name: Wording,
    *facts: Child,
    refused: bool = False,
    chosen: bool = False,
    due: bool = False,
) -> Widget:
    """A card: its picture, over its name and a few figures. One that is `due` asks for a tap."""
    title = Text(name, theme.STRONG, theme.MUTED if refused else theme.INK, align="centre")
    face = _CardFace(picture, title, [fact for fact in facts if fact])
    lock = Box(Icon("lock", theme.MUTED), x="end", y="start") if refused else None
    return card_frame(key, action, Layers(face, lock), refused=refused, chosen=chosen, due=due)


def card_frame(
    key: str,
    action: Action,
    face: Widget,
    *,
    refused: bool = False,
    chosen: bool = False,
    due: bool = False,
    pad: tuple[int, int] = (8, 8),
) -> Widget:
    lit = chosen or (due and not refused)
    return Target(
        key,
        action,
        face,
        fill=theme.TRACK if refused else theme.HIGHLIGHT if chosen else theme.WHITE,
        border=theme.INK if chosen else theme.HIGHLIGHT if lit else theme.LINE,
        stroke=6 if lit else 3,
        radius=22,
        pad=pad,
    )


def hand(*cards: Child) -> Widget:
    """Cards side by side, of one size."""
    return Grid(*cards, columns=sum(card is not None for card in cards), gap=10, grow=1)
