"""Reads a row's cells as typed values.

A bad cell is recorded as a problem and gives a stand-in, so a loader reads straight on.
A method with a `blank` argument gives that for an empty cell; without it the cell must be filled.
"""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.levels.level import find_picture
from game.levels.names import LONGEST_NAME, closest, fold, quoted, share_a_word, unknown
from game.levels.source import Source
from game.levels.tiled.folder import FaultError
from game.words import Phrase, Wording
from game.words.nouns import READERS

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LONGEST_TEXT = 600
LONGEST_NOUN = 80
MOST_ITEMS = 100
FORMULA_ERROR = re.compile(r"#[A-Z/0_]+[!?]|#N/A|#GETTING_DATA|Err ?:\d{3}")
_YES_NO = {
    **dict.fromkeys(("yes", "oui", "true", "vrai", "y", "o", "x", "1"), True),
    **dict.fromkeys(("no", "non", "false", "faux", "n", "0"), False),
}
_SIGNS = str.maketrans("−–—‐‑", "-----", "'’")
# Three decimals are left out: "1,000" is one in France and a thousand in England.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,]([0-9]{0,2}|[0-9]{4,20}))?([eE][+-]?[0-9]{1,2})?")
_MAP = re.compile(r"maps/.*\.tmx$")
_TEXT_COLUMN = re.compile(r"(.+)-([a-z]{2})")


class Cell(NamedTuple):
    text: str
    where: Wording


def spelt(members: Iterable[E]) -> dict[str, E]:
    """The options for `Row.choice`, from an enum or some of its members."""
    return {member.value: member for member in members}


class Row:
    """`cells` are keyed by folded column name. `sound` stays true while no cell is at fault."""

    def __init__(self, source: Source, file: str, where: Wording, cells: dict[str, Cell]) -> None:
        self.source = source
        self.file = file
        self.where = where
        self.cells = cells
        self._faulty: set[str] = set()

    @property
    def sound(self) -> bool:
        return not self._faulty

    def fine(self, *columns: str) -> bool:
        """Whether these cells, once read, gave their own values and not stand-ins."""
        return self._faulty.isdisjoint(map(fold, columns))

    def complain(self, column: str, message: Wording, playable: bool = False) -> None:
        """Records a problem with one cell, or with the whole row if it has no such column."""
        cell = self.cells.get(fold(column))
        if not playable:
            self._faulty.add(fold(column))
        self.source.problems.add(self.file, cell.where if cell else self.where, message, playable)

    def text(self, column: str, required: bool = False) -> str:
        """The cell as it was typed."""
        cell = self.cells.get(fold(column))
        if cell is None and required:
            self._lacks(column)
        elif cell and FORMULA_ERROR.fullmatch(cell.text):
            self.complain(column, Phrase("levels.table.formula"))
            return ""
        elif cell and required and not cell.text:
            self.complain(column, Phrase("levels.empty_cell"))
        return cell.text if cell else ""

    def id(self, column: str = "id", taken: Collection[str] = ()) -> str:
        """A new name, which none of those `taken` has."""
        text = self.text(column, required=True)
        name = fold(text)
        if text and not 0 < len(name) <= LONGEST_NAME:
            self.complain(column, Phrase("levels.bad_id", given=quoted(text), most=LONGEST_NAME))
        elif name and name in taken:
            self.complain(column, Phrase("levels.twice", given=name))
        return name

    def whole(self, column: str, least: int, most: int, blank: int | None = None) -> int:
        if text := self.text(column, required=blank is None):
            return self._whole(column, text, least, most)
        return least if blank is None else blank

    def wholes(self, column: str, least: int, most: int) -> tuple[int, ...]:
        text = re.sub(r"([+-])\s+", r"\1", self.text(column, required=True).translate(_SIGNS))
        items = self._items(column, re.split(r"[\s,;|]+", text))
        return tuple(self._whole(column, item, least, most) for item in items)

    def yes(self, column: str) -> bool:
        """Yes or no, in English or French. An empty cell is no."""
        text = self.text(column)
        if text and fold(text) not in _YES_NO:
            self.complain(column, Phrase("levels.not_yes_no", given=quoted(text)))
        return _YES_NO.get(fold(text), False)

    def optional_yes(self, column: str) -> bool:
        """The same, for a column that may be left out but not misspelt."""
        if fold(column) not in self.cells and (near := closest(column, self.cells, likeness=0.75)):
            misspelt = Phrase("levels.misspelt_column", column=column, near=near)
            self.source.problems.add(self.file, "", misspelt, playable=True)
        return self.yes(column)

    def choice(self, column: str, options: Mapping[str, T], blank: T | None = None) -> T:
        """What one of a few fixed words stands for."""
        text = self.text(column, required=blank is None)
        word = self._match(column, text, options) if text else None
        if word is not None:
            return options[word]
        return next(iter(options.values())) if blank is None else blank

    def choices(
        self, column: str, options: Mapping[str, T], required: bool = False
    ) -> tuple[T, ...]:
        """Several such words. They come back once each, in the order of `options`."""
        given = self._names(column, options, required)
        words = {self._match(column, text, options) for text in given}
        return tuple(value for word, value in options.items() if word in words)

    def reference(self, column: str, known: Collection[str]) -> str | None:
        """The id of something that another table defines, or None if there is no such thing."""
        return self._refer(column, self.text(column, required=True), known)

    def references(
        self, column: str, known: Collection[str], required: bool = False
    ) -> tuple[str, ...]:
        names = (self._refer(column, text, known) for text in self._names(column, known, required))
        return tuple(dict.fromkeys(filter(None, names)))

    def texts(self, topic: str, name: str, *fields: str) -> None:
        """Keeps the columns `<field>_<language>`, or a plain `<field>`, as the level's texts."""
        for column, cell in self.cells.items():
            field, language = _text_column(column, fields)
            if not field and (meant := _misspelt_text_column(column, fields)):
                self.source.problems.add(self.file, "", meant, playable=True)
            elif field and len(cell.text) > LONGEST_TEXT:
                self.complain(column, Phrase("levels.long_text", most=LONGEST_TEXT))
            elif field and self.text(column):
                self.source.texts.setdefault(f"{topic}.{name}.{field}", {})[language] = cell.text
        if "name" in fields and name and f"{topic}.{name}.name" not in self.source.texts:
            self.complain("", Phrase("levels.no_name"), playable=True)
        elif "name" in fields and name:
            self._nouns(f"{topic}.{name}")

    def _nouns(self, thing: str) -> None:
        """Keeps `the_fr` and `the_en`. A faulty one is left out: sentences can do without."""
        names = self.source.texts[f"{thing}.name"]
        for language, read in READERS.items():
            column = f"the_{language}"
            if fold(column) not in self.cells or not (text := self.text(column)):
                continue
            label = names.get(language) or names.get("", "")
            if len(text) > LONGEST_NOUN or not (noun := read(text)):
                fault = Phrase(f"grammar.bad.{language}", given=quoted(text), most=LONGEST_NOUN)
                self.complain(column, fault, playable=True)
            elif label and not share_a_word(label, noun.bare):
                stale = Phrase("grammar.other_name", given=quoted(text), name=quoted(label))
                self.complain(column, stale, playable=True)
            else:
                self.source.texts.setdefault(f"{thing}.the", {})[language] = text

    def map_file(self, column: str) -> str | None:
        """The path of the map that the cell names, in `maps/`. Its suffix may be left out."""
        text = self.text(column, required=True).replace("\\", "/").removeprefix("maps/")
        try:
            name = text if "." in text else f"{text}.tmx"
            return self.source.files.find(f"maps/{name}") if text else None
        except FaultError as fault:
            maps = [file[len("maps/") :] for file in self.source.files.files if _MAP.match(file)]
            near = fault.why.key == "levels.file.missing" and closest(name, maps, likeness=0.8)
            self.complain(column, unknown(name, maps) if near else fault.why)
        return None

    def expect_picture(self, column: str, game: str, name: str) -> None:
        """The cell calls for a picture such as "pieces/hotel", the level's own or the game's."""
        self.source.files.wanted_pictures.add(name)
        if self.fine(column) and not find_picture(self.source.files.root, game, name):
            missing = Phrase("levels.picture.missing", name=f"pictures/{name}")
            self.complain(column, missing, playable=True)

    def _lacks(self, column: str) -> None:
        # The table has reported the missing column, once for all its rows.
        self._faulty.add(fold(column))

    def _whole(self, column: str, text: str, least: int, most: int) -> int:
        digits = unicodedata.normalize("NFKC", text).translate(_SIGNS)
        found = _NUMBER.fullmatch(re.sub(r"(?<=[+-]) +|(?<=\d) (?=\d{3}\b)", "", digits))
        # To a computer, =0.1*3*10 is 3.0000000000000004.
        number = round(float(found[0].replace(",", ".")), 9) if found else math.nan
        if number.is_integer() and least <= number <= most:
            return int(number)
        self.complain(
            column, Phrase("levels.not_whole", given=quoted(text), least=least, most=most)
        )
        return least

    def _match(self, column: str, text: str, options: Collection[str]) -> str | None:
        word = next((word for word in options if fold(word) == fold(text)), None)
        if word is None:
            self.complain(column, unknown(text, options))
        return word

    def _refer(self, column: str, text: str, known: Collection[str]) -> str | None:
        if text and fold(text) in known:
            return fold(text)
        self._faulty.add(fold(column))
        # While a table is unreadable the name may be in it, unless it is plainly misspelt.
        if text and (self.source.whole or closest(text, known, likeness=0.85)):
            self.complain(column, unknown(text, known))
        return None

    def _names(self, column: str, known: Collection[str], required: bool) -> list[str]:
        """Spaces part the names, except in a name that is known with them ("sea wall, dune")."""
        parts = self._items(column, re.split(r"[,;|/+]", self.text(column, required)))
        names = (
            name for part in parts for name in ([part] if fold(part) in known else part.split())
        )
        return self._items(column, names)

    def _items(self, column: str, parts: Iterable[str]) -> list[str]:
        items = [part.strip() for part in parts if part.strip()]
        if len(items) > MOST_ITEMS:
            self.complain(column, Phrase("levels.long_list", most=MOST_ITEMS))
        elif not items and self.text(column):
            self.complain(column, Phrase("levels.empty_list", given=quoted(self.text(column))))
        return items[:MOST_ITEMS]


def _text_column(column: str, fields: Collection[str]) -> tuple[str, str]:
    """The field and the language of a folded column name, or two empty strings."""
    found = _TEXT_COLUMN.fullmatch(column)
    stem, language = (found[1], found[2]) if found else (column, "")
    return next(((field, language) for field in fields if fold(field) == stem), ("", ""))


@lru_cache(maxsize=256)
def _misspelt_text_column(column: str, fields: tuple[str, ...]) -> Phrase | None:
    found = _TEXT_COLUMN.fullmatch(column)
    if not (found and (field := closest(found[1], fields, likeness=0.75))):
        return None
    given, meant = column.replace("-", "_"), f"{field}_{found[2]}"
    return Phrase("levels.did_you_mean", given=given, meant=meant)
