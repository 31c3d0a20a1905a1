"""The screen on which ten years pass over the coast."""

from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.story import tell_fact, tell_rise
from game.century.rules.facts import Answered, RowLost, Squeezed, Struck
from game.core.luck import Source
from game.engine.widgets import MAIN, Box, Button, Widget
from game.words import Phrase, Wording
from scenes.century import exits
from scenes.century.century_screen import CenturyScreen, Step
from scenes.century.playback import Playback, flood_tag, lost_tag
from scenes.century.review import ReviewScreen
from scenes.common import die
from scenes.common.parts import whole_land
from scenes.common.shell import Shell

_STEPS: dict[str, Step] = {"rise": "sea", "fork": "sea", "die": "storm", "flood": "storm"}


class DecadeScreen(CenturyScreen):
    def __init__(self, shell: Shell, match: CenturyMatch, thrown: int = 0) -> None:
        super().__init__(shell, match)
        self.playback = Playback(self, thrown)

    def enter(self) -> None:
        self.playback.resume_sound()

    def tapped_nothing(self) -> None:
        self.playback.clip.skip()

    def build(self) -> Widget:
        playback, played = self.playback, self.playback.played
        over = playback.act == "aftermath"
        shown = (played.after if over else played.decided).communes
        plates = [
            self.plate(
                seat,
                shown[seat].gauges,
                self._status(seat),
                partial(self._review, seat) if over else None,
            )
            for seat in (() if self.alone else self.rules.seats)
        ]
        # Two lines' room, always: a map that changed size would be drawn again.
        prompt = Box(self.prompt(self._commentary()), height=92 * self.app.settings.text_scale**1.7)
        body = whole_land(playback.land(), plates, prompt, self._main())
        return self.framed(_STEPS.get(playback.act, "accounts"), body, round_=played.round)

    def _main(self) -> Widget:
        playback = self.playback
        if playback.act == "fork":
            return Button(MAIN, playback.toss, Phrase("menu.next"), "arrow-right")
        if playback.act != "aftermath":
            return Button(MAIN, playback.clip.skip, Phrase("menu.skip"), "fast-forward", "plain")
        if self.alone:
            review = partial(self.leave, exits.ToReview())
            return Button(MAIN, review, Phrase("century.why"), "arrow-right")
        onward = partial(self.app.carry_on, self.match)
        return Button(MAIN, onward, Phrase("menu.next"), "arrow-right")

    def _review(self, seat: str) -> None:
        self.app.push(ReviewScreen(self.app, self.match, seat, asked_for=True))

    def _commentary(self) -> Wording:
        playback, played = self.playback, self.playback.played
        if playback.act in ("rise", "fork"):
            return tell_rise(self.level, played.rose)
        if playback.act == "die" and playback.clip.elapsed < die.TUMBLE:
            return Phrase("century.prompt.rolling")
        if not playback.decided:
            rolled = tell_fact(self.level, played.rolled)
            prepared = played.die is Source.SCRIPT
            return Phrase("century.prompt.prepared", rolled=rolled) if prepared else rolled
        return self._headline()

    def _headline(self) -> Wording:
        """The gravest thing that happened where people play, or else a line that held."""
        playback, sites = self.playback, self.rules.level.sites
        seats = self.match.humans or self.rules.seats
        hit = {fact.stretch for fact in playback.storm.damage.values()}

        def gravity(fact: Struck | RowLost | Squeezed | Answered) -> int:
            if isinstance(fact, Struck):
                if fact.stretch in hit:
                    return 4 + (fact.through != fact.stretch)
                return int(not fact.water and fact.waves > sites[fact.stretch].grounds[0])
            if playback.act != "aftermath":
                return -1
            return (
                6 if isinstance(fact, RowLost) and fact.pieces else 2 + isinstance(fact, Answered)
            )

        facts = (
            f
            for f in playback.played.facts
            if isinstance(f, Struck | RowLost | Squeezed | Answered)
        )
        gravest = max((fact for fact in facts if fact.commune in seats), key=gravity)
        return tell_fact(self.level, gravest) if gravity(gravest) else Phrase("century.prompt.held")

    def _status(self, seat: str) -> Widget | None:
        playback = self.playback
        lost = (fact for fact in playback.played.facts if isinstance(fact, RowLost))
        if playback.act != "rise" and any(f.commune == seat and f.pieces for f in lost):
            return lost_tag()
        if not playback.decided:
            return None
        hit = {fact.stretch for fact in playback.storm.damage.values() if fact.commune == seat}
        return flood_tag([playback.storm.struck[stretch] for stretch in hit])
