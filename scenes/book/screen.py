"""The book's screen: its chapters, and the turning of its pages."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.core.match import AnyLevel
from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Cover,
    FirstFit,
    Row,
    Target,
    Text,
    Widget,
)
from game.paths import ART
from game.words import Phrase, Wording
from scenes.book.pages import catalogue_page, glossary_page, strip_page
from scenes.common.book_contents import Entry, Term
from scenes.common.screen import Screen
from scenes.common.shell import Shell

T = TypeVar("T")

_CHAPTERS = {"rules": "list-ordered", "pieces": "shapes", "cards": "layers", "glossary": "book-a"}


class _Page(NamedTuple):
    chapter: str
    title: Wording
    body: Callable[[], Widget]


class BookScreen(Screen):
    """Without a level, the reader first chooses a game."""

    def __init__(self, shell: Shell, level: AnyLevel | None) -> None:
        super().__init__(shell)
        self.level = level
        self.may_choose = level is None
        self.place = 0
        self.entry = ""
        if self.may_choose:
            self.tree.focus = f"read/{next(iter(self.app.games))}"

    def book_button(self) -> None:
        return None

    def back(self) -> None:
        if self.level and self.may_choose:
            self.level = None
        else:
            super().back()

    def build(self) -> Widget:
        if self.level is None:
            games = Row(*map(self._cover, self.app.games), gap=28, align="stretch")
            choose = self.prompt(Phrase("book.choose"), grow=1)
            return self.page(Phrase("book.title"), games, choose)
        pages = list(self._pages(self.level))
        self.place = min(self.place, len(pages) - 1)
        page = pages[self.place]
        starts = {other.chapter: pages.index(other) for other in reversed(pages)}
        onward = Button(MAIN, self.app.pop, Phrase("menu.close"), "check")
        if page is not pages[-1]:
            turn = partial(self._turn_to, self.place + 1)
            onward = Button(MAIN, turn, Phrase("book.next"), "chevron-right")
        earlier = partial(self._turn_to, (self.place - 1) % len(pages))
        previous = Button("previous", earlier, icon="chevron-left", height=80)
        previous.width = 80
        tabs = FirstFit(
            *(self._tabs(self.level.game, starts, page.chapter, named) for named in (2, 1, 0)),
            grow=1,
        )
        number = Text(f"{self.place + 1} / {len(pages)}", theme.STRONG)
        return self.page(page.title, page.body(), tabs, previous, number, onward)

    def _cover(self, game: str) -> Widget:
        words = Column(
            Text(Phrase(f"common.game.{game}"), theme.TITLE),
            Text(Phrase(f"menu.pitch.{game}"), theme.LEAD, theme.MUTED),
            gap=2,
        )
        picture = Cover(ART / "title" / f"{game}.svg", radius=18, grow=1)
        # One height for all, so that the pictures end level however the words wrap.
        face = Column(picture, Box(words, pad=12, height=200 * self.app.settings.text_scale))
        read = partial(self._read, game)
        return Target(
            f"read/{game}",
            read,
            face,
            fill=theme.WHITE,
            border=theme.LINE,
            radius=28,
            pad=12,
            grow=1,
        )

    def _tabs(self, game: str, starts: dict[str, int], current: str, named: int) -> Widget:
        """With `named` at 2, every tab shows its name; at 1, only the current one does."""
        tabs = (
            Button(
                f"chapter/{chapter}",
                partial(self._turn_to, starts[chapter]),
                Phrase(f"book.{game}.{chapter}") if named + (chapter == current) > 1 else None,
                icon,
                "chosen" if chapter == current else "plain",
            )
            for chapter, icon in _CHAPTERS.items()
            if chapter in starts
        )
        return Row(*tabs, gap=8, pack="centre")

    def _pages(self, level: AnyLevel) -> Iterator[_Page]:
        book = self.app.screens[level.game].book
        large = self.large_text
        for title, panels in book.rules(level):
            yield _Page("rules", title, partial(strip_page, panels))
        for chapter, title, entries in book.catalogues(level):
            for some in _evenly(entries, 6 if large else 16):
                yield _Page(chapter, title, partial(self._catalogue, level, some))
        for terms in _evenly(sorted(book.glossary(level), key=self._spelling), 4 if large else 8):
            yield _Page("glossary", Phrase("book.glossary"), partial(glossary_page, terms))

    def _catalogue(self, level: AnyLevel, entries: Sequence[Entry]) -> Widget:
        chosen = next((entry for entry in entries if entry.id == self.entry), entries[0])
        return catalogue_page(level, self.app.words, entries, chosen, self._look_at)

    def _spelling(self, term: Term) -> str:
        """Accents go after their letter, so that "Érosion" sorts among the Es."""
        return unicodedata.normalize("NFD", self.app.words(Phrase(f"book.term.{term.key}")))

    def _read(self, game: str) -> None:
        self.level, self.tree.focus = self.app.level(game), MAIN
        self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        self.place = place
        self._look_at("")

    def _look_at(self, entry: str) -> None:
        self.entry = entry
        self.pages.clear()


def _evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest pages that hold the items, all about as full."""
    pages = -(-len(items) // most)
    return [items[len(items) * n // pages : len(items) * (n + 1) // pages] for n in range(pages)]
