import base64
import os

import pytest

from skirmish.kernel import Refusal
from skirmish.packs import Content, load_content
from tests.packs.pictures import draw, png, svg
from tests.packs.toy import SCHEMA, problems

PAWN = "units/pawn.svg"


def uri(raw, kind="svg+xml"):
    return f"data:image/{kind};base64,{base64.b64encode(raw).decode()}"


def test_art_is_in_the_dump_and_the_later_pack_wins(mod):
    first = draw(draw(mod(id="a"), PAWN, svg()), "factions/folk.svg", svg())
    second = draw(mod(id="b"), "units/pawn.PNG", png())
    for clutter in ("LICENSE.txt", "units/._pawn.svg", "units/pawn.svg~", "units/pawn.xcf"):
        draw(second, clutter, b"?")
    saved = Content.load(SCHEMA, load_content(SCHEMA, [first, second]).dump())
    assert saved.art == {"units": {"pawn": uri(png(), "png")}, "factions": {"folk": uri(svg())}}


def test_removing_an_entry_removes_its_art(mod):
    mods = [draw(mod(id="a"), "units/stray.svg", svg()), mod("remove: {units: [stray]}")]
    assert load_content(SCHEMA, mods).art == {}


def test_what_drawing_programs_write_is_accepted(mod):
    raw = b'<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">' + svg(
        '<style>a{fill:url( "#g")}</style><g xmlns:i="i" i:file="C:\\a.png" i:only_selected="no"/>'
        f'<use href="#g"/><image href="{uri(png(), "png")}"/>'
    )
    assert load_content(SCHEMA, [draw(mod(), PAWN, raw)]).art["units"]["pawn"] == uri(raw)


BAD = [
    ("units/pwan.svg", svg(), "1:1: art for unknown unit 'pwan'; did you mean 'pawn'?"),
    ("unit/pawn.svg", svg(), "1:1: there is no art for 'unit'; did you mean 'units'?"),
    ("pawn.svg", svg(), "1:1: a picture belongs at art/<kind>/<id>"),
    ("units/pawn.jpg", b"?", "1:1: a picture must be an SVG or a PNG"),
    ("units/pawn.png", svg(), "1:1: this is not a PNG"),
    ("units/pawn.png", png()[:-9], "1:1: this PNG is damaged"),
    ("units/pawn.png", png(2049), "1:1: this PNG is 2049 by 2049"),
    (PAWN, png(), "1:1: this is not an SVG"),
    (PAWN, b"<html/>", "1:1: this is not an SVG"),
    (PAWN, svg(" " * 2**18), "1:1: the picture is over 256 KB"),
    (PAWN, svg("<g/>" * 5000), "over 5,000 elements"),
    (PAWN, b'<?xml version="1.0" encoding="x"?>' + svg(), "unknown encoding"),
    (PAWN, svg("<script/>"), "2:1: a picture may not hold <script>"),
    (PAWN, svg("<foreignObject/>"), "2:1: a picture may not hold <foreignObject>"),
    (PAWN, svg('<g onLoad="a()"/>'), "2:1: a picture may not hold the event handler 'onload'"),
    (PAWN, svg('<set attributeName="href"/>'), "2:1: a picture may not animate 'href'"),
    (PAWN, b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(), "may not declare entities"),
    (PAWN, b'<?xml-stylesheet href="a.css"?>' + svg(), "1:1: the stylesheet refers to"),
    (PAWN, svg('<image href="../a.png"/>'), "2:1: 'href' refers to something outside"),
    (PAWN, svg('<g fill="URL(a.svg#b)"/>'), "2:1: 'fill' refers to something outside"),
    (PAWN, svg("<style>@im<!-- -->port 'a';</style>"), "the style refers to something outside"),
]


@pytest.mark.parametrize(("name", "raw", "message"), BAD, ids=[it[2] for it in BAD])
def test_bad_art_is_a_located_problem(mod, name, raw, message):
    [problem] = problems(draw(mod(), name, raw))
    assert problem.startswith(f"mod/art/{name}:")
    assert message in problem


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_links_and_pipes_are_not_read(mod, tmp_path):
    pack = draw(mod(), "factions/folk.svg", svg())
    (tmp_path / "outside.svg").write_bytes(svg())
    (pack / "art/units").mkdir()
    (pack / "art/units/pawn.svg").symlink_to(tmp_path / "outside.svg")
    (pack / "device.yaml").symlink_to(os.devnull)
    os.mkfifo(pack / "art/units/stray.png")
    os.mkfifo(pack / "pipe.yaml")
    leads_out = "1:1: this link leads out of the pack; put a copy here instead"
    assert problems(pack) == [
        f"mod/art/units/pawn.svg:{leads_out}",
        "mod/art/units/stray.png:1:1: this is not a file",
        f"mod/device.yaml:{leads_out}",
        "mod/pipe.yaml:1:1: this is not a file",
    ]


@pytest.mark.parametrize(
    ("picture", "cause"), [(uri(svg("<script/>")), "<script>"), ("a.png", "data URI")]
)
def test_art_in_a_save_is_checked_again(picture, cause):
    dump = load_content(SCHEMA).dump() | {"art": {"units": {"pawn": picture}}}
    with pytest.raises(Refusal, match=cause):
        Content.load(SCHEMA, dump)
