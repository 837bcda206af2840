"""Two people at one screen: no input meant for one seat ever acts for another."""

import pytest
from playwright.sync_api import expect

from tests.web.screens import Game, button, end_turn, idle, press, warband

PEOPLE = {"south": "human", "north": "human"}
# A second tap counts as a first click, and only its haste tells.
TAP_AGAIN = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector(".handover p")) return;
    observer.disconnect();
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((it) => it.textContent.startsWith("End turn")).click();
}).observe(document.body, {childList: true, subtree: true})"""


def battle(page, server, scenario="pitched-battle"):
    game = Game(server, "battles", scenario=scenario, players=PEOPLE)
    for seat in PEOPLE:
        game.send(seat, "finish", span="turn")
    page.goto(game.address)
    idle(page)
    return game


def campaign(server):
    humans = warband("humans", "captain", coins=500, items=["hero-staff"])
    elves = warband("elves", "enchantress", coins=50)
    return Game(server, "campaigns", warbands=[humans, elves], options={"income": "200"})


def camp(page, server):
    game = campaign(server).pass_the_auction()
    page.goto(game.address)
    press(page, "I am ready")
    return game


def has_screen(page, name):
    expect(page.locator(".nameplate")).to_have_text(name)


def curtain(page, name):
    expect(page.locator(".curtain h1")).to_have_text(name)


@pytest.mark.parametrize("scenario", ["pitched-battle", "classic"])
def test_a_double_click_a_double_tap_or_a_held_key_ends_one_turn(page, server, scenario):
    game = battle(page, server, scenario)

    def given():
        return sum(game.state(it)["number"] for it in PEOPLE)

    def double_click():
        button(page, "End turn").click()
        passed()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    def double_tap():
        page.evaluate(TAP_AGAIN)
        button(page, "End turn").click()

    def hold(key):
        page.keyboard.down(key)
        passed()
        page.keyboard.down(key)
        page.keyboard.up(key)

    def passed():
        expect(page.locator(".nameplate")).not_to_have_text(name)
        idle(page)

    for gesture in (double_click, double_tap, lambda: hold("e")):
        before, name = given(), page.locator(".nameplate").text_content()
        gesture()
        passed()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert given() == before + 1


def test_a_menu_opened_for_one_seat_is_gone_when_the_screen_changes_hands(page, server):
    battle(page, server)
    held = []
    page.route("**/answer", lambda route: held.append(route))
    button(page, "End turn").click()
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("Concede")
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_concede_names_the_side_and_either_may_give_up(page, server):
    game = battle(page, server)
    mover = game.asked
    (other,) = set(PEOPLE) - {mover}
    press(page, "Menu", "Concede")
    dialog = page.get_by_role("dialog", name="Concede?")
    expect(dialog).to_contain_text(f"Humans ({mover}) will leave")
    dialog.get_by_label(f"Humans ({other})").check()
    expect(dialog).to_contain_text(f"Humans ({other}) will leave")
    press(page, "Concede")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    assert game.state()["scene"]["result"]["winners"] == [mover]


def test_the_computer_plays_one_persons_battle_until_it_is_taken_back(page, server):
    game = battle(page, server)
    lent = game.asked
    (other,) = set(PEOPLE) - {lent}
    press(page, "Menu", "Computer plays this battle")
    has_screen(page, f"Humans ({other})")
    page.reload()
    end_turn(page)
    expect(page.get_by_label("Battle log")).to_contain_text(f"Round 2: Humans ({other})")
    press(page, f"Take Humans ({lent}) back")
    end_turn(page)
    has_screen(page, f"Humans ({lent})")


def test_a_seat_that_the_computer_cannot_play_comes_back(page, server):
    battle(page, server)
    page.route("**/finish", lambda route: route.fulfill(status=400, json={"error": "no bot"}))
    press(page, "Menu", "Computer plays this battle")
    expect(page.get_by_role("alert")).to_have_text("No bot")
    page.reload()
    expect(button(page, "End turn")).to_be_enabled()
    page.errors[:] = [it for it in page.errors if "400" not in it]


def test_a_selects_all_and_only_shift_a_gives_the_turn_away(page, server):
    game = battle(page, server)
    mover = game.asked
    page.keyboard.press("a")
    expect(button(page, "Formation")).to_be_enabled()
    idle(page)
    assert game.asked == mover
    page.keyboard.press("Shift+A")
    expect(page.locator(".nameplate")).not_to_contain_text(mover)


def test_e11_the_auction_says_whose_bid_it_is(page, server):
    game = campaign(server)
    page.goto(game.address)
    for _ in range(2):
        name = game.asked.title()
        expect(page.get_by_role("region", name="Auction")).to_contain_text(f"{name} to bid")
        press(page, "Pass")


def test_k6_a_held_enter_only_offers_and_the_trade_says_what_it_costs(page, server):
    game = camp(page, server)
    game.send("elves", "answer", reply={"buy": "mithril-armour"})
    page.get_by_role("tab", name="Rivals").click()
    page.get_by_label("Hero's Staff").check()
    page.get_by_label("Coins you get").fill("200")
    page.keyboard.down("Enter")
    curtain(page, "Elves")
    idle(page)
    for _ in range(3):
        page.keyboard.down("Enter")
        idle(page)
    page.keyboard.up("Enter")
    curtain(page, "Elves")

    page.keyboard.down("Enter")
    offer = page.get_by_role("group", name="Your decision")
    expect(offer).to_contain_text("you would put back Mithril Armour")
    idle(page)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    idle(page)
    assert game.state("elves")["question"]["kind"] == "trade"

    press(page, "Accept")
    curtain(page, "Humans")
    press(page, "I am ready", "Hand to Elves", "I am ready")
    expect(page.locator(".news").last).to_contain_text("to pay for the trade: Mithril Armour")


def test_e2_the_camp_is_handed_back_and_a_march_taken_back(page, server):
    game = camp(page, server)
    press(page, "Hand to Elves", "I am ready")
    page.reload()
    curtain(page, "Elves")
    press(page, "I am ready", "March to battle")
    curtain(page, "Humans")
    press(page, "I am ready", "Buy Bandages", "Hand to Elves")
    curtain(page, "Elves")
    press(page, "I am ready", "Back to camp", "Buy Mithril Armour")
    assert game.state()["waiting_for"] == ["humans", "elves"]
    assert game.basket("elves") == {"mithril-armour": True}


def test_t3_a_reload_keeps_the_second_seats_deployment(page, server):
    camp(page, server)
    press(page, "March to battle", "I am ready", "March to battle", "Wings")
    expect(button(page, "Wings")).to_have_attribute("aria-pressed", "true")
    page.reload()
    curtain(page, "Elves")
    press(page, "I am ready")
    expect(button(page, "Wings")).to_have_attribute("aria-pressed", "true")
