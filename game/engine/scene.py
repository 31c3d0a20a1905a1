"""The base class of every screen."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from pygame import Rect

from game.engine import flight
from game.engine.inputs import Input
from game.engine.timeline import Timeline
from game.engine.widget_tree import WidgetTree
from game.engine.widgets import Living, Widget

T = TypeVar("T")


class Scene:
    """Holds what the player is in the middle of, and builds the widgets that show it.

    The tree is built again after every action, and after `refresh`.
    """

    overlay = False
    """Whether the scene below shows through, dimmed."""
    fades_in = True
    """False for a scene that carries on the picture of the one before."""

    def __init__(self) -> None:
        self.tree = WidgetTree()
        self.timeline = Timeline()
        self.pages: dict[str, int] = {}
        self.stale = True
        self.idle_work: Iterator[None] = iter(())
        """Draws the next pictures ahead, a step at a time, while the player thinks."""
        self.jobs: list[Iterator[None]] = []

    def build(self) -> Widget:
        raise NotImplementedError

    def enter(self) -> None:
        """Called each time that it comes to the top."""

    def back(self) -> None:
        """What Escape does."""

    def intercept(self, given: Input) -> bool:
        """Sees every input first, and returns True to keep it from the widgets."""
        return False

    def tapped_nothing(self) -> None:
        """A tap that met no target. It skips animations."""

    def before_action(self) -> None:
        """Called just before any target acts."""

    def refresh(self) -> None:
        self.stale = True

    def work(self, job: Generator[None, None, T], then: Callable[[T], object]) -> None:
        """Steps a generator between frames, then hands on its result and rebuilds."""

        def steps() -> Iterator[None]:
            result = yield from job
            self.jobs.pop(0)
            then(result)
            self.refresh()

        self.jobs.append(steps())

    def draw_ahead(self, root: Widget, area: Rect) -> Iterator[None]:
        """Idle work: puts the maps of a screen to come into the cache, one at each step."""
        root.place(self.tree.ui, area)
        for widget in root.walk():
            if isinstance(widget, Living):
                widget.animate()
                widget.release()
                yield

    def fly(self, widget: Widget, start: tuple[int, int], to: str) -> None:
        """Sends a small widget to the one whose key is `to`. It takes `flight.SECONDS`."""
        goal = self.tree.find(to)
        if goal and not self.tree.ui.still:
            clip = self.timeline.animation(flight.SECONDS)
            trip = flight.Flight(self.tree.ui, widget, start, goal.rect.center, clip)
            self.tree.flights.append(trip)
