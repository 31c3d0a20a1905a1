"""The gauges' signs, and the tables of the sea, for sheets and guide alike."""

from collections.abc import Iterable

from game.coast.narration.names import Coast, flood_label, tell_ground
from game.coast.printing.kit import CoastKit, prepared_storms, setup_of
from game.coast.rules.flood import force
from game.coast.rules.level import CALM, HIGHEST_FLOOD, Ground, Plot, Sea, Zone
from game.printing.blocks import Block, Column, Text, icon, space
from game.printing.parts import say, sentences, titled_text
from game.printing.styles import BODY, CAPTION, COMPACT, MUTED, SMALL, STRONG
from game.printing.tables import Table
from game.words import Phrase, Wording

ICONS = {"budget": "coins", "ecology": "leaf", "social": "users"}
COLOURS = {"budget": "#8a5900", "ecology": "#256b41", "social": "#9c3f7c"}


def gauge_icon(gauge: str) -> Block:
    return icon(ICONS[gauge], COLOURS[gauge], 4.2)


def gauge_title(gauge: str) -> Wording:
    return Phrase(f"coast.gauge.{gauge}")


def gauge_head(gauge: str) -> Block:
    return Column(gauge_icon(gauge), Text(gauge_title(gauge), CAPTION, "C"), gap=0)


def variant_notes(kit: CoastKit) -> list[Block]:
    """What this game changes in the printed rules, as the set-up screen says it."""
    setup = setup_of(kit)
    changes = {
        f"sea.{setup.sea}": setup.sea is not Sea.TODAY,
        "advanced": setup.advanced,
        "sand_drift": setup.sand_drift and len(setup.communes) > 1,
        "two_are_enough": setup.two_are_enough,
        "retreat": setup.retreat,
    }
    notes = [Phrase(f"coast.setup.about.{name}") for name, on in changes.items() if on]
    if setup.sea is not Sea.TODAY:
        notes.insert(0, say("coast.sea_is", sea=Phrase(f"coast.setup.sea.{setup.sea}")))
    if prepared_storms(kit):
        notes.append(say("coast.prepared"))
    return (
        [space(1), titled_text(say("coast.variants"), sentences(notes), COMPACT)] if notes else []
    )


def sea_tables(kit: CoastKit) -> list[Block]:
    """From the die to the force in each zone, and from that force to the damage."""
    return [*_forces(kit), space(1), *_damage(kit.level)]


def _forces(kit: CoastKit) -> list[Block]:
    """Prepared storms have no odds."""
    rules, floods = kit.level.rules, range(CALM, HIGHEST_FLOOD + 1)
    die, table = rules.dice[setup_of(kit).sea], Table((32, 12), pad=0.45)

    def title(flood: int) -> Block:
        odds = Text(Phrase("coast.out_of", n=die.count(flood), of=len(die)), SMALL, "C")
        name = Text(flood_label(flood), STRONG, "C")
        return name if prepared_storms(kit) else Column(name, odds, gap=0)

    def row(zone: Zone) -> Block:
        forces = (force(rules, Plot(zone), flood) for flood in floods)
        name = say("coast.force.shore" if zone is Zone.N1 else "coast.force.in", zone=zone.name)
        cells = (Text(say("coast.force", n=n) if n else "–", COMPACT, "C") for n in forces)
        return table.row(Text(name, CAPTION), *cells)

    zones = (zone for zone in Zone if zone)
    return [table.head(say("coast.die"), *map(title, floods)), *map(row, zones)]


def _damage(level: Coast) -> list[Block]:
    """What each force does to an intact piece."""
    table = Table((32,), pad=0.45)

    def blow(steps: int) -> Block:
        style = (BODY.coloured(MUTED), BODY, STRONG, STRONG)[steps]
        return Text(say(f"coast.blow.{steps}"), style._replace(size=9), "C")

    forces = (say("coast.force", n=n) for n in range(1, HIGHEST_FLOOD + 1))
    rows = (
        table.row(Text(say("coast.sturdiness_of", n=grade), CAPTION), *map(blow, steps))
        for grade, steps in sorted(level.rules.damage.items())
    )
    return [table.head(say("coast.blows"), *forces), *rows]


def grounds(level: Coast, seats: Iterable[str]) -> list[Wording]:
    """A sentence for each special ground of those communes."""
    found = {plot.ground for seat in seats for plot in level.rules.communes[seat].plots.values()}
    return [tell_ground(level, ground) for ground in Ground if ground in found - {Ground.PLAIN}]
