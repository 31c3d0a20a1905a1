"""Random taps, clicks, keys, text and resizes, in every way of playing.

Each seed is one sitting of 1,000 inputs, so runs over different seeds add up, and
`python -m tests.soak inputs --seed N --count 1000` plays a failed one again.
"""

import gc
import os
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pygame
from pygame import Event

from game.core.match import Mode
from game.engine import cache
from game.engine.window import set_window, start_display
from game.games import GAMES
from scenes.common.shell import Shell
from scenes.kiosk.attract import AttractScreen
from scenes.kiosk.shell import KioskShell
from scenes.kiosk.visitor import play_short
from scenes.menus.title import TitleScreen
from scenes.program import PROGRAM
from tests.hands import Hands
from tests.screens import century
from tests.screens.debrief import played
from tests.soak.visitor import at_attract, at_ending, next_move

SITTING = 1000
PICTURE_MEGABYTES = 500  # sittings go through far more pictures than a player does
SIZE = (640, 480)
OTHER_SIZES = [SIZE, SIZE, (800, 480), (640, 900), (1, 1), (300, 40)]
PIN = "1111"
KEYS = [
    *(pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 6,
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_z, pygame.K_F4) * 2,
]
TEXTS = ["a", "É", " ", "7", "{n}", "%s", "../", "=1+1", "海", "🌊", "\u202e", "\n", "W" * 200]
STAFF_ONLY = ("scenes.levels", "scenes.common.paper", "scenes.menus.s", "scenes.menus.title")
WAYS_OUT = ("home", "back", "leave")
"""Rarely tapped, or no game would reach its end."""


def _door(key, hands, rng):
    hands.tap(key)


def _finished(game, hands, rng):
    mode, seats = rng.choice([(Mode.TABLE, 1), (Mode.TABLE, 2), (Mode.CLASS, 4)])
    match = played(game, seats, seed=rng.randrange(4), mode=mode)
    hands.shell.begin(match)
    hands.shell.debrief(match)


def _kiosk(hands, rng):
    hands.shell.configure(pin=PIN, full_games=rng.random() < 0.5)


def _table(game, hands, rng):
    """Random input seldom gets through a game, so some sittings start well into one."""
    hands.shell.configure(pin=PIN)
    play_short(hands.shell, game, rng.choice([1, 2, 3, 3]))
    for _ in range(rng.choice([0, 8, 200])):
        if not at_ending(hands):
            next_move(hands, rng)


def _technician(hands, rng):
    _kiosk(hands, rng)
    hands.press(pygame.K_F11)
    hands.tap(*(f"digit/{digit}" for digit in PIN), "main")


DOORS = ("play/coast", "play/storage", "play/century", "solo", "class", "levels", "book")
STARTS = {
    "kiosk": _kiosk,
    **{door: partial(_door, door) for door in DOORS},
    "coast debrief": partial(_finished, "coast"),
    "storage debrief": partial(_finished, "storage"),
    "century alone": lambda hands, rng: century.solo(rng.randrange(9))(hands),
    "century in class": lambda hands, rng: century.teams(rng.randrange(9))(hands),
    "technician": _technician,
    **{f"kiosk {game}": partial(_table, game) for game in GAMES.for_the_kiosk()},
}
ROTA = [*STARTS, "play/coast", "play/storage", "solo", "solo", "class"]


class Monkey:
    """Each gesture is one input, and gives its events."""

    def __init__(self, shell, rng):
        self.shell, self.rng = shell, rng
        self.haste = rng.choice([1, 4, 12])  # how much it prefers the main button
        self.gestures = {
            self.tap_a_target: 240,
            self.three_fingers: 10 if shell.attended else 120,
            self.tap_anywhere: 40,
            self.half_a_tap: 120,
            self.move: 260,
            self.navigate: 200,
            self.digit: 30,
            self.type: 100,
            self.special: 6,
            self.resize: 0.25,  # every picture has to be drawn again
        }

    def gesture(self):
        return self.rng.choices(list(self.gestures), list(self.gestures.values()))[0]()

    def tap_a_target(self):
        targets = self.shell.scene.tree.targets
        if not targets:
            return self.tap_anywhere()
        liking = {"main": self.haste * len(targets) / 4, "pause": 0.2}
        liking |= dict.fromkeys(("book", "language", "again"), 0.1)
        weights = [0.1 if t.key in WAYS_OUT else liking.get(t.key, 1) for t in targets]
        return self._pointer(self.rng.choices(targets, weights)[0].rect.center, True, False)

    def three_fingers(self):
        """One in each third of the screen. They all go down before any comes up, in any order."""
        width, targets = self.shell.canvas.width, self.shell.scene.tree.targets
        spots = []
        for third in range(3):
            near = [t for t in targets if t.rect.centerx * 3 // width == third]
            near = [t.rect.center for t in near if t.key not in (*WAYS_OUT, "language")]
            spots.append(self.rng.choice(near or [self._somewhere()]))
        return [
            self._finger(finger, spots[finger], down)
            for down in (True, False)
            for finger in self.rng.sample(range(3), 3)
        ]

    def tap_anywhere(self):
        return self._pointer(self._somewhere(), True, False)

    def half_a_tap(self):
        return self._pointer(self._somewhere(), self.rng.random() < 0.5)

    def move(self):
        return [Event(pygame.MOUSEMOTION, pos=self._somewhere())]

    def navigate(self):
        mod = self.rng.choice([0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT])
        return [Event(pygame.KEYDOWN, key=self.rng.choice(KEYS), mod=mod, scancode=0)]

    def digit(self):
        scancode = pygame.KSCAN_1 + self.rng.randrange(10)
        return [Event(pygame.KEYDOWN, key=0, mod=0, scancode=scancode)]

    def type(self):
        return [Event(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))]

    def special(self):
        keys = (*[pygame.K_ESCAPE] * 12, *[pygame.K_F1, pygame.K_F2] * 3, pygame.K_F11)
        events = [Event(pygame.KEYDOWN, key=key, mod=0, scancode=0) for key in keys]
        dropped = self.rng.choice(
            [self.shell.data_dir / "nothing", *self.shell.save_folder.saves()]
        )
        others = Event(pygame.QUIT), Event(pygame.DROPFILE, file=str(dropped))
        return [self.rng.choice([*events, *others, *others])]

    def resize(self):
        """A window that is too small to use is soon dragged open again."""
        if min(size := self.rng.choice(OTHER_SIZES)) < 100:
            set_window(size, fullscreen=False)
            self.shell.step([Event(pygame.WINDOWSIZECHANGED)], 0)
            self.shell.step([], 0.2)
            size = SIZE
        set_window(size, fullscreen=False)
        return [Event(pygame.WINDOWSIZECHANGED)]

    def _somewhere(self):
        return tuple(self.rng.randint(-2, side + 2) for side in self.shell.canvas.get_size())

    def _pointer(self, at, *downs):
        # A click that closely follows a touch is taken for its echo, so the two come in spells.
        if int(self.shell.now / 20) % 2:
            kinds = {True: pygame.MOUSEBUTTONDOWN, False: pygame.MOUSEBUTTONUP}
            return [Event(kinds[down], pos=at, button=pygame.BUTTON_LEFT) for down in downs]
        finger = self.rng.randrange(10)
        return [self._finger(finger, at, down) for down in downs]

    def _finger(self, finger, at, down):
        x, y = (place / side for place, side in zip(at, self.shell.canvas.get_size(), strict=True))
        return Event(pygame.FINGERDOWN if down else pygame.FINGERUP, finger_id=finger, x=x, y=y)


def walk_home(hands):
    """A kiosk must get there by itself; anywhere else, Escape and the ways out must lead there."""
    shell, trail = hands.shell, []
    for _ in range(30):
        hands.wait(0)
        hands.wait()
        trail.append(type(hands.scene).__name__)
        if at_attract(hands) or isinstance(hands.scene, TitleScreen):
            return
        if not shell.attended:
            hands.wait(shell.options.idle_seconds / 4)
        elif "home" in hands.keys:
            hands.tap_at(hands.scene.tree.find("home").rect.center)
        else:
            hands.press("escape")
    raise AssertionError(f"a dead end: no way home along {trail}")


def sit(seed, inputs, folder, seen):
    rng, start = Random(seed), ROTA[seed % len(ROTA)]
    kiosk = start.startswith(("kiosk", "technician"))
    kind = partial(KioskShell, PROGRAM, AttractScreen) if kiosk else partial(Shell, PROGRAM)
    shell = kind(folder, language=rng.choice(["fr", "en"]), size=SIZE)
    shell.new_seed = partial(rng.randrange, 10**9)
    shell.home()
    shell.change(text_scale=rng.choice([1.0, 1.0, 1.5]), reduced_motion=rng.random() < 0.3)
    hands, monkey = Hands(shell, "touch"), Monkey(shell, rng)
    try:
        STARTS[start](hands, rng)
        while inputs:
            burst = min(rng.randint(1, 14), inputs)
            inputs -= burst
            events = [event for _ in range(burst) for event in monkey.gesture()]
            shell.step(events, rng.choices([0.02, 0.7, 3, 50], [10, 60, 29, 1])[0])
            scene, name = hands.scene, type(hands.scene).__name__
            seen[f"{type(scene).__module__}.{name}"] += burst
            alive = scene.stale or scene.tree.targets or scene.jobs or scene.timeline.animating
            assert alive, f"a dead end: nothing to tap on {name}"
            assert shell.running or shell.attended or name == "OptionsScreen", "a visitor got out"
            assert shell.attended or not type(scene).__module__.startswith(STAFF_ONLY), name
            shell.running = True
            if not scene.stale and (luck := rng.random()) < 0.1:  # a spare moment
                next(scene.idle_work, None)
                for _ in range(12 if luck < 0.002 else 0):
                    shell.work_while_idle()
        walk_home(hands)
    except Exception as error:
        error.add_note(f"from {start!r}, on {[type(scene).__name__ for scene in shell.scenes]}")
        raise
    finally:
        shell.sound.close()


def sitting(seed, inputs, seen):
    """Time for thinking is counted, not measured, so that a seed always plays the same way."""
    ticks = count(0, 0.0005)
    clock = SimpleNamespace(perf_counter=ticks.__next__, monotonic=time.monotonic)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("game.engine.app.time", clock),
        patch("scenes.common.folders.subprocess"),  # the system's file browser stays shut
        patch.dict(os.environ, SDL_AUDIODRIVER="dummy" if seed % 7 == 0 else "none"),
    ):
        start_display()
        sit(seed, inputs, Path(folder), seen)


def _equip_worker():
    """Spares work that tries nothing. Keeping pictures is safe: they are kept by what they show."""
    os.fsync = lambda _: None
    gc.set_threshold(50_000, 20, 100)
    cache.store = cache.Store(PICTURE_MEGABYTES)


def _outcome(seed, inputs):
    seen, started, failure = Counter(), time.process_time(), ""
    try:
        sitting(seed, inputs, seen)
    except Exception:
        failure = traceback.format_exc()
    return seen, time.process_time() - started, failure


def run(inputs, first_seed, jobs=1):
    sittings = {
        first_seed + number: min(SITTING, inputs - done)
        for number, done in enumerate(range(0, inputs, SITTING))
    }
    # Sittings that start alike follow each other, while their pictures are still in the cache.
    seeds = sorted(sittings, key=lambda seed: ROTA[seed % len(ROTA)])
    lengths = [sittings[seed] for seed in seeds]
    seen, spent, failed = Counter(), 0, []
    with ProcessPoolExecutor(jobs, get_context("spawn"), _equip_worker) as workers:
        outcomes = zip(seeds, workers.map(_outcome, seeds, lengths), strict=True)
        for number, (seed, (screens, seconds, failure)) in enumerate(outcomes, 1):
            seen += screens
            spent += seconds
            if failure:
                failed.append(seed)
                print(f"seed {seed} failed:\n{failure}", flush=True)
            if number % 10 == 0:
                print(f"  {seen.total()} inputs in {spent:.0f} s of CPU", flush=True)
    for screen, given in sorted(seen.items()):
        print(f"  {given:7} {screen}")
    print(f"inputs: {seen.total()} on {len(seen)} screens; failed seeds: {failed or 'none'}")
    return not failed
