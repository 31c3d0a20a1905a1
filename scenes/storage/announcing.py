"""In class, teams announce their figures, and the screen gives no answer beforehand."""

from functools import partial

from msgspec.structs import replace

from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import Button, Text, Widget, WrapRow
from game.storage import announcing
from game.storage.rules.facts import Season, gas_moved
from game.words import Phrase, Wording
from scenes.common.parts import card
from scenes.storage.auto_advance import AutoAdvance
from scenes.storage.drafting import Drafting
from scenes.storage.orders import key

# Before the gas sets off by itself, so that a figure can still be put right.
_GRACE_SECONDS, _GRACE_AFTER_THE_ANSWERS = 2, 6
_RAISING_SECONDS = 4


class Announcing:
    """The teams' figures are typed in turn, and the last one sets the gas going.

    Or they are all held up on slates, and `revealed` against each site's most: only the figures
    that differ are then typed. A class that has used its slates is called to raise them at the
    next bell.
    """

    def __init__(self, drafting: Drafting, season: Season) -> None:
        self.drafting, self.season = drafting, season
        self.screen, self.match = drafting.screen, drafting.match
        self.revealed = False
        self._launch = Clip(0)
        countdown = drafting.controls.countdown
        assert countdown
        self.call = AutoAdvance(countdown, _RAISING_SECONDS, self._expects_slates, self._reveal)

    @property
    def awaited(self) -> list[str]:
        """A site with no room, or no gas, has nothing to announce."""
        sites, summer = self.match.state.sites, self.season is Season.SUMMER
        silent = (seat for seat in self.match.humans if seat not in self.match.drafts)
        return [seat for seat in silent if (sites[seat].room if summer else sites[seat].stock)]

    @property
    def speaker(self) -> str | None:
        """The site that is open, or else the first that has yet to announce."""
        opened = self.drafting.controls.opened
        return opened if opened in self.match.humans else next(iter(self.awaited), None)

    def has_floor(self, seat: str) -> bool:
        """Nobody has, while all the teams are to answer together."""
        return seat == self.speaker and not self._expects_slates()

    def hold(self) -> None:
        self.screen.timeline.cancel(self._launch)
        self.call.hold()

    def question(self) -> Wording:
        if self.call.warning:
            return Phrase("storage.slates.up")
        countdown = self.call.countdown
        if countdown.left and self.screen.app.settings.clocks and self._expects_slates():
            return Phrase(f"storage.slates.{self.season}")
        if self.speaker is None:
            return Phrase("storage.revealed" if self.revealed else "storage.announced")
        return Phrase(f"storage.announce.{self.season}", team=self.screen.team(self.speaker))

    def keypad(self) -> Widget | None:
        if (seat := self.speaker) is None:
            return None
        if self.call.warning:
            call = Text(Phrase("storage.slates.call"), theme.NAME, align="centre")
            wait = Button("slates/wait", self.hold, Phrase("storage.slates.wait"), "pause")
            return card(call, wait, pad=16, fill=theme.WARNING_PALE, border=theme.GOLD)
        moved = gas_moved(self.drafting.foreseen(seat)) if seat in self.match.drafts else None
        keys = [
            key(f"gas/{n}", partial(self._hear, seat, n), n, chosen=bool(moved and moved.gas == n))
            for n in range(self.match.state.sites[seat].identity.reservoir + 1)
        ]
        name = Text(self.screen.team(seat), theme.HEADING, align="centre", elide=True)
        slates = None
        if self._has_answer() and not self.drafting.controls.opened:
            slates = Button("slates", self._reveal, Phrase("storage.slates"), "eye")
        pad = WrapRow(*keys, slates, gap=10, pack="centre")
        return card(name, pad, gap=4, pad=8, fill=theme.WARNING_PALE, border=theme.GOLD)

    def proceed(self) -> None:
        if self.awaited:
            self.screen.refuse(Phrase("storage.awaited", team=self.screen.team(self.awaited[0])))
        else:
            self.drafting.proceed()

    def _has_answer(self) -> bool:
        """The advanced game's winter has no one right figure."""
        return self.season is Season.SUMMER or not self.match.state.advanced

    def _expects_slates(self) -> bool:
        used = self.match.occasion.slates and self._has_answer()
        return used and bool(self.awaited) and not self.drafting.controls.opened

    def _remember(self, *, slates: bool) -> None:
        self.match.occasion = replace(self.match.occasion, slates=slates)
        self.match.on_change()

    def _reveal(self) -> None:
        self._remember(slates=True)
        for seat in self.awaited:
            self.drafting.choose(seat, self.screen.rules.most_gas(self.match.state, seat))
        self.revealed = True
        self._launch_later()

    def _launch_later(self) -> None:
        if not self.awaited and self.screen.app.settings.clocks:
            seconds = _GRACE_AFTER_THE_ANSWERS if self.revealed else _GRACE_SECONDS
            self._launch = self.screen.timeline.clock(seconds).then(self.proceed)

    def _hear(self, seat: str, gas: int) -> None:
        plant, first = self.screen.rules.plant(self.match.state, seat), seat in self.awaited
        draft = announcing.draft_for(plant, self.season, gas)
        if draft is None:
            self.screen.refuse(Phrase("storage.no_such_sum", n=gas))
        elif self.drafting.choose(seat, draft):
            self.drafting.controls.close_site()
            if first and self._has_answer():
                self._remember(slates=False)
            if first or self.revealed:
                self._launch_later()
