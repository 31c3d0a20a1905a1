"""A class plays a whole game on the screens, and is timed. A computer player stands for it."""

from game.core.player import rng_for, run_to_end
from game.storage.rules.facts import gas_moved
from game.storage.rules.moves import Buy, Discard, Fund, Research, Upgrade
from tests.coast.scenes.play import on
from tests.games import player_for
from tests.storage.scenes.play import adjourn

SECONDS_A_TAP = 3
SECONDS_TO_COUNT_HANDS = 15


class Classroom:
    """It uses each countdown in full, and watches each animation to its end.

    With `slates`, only the figures that are not the site's most are typed.
    """

    def __init__(self, hands, player, *options, slates=True):
        self.hands, self.slates, self.seconds = hands, slates, 0
        hands.tap("class", "game/storage", "main", *options, "main")
        self._open_the_lesson()
        self.match = hands.scene.match
        self.player = player_for(self.match.rules, player)

    @property
    def minutes(self):
        return (self.seconds + SECONDS_A_TAP * self.hands.taps) / 60

    def _open_the_lesson(self):
        """Its taps count. Its three minutes belong to the setting up, not to the game."""
        hands = self.hands
        hands.tap("main")
        while not hands.scene.voting:
            hands.wait(60)
        hands.wait(0)
        hands.tap(next(key for key in hands.keys if key.startswith("vote/")), "main")

    def play(self):
        hands = self.hands
        hands.tap("main")
        while not on(hands, "ScoreScreen"):
            if on(hands, "GasScreen"):
                self._announce()
            elif on(hands, "BillsScreen"):
                self._pay()
            elif on(hands, "CommitteeScreen"):
                self._invest()
            elif on(hands, "EventScreen") and hands.scene.hands:
                self.seconds += SECONDS_TO_COUNT_HANDS
                hands.tap(*(f"hands/{seat}" for seat in self.match.rules.seats[:2]), "main")
            else:
                self._watch()
        return self

    def _watch(self):
        scene = self.hands.scene
        while self.hands.scene is scene:
            seconds = max(scene.timeline.remaining, 1)
            self.hands.wait(seconds)
            self.seconds += seconds

    def _wait_while(self, waiting):
        while waiting():
            self.hands.wait(0.5)
            self.seconds += 0.5

    def _think(self):
        self.hands.wait(0)
        self.seconds += (seconds := self.hands.scene.controls.countdown.left)
        self.hands.wait(seconds + 0.1)

    def _draft(self, seat):
        match = self.match
        return run_to_end(self.player.draft(match.state, seat, match.drafts, rng_for(match, seat)))

    def _figure(self, seat):
        step = self.match.rules.preview(self.match.state, seat, self._draft(seat))
        return gas_moved(step.facts).gas

    def _announce(self):
        match = self.match
        while repair := run_to_end(self.player.repair(match.state)):  # figures depend on it
            self.hands.tap(f"repair/{repair.move.seat}")
        self._think()
        announcing = self.hands.scene.announcing
        figures = {seat: self._figure(seat) for seat in announcing.awaited}
        self.hands.wait(0)
        if not figures:
            self.hands.tap("main")
        elif self.slates and {"slates", "slates/wait"} & {*self.hands.keys}:
            self._wait_while(lambda: announcing.call.warning)
            if not announcing.revealed:
                self.hands.tap("slates")
            for seat, gas in figures.items():
                if gas != match.rules.limit(match.state, seat).most:
                    self.hands.tap(f"site/{seat}", f"gas/{gas}")
        else:
            for seat in figures:
                self.hands.tap(f"gas/{self._figure(seat)}")
        self._watch()

    def _pay(self):
        wanted = {
            f"clean/{seat}/{site.slot(site.find(clean.tile))}"
            for seat, site in self.match.state.sites.items()
            for clean in self._draft(seat)
        }
        self.hands.wait(0)
        dirty = {key for key in self.hands.keys if key.startswith("clean/site")}
        if "clean/all" in self.hands.keys and 1 + len(dirty - wanted) < len(wanted):
            self.hands.tap("clean/all", *sorted(dirty - wanted))
        else:
            self.hands.tap(*sorted(wanted))
        self._watch()

    def _invest(self):
        self._think()
        hands, match = self.hands, self.match
        while True:
            match run_to_end(self.player.lead(match.state, rng_for(match, "chair"))):
                case Research(lab):
                    hands.tap(f"research/{lab}")
                case Discard(lab):
                    if f"discard/{lab}" not in hands.keys:
                        hands.tap(f"tile/{match.state.labs[lab].row[0]}")
                    hands.tap(f"discard/{lab}")
                    self._wait_while(lambda: hands.scene.pace.renewal)
                case Buy(seat, tile):
                    if hands.scene.held != match.level.rules.tiles[tile]:
                        hands.tap(f"tile/{tile}")
                    hands.tap(f"site/{seat}")
                case Fund(seat, measure):
                    hands.tap(f"measure/{measure}", f"site/{seat}")
                case Upgrade(seat, tile):
                    site = match.state.sites[seat]
                    key = f"upgrade/{seat}/{site.slot(site.find(tile))}"
                    hands.wait(0)
                    hands.tap(*([] if key in hands.keys else ["upgrade"]), key)
                case _:
                    return self._close()

    def _close(self):
        screen = self.hands.scene
        self._wait_while(lambda: screen.pace.closing.warning)
        if self.hands.scene is screen:
            adjourn(self.hands)
