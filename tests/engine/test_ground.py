import pygame
import pytest

from game.engine import cache
from game.engine.ground import render_ground, tile_picture
from game.levels.tiled.model import Tile
from tests.levels.tiled.files import (
    BLUE,
    GREEN,
    RED,
    SHEET,
    YELLOW,
    layer,
    objects,
    png,
    read,
    svg,
    tmx,
    write,
)

FIRST = Tile("sheet.svg", (16, 8), (0, 0, 8, 8))


def cells(*gids, **more):
    return layer(f'<data encoding="csv">{",".join(map(str, gids))}</data>', **more)


def colours(surface):
    width, height = surface.get_size()
    return {surface.get_at((x, y))[:3] for x in range(width) for y in range(height)}


def corners(surface):
    right, bottom = surface.get_width() - 1, surface.get_height() - 1
    return [surface.get_at(at)[:3] for at in ((0, 0), (right, 0), (0, bottom), (right, bottom))]


@pytest.mark.parametrize("size", [(16, 16), (37, 23), (101, 7), (3, 59), (1, 1)])
@pytest.mark.parametrize("picture", ["sheet.svg", "sheet.png"])
def test_no_seam_shows_at_any_size(tmp_path, picture, size):
    sheet = {"sheet.png": png([[RED] * 8 + [GREEN] * 8] * 8)}
    tiled_map = read(tmp_path, tmx(cells(2, 2, 2, 2), SHEET.replace("sheet.svg", picture)), sheet)
    ground = render_ground(tiled_map, tmp_path, size)
    assert ground.get_size() == size
    assert all(red < 3 and green > 250 and blue < 3 for red, green, blue in colours(ground))


def test_an_svg_stays_crisp_when_enlarged(tmp_path):
    ground = render_ground(read(tmp_path, tmx(cells(1, 2, 2, 1))), tmp_path, (160, 48))
    assert colours(ground) == {RED, GREEN, BLUE}


def test_hidden_layers_are_left_out_unless_asked_for(tmp_path):
    winter = cells(2, 2, 2, 2, name="winter", more='visible="0"')
    tiled_map = read(tmp_path, tmx(cells(1, 1, 1, 1) + winter))
    assert colours(render_ground(tiled_map, tmp_path, (16, 16))) == {RED, BLUE}
    assert colours(render_ground(tiled_map, tmp_path, (16, 16), "winter".__eq__)) == {GREEN}


def test_a_layer_has_its_opacity_and_offset(tmp_path):
    veil = cells(2, 2, 2, 2, more='opacity="0.5" offsetx="8"')
    ground = render_ground(read(tmp_path, tmx(cells(1, 1, 1, 1) + veil)), tmp_path, (32, 32))
    assert ground.get_at((15, 31))[:3] == RED
    assert ground.get_at((16, 31))[:3] == pytest.approx((127, 127, 0), abs=2)


def test_an_image_layer_is_drawn_and_its_see_through_colour_is_not(tmp_path):
    photo = png([[YELLOW] * 16] * 8 + [[BLUE] * 16] * 8)
    image = '<imagelayer><image source="photo.png" trans="0000ff"/></imagelayer>'
    tiled_map = read(tmp_path, tmx(cells(2, 2, 2, 2) + image), {"photo.png": photo})
    assert corners(render_ground(tiled_map, tmp_path, (16, 16))) == [YELLOW, YELLOW, GREEN, GREEN]


@pytest.mark.parametrize(
    ("flips", "blue"),
    [({}, 1), ({"flip_x": True}, 0), ({"flip_y": True}, 3), ({"flip_diagonal": True}, 2)],
)
def test_flips(tmp_path, flips, blue):
    picture = tile_picture(FIRST.but(**flips), write(tmp_path, {"sheet.svg": svg()}), (20, 10))
    assert picture.get_size() == (20, 10)
    assert corners(picture) == [BLUE if corner == blue else RED for corner in range(4)]


def test_a_turned_picture_turns_clockwise(tmp_path):
    thing = '<object id="1" gid="1" x="0" y="0" width="8" height="8" rotation="90"/>'
    tile = read(tmp_path, tmx(objects(thing))).tiles[1]
    assert corners(tile_picture(tile, tmp_path, (16, 16))) == [RED, RED, RED, BLUE]


def test_a_picture_keeps_its_transparency_and_shows_an_edit(tmp_path):
    write(tmp_path, {"sheet.svg": svg(body='<rect width="4" height="8" fill-opacity="0.5"/>')})
    picture = tile_picture(FIRST, tmp_path, (8, 8))
    assert [picture.get_at((x, 0)).a for x in (0, 7)] == pytest.approx([127, 0], abs=1)
    write(tmp_path, {"sheet.svg": svg()})
    cache.clear()
    assert tile_picture(FIRST, tmp_path, (8, 8)).get_at((0, 0)) == (*RED, 255)


@pytest.mark.parametrize(
    "tile",
    [
        *(FIRST.but(image=name) for name in ("gone.svg", "bad.svg", "bad.png", "../a.svg", "\0")),
        FIRST.but(area=(0, 0, 0, 8)),
        FIRST.but(image_size=(10**6, 10**6)),
    ],
)
def test_what_cannot_be_drawn_is_blank(tmp_path, tile):
    files = {"a.svg": svg(), "level/sheet.svg": svg(), "level/bad.svg": "?", "level/bad.png": "?"}
    picture = tile_picture(tile, write(tmp_path, files) / "level", (8, 8))
    assert pygame.mask.from_surface(picture, 0).count() == 0


@pytest.mark.parametrize(
    ("above", "seen"),
    [
        (cells(2, 0, 0, 0), GREEN),
        (cells(0, 0, 0, 2), RED),
        ('<imagelayer><image source="green.png"/></imagelayer>', GREEN),
    ],
    ids=["under a tile", "beside a tile", "under an image"],
)
def test_a_tile_object_lies_between_the_layers_as_in_tiled(tmp_path, above, seen):
    thing = objects('<object id="1" gid="1" x="0" y="8" width="8" height="8"/>')
    tiled_map = read(
        tmp_path, tmx(cells(2, 2, 2, 2) + thing + above), {"green.png": png([[GREEN]])}
    )
    assert render_ground(tiled_map, tmp_path, (16, 16)).get_at((0, 0))[:3] == seen
    assert tiled_map.stack()[1] == []


@pytest.mark.parametrize("above", ["", cells(0, 0, 0, 0), cells(2, 2, 2, 2, more='visible="0"')])
def test_a_tile_object_that_nothing_covers_is_left_standing(tmp_path, above):
    thing = objects('<object id="1" gid="1" x="0" y="8" width="8" height="8"/>')
    tiled_map = read(tmp_path, tmx(cells(2, 2, 2, 2) + thing + above))
    assert colours(render_ground(tiled_map, tmp_path, (16, 16))) == {GREEN}
    assert tiled_map.stack()[1] == [tiled_map.layers[1]]


def test_a_picture_is_checked_again_when_it_becomes_a_link_and_back(tmp_path):
    level, sheet = tmp_path / "level", tmp_path / "level" / "sheet.svg"
    write(tmp_path, {"outside.svg": svg(), "level/sheet.svg": svg()})

    def opacity():
        cache.clear()
        return tile_picture(FIRST, level, (8, 8)).get_at((0, 0)).a

    assert opacity() == 255
    sheet.unlink()
    sheet.symlink_to(tmp_path / "outside.svg")
    assert opacity() == 0
    sheet.unlink()
    write(level, {"sheet.svg": svg()})
    assert opacity() == 255
