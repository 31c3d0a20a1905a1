"""A cross-fade from one screen to the next."""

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

    def start(self, canvas: Surface, now: float) -> None:
        self._kept, self._since = canvas.copy(), now

    def paint(self, canvas: Surface, now: float) -> None:
        """Over a frame that has just been painted whole."""
        if self._since is not None and (left := _FIRST_SHARE - (now - self._since) / _SECONDS) > 0:
            self._kept.set_alpha(round(255 * left))
            canvas.blit(self._kept)
        else:
            self._kept, self._since = Surface((0, 0)), None
