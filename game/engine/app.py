"""The scene loop. It paints only what has changed, and sleeps when nothing has."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine import cache, theme
from game.engine.fade import Fade
from game.engine.focus import DIRECTIONS, STEPS
from game.engine.inputs import Input, Inputs, Key, Pointer
from game.engine.memory import return_free_pages
from game.engine.scene import Scene
from game.engine.sound import Sound
from game.engine.widgets import MAIN, Layers, Metrics, Target, Widget
from game.settings import Settings
from game.words import Words

FULL_RATE, AMBIENT_RATE = 60, 20
_LONGEST_SLEEP = 0.5
# The second half of a double tap must not press whatever the next screen puts under the finger.
DEAF_SECONDS = 0.25
_RESIZE_PAUSE = 0.15
# A smaller window crops the screen: squeezed further, its maps would have no width.
_LEAST_AREA = Rect(0, 0, 480, 320)
_THINKING_SECONDS = 0.008


class _Backdrop(Widget):
    """What lies behind a scene: paper, or the dimmed scene below."""

    opaque = True

    def __init__(self, dimmed: Callable[[], Surface] | None) -> None:
        super().__init__()
        self.dimmed = dimmed

    def paint(self, canvas: Surface) -> None:
        if self.dimmed:
            canvas.blit(self.dimmed(), self.rect)
        else:
            canvas.fill(theme.PAPER)


class App:
    """A stack of scenes in one window. `step` is one frame; tests call it with their own time."""

    def __init__(self, settings: Settings, words: Words, sound: Sound) -> None:
        self.settings, self.words, self.sound = settings, words, sound
        self.scenes: list[Scene] = []
        self.running = True
        self.now = 0.0
        self._uncounted = 0.0  # seconds spent drawing new pictures
        self.fade = Fade()
        self._inputs = Inputs()
        self._shown: Scene | None = None
        self._shown_at = self._resized_at = -1.0
        self._size = self.canvas.get_size()
        self._laid_out = False
        self._behind: tuple[object, Surface] | None = None
        self._exposed = False
        self._left_a_scene = False
        self._spare_work: Iterator[None] = iter(())

    @property
    def canvas(self) -> Surface:
        canvas = pygame.display.get_surface()
        if canvas is None:
            raise RuntimeError("the window is not open")
        return canvas

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Replaces every scene."""
        self.scenes = [scene]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop()

    def quit(self) -> None:
        """Asked for by the window's close button."""
        self.running = False

    def intercept(self, given: Input) -> bool:
        """Sees every input before any scene does, and returns True to keep it."""
        return False

    def store(self) -> None:
        """Writes what has changed. Called once a frame is up, so that no tap waits for a disk."""

    def run(self) -> None:
        last = time.monotonic()
        while self.running:
            frame_time = self._frame_time()
            if frame_time > 1 / FULL_RATE and self.work_while_idle():
                frame_time = 0
            nap = round((last + frame_time - time.monotonic()) * 1000)
            events = [pygame.event.wait(nap)] if nap > 0 else []
            now = time.monotonic()
            self.step([*events, *pygame.event.get()], now - last)
            # Drawing new pictures takes a while, and animations must not skip their start.
            last = time.monotonic() if self._laid_out else now
            self._uncounted += last - now
            self._laid_out = False

    def work_while_idle(self) -> bool:
        """One slice of what can wait until nothing moves. False once there is none left."""
        return any(next(work, True) is None for work in (self._spare_work, self.scene.idle_work))

    def spare_work(self) -> Iterator[None]:
        """The program's own idle work, which comes before the scene's."""
        if self._left_a_scene:
            self._left_a_scene = False
            return_free_pages()
            yield

    @property
    def wall_time(self) -> float:
        """`now` stands still while new pictures are drawn. A school's bell does not."""
        return self.now + self._uncounted

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self.now += seconds
        try:
            self._prepare()
            self.scene.timeline.advance(seconds, self.settings.animation_speed)
            for event in events:
                self._prepare()
                self._handle(event)
            self._prepare()
            self._paint()
            self.store()
            self.sound.keep_playing()
            # After painting, so that a tap is answered before any long thought that it starts.
            self._think()
        finally:
            self.store()
        self._prepare()

    def lay_out(self) -> None:
        """Builds the top scene's tree now, for the window's present size."""
        self._size, self._laid_out = self.canvas.get_size(), True
        self._spare_work = self.spare_work()  # the size or the level may have changed
        cache.store.fit(self.canvas)
        self._build(len(self.scenes) - 1)

    def metrics(self, scene: Scene) -> Metrics:
        sides = zip(self._area.size, theme.DESIGN_SIZE, strict=True)
        return Metrics(
            min(side / usual for side, usual in sides),
            self.settings.text_scale,
            self.words,
            scene.timeline,
            self.settings.reduced_motion,
            scene.pages,
        )

    @property
    def _area(self) -> Rect:
        return Rect((0, 0), self._size).union(_LEAST_AREA)

    def _frame_time(self) -> float:
        scene = self.scene
        if scene.jobs or scene.stale or scene is not self._shown:
            return 0
        resized = self._size != self.canvas.get_size()
        if scene.timeline.animating or self.fade.running or resized:
            return 1 / FULL_RATE
        cue = scene.timeline.next_cue
        longest = 1 / AMBIENT_RATE if scene.tree.restless else _LONGEST_SLEEP
        return longest if cue is None else min(max(cue, 1 / FULL_RATE), longest)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized_at = self.now
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = True
        self.sound.notice(event)
        given = self._inputs.read(event, self.canvas.get_size(), self.now)
        if given is None or self.intercept(given) or self.scene.intercept(given):
            return
        if isinstance(given, Pointer):
            self._point(given)
        elif isinstance(given, Key):
            self._press(given.name)

    def _point(self, pointer: Pointer) -> None:
        scene = self.scene
        if pointer.does == "press" and self.now - self._shown_at < DEAF_SECONDS:
            return
        if target := scene.tree.point(pointer, self.now):
            self._act(target)
        elif pointer.does == "press" and not scene.tree.target_at(pointer.at):
            scene.tapped_nothing()

    def _press(self, key: str) -> None:
        scene, tree = self.scene, self.scene.tree
        if key in DIRECTIONS or key in STEPS:
            tree.navigate(key)
        elif key == "escape":
            scene.back()
            scene.refresh()
        elif key in ("enter", "space"):
            # While nobody can see where the focus is, only the main button may act.
            target = tree.focused if tree.focus_shown else tree.find(MAIN)
            if isinstance(target, Target):
                self._act(target)
            else:
                tree.navigate("tab")
        elif shortcut := next((t for t in tree.targets if t.shortcut == key), None):
            tree.focus_shown |= key.isdigit()
            self._act(shortcut)

    def _act(self, target: Target) -> None:
        scene = self.scene
        scene.tree.focus = target.key
        scene.before_action()
        self.sound.play("tap")
        target.action()
        scene.refresh()

    def _think(self) -> None:
        scene = self.scene
        deadline = time.perf_counter() + _THINKING_SECONDS
        while scene.jobs and scene is self.scene and time.perf_counter() < deadline:
            next(scene.jobs[0], None)

    def _prepare(self) -> None:
        """Makes sure that the top scene has been entered, and that its tree is up to date."""
        while (scene := self.scene) is not self._shown:
            if self._shown:
                scene.tree.focus_shown = self._shown.tree.focus_shown
                if self._shown not in self.scenes:
                    self._shown.tree.discard()
                self._shown.tree.clear()
                self._left_a_scene = True
                if scene.fades_in and not self.settings.reduced_motion:
                    self.fade.start(self.canvas, self.now)
            self._shown, self._shown_at = scene, self.now
            if not scene.overlay:
                self._behind = None
            scene.refresh()
            scene.enter()
        # Every picture is drawn again at a new size, so that waits until the dragging stops.
        resized = self._size != self.canvas.get_size()
        if scene.stale or (resized and self.now - self._resized_at >= _RESIZE_PAUSE):
            self.lay_out()

    def _build(self, depth: int) -> None:
        scene = self.scenes[depth]
        scene.stale = False
        behind = partial(self._dimmed_below, depth) if scene.overlay else None
        root = Layers(_Backdrop(behind), scene.build())
        scene.tree.set(root, self.metrics(scene), self._area)

    def _dimmed_below(self, depth: int) -> Surface:
        depth = max(index for index in range(depth) if not self.scenes[index].overlay)
        below = self.scenes[depth]
        key = below, self._size, self.words.language, self.settings.text_scale
        if self._behind is None or self._behind[0] != key:
            self._behind = None
            image = Surface(self._size)
            self._build(depth)
            below.tree.focus_shown = False
            below.tree.animate()
            below.tree.paint(image, whole=True)
            below.tree.clear()
            image.fill("#66788a", special_flags=pygame.BLEND_RGB_MULT)
            self._behind = key, image
        return self._behind[1]

    def _paint(self) -> None:
        tree = self.scene.tree
        tree.animate()
        areas = tree.paint(self.canvas, whole=self.fade.running or self._exposed)
        self._exposed = False
        self.fade.paint(self.canvas, self.now)
        if areas:
            pygame.display.update(areas)
