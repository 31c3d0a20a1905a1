"""What the short game says of a town. Each sentence is picked from what really happened."""

from collections.abc import Mapping, Sequence

from game.century.rules.facts import Damaged, Squeezed
from game.century.rules.level import CenturyLevel, Line
from game.century.rules.state import Commune
from game.century.short_game.answers import Answer, has_good_wall
from game.century.short_game.council import Question, Sight, is_wide
from game.century.short_game.score import Standing, flooded, had_beach, standing
from game.core.contract import Fact
from game.words import Listing, Phrase, Wording


def prompt(level: CenturyLevel, asked: Question, answer: Answer | None) -> Wording:
    """The question; or, once a card is chosen, what it will do on this very shore."""
    stretch, good_wall = asked.stretch, has_good_wall(level, asked.stretch)
    match answer:
        case None if not asked.cards:
            key = "ask.nothing"
        case None if any(card.eased and not card.refusal for card in asked.cards):
            key = "ask.eased"
        case None:
            key = "ask.walled" if good_wall else f"ask.{asked.sight}"
        case Answer.HOLD if stretch.walled and not had_beach(level, stretch):
            key = "hold.raised"
        case Answer.SOFTEN if stretch.walled:
            key = "soften.walled" if good_wall else "soften.opened"
        case Answer.SOFTEN if is_wide(level, stretch):
            key = "soften.wide"
        case Answer.MOVE if asked.sight is Sight.ROOTED:
            key = "move.rooted"
        case _:
            key = f"{answer}.does"
    return Phrase(f"visit.century.{key}")


def period_news(
    level: CenturyLevel,
    seen: Commune,
    before: Commune,
    after: Commune,
    facts: Sequence[Fact],
    sand: int,
) -> Wording:
    """The worst thing since the last council.

    `seen` is the town as she was asked about it, and `before` the same with her works.
    `sand` came from the neighbour up the current.
    """
    then, now = standing(level, before), standing(level, after)
    if taken := now.taken - then.taken:
        return Phrase("visit.century.news.taken", n=taken)
    if now.beaches_lost > then.beaches_lost:
        return Phrase("visit.century.news.beach")
    if wet := {stretch.id for stretch in after.stretches if flooded(level, stretch)}:
        worn = {f.stretch for f in facts if isinstance(f, Squeezed) and f.line is Line.DUNE}
        was_wide = all(is_wide(level, seen.stretch(name)) for name in wet)
        why = "flooded" if wet - worn else "dune.wide" if was_wide else "dune"
        return Phrase(f"visit.century.news.{why}", n=now.flooded)
    harm = [fact for fact in facts if isinstance(fact, Damaged) and fact.commune == after.id]
    if harm:
        return Phrase("visit.century.news.repairs", n=-sum(fact.loss.budget for fact in harm))
    return Phrase("visit.century.news.sand", n=sand) if sand else Phrase("visit.century.news.dry")


def last_word(end: Standing, spent: Mapping[Answer, int], year: int) -> Wording:
    if end.taken:
        return Phrase("visit.century.end.taken", n=end.taken)
    if end.flooded:
        return Phrase("visit.century.end.flooded", n=end.flooded, year=str(year))
    if end.beaches_lost:
        return Phrase("visit.century.end.beach", n=end.beaches_lost)
    prices = [Phrase(f"visit.century.paid.{answer}", n=coins) for answer, coins in spent.items()]
    if not prices:
        return Phrase("visit.century.news.dry")
    return Phrase("visit.century.end.won", prices=Listing(prices))


def difference(yours: Standing, other: Standing, answer: Answer) -> Wording:
    """What the other answer would have changed: the gravest thing that goes the score's way."""
    gain = other.score > yours.score
    way, sign = ("better", 1) if gain else ("worse", -1)
    changes = {
        "taken": yours.taken - other.taken,
        "flooded": yours.flooded - other.flooded,
        "beach": yours.beaches_lost - other.beaches_lost,
    }
    if yours.dry == other.dry and sign * changes["taken"] <= 0:
        del changes["flooded"]  # they would be spared the storm only by being gone
    with_it = Phrase(f"visit.century.with.{answer}")
    had = {"taken": yours.taken, "flooded": yours.flooded}
    for what, change in {**changes, "coins": other.coins - yours.coins}.items():
        if sign * change > 0:
            first = ".first" if had.get(what) == 0 else ""  # not "more", after none
            return Phrase(f"visit.century.{way}.{what}{first}", answer=with_it, n=abs(change))
    return Phrase("visit.century.same", answer=with_it)
