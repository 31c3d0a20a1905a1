"""The chain of hillocks between two communes, against which a flood can stop."""

import math
from random import Random

import pygame
from pygame import Rect

from game.engine import art
from scenes.common.land.chart import HIGH_GROUND, SHORE_TOP, WATERLINE, Chart
from scenes.common.land.sprites import Sprite

_APART = 46  # on a map 728 high
_NARROWEST, _WIDEST = 0.58, 0.8  # in pieces


def hillocks(chart: Chart) -> list[Rect]:
    """The ground that each covers, along the chart's left edge, from the top down."""
    rng, x = Random(chart.seat), chart.rect.left
    top, foot = chart.height(HIGH_GROUND, x), chart.height(WATERLINE, x) - 30 * chart.down
    count = max(round((foot - top) / chart.rect.height * 728 / _APART), 1)
    rects = []
    for number in range(count + 1):
        width = chart.piece_width * rng.uniform(_NARROWEST, _WIDEST)
        lean = width * 0.27 * math.sin(number * 1.45 + len(chart.seat))
        rect = Rect(0, 0, width, chart.rect.height / 728 * _APART * 1.5)
        rects.append(rect.move_to(center=(x + lean, top + (foot - top) * number / count)))
    return rects


def ridge(chart: Chart) -> list[Sprite]:
    """Grass inland, and rock on the beach."""
    beach, sprites = chart.height(SHORE_TOP, chart.rect.left), []
    side = math.ceil(chart.piece_width * _WIDEST)  # each is rasterised once, and shrunk
    for number, rect in enumerate(hillocks(chart)):
        name = "rocks" if rect.centery > beach + rect.height / 4 else f"hillock-{number % 3 + 1}"
        widest = art.picture(chart.level.picture(f"ground/{name}"), (side, side))
        image = pygame.transform.smoothscale_by(widest, rect.width / side)
        sprites.append(Sprite(image, image.get_rect(center=rect.center)))
    return sprites
