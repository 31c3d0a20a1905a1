"""Century in the book. Its pictures are the game's own views of a level's first commune."""

from msgspec.structs import replace

from game.century.match import Century
from game.century.narration.terms import tell_piece
from game.century.rules.level import FAMILY, Line, Measure
from game.century.rules.preview import Moment, forecast, section
from game.century.rules.state import Stretch
from game.engine import theme
from game.engine.widgets import Box, Grid, Icon, Picture, Text, Widget
from game.words import Phrase, Wording
from scenes.century.cards import TINTS
from scenes.century.fan import fan_graph
from scenes.century.land.view import CoastView, Scenery
from scenes.century.level_preview import figures, first_year
from scenes.century.pictures import measure_picture, piece_picture, voice_picture
from scenes.century.scales import LOOKS
from scenes.century.section import SectionView
from scenes.common.book_contents import Catalogue, Entry, Panel, Strip, Term, captioned
from scenes.common.die import die_face
from scenes.common.parts import card

_TERMS = {
    "stretch": "pieces/promenade",
    "erosion": "pieces/flats.destroyed",
    "surge": "life/cloud-storm-1",
    "drift": "pieces/groyne",
    "squeeze": "pieces/marsh",
    "retreat": "measures/move",
    "outflanking": "pieces/sea-wall",
    "scenario": "life/sailboat",
}


def strips(level: Century) -> list[Strip]:
    rules, now = level.rules, first_year(level)
    seat, seas = next(iter(rules.communes)), [*rules.seas]
    first, faces = now.communes[seat].stretches[0], len(rules.storms)

    def panel(key: str, picture: Widget, **blanks: Wording) -> Panel:
        return captioned("century", key, picture, **blanks)

    def land(moment: Moment) -> Widget:
        return CoastView(Scenery(level, moment, [seat]))

    def cut(stretch: Stretch, face: int) -> Widget:
        shown = section(rules, _with(now, seat, stretch), stretch.id, face)
        return SectionView(level, shown, close=True)

    def tiles(*pictures: Widget, columns: int = 2) -> Widget:
        return card(Grid(*pictures, columns=columns, grow=1), pad=20)

    def measures(*shown: Measure) -> Widget:
        return tiles(*(Picture(measure_picture(level, seat, measure)) for measure in shown))

    wall = replace(first, line=Line.WALL, crest=rules.heights.wall, beach=0)
    dune = replace(first, line=Line.DUNE, crest=now.sea + rules.heights.dune)
    dice = (Box(die_face(face, 100), x="centre", y="centre") for face in range(1, faces + 1))
    voices = (Picture(voice_picture(level, voice.id)) for voice in rules.communes[seat].voices)
    icons = (Icon(icon, colour, 110) for icon, colour in LOOKS.values())
    *_, last = forecast(rules, now, rules.seas[seas[-1]])
    pages = {
        "decade": [
            panel(
                "council",
                measures(Measure.WALL, Measure.DUNE, Measure.MOVE, Measure.HOME),
                n=rules.decisions,
            ),
            panel("rise", card(fan_graph(level, seas, 0))),
            panel("die", tiles(*dice), least=rules.storms[0], most=rules.storms[-1]),
        ],
        "water": [
            panel("topped", cut(first, faces)),
            panel("held", cut(dune, faces // 2 + 1)),
            panel("wall", cut(wall, faces)),
        ],
        "sand": [
            panel("beach", land(now)),
            panel("groyne", land(_with(now, seat, replace(first, groyne=True)))),
            panel("erosion", land(last)),
        ],
        "people": [
            panel("voices", tiles(*voices)),
            panel("agree", tiles(Picture(level.picture("measures/agree")), columns=1)),
            panel("score", tiles(*icons), year=rules.year(rules.rounds)),
        ],
    }
    return [Strip(Phrase(f"book.century.page.{key}"), panels) for key, panels in pages.items()]


def catalogues(level: Century) -> list[Catalogue]:
    seat = next(iter(level.rules.communes))
    measures = [
        Entry(
            "measure",
            measure,
            measure_picture(level, seat, measure),
            TINTS[FAMILY[measure]],
            [Text(line, theme.STRONG) for line in figures(level, measure)],
        )
        for measure in Measure
    ]
    pieces = [
        Entry(
            "piece",
            piece.id,
            piece_picture(level, piece.id),
            theme.GRASS,
            [
                Text(Phrase("century.book.worth", n=piece.price), theme.STRONG),
                Text(tell_piece(piece)),
            ],
        )
        for piece in level.rules.pieces.values()
    ]
    return [
        Catalogue("cards", Phrase("book.century.cards"), measures),
        Catalogue("pieces", Phrase("book.century.pieces"), pieces),
    ]


def terms(level: Century) -> list[Term]:
    return [Term(f"century.{key}", level.picture(picture)) for key, picture in _TERMS.items()]


def _with(moment: Moment, seat: str, stretch: Stretch) -> Moment:
    commune = moment.communes[seat].with_stretch(stretch)
    return replace(moment, communes={**moment.communes, seat: commune})
