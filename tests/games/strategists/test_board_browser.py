"""The board games of Strategists in the browser, played by pointer, finger and keyboard."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from skirmish.games.strategists.rules.content import Emblem
from skirmish.web.assets import files_in


class Board:
    """A game in which the lot gives North the first turn."""

    def __init__(self, page, server, scenario, north="human", **options):
        players = {"south": "human", "north": north}
        wish = {"scenario": scenario, "seed": 1, "options": options, "players": players}
        page.goto(f"/play/{server.api('battles', wish)['name']}")
        self.page, self.prompt = page, page.locator(".prompt")

    def idle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def press(self, name):
        self.idle()
        self.page.get_by_role("button", name=name).last.click()

    def cell(self, name):
        return self.page.locator(f"[data-cell={name}]")

    def click(self, cells):
        for name in cells.split():
            self.idle()
            self.cell(name).click()

    def keys(self, keys):
        for key in keys.split():
            self.idle()
            self.page.keyboard.press(key)

    def figure(self, cell):
        return self.page.locator(f"[data-figure~={cell}]")

    def shows(self, cell, **facts):
        for name, value in facts.items():
            expect(self.figure(cell)).to_have_attribute(f"data-{name}", value)

    def counts(self, figures):
        expect(self.page.locator("[data-figure]")).to_have_count(figures)

    def says(self, words):
        expect(self.prompt).to_contain_text(words)

    def deploy(self, sides=2):
        for _ in range(sides):
            self.press("I am ready")
            self.press("Deploy")


def test_every_emblem_is_drawn():
    (sheet,) = files_in("sprites", "troop.svg")
    text = sheet.read_text(encoding="utf-8")
    assert [it for it in get_args(Emblem) if f'id="art-troop-{it}"' not in text] == []


def test_g1_g2_g3_g6_classic_is_deployed_in_secret_and_played_by_clicking(page, server):
    board = Board(page, server, "classic")
    board.press("I am ready")
    board.counts(24)
    board.click("a2 a4")
    board.shows("a4", unit="horse")
    board.shows("a2", unit="foot")
    board.cell("b2").drag_to(board.cell("b1"))
    board.shows("b1", unit="horse")
    board.click("c2 c6")
    board.says("outside your zone")
    board.press("Deploy")
    board.press("I am ready")
    expect(page.locator("[data-figure][data-side=north]")).to_have_count(24)
    board.counts(24)
    assert board.cell("a8").bounding_box()["y"] > board.cell("a1").bounding_box()["y"]
    board.press("Deploy")
    board.counts(48)
    board.shows("a4", unit="horse", side="south")

    board.click("e5 e1")
    board.says("too far")
    board.cell("c4").hover()
    board.says("goes to c4, removes 3")
    board.click("c4 c4")
    board.counts(45)
    expect(page.get_by_label("Left this turn")).to_have_text("Horse 1Foot 0")
    expect(page.locator(".track .fell")).to_have_count(3)
    board.click("d5")
    board.says("quota of foot is used up")
    board.press("Undo")
    board.counts(48)
    expect(page.locator(".track")).to_have_count(0)

    page.get_by_label("Speed").select_option("Fast")
    board.click("e5 e4 e3 f3")
    board.press("Step back")
    board.click("d3")
    board.press("Move")
    board.shows("d3", side="north")
    board.shows("f3", side="south")
    board.press("End turn")
    board.says("South to play")
    board.press("More")
    board.press("Offer a draw")
    board.press("Accept")
    board.press("Watch the replay")
    replayed = page.locator("dialog [data-figure]")
    expect(replayed).to_have_count(48)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(replayed).to_have_count(45)


def test_g7_g9_knights_turn_back_and_shoot(page, server):
    board = Board(page, server, "knights")
    board.press("I am ready")
    board.click("a3")
    board.press("Rotate")
    board.shows("a3", facing="east")
    board.press("Deploy")
    board.press("I am ready")
    board.click("h7 h6")
    board.press("Deploy")
    board.counts(46)

    board.click("e5 e4")
    board.says("cannot beat the foot on e4 from the front")
    board.press("Face west")
    board.press("Move")
    board.shows("e5", facing="west")
    board.click("h7 h8")
    board.press("Back up")
    board.shows("h8", facing="south")
    board.click("h6 h4")
    board.says("shoots at h4, removes 1")
    board.click("h4")
    board.counts(45)
    board.press("Undo")
    board.shows("h4", side="south")


@pytest.mark.parametrize("scenario", ["classic", "knights"])
def test_g4_the_computer_plays_a_game_to_its_end_and_the_replay_ends_alike(page, server, scenario):
    # The first turn of `classic` can remove eight, so nine outlast it however they are shuffled.
    board = Board(page, server, scenario, north="easy", army="foot:7 horse:2", board="6x6")
    board.press("Shuffle")
    board.press("Deploy")
    board.press("Menu")
    board.press("Computer plays this battle")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    cells = "all => all.map(it => it.dataset.figure).sort()"
    left = page.locator("[data-figure]").evaluate_all(cells)
    board.press("Watch the replay")
    replayed = page.locator("dialog [data-figure]")
    expect(replayed.first).to_be_attached()
    assert replayed.count() > len(left)
    page.get_by_label("Moment").press("End")
    assert replayed.evaluate_all(cells) == left


def test_g11_g13_g15_g18_long_horse_a_shift_a_saved_turn_and_withdrawal(page, server):
    options = {"shift": "second", "shift_figures": 1, "save_turns": True, "withdrawal": True}
    board = Board(page, server, "classic", long_horse="all", army="horse:1 foot:2", **options)
    board.press("I am ready")
    board.click("d4 a2")
    board.shows("a2", figure="a2 a1")
    board.click("a2")
    board.press("Rotate")
    board.shows("a2", figure="a2 a3")
    board.press("Deploy")
    board.deploy(sides=1)
    board.click("e4 h1")
    board.says("1 of 1")
    board.click("c4 c1")
    board.says("at most 1")
    board.press("Shift")
    board.press("Save this turn")
    board.shows("h1", side="south")
    board.click("a3 c3 c3")
    board.shows("c3", figure="c3 b3")
    board.press("End turn")
    board.press("Play a saved turn")
    expect(page.locator(".log [data-type=turn]")).to_have_count(4)
    for name in ("More", "Withdraw", "Withdraw"):
        board.press(name)
    expect(page.get_by_role("region", name="Result")).to_contain_text("withdrew")


def test_g1_a_move_is_made_with_the_keyboard_alone_whichever_way_the_board_lies(page, server):
    board = Board(page, server, "classic")
    board.deploy()
    board.keys("n ArrowUp Enter ArrowLeft Enter Backspace t ArrowLeft ArrowLeft Enter Enter")
    board.shows("d4", side="north")
    board.counts(46)


def test_the_great_field_fits_a_phone_and_comes_closer_for_a_finger(open_page, server):
    page = open_page(viewport={"width": 390, "height": 800}, has_touch=True)
    board = Board(page, server, "great-field")
    board.press("I am ready")
    for corner in ("a1", "ad30"):
        expect(board.cell(corner)).to_be_in_viewport(ratio=1)
    board.idle()
    board.cell("p15").tap()
    board.says("Foot on p15")
    assert board.cell("p15").bounding_box()["width"] > 32
    board.cell("q12").tap()
    board.shows("q12", unit="foot")
    expect(page.get_by_role("button", name="Deploy")).to_be_in_viewport(ratio=1)
    orders, panel = (page.locator(it).bounding_box() for it in (".orders", ".panel"))
    assert orders["y"] + orders["height"] <= panel["y"]
