"""The investment committee: research, purchases and upgrades, out of the common budget."""

from functools import partial

from game.core.contract import Move
from game.core.player import Thinking
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Grid, Kind, Pages, Row, Target, Text, Widget
from game.storage.match import StorageMatch
from game.storage.narration.region import describe_measure, measure_name
from game.storage.narration.story import tell_fact
from game.storage.players.adviser import Advice
from game.storage.players.players import hint
from game.storage.rules import committee, region
from game.storage.rules.facts import Funded, Installed, Revealed, Upgraded
from game.storage.rules.level import Measure, Part, Tile, Well
from game.storage.rules.moves import Adjourn, Buy, Fund, Research, Upgrade, site_of
from game.storage.rules.outlook import Outlook
from game.words import Phrase, Wording, signed
from scenes.common.countdown import Countdown
from scenes.common.shell import Shell
from scenes.storage import card_flip, chips, committee_site, prospects, sidebar
from scenes.storage.adjourning import AdjournDialog
from scenes.storage.board import BoardView, Look, Show, arrival_seconds
from scenes.storage.committee_motion import ComputerMotion
from scenes.storage.committee_pace import CommitteePace
from scenes.storage.controls import Controls
from scenes.storage.labs import Extra, Offer, OfferRows, price_of
from scenes.storage.late_cleaning import LateCleaning
from scenes.storage.scoring import ScoringDialog
from scenes.storage.site_card import TALL_FOOT, site_card
from scenes.storage.storage_screen import StorageScreen
from scenes.storage.towns import forecast_line

_ADVISED_SECONDS = 300  # S20
_CLASS_SECONDS = 75
_LABS_WIDTH = 640


class CommitteeScreen(StorageScreen):
    """`held` is the offer being weighed. In class, a lone find is weighed at once."""

    def __init__(self, shell: Shell, match: StorageMatch) -> None:
        super().__init__(shell, match)
        self.controls = Controls(self, self.consult, self.follow, self.undo, _CLASS_SECONDS)
        self.chair = self.rules.chair(self.state)
        self.held: Offer | None = None
        self._found = False  # research, and not a tap, brought what is held
        self.motion = ComputerMotion(self, self.chair, self.follow)
        self.show: Show | None = None
        self.offer_rows = OfferRows(self, self._pick, self._play)
        self.cleaning = LateCleaning(self, self._cleaned)
        self.pace: CommitteePace | None = None
        if countdown := self.controls.countdown:
            self.pace = CommitteePace(self.controls, countdown, self._is_spent, self._play)

    def enter(self) -> None:
        super().enter()
        self.motion.ask()

    def back(self) -> None:
        if self.held:
            self.tapped_nothing()
        elif not self.controls.close_site():
            super().back()

    def before_action(self) -> None:
        super().before_action()
        self.controls.before_action()
        if self.pace:
            self.pace.before_action()

    def tapped_nothing(self) -> None:
        self.held = self.refusal = None
        if self.pace:
            self.pace.closing.hold()
        for clip in (*self.offer_rows.flips.values(), *([self.show.clip] if self.show else [])):
            clip.skip()
        self.refresh()

    def consult(self) -> Thinking[Advice | None]:
        return hint(self.rules, self.state)

    def follow(self, advice: Advice) -> None:
        if self.tree.focus == "follow":
            self.tree.focus = "hint"  # it would fall on the button that ends the committee
        self._play(advice.move)

    def undo(self) -> None:
        if self.held:
            self.held = None
            return
        self.show = None
        self.controls.take_back_move()
        self.motion.ask()

    def build(self) -> Widget:
        years = prospects.foresee(self.level.rules, self.state)
        if self.controls.opened:
            sites = self._card(self.controls.opened, years[self.controls.opened])
        else:
            cards = [self._card(seat, year) for seat, year in years.items()]
            spare = sidebar.spare_place(self) if len(cards) == 3 else None
            sites = Grid(*cards, spare, columns=1 if len(cards) <= 2 else 2, gap=10)
        tools = self.controls.tools(named=False)
        if self.app.settings.clocks and not (self.mode.whole_class or self.one_player):
            kind: Kind = "chosen" if self.controls.countdown else "plain"
            tools.append(Button("timer", self._time, icon="timer", kind=kind))
        main = self._main()
        main.grow = 1
        screen = self.beside(
            sites,
            Row(self._prompt(), None if self.large_text else self.controls.clock(), gap=10),
            self._purse(),
            self.controls.clock() if self.large_text else None,
            Pages("labs", *self.offer_rows.widgets(self._weighed()[0]), gap=8, grow=1),
            self.controls.ways_out(),
            Row(*tools, main, gap=8),
            width=_LABS_WIDTH - 70 * (self.app.settings.text_scale - 1),
        )
        return self.framed(screen)

    def _purse(self) -> Widget:
        state = self.state
        budget = chips.chip("coin", sidebar.coins(state.budget), theme.NAME, "budget")
        label = Text(Phrase("storage.to_spend"), theme.STRONG, grow=1)
        other = chips.chip("point", state.score, theme.LABEL, "points")
        if state.advanced and not self.large_text:
            other = forecast_line(region.forecasts(self.level.rules, state)[0], state.round)
            other = Box(other, width=340)
        explain = partial(self.app.push, ScoringDialog(self))
        line = Row(budget, Box(grow=1) if state.advanced else label, other, gap=14)
        return Target("scoring", explain, line, fill=theme.WARNING_PALE, pad=(16, 2))

    def _weighed(self) -> tuple[Offer | None, str | None]:
        """The offer whose effect is on show, and the site that it is proposed for, if any."""
        advice = None if self.held else self.controls.advice or self.motion.advice
        match advice.move if advice else None:
            case Buy(seat, tile):
                return self.level.rules.tiles[tile], seat
            case Fund(seat, measure):
                return measure, seat
        return self.held, None

    def _card(self, seat: str, year: Outlook) -> Widget:
        site, opened = self.state.sites[seat], seat == self.controls.opened
        offer, meant_for = self._weighed()
        held = offer if meant_for in (None, seat) else None
        fits = held is not None and committee_site.has_room(self, site, held)
        roomy = opened or self.controls.single
        if held is None:
            clean = self.cleaning.button(site, year, roomy=roomy)
            foot = committee_site.standing(self, site, year, clean, roomy=roomy)
        elif isinstance(held, Extra):
            foot = committee_site.upgrades(site, self._play, roomy=roomy)
        else:
            foot = committee_site.weighing(self, site, held, roomy=roomy)
        narrow = tuple(dict.fromkeys(year.summer.parts + year.winter.parts)) if self.helped else ()
        ghost = held if fits and isinstance(held, Tile) else None
        weighed = (Part.WELL,) if held is Extra.UPGRADE else (ghost.part,) if ghost else ()
        read = (*narrow, *weighed) if self.helped else tuple(Part)
        look = Look(site, narrow=narrow, ghost=ghost, read=read)
        touchable = roomy and not isinstance(held, Tile | Measure)
        pins = self.controls.pins(site, partial(self._touch, seat)) if touchable else None
        return site_card(
            self,
            site,
            BoardView(self.level, look, self.show, pins, key=f"board/{seat}"),
            foot,
            note=committee_site.funded(self, site),
            mark=committee_site.chair_mark(self) if self._presides(seat) else None,
            action=None if touchable else partial(self._tap_site, seat),
            foot_height=TALL_FOOT if roomy else 112,
            brief=not roomy,
            lit=fits,
            alone=True,
        )

    def _presides(self, seat: str) -> bool:
        return seat == self.chair and not self.one_player

    def _is_spent(self) -> bool:
        busy = self.held or self.controls.opened or self.motion.advice or self.jobs
        return not (busy or self.offer_rows.useful or self._clogged())

    def _prompt(self) -> Widget:
        if self.pace and self.pace.closing.warning:
            return self.pace.closing_prompt()
        if self.held is Extra.UPGRADE:
            return self.controls.say(Phrase("storage.prompt.upgrade"))
        if isinstance(self.held, Tile | Measure):
            about, lacking = self._about(self.held), price_of(self, self.held) - self.state.budget
            key = "buy" if self.controls.single else "buy_for"
            said = Phrase(
                f"storage.prompt.{'dear' if lacking > 0 else key}", about=about, n=lacking
            )
            return self.controls.say(about if self.large_text else said)
        if self.motion.advice and not self.controls.advice:
            return self.motion.prompt(self.motion.advice, self._adjourn)
        return self.controls.say(Phrase(f"storage.prompt.{self._next_step()}"))

    def _clogged(self) -> list[str]:
        """The players' sites that a full tower would hold back next winter."""
        years = prospects.foresee(self.level.rules, self.state)
        return [seat for seat in self.match.humans if self.helped and years[seat].winter.clogged]

    def _next_step(self) -> str:
        if self._clogged():
            return "full_tower"
        useful = self.offer_rows.useful
        kinds = {type(move) for move in useful}
        if kinds & {Buy, Fund}:
            return "try"
        return "research" if Research in kinds else "upgrade_or_save" if kinds else "save"

    def _about(self, offer: Tile | Measure) -> Wording:
        if isinstance(offer, Measure):
            name, what = measure_name(self.level, offer), describe_measure(self.level, offer)
            return Phrase("storage.about", name=name, what=what)
        return self.controls.about(offer)

    def _main(self) -> Widget:
        if self.controls.single and (move := self._purchase(self.chair)):
            label = Phrase("storage.buy", n=committee.price(self.level.rules, move))
            if committee.vet(self.level.rules, self.state, move):
                return Button(MAIN, partial(self._play, move), label, "lock", "muted")
            return Button(MAIN, partial(self._play, move), label, "check")
        if isinstance(self.held, Tile | Measure) and not self._found:
            return Button(MAIN, self.tapped_nothing, Phrase("storage.put_back"), "x", "plain")
        if agree := self.motion.main_button():
            return agree
        return Button(MAIN, self._adjourn, Phrase("storage.adjourn"), "arrow-right")

    def _purchase(self, seat: str) -> Buy | Fund | None:
        if isinstance(self.held, Measure):
            return Fund(seat, self.held)
        return Buy(seat, self.held.id) if isinstance(self.held, Tile) else None

    def _pick(self, offer: Offer) -> None:
        self.held = None if offer == self.held and not self._found else offer
        self._found = False

    def _tap_site(self, seat: str) -> None:
        if move := self._purchase(seat):
            self._play(move)
        elif not self.controls.single:
            self.controls.open(seat)

    def _cleaned(self, news: Wording) -> None:
        self.controls.news = news
        self.motion.ask()

    def _touch(self, seat: str, tile: Tile) -> None:
        if self.held is Extra.UPGRADE and isinstance(tile, Well):
            self._play(Upgrade(seat, tile.id))
        else:
            self.controls.describe(tile)

    def _adjourn(self) -> None:
        """Once the countdown has run out, the tap is no slip, and nothing is asked."""
        end, countdown = partial(self._play, Adjourn()), self.controls.countdown
        useful = self.offer_rows.useful
        if useful and not (countdown and countdown.left == 0):
            self.app.push(AdjournDialog(self, useful[0], end))
        else:
            end()

    def _time(self) -> None:
        if self.controls.countdown:
            self.controls.countdown.paused = True
        self.controls.countdown = (
            None if self.controls.countdown else Countdown(self, _ADVISED_SECONDS)
        )

    def _play(self, move: Move) -> None:
        match, start, budget = self.match, len(self.match.log), self.state.budget
        if not self.allowed(match.play(move)):
            return
        if isinstance(move, Adjourn):
            self.app.carry_on(match)
            return
        match.settle_chance()
        again = isinstance(move, Upgrade) and self.held is Extra.UPGRADE and self._may_upgrade()
        self.held = Extra.UPGRADE if again and not self.controls.single else None
        facts = [fact for turn in match.log[start:] for fact in turn.facts]
        self.app.sound.play("card" if isinstance(facts[-1], Revealed) else "coin")
        revealed = [fact.tile for fact in facts if isinstance(fact, Revealed)]
        clips = {tile: card_flip.clip(self, 0.15 * n) for n, tile in enumerate(revealed)}
        self.offer_rows.flips = clips
        if isinstance(move, Research):
            self.offer_rows.opened = move.lab
        if isinstance(facts[-1], Installed | Upgraded | Funded):
            self.controls.news = tell_fact(self.level, self.state, facts[-1])
            if isinstance(move, Upgrade) and (well := self.state.sites[move.seat].find(move.tile)):
                self.controls.describe(well)
            clip = self.timeline.animation(arrival_seconds(1))
            self.show = Show(facts, clip.then(partial(self.app.sound.play, "build")))
        purse, goal = self.tree.find("budget"), f"board/{site_of(move)}"
        if purse:
            paid = chips.pill(chips.chip("coin", signed(self.state.budget - budget), theme.FIGURE))
            self.fly(paid, purse.rect.center, goal)
        self.motion.ask()
        if self.pace:
            self._found = len(revealed) == 1 and not (self.controls.single or self.motion.seat)
            if self._found:
                self.held = self.level.rules.tiles[revealed[0]]
            self.pace.after(move, revealed=bool(revealed))

    def _may_upgrade(self) -> bool:
        spendings = committee.spendings(self.level.rules, self.state)
        return any(isinstance(move, Upgrade) for move in spendings)
