"""A Storage level as the rules see it (tiles, sites, events, prices), and a game's set-up."""

from enum import StrEnum, auto
from functools import cached_property

from game.core.contract import Value

MOST_SITES = 4
ROW = 3  # tiles that a laboratory shows


class Part(StrEnum):
    """The types of slot on a site's board."""

    WELL = auto()
    DESULPHURISER = auto()
    DEHYDRATOR = auto()
    COMPRESSOR = auto()
    INNOVATION = auto()


class Lab(StrEnum):
    INNOVATIONS = auto()
    EQUIPMENT = auto()
    WELLS = auto()

    @staticmethod
    def of(part: Part) -> "Lab":
        if part is Part.WELL:
            return Lab.WELLS
        return Lab.INNOVATIONS if part is Part.INNOVATION else Lab.EQUIPMENT


class Load(Value, frozen=True):
    """What a well brings up: one side of its tile."""

    gas: int
    water: int = 0
    sulphur: int = 0


class _Tile(Value, frozen=True, tag=True, tag_field="tile"):
    """`kind` chooses its picture and its texts."""

    id: str
    part: Part
    kind: str
    price: int


class Well(_Tile, frozen=True):
    """`load` is the side that shows. `back` names that side once the well is upgraded."""

    load: Load
    back: str = ""


class Machine(_Tile, frozen=True):
    """`capacity` counts a compressor's gas, a desulphuriser's cells or a dehydrator's water."""

    capacity: int
    gas_per_energy: int = 1

    def energy(self, gas: int) -> int:
        """What a compressor uses, rounded up (S8)."""
        return -(-gas // self.gas_per_energy)


class Innovation(_Tile, frozen=True):
    """Each round it adds `image`, and takes `energy` and `water` off the bills."""

    image: int = 0
    energy: int = 0
    water: int = 0


Tile = Well | Machine | Innovation


class Back(Value, frozen=True):
    """Wells that look alike may hide any of the backs printed behind that `front` (S23)."""

    front: Load
    load: Load


class Identity(Value, frozen=True):
    """`water` and `sulphur` are added to what each well brings up (S4). `need` is its town's."""

    id: str
    board: str
    reservoir: int
    stock: int = 0
    bonus: Part | None = None
    water: int = 0
    sulphur: int = 0
    sulphur_free: bool = False
    need: int | None = None
    stars: tuple[int, ...] = ()  # where its ratings start, when it plays the book's game alone

    @property
    def town_need(self) -> int:
        """In cubes a winter (S33). A level that gives none asks for a third of the reservoir."""
        return (self.reservoir + 1) // 3 if self.need is None else self.need


class EventKind(StrEnum):
    HARSH_WINTER = "harsh-winter"
    MILD_WINTER = "mild-winter"
    QUIET = "quiet"
    OUTAGE = "outage"
    REPAIR = "repair"
    LESS_WATER = "less-water"
    LESS_SULPHUR = "less-sulphur"


class Event(Value, frozen=True):
    """An outage names a `part` and a `slot`, from 1. Only `gentle` cards go in the gentle game."""

    id: str
    kind: EventKind
    part: Part | None = None
    slot: int = 0
    gentle: bool = True

    @property
    def is_weather(self) -> bool:
        """The advanced game has winters of its own, and leaves these cards out."""
        return self.kind in (EventKind.HARSH_WINTER, EventKind.MILD_WINTER)


CALM = Event("", EventKind.QUIET)
"""Stands for no event at all."""


class Prices(Value, frozen=True):
    energy: int
    water: int
    cleaning: int
    research: int
    discard: int
    upgrade: int


class Points(Value, frozen=True):
    full: int
    empty: int
    cycle: int
    empty_at: int  # the most gas that a reservoir may hold and count as emptied
    coins_per_point: int
    image_per_point: int


class CarbonRates(Value, frozen=True):
    """The carbon of a cube burnt, of a unit of energy, and of a well's leaks in a year (S33)."""

    gas: int = 10
    emergency: int = 13
    biomethane: int = 2
    energy: int = 1
    leak: int = 3


class Weather(StrEnum):
    """A winter's outlook."""

    MILD = auto()
    NORMAL = auto()
    COLD = auto()


class WinterCard(Value, frozen=True):
    """A winter that may follow an outlook. Each town then needs `percent` of its own figure."""

    weather: Weather
    percent: int


class Measure(StrEnum):
    """What the advanced game's committee may fund, for one site and its town (S36)."""

    INSULATION = auto()  # its effect: cubes off the town's need
    LEAKS = auto()  # carbon off each well's leak
    BIOMETHANE = auto()  # cubes of the town's gas that are no longer fossil


class MeasureTerms(Value, frozen=True):
    price: int
    effect: int
    most: int  # times for each site


class Advanced(Value, frozen=True):
    """The advanced game's values (S34 to S36). Prices are for one cube."""

    winters: dict[str, WinterCard]
    measures: dict[Measure, MeasureTerms]
    ratings: tuple[int, ...]
    advanced_budget: int  # more budget per site
    gas_price: int
    surplus_price: int
    emergency_price: int
    warm_points: int  # for each site, in a winter with no shortfall
    short_points: int  # taken off those for each cube short
    carbon_per_point: int

    @property
    def outlooks(self) -> tuple[Weather, ...]:
        return tuple(dict.fromkeys(card.weather for card in self.winters.values()))


class VisitSite(Value, frozen=True):
    """The cubes that each stage of a kiosk's site lets through at first."""

    compressor: int
    well: int
    dehydrator: int


class Visit(Value, frozen=True):
    """The values of the kiosk's short game."""

    sites: tuple[VisitSite, ...] = (
        VisitSite(2, 4, 8),
        VisitSite(4, 2, 8),
        VisitSite(8, 2, 4),
        VisitSite(8, 4, 2),
        VisitSite(2, 5, 8),
        VisitSite(8, 5, 2),
    )
    reservoir: int = 10
    widening: int = 4  # cubes that a purchase adds to a stage
    warm_points: int = 300  # for each site: for a win, and at most as many for its warm homes
    carbon_per_point: int = 5


class StorageLevel(Value, frozen=True, dict=True):
    tiles: dict[str, Tile]
    backs: dict[str, Back]
    identities: dict[str, Identity]
    boards: dict[str, dict[Part, int]]  # how many slots of each type
    events: dict[str, Event]
    income: tuple[int, ...]  # by cubes moved, from 0
    prices: Prices
    points: Points
    ratings: tuple[int, ...]  # the top of each band but the last, for four sites and a full game
    rounds: int
    budget_per_site: int
    gentle_grant: int  # more budget per site
    visit_rounds: int
    visit_target: int  # `simulate` counts the games of one site and `visit_rounds` that reach it
    visit_grant: int = 0  # format 1 stored it; nothing reads it
    visit: Visit = Visit()
    carbon: CarbonRates = CarbonRates()
    advanced: Advanced | None = None

    @cached_property
    def backs_by_front(self) -> dict[Load, list[str]]:
        names: dict[Load, list[str]] = {}
        for name, back in self.backs.items():
            names.setdefault(back.front, []).append(name)
        return names

    @property
    def advanced_game(self) -> Advanced:
        if self.advanced is None:
            raise LookupError("this level has no advanced game")
        return self.advanced


class StorageSetup(Value, frozen=True):
    """`rounds` shortens the game. A challenge may add a `grant`, or use only some `tiles`."""

    sites: int = MOST_SITES
    gentle: bool = False
    rounds: int | None = None
    advanced: bool = False
    grant: int = 0
    tiles: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.sites <= MOST_SITES:
            raise ValueError(f"a game has 1 to {MOST_SITES} sites")
        if self.rounds is not None and self.rounds < 1:
            raise ValueError("a game has at least one round")
