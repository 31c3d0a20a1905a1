"""A scene's widgets while it is on screen: what to repaint, and what is pressed or focused."""

from pygame import Rect, Surface

from game.engine import art, theme
from game.engine.flight import Flight
from game.engine.focus import move_focus
from game.engine.inputs import MOUSE, Pointer
from game.engine.widgets import MAIN, Box, Living, Metrics, Target, Text, Widget

# A press this long is a sleeve or an elbow, not a tap.
_LONGEST_TAP = 3.0
_RING = 9
_HAND = 56


class WidgetTree:
    ui: Metrics

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.targets: list[Target] = []
        self.flights: list[Flight] = []
        self.focus = MAIN
        self.focus_shown = False
        self.spotlight = ""  # the key of a widget that a guide is pointing at
        self.hand = Rect()  # where its hand is drawn
        self._bounds: list[Rect] = []
        self._living: list[Living] = []
        self._presses: dict[int, tuple[str, float]] = {}
        self._hovered = ""
        self._dirty: list[Rect] = []

    def set(self, root: Widget, ui: Metrics, area: Rect) -> None:
        self.ui = ui
        root.place(ui, area)
        self.widgets = list(root.walk())
        self.targets = [widget for widget in self.widgets if isinstance(widget, Target)]
        self._living = [widget for widget in self.widgets if isinstance(widget, Living)]
        self._bounds = [widget.bounds for widget in self.widgets]
        self._show_pointers()
        self._place_hand(area)
        self._dirty = [area]

    def discard(self) -> None:
        """Lets go of the pictures of widgets that will never be shown again."""
        for widget in self._living:
            widget.discard()

    def clear(self) -> None:
        """Lets go of the tree and its pictures while the scene is hidden."""
        for widget in self._living:
            widget.release()
        self.widgets, self.targets, self._living, self._bounds = [], [], [], []
        self.flights, self._presses, self._hovered = [], {}, ""

    def find(self, key: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.key == key), None)

    @property
    def focused(self) -> Target | None:
        for key in (self.focus, MAIN):
            for target in self.targets:
                if target.key == key:
                    return target
        return self.targets[0] if self.targets else None

    @property
    def restless(self) -> bool:
        return any(widget.restless for widget in self._living)

    def target_at(self, at: tuple[int, int]) -> Target | None:
        return next((t for t in reversed(self.targets) if t.rect.collidepoint(at)), None)

    def point(self, pointer: Pointer, now: float) -> Target | None:
        """Follows one pointer, and gives the target that it has just tapped."""
        target = self.target_at(pointer.at)
        key = target.key if target else ""
        tapped = None
        if pointer.id == MOUSE:
            self._hovered = key
        if pointer.does == "press":
            self._show_focus(self.focus, shown=False)
            self._presses[pointer.id] = key, now
        elif pointer.does == "release" and pointer.id in self._presses:
            pressed, since = self._presses.pop(pointer.id)
            if target and pressed == key and now - since < _LONGEST_TAP:
                # Several fingers on one target are one tap.
                self._presses = {id_: p for id_, p in self._presses.items() if p[0] != key}
                tapped = target
        self._show_pointers()
        return tapped

    def drop_presses(self, prefix: str) -> None:
        """Fingers that are down on targets whose keys start that way will tap nothing."""
        self._presses = {id_: p for id_, p in self._presses.items() if not p[0].startswith(prefix)}

    def navigate(self, key: str) -> None:
        """The first key only shows where the focus is."""
        if current := self.focused:
            moved = move_focus(self.targets, current, key) if self.focus_shown else current
            self._show_focus(moved.key, shown=True)

    def animate(self) -> None:
        for widget in self._living:
            self._dirty += widget.animate()
        self._dirty += [flight.animate() for flight in self.flights]
        self.flights = [flight for flight in self.flights if not flight.clip.done]

    def paint(self, canvas: Surface, *, whole: bool = False) -> list[Rect]:
        """Paints what has changed, and says where."""
        areas = _merge([canvas.get_rect()] if whole else self._dirty)
        self._dirty = []
        for area in areas:
            canvas.set_clip(area)
            touched = [self.widgets[index] for index in area.collidelistall(self._bounds)]
            covers = (i for i, w in enumerate(touched) if w.opaque and w.rect.contains(area))
            for widget in touched[max(covers, default=0) :]:
                widget.paint(canvas)
            self._paint_spotlight(canvas)
            self._paint_focus(canvas)
            for flight in self.flights:
                canvas.blit(flight.image, flight.rect)
        canvas.set_clip(None)
        return areas

    def _place_hand(self, area: Rect) -> None:
        """Where it hides the fewest words, the widget's own first. Badges have the top right."""
        if self.spotlight and (widget := self.find(self.spotlight)):
            side, rect = self.ui.px(_HAND), widget.rect
            words = [
                [other.rect for other in among if isinstance(other, Text)]
                for among in (widget.walk(), self.widgets)
            ]
            around = rect.inflate(side * 2 // 3, side * 2 // 3)
            edges = rect.topleft, rect.midtop, around.midleft, around.midtop, rect.bottomleft
            spots = (Rect(0, 0, side, side).move_to(center=at).clamp(area) for at in edges)
            self.hand = min(spots, key=lambda spot: [len(spot.collidelistall(w)) for w in words])

    def _paint_spotlight(self, canvas: Surface) -> None:
        if self.spotlight and (widget := self.find(self.spotlight)):
            px = self.ui.px
            radius = px((widget.radius if isinstance(widget, Box) else theme.RADIUS) + 8)
            art.rounded(canvas, widget.rect.inflate(px(16), px(16)), theme.DANGER, radius, px(8))
            art.rounded(canvas, self.hand, theme.DANGER, px(_HAND / 2))
            sign = art.icon("pointer", px(36), theme.WHITE)
            canvas.blit(sign, sign.get_rect(center=self.hand.center))

    def _paint_focus(self, canvas: Surface) -> None:
        if self.focus_shown and (target := self.focused):
            # Two rings, so that it shows on any ground.
            for colour, reach in (theme.INK, _RING), (theme.HIGHLIGHT, _RING - 3):
                width = self.ui.px(reach)
                ring = target.rect.inflate(2 * width - 4, 2 * width - 4)
                art.rounded(canvas, ring, colour, self.ui.px(target.radius) + width, width)

    def _show_focus(self, key: str, *, shown: bool) -> None:
        before = self.focused if self.focus_shown else None
        self.focus, self.focus_shown = key, shown
        reach = 2 * self.ui.px(_RING)
        changed = (before, self.focused if shown else None)
        self._dirty += [target.rect.inflate(reach, reach) for target in changed if target]

    def _show_pointers(self) -> None:
        pressed = {key for key, _ in self._presses.values()}
        for target in self.targets:
            look = target.key in pressed, target.key == self._hovered
            if look != (target.pressed, target.hovered):
                target.pressed, target.hovered = look
                self._dirty.append(target.rect)


def _merge(areas: list[Rect]) -> list[Rect]:
    """Joins two areas when that paints fewer pixels than painting both."""
    merged: list[Rect] = []
    for area in sorted(areas, key=lambda area: -area.width * area.height):
        for index in area.collidelistall(merged):
            other = merged[index]
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h:
                merged[index] = both
                break
        else:
            merged.append(area)
    return merged
