"""The speed and memory of the window: `python -m tests.bench.speed [PART ...]`.

Everything is drawn in software at 1920x1080, on one core. Set SDL_VIDEODRIVER to use a real
window, whose flips then count too. The exit status is 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from fnmatch import fnmatch
from functools import partial
from math import inf
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import pygame

from game.core.match import Mode
from game.engine import cache
from game.engine.app import AMBIENT_RATE, FULL_RATE
from game.engine.memory import return_free_pages
from game.paths import ROOT
from scenes.common.die import TUMBLE
from scenes.common.paper import open_kit, open_report
from tests.hands import Hands, open_game
from tests.screens import animations, coast, screens
from tests.screens.debrief import open_debrief, played

SIZE = 1920, 1080
# With their targets, in plain frames: the median, and the 99th percentile.
SPECTACLES = {
    "coast-great-flood-strip": (0.6, 1.5),
    "storage-summer": (0.4, 1.5),
    "storage-winter": (0.4, 1.5),
    "century-coast-flood-strip": (0.6, 1.5),
    "century-flood-strip": (0.6, 1.5),
}
PLANNING = (
    "coast-placing",
    "coast-presented",
    "storage-injection",
    "storage-withdrawal",
    "century-plots",
)
CLASSES = ("coast", 5), ("storage", 4), ("century", 5)
TRIES = 3
# Ends the program as soon as it has shown its first frame.
UNTIL_THE_TITLE = """
import os, runpy, pygame
pygame.display.update = lambda *areas: os._exit(0)
runpy.run_path("main.py", run_name="__main__")
"""

clock = time.perf_counter


def timed(action, *arguments, **options):
    start = clock()
    action(*arguments, **options)
    return clock() - start


def fresh_game(**settings):
    return open_game(Path(tempfile.mkdtemp(dir=scratch)), size=SIZE, **settings)


def busy(hands):
    return hands.scene.jobs or hands.scene.timeline.animating


def pause(hands):
    """What the real loop does while a player reads a screen on which nothing is going on."""
    while not busy(hands) and hands.shell.work_while_idle():
        pass


def forget():
    """Every picture, font and measure, as at a launch."""
    cache.clear()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith(("game.", "scenes.")) else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def plain_frame():
    """Three full-screen layers of translucent tiles, as a plain pytmx loop would blit them."""
    canvas, tile = pygame.display.get_surface(), pygame.Surface((32, 32), pygame.SRCALPHA)
    tile.fill((40, 120, 160, 128))
    places = [(x, y) for y in range(0, SIZE[1], 32) for x in range(0, SIZE[0], 32)] * 3

    def draw():
        for place in places:
            canvas.blit(tile, place)

    return min(timed(draw) for _ in range(300))


def best_frames(reach, rate, count=None):
    """Each frame's best time over a few identical plays, which leaves out the machine's hiccups."""
    plays = []
    for _ in range(TRIES):
        forget()
        hands = fresh_game()
        reach(hands)
        if count:
            hands.settle()
        frames = count or int(hands.scene.timeline.remaining * rate)
        plays.append([timed(hands.wait, 1 / rate) for _ in range(frames)])
    return list(map(min, *plays))


def frames():
    """The unit is timed beside every scene, and its best kept: a slow one would flatter us."""
    plays = {name: (animations()[name], FULL_RATE) for name in SPECTACLES}
    plays |= {name: (screens()[name], AMBIENT_RATE, 200) for name in PLANNING}
    unit, timings = inf, {}
    for name, play in plays.items():
        timings[name] = best_frames(*play)
        unit = min(unit, plain_frame())
    yield "plain frame, ms", unit * 1000, None
    for name, (usual, slowest) in SPECTACLES.items():
        times = timings[name]
        yield f"{name}: median frame, in plain frames", median(times) / unit, usual
        yield f"{name}: 99th percentile", quantiles(times, n=100)[-1] / unit, slowest
        yield f"{name}: median frame, ms", median(times) * 1000, 1000 / FULL_RATE
    for name in PLANNING:
        yield f"{name}: median frame, in plain frames", median(timings[name]) / unit, 0.3


def preparing():
    """A game's first flood, an N3: behind the die, and when the die is skipped at once."""
    for name, skipped in ("behind the die", False), ("die skipped", True):
        longest, work = [], []
        for _ in range(TRIES):
            forget()
            hands = fresh_game()
            coast.start(hands, storms=(6,))
            coast.draft_for_all(hands)
            hands.wait()
            times = [timed(hands.press, "enter")]
            playback = hands.scene.playback
            if skipped:
                playback.clip.skip()
            while not playback.view.prepared.flooding:
                times.append(timed(hands.wait, 1 / FULL_RATE))
            longest.append(max(times))
            work.append(sum(times))
        yield f"preparing a flood, {name}: longest frame, ms", min(longest) * 1000, 100
        yield (
            f"preparing a flood, {name}: all its frames, ms",
            min(work) * 1000,
            None if skipped else TUMBLE * 1000,
        )


def stillness():
    """The real loop, with the music playing."""
    for name, settings in ("title", {}), ("coast-placing", {"reduced_motion": True}):
        hands = fresh_game(**settings)
        screens()[name](hands)
        hands.settle()
        hands.wait(3)
        pause(hands)
        pygame.time.set_timer(pygame.QUIT, 5000, 1)
        start = time.process_time()
        seconds = timed(hands.shell.run)
        yield f"{name}, still: % of a core", 100 * (time.process_time() - start) / seconds, 3


def launch():
    """With compiled modules kept, as they are from a program's second launch on."""
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "XDG_DATA_HOME": scratch}
    calls = ["import pygame"], [UNTIL_THE_TITLE, "--size", "{}x{}".format(*SIZE)]

    def run(call):
        options = {"env": settings, "cwd": ROOT, "check": True, "capture_output": True}
        return timed(subprocess.run, [sys.executable, "-c", *call], **options)

    bare, title = map(min, *([run(call) for call in calls] for _ in range(15)))
    yield "launch to title, ms", title * 1000, None
    yield "launch to title, in imports of pygame", title / bare, 4


def taps(pattern="*"):
    """Every tap on the way to every screen of the gallery, each way as after a launch."""
    answers, tap_at, grounds = {}, Hands.tap_at, {}

    def timed_tap(hands, at, finger=1):
        if not busy(hands):
            # The pause would pack the same grounds again on each way, for half an hour in all.
            cache.packed.update(grounds)
            pause(hands)
            grounds.update(cache.packed)
        target, shown = hands.scene.tree.target_at(at), []
        where = f"{type(hands.scene).__name__} {target and target.key}"
        with patch("pygame.display.update", lambda *_: shown.append(clock() - start)):
            start = clock()
            tap_at(hands, at, finger)
        if shown:
            tap = way, hands.taps, where
            answers[tap] = min(answers.get(tap, inf), shown[0])

    with patch.object(Hands, "tap_at", timed_tap):
        for way, reach in screens().items():
            for _ in range(TRIES if fnmatch(way, pattern) else 0):
                forget()
                reach(fresh_game())
    slowest = {where: time for (*_, where), time in sorted(answers.items(), key=lambda a: a[1])}
    middle = median(slowest.values())
    yield f"tap to answer, median of {len(slowest)} targets, ms", middle * 1000, 50
    for where, answer in sorted(slowest.items(), key=lambda item: -item[1])[:worst]:
        yield f"tap to answer, slowest ({where}), ms", answer * 1000, 200


def printing(game, seats, hands):
    """A class's report and its kit, really written."""
    open_debrief(hands, played(game, seats, mode=Mode.CLASS))
    for dialog, subject in (open_report, hands.scene.match), (open_kit, hands.scene.level):
        dialog(hands.shell, subject)
        hands.settle()
        assert hands.scene.outcome.files
        hands.tap("main")


def memory():
    """The peak of one process that prints, then sees every screen and animation. Linux only."""
    peaks, tap_at = {}, Hands.tap_at

    def tap_after_a_pause(hands, at, finger=1):
        pause(hands)
        tap_at(hands, at, finger)

    Hands.tap_at = tap_after_a_pause
    prints = {f"{game}-printing": partial(printing, game, seats) for game, seats in CLASSES}
    for name, reach in (prints | screens() | animations()).items():
        Path("/proc/self/clear_refs").write_text("5")
        hands = fresh_game()
        reach(hands)
        for _ in range(20 if hands.scene.timeline.animating else 1):
            hands.wait(0.5)
        status = Path("/proc/self/status").read_text()
        peaks[name] = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        hands.shell.sound.close()
        del hands  # a player never has two games open
        return_free_pages()
    for name in sorted(peaks, key=peaks.get, reverse=True)[:worst]:
        yield f"peak memory ({name}), MB", peaks[name], 300


PARTS = {part.__name__: part for part in (memory, frames, preparing, stillness, launch, taps)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--worst", type=int, default=3, help="how many taps and peaks to name")
    call = parser.parse_args()
    worst, missed = call.worst, False
    if len(parts := call.parts or PARTS) > 1:
        # Each in its own process, so that none is measured on what another has left in memory.
        command = [sys.executable, "-m", __spec__.name, "--worst", str(worst)]
        sys.exit(sum(subprocess.call([*command, part]) != 0 for part in parts) > 0)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as scratch:
        for name, figure, target in PARTS[parts[0]]():
            over = target is not None and figure > target
            missed |= over
            verdict = "" if target is None else f"{'OVER' if over else 'within'} {target:.3g}"
            print(f"{name:72}{figure:8.2f}  {verdict}", flush=True)
    sys.exit(missed)
