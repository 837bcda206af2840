"""The printed pages in a real browser: on paper, and from the camp's buttons."""

import json
import re

import pytest
from playwright.sync_api import expect

from skirmish import play
from skirmish.games.dragon_lairs.printing import chronicle_page, sheets_page

ONLY_THE_REFERENCE = ".sheet:not(#reference) { display: none } #reference { break-before: auto }"


@pytest.fixture
def paper(browser):
    """A page with no server behind it."""
    with browser.new_context(offline=True) as context:
        yield context.new_page()


@pytest.mark.parametrize(
    ("campaign", "extra"), [("dragon-lairs", 0), ("four-winds", 0), ("dragon-lairs", 150)]
)
def test_the_reference_fits_on_the_two_sides_of_one_leaf(
    paper, tmp_path, monkeypatch, campaign, extra
):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    (pack := tmp_path / "horde").mkdir()
    unit = {"extends": "spearman", "modifiers": [{"rolls": ["attack", "damage"], "add": 1}]}
    units = {f"levy-{at}": unit | {"name": f"Levy {at}"} for at in range(extra)}
    manifest = {"id": "horde", "name": "Horde", "version": "1", "ruleset": "dragon-lairs"}
    (pack / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (pack / "units.yaml").write_text(json.dumps({"units": units}), encoding="utf-8")
    with play.start_campaign(None, source=campaign, seed=1, mods=[pack] if extra else []) as game:
        paper.set_content(sheets_page(game))
    text = paper.locator("#reference").inner_text()
    assert "Spearman" in text
    assert ("No room for" in text) == bool(extra)
    paper.add_style_tag(content=ONLY_THE_REFERENCE)
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", paper.pdf(format=size))) <= 2


SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll("body *")]
  .filter((it) => it.checkVisibility())
  .filter((it) => [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((it) => {
    const { a = 1, b = 0 } = it.getScreenCTM?.() ?? {};
    return parseFloat(getComputedStyle(it).fontSize) * Math.hypot(a, b) * 0.75;
  }))"""


@pytest.mark.parametrize("campaign", ["dragon-lairs", "four-winds"])
@pytest.mark.parametrize("printed", [sheets_page, chronicle_page])
def test_nothing_is_printed_under_8_points(paper, tmp_path, monkeypatch, campaign, printed):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    with play.start_campaign(None, source=campaign, seed=1) as game:
        paper.set_content(printed(game))
    paper.set_viewport_size({"width": 718, "height": 1000})  # A4, less its margins.
    paper.emulate_media(media="print")
    assert paper.evaluate(SMALLEST_POINTS) >= 7.99


def test_the_camps_buttons_open_styled_pages_and_download_whole_ones(page, server):
    warbands = [{"faction": "humans", "player": "human"}, {"faction": "orcs", "player": "ai"}]
    name = server.api("campaigns", {"warbands": warbands, "seed": 3})["name"]
    page.goto(f"/play/{name}")
    page.get_by_role("tab", name="Tabletop").click()
    for link, selector, style, value in (
        ("table sheets", ".card >> nth=0", "border-top-style", "dashed"),
        ("your own sheets", ".army:has-text('keep this from rivals') .cards", "display", "grid"),
        ("chronicle", ".cover", "text-align", "center"),
    ):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name=f"Open {link}").click()
        expect(opened.value.locator(selector)).to_have_css(style, value)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download chronicle").click()
    assert download.value.suggested_filename == "chronicle.html"
    assert "<style>" in download.value.path().read_text(encoding="utf-8")
