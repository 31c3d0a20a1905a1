"""What Storage tells the kiosk's ending. The players heat one town, so they win together."""

from functools import partial

from game.storage.short_game import review
from game.storage.short_game.room import Card, ControlRoom, Year
from game.words import Phrase, Wording
from scenes.kiosk.outcome import Ending, Result, Shot, Term
from scenes.storage.short_game.film import FilmView
from scenes.storage.short_game.town import town


def ending(room: ControlRoom) -> Ending:
    years, other = room.years, review.other_choice(room)
    last, prize = years[-1], review.prize(room)
    win = Term(Phrase("visit.storage.score.win"), prize * room.won, "trophy")

    def shot(year: Year, when: Wording) -> Shot:
        caption = Phrase("visit.storage.end.caption", when=when, n=year.warm, homes=year.homes)
        return Shot(partial(FilmView, partial(town, room.match.level, year.streets)), caption)

    result = Result(
        name=Phrase("visit.storage.end.name"),
        won=room.won,
        sentence=_sentence(room, last),
        before=shot(years[0], Phrase("visit.storage.end.first")),
        after=shot(last, Phrase("visit.storage.end.last")),
        yours=shot(last, _card(other.taken)),
        other=shot(other.winter, _card(other.instead)),
        lesson=_lesson(room, other, last),
        terms=[*sum_terms(review.town_sum(room, years), "warmth"), win],
        goal=prize,
        players=len(room.seats),
    )
    return Ending([result], review.real_place(room))


def _card(card: Card) -> Wording:
    return Phrase(f"visit.storage.end.with.{card}")


def _sentence(room: ControlRoom, last: Year) -> Wording:
    if room.won:
        return Phrase("visit.storage.end.won", homes=last.homes, n=last.burnt)
    narrow = review.still_narrow(last)
    return Phrase(f"visit.storage.end.lost.{narrow}", n=last.homes - last.warm)


def _lesson(room: ControlRoom, other: review.Change, last: Year) -> Wording:
    """The pictures' captions name the two cards. This says who chose, when, and what changes."""
    homes, clouds = other.winter.warm - last.warm, other.winter.burnt - last.burnt
    if homes:
        change = Phrase(f"visit.storage.end.homes.{'more' if homes > 0 else 'fewer'}", n=abs(homes))
    elif clouds:
        way = "more" if clouds > 0 else "fewer"
        change = Phrase(f"visit.storage.end.clouds.{way}", n=abs(clouds))
    else:
        change = Phrase("visit.storage.end.same")
    key = "visit.storage.end.other" if len(room.seats) == 1 else "visit.storage.end.other_player"
    return Phrase(key, year=other.year + 1, player=other.player + 1, change=change)


def sum_terms(lines: review.Sum, warm: str = "warm") -> list[Term]:
    def term(name: str, line: review.Line, icon: str) -> Term:
        label = Phrase(f"visit.storage.score.{name}", n=line.number, each=abs(line.each))
        return Term(label, line.stars, icon)

    return [
        term(warm, lines.warm, "house"),
        term("gas", lines.clouds, "cloud"),
        term("emergency", lines.backup, "heater"),
    ]
