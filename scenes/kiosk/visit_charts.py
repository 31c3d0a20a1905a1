"""The counts of visits as bar charts, and their export."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Drawing, Pages, Row, Space, Text, Widget
from game.files import BadFileError
from game.kiosk.counts import Tally, total
from game.kiosk.export import export, export_path
from game.words import Phrase, Wording
from scenes.common.parts import card, chooser
from scenes.kiosk.staff import StaffScreen


class _Bar(NamedTuple):
    label: Wording
    visits: int
    colour: str = theme.ACTION


class VisitsScreen(StaffScreen):
    game = ""
    notice: Wording | None = None

    def before_action(self) -> None:
        super().before_action()
        self.notice = None

    def build(self) -> Widget:
        lines = self.app.counts.lines.items()
        shown = [tally for heading, tally in lines if self.game in ("", heading.game)]
        tally = total(shown)
        games = {game: Phrase(f"common.game.{game}") for game in self.app.short_games}
        figures = Phrase(
            "kiosk.totals", visits=tally.visits, completed=tally.completed, mean=tally.mean_seconds
        )
        # A row of the days before these were counted has no group, and would pass for losses.
        detailed = total(each for each in shown if each.groups)
        older = tally.visits - detailed.visits
        body = Pages(
            "visits",
            self.prompt(self.notice or "") if self.notice or self.refusal else None,
            chooser("game", {"": Phrase("kiosk.all_games"), **games}, self.game, self._show),
            Text(figures, theme.LABEL),
            _charts(detailed) if detailed.visits else Text(Phrase("kiosk.chart.empty")),
            Text(Phrase("kiosk.chart.older", n=older), colour=theme.MUTED) if older else None,
        )
        return self.page(
            Phrase("kiosk.visits"),
            body,
            Button("export", self._export, Phrase("kiosk.export"), "file-spreadsheet", height=80),
            Space(),
            Button(MAIN, self.back, Phrase("menu.done"), "check"),
        )

    def _show(self, game: str) -> None:
        self.game = game

    def _export(self) -> None:
        lines = self.app.counts.lines
        path = export_path(lines, self.app.data_dir)
        try:
            export(lines, path)
            self.notice = Phrase("kiosk.exported", file=str(path))
        except BadFileError as error:
            self.refuse(error.message)


def _charts(tally: Tally) -> Widget:
    ends = [
        *(
            _Bar(Phrase("kiosk.chart.left", n=step), visits, theme.GOLD)
            for step, visits in enumerate(tally.left, 1)
        ),
        _Bar(Phrase("kiosk.chart.lost"), tally.completed - tally.won),
        _Bar(Phrase("kiosk.chart.won"), tally.won, theme.GOOD),
    ]
    groups = [
        _Bar(Phrase("kiosk.chart.players", n=size), visits)
        for size, visits in enumerate(tally.groups, 1)
    ]
    return Row(
        _chart(Phrase("kiosk.chart.ends"), ends, 320, grow=3),
        _chart(Phrase("kiosk.chart.groups"), groups, 150, grow=2),
        align="start",
    )


def _chart(title: Wording, bars: Sequence[_Bar], label_width: float, grow: float) -> Widget:
    longest = max(1, *(bar.visits for bar in bars))

    def row(bar: _Bar) -> Widget:
        def shape(width: int, height: int, scale: float) -> str:
            length = width * bar.visits / longest
            return f'<rect width="{length}" height="{height}" rx="4" fill="{bar.colour}"/>'

        figure = Box(Text(bar.visits, theme.STRONG, align="end"), width=90)
        label = Box(Text(bar.label), width=label_width)
        return Row(label, figure, Drawing(shape, height=28, grow=1))

    return card(Text(title, theme.HEADING), *map(row, bars), grow=grow)
