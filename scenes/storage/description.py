"""Storage's screens, as the shared screens reach them."""

from game.storage.lesson import seat_name
from game.storage.rules.level import StorageLevel, StorageSetup
from game.storage.rules.state import StorageState
from scenes.common.description import Book, GameScreens, LevelPreview, ShortGame, Solo
from scenes.common.shell import Shell
from scenes.storage import level_preview, route, solo
from scenes.storage.board.ground import grounds
from scenes.storage.book import pieces, rules
from scenes.storage.debrief.screen import DebriefScreen
from scenes.storage.demo import StorageDemo
from scenes.storage.lesson import LESSON
from scenes.storage.setup import SetupScreen
from scenes.storage.short_game import screen as short_game

STORAGE_SCREENS = GameScreens[Shell, StorageLevel, StorageSetup, StorageState](
    setup=SetupScreen,
    screen_for=route.screen_for,
    debrief=DebriefScreen,
    seat_name=seat_name,
    solo=Solo(
        solo.sizes,
        solo.roles,
        solo.free_game,
        solo.options,
        solo.set_luck,
        solo.is_last,
        solo.cue,
        advanced=solo.advanced,
    ),
    lesson=LESSON,
    preview=LevelPreview(
        level_preview.cover,
        level_preview.places,
        level_preview.place,
        level_preview.pieces,
        level_preview.cards,
        level_preview.trial,
    ),
    book=Book(rules.strips, pieces.catalogues, pieces.terms),
    short_game=ShortGame(short_game.screen_for, StorageDemo),
    grounds=grounds,
)
