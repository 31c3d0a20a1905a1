"""Pictures, icons and shapes, rasterised on first use at the size that they are shown."""

import io
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine import theme
from game.engine.cache import SurfaceCache
from game.engine.images import icon_svg, load_fitted
from game.paths import ART

Size = tuple[int, int]

_drawn = SurfaceCache()


def picture(path: Path | None, size: Size) -> Surface:
    """The picture, as large as fits in `size`. One that cannot be read is blank."""
    return _drawn.get((path, size), lambda: load_picture(path, size))


def load_picture(path: Path | None, size: Size) -> Surface:
    """The same as `picture`, for one that the caller keeps or draws on."""
    size = max(size[0], 1), max(size[1], 1)
    image = load_fitted(path, size)
    return image.convert_alpha() if image else Surface(size, pygame.SRCALPHA)


def load_cover(path: Path | None, size: Size, anchor: str = "center") -> Surface:
    """The picture's middle, filling `size`. A drawing may keep its "midright" or "midleft"."""
    width, height = size
    if path and path.suffix == ".jpg" and path.is_relative_to(ART):
        image = pygame.image.load(path).convert()
        middle = image.subsurface(Rect((0, 0), size).fit(image.get_rect()))
        return middle if middle.size == size else pygame.transform.smoothscale(middle, size)
    by_width, by_height = (width, width * 4), (height * 4, height)
    # Most pictures are wider than tall, so this order seldom draws one twice.
    for room in (by_height, by_width) if height > width else (by_width, by_height):
        image = load_picture(path, room)
        if image.height >= height if room is by_width else image.width >= width:
            break
    cover = Surface(size)
    cover.fill(theme.PAPER)
    cover.blit(image, image.get_rect(**{anchor: getattr(cover.get_rect(), anchor)}))
    return cover


def drawing(body: str, size: Size) -> Surface:
    """SVG elements, in pixels. This is how the game draws smooth lines and shapes."""
    return _drawn.get((body, size), lambda: rasterise(body, size))


def rasterise(body: str, size: Size) -> Surface:
    """The same as `drawing`, for one that is used once."""
    width, height = max(size[0], 1), max(size[1], 1)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)).convert_alpha()


def icon(name: str, size: int, colour: str) -> Surface:
    """One of Lucide's icons."""

    def draw() -> Surface:
        shapes = icon_svg(name).partition(">")[2].rpartition("</svg>")[0]
        pen = 'stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" fill="none"'
        group = f'<g transform="scale({size / 24})" stroke="{colour}" {pen}>{shapes}</g>'
        return rasterise(group.replace("currentColor", colour), (size, size))

    return _drawn.get(("icon", name, size, colour), draw)


def rounded(canvas: Surface, rect: Rect, colour: str, radius: int, stroke: int = 0) -> None:
    """A rectangle with smooth corners: filled, or an outline `stroke` pixels thick."""
    radius = min(max(radius, stroke), rect.width // 2, rect.height // 2)
    if radius > 0:
        paint = f'fill="none" stroke="{colour}" stroke-width="{stroke}"'
        circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - stroke / 2}" '
        disc = drawing(circle + (paint if stroke else f'fill="{colour}"') + "/>", (radius * 2,) * 2)
        for column, x in enumerate((rect.left, rect.right - radius)):
            for row, y in enumerate((rect.top, rect.bottom - radius)):
                canvas.blit(disc, (x, y), (column * radius, row * radius, radius, radius))
    across, down = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    edge = stroke or radius
    strips = [
        Rect(across.left, across.top, edge, across.height),
        Rect(across.right - edge, across.top, edge, across.height),
        Rect(down.left, down.top, down.width, edge),
        Rect(down.left, down.bottom - edge, down.width, edge),
    ]
    for strip in strips if stroke else (*strips, across.clip(down)):
        canvas.fill(colour, strip.clip(canvas.get_clip()))


def round_off(surface: Surface, radius: int) -> Surface:
    """A copy with transparent corners."""
    mask = Surface(surface.get_size(), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    rounded(mask, mask.get_rect(), "#ffffff", radius)
    mask.blit(surface.convert_alpha(), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return mask


def blend(colour: str, other: str, share: float) -> str:
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
