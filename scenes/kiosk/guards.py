"""The kiosk's input guards: repeated taps, the technician's gesture, and the PIN's lockout."""

import math
from secrets import compare_digest

from game.engine.inputs import Pointer

HAMMER_SECONDS = 0.5
TRIES = 3
LOCKED_SECONDS = 60

_ONE_SPOT = 0.08  # of the screen's height
_KNOCKS = ("left", "right", "left", "right")
_KNOCKING_SECONDS = 5
_CORNER = 0.14  # of the screen's height


class Debounce:
    """A run of quick presses on one spot is one tap, however long it goes on."""

    def __init__(self) -> None:
        self._presses: list[tuple[float, tuple[int, int], int | None]] = []

    def repeats(self, pointer: Pointer, now: float, height: int, player: int | None) -> bool:
        """A press on a `player`'s target never repeats a neighbour's, however near."""
        if pointer.does != "press":
            return False
        recent = [press for press in self._presses if now - press[0] < HAMMER_SECONDS]
        self._presses = [*recent, (now, pointer.at, player)]
        return any(
            math.dist(at, pointer.at) < height * _ONE_SPOT
            for _, at, other in recent
            if player is None or other in (None, player)
        )


class CornerGesture:
    """The technician's gesture: the two top corners, left then right, twice."""

    def __init__(self) -> None:
        self._knocks: list[tuple[float, str | None]] = []

    @staticmethod
    def corner(at: tuple[int, int], screen: tuple[int, int]) -> str | None:
        reach = screen[1] * _CORNER
        if at[1] < reach and not reach < at[0] < screen[0] - reach:
            return "left" if at[0] <= reach else "right"
        return None

    def completes(self, corner: str | None, now: float) -> bool:
        self._knocks = [*self._knocks, (now, corner)][-len(_KNOCKS) :]
        in_time = now - self._knocks[0][0] < _KNOCKING_SECONDS
        return in_time and tuple(corner for _, corner in self._knocks) == _KNOCKS


class Lock:
    """A few wrong PINs shut it for a while, even to the right one."""

    def __init__(self) -> None:
        self._wrong = 0
        self._shut_until = 0.0

    def shut(self, now: float) -> bool:
        return now < self._shut_until

    def opens(self, typed: str, pin: str, now: float) -> bool:
        if self.shut(now):
            return False
        right = bool(pin) and compare_digest(typed, pin)
        self._wrong = 0 if right else self._wrong + 1
        if self._wrong >= TRIES:
            self._wrong, self._shut_until = 0, now + LOCKED_SECONDS
        return right
