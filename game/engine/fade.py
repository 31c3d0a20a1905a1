"""Melts one frame into those that follow it."""

from pygame import Surface

_SECONDS = 0.16
_FIRST_SHARE = 0.8


class Fade:
    def __init__(self) -> None:
        self._kept = Surface((0, 0))
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def prepare(self, canvas: Surface) -> None:
        """Every fade uses one surface: asking the system for a new one takes half a frame."""
        if self._kept.size != canvas.size:
            self._kept = canvas.copy()

    def keep(self, canvas: Surface) -> Surface:
        """A copy of the frame, good until the next one is kept."""
        self.prepare(canvas)
        self._kept.set_alpha(None)
        self._kept.blit(canvas)
        return self._kept

    def start(self, canvas: Surface, now: float) -> None:
        self.keep(canvas)
        self._since = now

    def paint(self, canvas: Surface, now: float) -> None:
        """Over a frame that has just been painted whole."""
        if self._since is not None and (left := _FIRST_SHARE - (now - self._since) / _SECONDS) > 0:
            self._kept.set_alpha(round(255 * left))
            canvas.blit(self._kept)
        else:
            self._since = None
