"""Coast in a lesson: its opening, its recap, and the game master's storms."""

from functools import partial

from msgspec.structs import replace

from game.coast.lesson import lesson_storms, outcomes, round_ahead
from game.coast.match import CoastMatch
from game.coast.narration.names import flood_label
from game.coast.rules.facts import erosions
from game.coast.rules.game import CoastRules, die_stream
from game.coast.rules.level import CoastLevel, CoastSetup
from game.coast.rules.state import CoastState
from game.engine.widgets import Widget, WrapRow
from game.words import Phrase, Wording
from scenes.coast.land.terrain import Portrait, breaches
from scenes.coast.land.view import CoastView
from scenes.common.description import Lesson
from scenes.common.gauges import readings
from scenes.common.parts import chooser, field, switch

_RANDOM = "random"


class Storms:
    def __init__(self, match: CoastMatch) -> None:
        self.match = match
        assert isinstance(match.rules, CoastRules)
        self.faces = {flood: str(face) for face, flood in enumerate(match.rules.die, 1)}
        self.rounds = range(match.round, match.rules.rounds + 1)

    def prepare(self) -> None:
        for round_, flood in zip(
            self.rounds, lesson_storms(self.faces, len(self.rounds)), strict=False
        ):
            self._choose(round_, self.faces[flood])

    def controls(self) -> list[Widget]:
        match = self.match
        real = switch(
            "real_die", Phrase("lesson.luck.real_die"), match.occasion.real_die, self._real
        )
        options: dict[str, Wording] = {_RANDOM: Phrase("lesson.luck.random")}
        options |= {face: flood_label(flood) for flood, face in sorted(self.faces.items())}
        rows: list[Widget] = [WrapRow(real)]
        for round_ in () if match.occasion.real_die else self.rounds:
            chosen = next(iter(match.script.get(die_stream(round_), ())), _RANDOM)
            control = chooser(f"storm/{round_}", options, chosen, partial(self._choose, round_))
            rows.append(field(Phrase("coast.next_round", n=round_), control, 160))
        return rows

    def _choose(self, round_: int, face: str) -> None:
        self.match.prepare(die_stream(round_), () if face == _RANDOM else (face,))

    def _real(self, real: bool) -> None:
        self.match.occasion = replace(self.match.occasion, real_die=real)
        self.match.on_change()


def _land(match: CoastMatch) -> Widget:
    facts = match.facts()
    portraits = [
        Portrait(match.state.communes[seat], erosions(facts, seat), breaches=breaches(facts, seat))
        for seat in match.seats
    ]
    return CoastView(match.level, portraits)


LESSON = Lesson[CoastLevel, CoastSetup, CoastState](
    Storms,
    has_die=True,
    pictures={
        "think": "coast/cards/regulation",
        "announce": "coast/cards/money",
        "resolve": "title/coast",
    },
    opening={
        "setting": {"coast": "title/backdrop.jpg"},
        "hazard": {"flood": "coast/cards/flood", "erosion": "coast/cards/erosion"},
        "stakes": {
            "homes": "pieces/villas",
            "services": "pieces/school",
            "jobs": "pieces/hotel",
            "nature": "pieces/marsh",
        },
        "vulnerability": {"frail": "pieces/campsite.destroyed", "sturdy": "pieces/flats.weakened"},
        "risk": {
            "hazard": "title/coast",
            "×": "",
            "stakes": "pieces/campsite",
            "=": "",
            "damage": "pieces/campsite.destroyed",
        },
        "prevention": {
            "protect": "pieces/sea-wall",
            "dune": "pieces/dune",
            "set_back": "century/measures/move",
            "warn": "century/measures/warning",
        },
        "mission": {
            "plan": "pieces/town-hall",
            "budget": "coast/cards/money",
            "ecology": "coast/cards/nature",
            "social": "pieces/market",
        },
    },
    vote={"free": "pieces/hotel", "protected": "pieces/sea-wall", "never": "pieces/dune"},
    land=_land,
    standing=lambda match, seat: readings(match.state.communes[seat].gauges, seat),
    outcomes=outcomes,
    round_ahead=round_ahead,
)
