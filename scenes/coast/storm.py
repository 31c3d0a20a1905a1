"""The screen on which the whole coast meets the sea."""

from collections.abc import Callable
from functools import partial

from game.coast.match import CoastMatch
from game.coast.rules.facts import Frozen, erosions
from game.coast.rules.flood import working_protections
from game.coast.rules.moves import Roll
from game.engine import theme
from game.engine.widgets import MAIN, Button, Widget
from game.words import Phrase, Wording
from scenes.coast import commentary, exits
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.land.surge import Surge
from scenes.coast.plate import SHORES, plate
from scenes.coast.storm_playback import StormPlayback
from scenes.common.die import TUMBLE
from scenes.common.parts import tag, whole_land
from scenes.common.shell import Shell


class StormScreen(CoastScreen):
    def __init__(self, shell: Shell, match: CoastMatch, thrown: Roll | None = None) -> None:
        super().__init__(shell, match)
        self.playback = StormPlayback(self, thrown)

    def enter(self) -> None:
        self.playback.resume_sound()

    def tapped_nothing(self) -> None:
        self.playback.clip.skip()

    def build(self) -> Widget:
        shown = self.playback.after if self.playback.counted else self.playback.before
        plates = [
            plate(self, portrait.commune.id, portrait.commune.gauges, self._status(surge))
            for portrait, surge in zip(shown, self.playback.storm.surges, strict=True)
        ]
        if self.playback.act == "aftermath":
            leave = partial(self.leave, exits.ToAccounts())
            main = Button(MAIN, leave, Phrase("coast.to_accounts"), "arrow-right")
        elif self.playback.act == "card":
            main = Button(MAIN, self.playback.next_card, Phrase("menu.next"), "arrow-right")
        else:
            main = Button(
                MAIN, self.playback.clip.skip, Phrase("menu.skip"), "fast-forward", "plain"
            )
        body = whole_land(self.playback.land(), plates, self.prompt(self._commentary()), main)
        return self.framed("sea", body, round_=self.playback.round)

    def _commentary(self) -> Wording:
        if self.playback.act == "die" and self.playback.clip.elapsed < TUMBLE:
            return Phrase("coast.prompt.rolling")
        sea = Phrase(f"coast.sea.{self.playback.roll}")
        if self.playback.act == "flood" and self.playback.decided:
            return commentary.battle(self.level, self.playback.storm.surges)
        if self.playback.act != "aftermath":
            return Phrase(f"coast.rolled.{self.playback.source}", sea=sea)
        if eroded := [seat for seat in self.match.seats if erosions(self.playback.facts, seat)]:
            return commentary.erosion(self.level, eroded, len(self.match.seats))
        return Phrase(
            "coast.prompt.sea_gone" if self.playback.storm.strength else "coast.prompt.stayed_calm"
        )

    def _status(self, surge: Surge) -> Widget:
        came = surge.came
        alone = len(self.playback.before) == 1 and not self.large_text
        sign = partial(tag, type_=theme.FIGURE if alone else theme.STRONG)
        if not self.playback.decided:
            return self._defences(came.seat, sign)
        if self.playback.counted and Frozen(came.seat) in self.playback.facts:
            return sign(Phrase("coast.status.frozen"), theme.DANGER, icon="lock")
        if self.playback.counted and not came.reach and erosions(self.playback.facts, came.seat):
            return sign(Phrase("coast.face.erosion"), theme.WARNING, icon="trending-down")
        return sign(Phrase(f"coast.status.{came.shore}", n=came.flood), *SHORES[came.shore])

    def _defences(self, seat: str, sign: Callable[..., Widget]) -> Widget:
        """What the sea is about to meet, so that the room can tell who is in danger."""
        level = self.rules.level
        commune = next(p.commune for p in self.playback.before if p.commune.id == seat)
        count = len(working_protections(level, commune))
        said = Phrase("coast.status.protections", n=count)
        fill, ink, icon = theme.ACTION_PALE, theme.ACTION, "shield"
        if count < level.protections_needed:
            fill, ink, icon = theme.WARNING_PALE, theme.WARNING, "triangle-alert"
        return sign(said, fill, ink, "" if self.large_text else icon)
