"""Before the first council: the coast as it is, and the seas that may come."""

from functools import partial

from game.century.narration.names import name
from game.century.rules.game import SEA_STREAM
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Column, Pages, Picture, Row, Text, Widget
from game.words import Phrase
from scenes.century import exits
from scenes.century.century_screen import CenturyScreen
from scenes.century.fan import fan_with_odds
from scenes.century.land.view import Scenery
from scenes.century.pictures import voice_picture
from scenes.century.signposts import signposted
from scenes.common.parts import card, labelled

_AIMS = {"decide": "hammer", "storm": "dices", "aim": "flag"}


class OpeningScreen(CenturyScreen):
    before_play = True

    def build(self) -> Widget:
        level, rules = self.level, self.rules.level
        last = rules.year(rules.rounds)
        odds = "century.fan.prepared" if self.match.script.get(SEA_STREAM) else "century.fan.ours"
        seas = card(
            Text(Phrase("century.opening.sea", year=last), theme.HEADING),
            fan_with_odds(level, self.match.state, 0),
            Text(Phrase(odds), colour=theme.MUTED),
            grow=1.15,
        )
        aims = [
            labelled(
                icon, Phrase(f"century.opening.{aim}", n=rules.decisions, year=last), theme.ACTION
            )
            for aim, icon in _AIMS.items()
        ]
        heading: Widget = Text(Phrase("century.opening.coast"), theme.HEADING)
        if self.alone:
            seat = self.match.humans[0]
            profile = Text(level.text("commune", seat, "profile"), theme.LEAD)
            heading = Column(Text(name(level, "commune", seat), theme.HEADING), profile, gap=4)
        residents = [v for seat in self.match.humans for v in rules.communes[seat].voices][:5]
        faces = (Picture(voice_picture(level, voice.id), 84) for voice in residents)
        voices = Row(
            *faces, Text(Phrase("century.opening.voices"), colour=theme.MUTED, grow=1), gap=6
        )
        about = card(
            Pages("about", heading, *aims, None if self.large_text else voices, grow=1), grow=1
        )
        begin = Button(MAIN, partial(self.leave, exits.ToPlay()), Phrase("menu.start"), "play")
        below = Column(
            Row(about, seas, align="stretch", grow=1),
            Row(self.prompt(Phrase("century.no_forecast"), grow=1), begin),
            gap=10,
        )
        coast = Scenery(level, self.now(), self.rules.seats)
        land = None if self.large_text else signposted(coast, self.match.humans)
        return self.framed(
            "council",
            Column(land, Box(below, pad=10, height=560, grow=float(self.large_text)), gap=0),
        )
