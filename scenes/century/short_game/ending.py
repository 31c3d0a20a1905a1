"""What the kiosk's last pages show of each town."""

from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.names import name
from game.century.rules.flood import damage, strike
from game.century.rules.preview import Moment
from game.century.rules.state import CenturyState, shore
from game.century.short_game.answers import Answer
from game.century.short_game.hindsight import other_choice, real_place, spent
from game.century.short_game.score import POINTS, Standing, standing
from game.century.short_game.towns import storm_face
from game.engine.widgets import Widget
from game.words import Phrase, Wording
from scenes.century.land.inrush import Storm
from scenes.century.land.view import CoastView, Scenery
from scenes.century.short_game.parts import BEACHES, BUILDINGS, COINS
from scenes.century.short_game.sentences import difference, last_word
from scenes.kiosk.outcome import Ending, Result, Shot, Term


def ending_of(match: CenturyMatch) -> Ending:
    return Ending([_result(match, seat) for seat in match.rules.seats], real_place(match))


def _result(match: CenturyMatch, seat: str) -> Result:
    level = match.rules.level
    end, last_year = standing(level, match.state.communes[seat]), level.year(level.rounds)
    start = match.rules.start()
    first = Scenery(match.level, Moment(level.first_year, start.sea, start.communes), [seat])
    yours = other = after = Shot(partial(_last_year, match, seat, match.state), str(last_year))
    lesson: Wording = Phrase("visit.century.no_other")
    if changed := other_choice(match, seat):
        year = level.year(changed.round - 1)
        then = changed.standing
        stormy = (then.flooded, then.taken) != (end.flooded, end.taken)
        view = partial(_last_year, match, seat, stormy=stormy)
        yours = Shot(partial(view, match.state), _caption("yours", year, changed.taken))
        other = Shot(partial(view, changed.end), _caption("other", year, changed.answer))
        lesson = difference(end, then, changed.answer)
    return Result(
        name=name(match.level, "commune", seat),
        won=end.won,
        sentence=last_word(end, spent(match, seat), last_year),
        before=Shot(partial(CoastView, first), str(level.first_year)),
        after=after,
        yours=yours,
        other=other,
        lesson=lesson,
        terms=_terms(end),
        goal=end.goal,
    )


def _caption(whose: str, year: int, answer: Answer | None) -> Wording:
    said = Phrase(f"visit.century.{answer or 'nothing'}")
    return Phrase(f"visit.century.caption.{whose}", year=str(year), answer=said)


def _last_year(match: CenturyMatch, seat: str, end: CenturyState, stormy: bool = False) -> Widget:
    """With the last storm's marks or, if `stormy`, with its water."""
    level, stretches = match.rules.level, shore(end.communes.values())
    struck = strike(level, stretches, end.sea, level.storms[storm_face(level) - 1])
    harm = [fact for s in stretches for fact in damage(level, s, s.water, warned=False)]
    scenery = Scenery(match.level, Moment(level.year(level.rounds), end.sea, end.communes), [seat])
    return CoastView(scenery, storm=Storm([*struck, *harm]), at_its_height=stormy)


def _terms(end: Standing) -> list[Term]:
    dry = Phrase("visit.century.term.dry", n=end.dry, each=POINTS)
    sandy = Phrase("visit.century.term.beaches", n=end.beaches, each=POINTS)
    return [
        Term(dry, POINTS * end.dry, BUILDINGS),
        Term(sandy, POINTS * end.beaches, BEACHES),
        Term(Phrase("visit.century.term.coins"), end.coin_points, COINS),
    ]
