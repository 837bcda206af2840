"""What the browser tests of leagues have in common."""

from playwright.sync_api import expect

from tests.web.screens import idle, press


def tap(place, *names):
    """Each is a button or a link, in the open dialog if there is one."""
    for name in names:
        buttons = place.get_by_role("button", name=name, exact=True)
        buttons.or_(place.get_by_role("link", name=name, exact=True)).last.click()


def answer(page, verb, **fields):
    """Fill in the open dialog, and send it."""
    dialog = page.get_by_role("dialog").last
    for label, value in fields.items():
        dialog.get_by_label(label).fill(value)
    tap(dialog, verb)
    expect(page.get_by_role("dialog")).to_have_count(0)


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    panel = page.get_by_role("tabpanel", name=name)
    expect(panel).to_be_visible()
    return panel


def told(page, words):
    card = page.get_by_role("region", name="What to do next")
    expect(card.get_by_role("status")).to_contain_text(words)


def fill_in(page, server, name, players, seed=1):
    page.goto(f"{server.url}/host/{server.key}")
    page.get_by_role("link", name="New league").click()
    page.get_by_label("League's name").fill(name)
    page.get_by_label("Names").fill("\n".join(players))
    tap(page, "Add these")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill(str(seed))


def link_of(organiser, name):
    tab(organiser, "Warbands")
    tap(organiser, f"Link for {name}")
    link = organiser.get_by_role("textbox", name="Link for").input_value()
    answer(organiser, "Close")
    return link


def open_round(organiser, number):
    tap(organiser, f"Open round {number}")
    answer(organiser, "Open it")


def pairs(organiser):
    """The names in each of the round's fixtures."""
    cards = tab(organiser, "Round").get_by_role("article", name=" against ")
    return [it.get_attribute("aria-label").split(" against ") for it in cards.all()]


def to_camp(page):
    tap(page, "Go to camp")
    idle(page)


def march(page):
    press(page, "March to battle")
    tap(page, "League")


def enter_win(page, winner):
    tap(page, "Enter a table's result")
    page.get_by_label("Winner").select_option(label=winner)
    answer(page, "Enter the result")
