"""The players at a kiosk: whose target is whose, and who has walked away."""

import re
from collections.abc import Collection

MOST_PLAYERS = 3
PLAYER_COLOURS = ("#12607f", "#a8460f", "#6b3f94")
PATIENCE_SECONDS = 20
COUNTDOWN_SECONDS = 10

_OWNED = re.compile(r"p(\d)/")


def own(player: int, key: str) -> str:
    """The key of a target that belongs to that player."""
    return f"p{player}/{key}"


def owner(key: str) -> int | None:
    found = _OWNED.match(key)
    return int(found[1]) if found else None


class Presence:
    """A silent player is timed out only while she keeps another one waiting."""

    def __init__(self, players: int) -> None:
        self.away: set[int] = set()
        self.countdowns: dict[int, int] = {}  # seconds left, by player
        self._silence = [0] * players

    def heard(self, player: int) -> None:
        self.away.discard(player)
        self.countdowns.pop(player, None)
        self._silence[player] = 0

    def tick(self, due: Collection[int]) -> None:
        """One second has gone by, with the game waiting for those players."""
        present = [player for player in range(len(self._silence)) if player not in self.away]
        someone_waits = any(player not in due for player in present)
        for player in present:
            if player not in due or not someone_waits:
                self.heard(player)
                continue
            self._silence[player] += 1
            if self._silence[player] >= PATIENCE_SECONDS:
                self.countdowns[player] = self.countdowns.get(player, COUNTDOWN_SECONDS + 1) - 1
            if self.countdowns.get(player) == 0:
                del self.countdowns[player]
                self.away.add(player)

    def holding_up(self, due: Collection[int]) -> list[int]:
        """Those who are away, once the game waits for nobody else. Until then they may return."""
        return sorted(due) if self.away.issuperset(due) else []
