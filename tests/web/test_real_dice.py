from playwright.sync_api import expect


def test_a_person_ticks_real_dice_enters_faces_and_puts_the_dice_away(page, server):
    page.goto("/")
    page.get_by_role("link", name="Quick battle").click()
    page.get_by_text("Strategists", exact=True).click()
    page.locator("label:has(input[value=pips])").click()
    expect(page.get_by_role("checkbox", name="Real dice")).to_have_count(1)
    page.get_by_role("checkbox", name="Real dice").check()
    page.get_by_label("Save as").fill("table")
    page.get_by_role("button", name="Begin").click()
    page.get_by_role("button", name="Computer plays my turn").click()  # The deployment.

    card = page.get_by_role("form", name="Your roll")
    expect(card).to_contain_text("Roll d6 for how far the figures go")
    for typed, fault in (("7", "A d6 shows 1 to 6, not 7."), ("2 3", "That is 2 faces")):
        card.get_by_label("Faces rolled").fill(typed)
        expect(card).to_contain_text(fault)
        expect(card.get_by_role("button", name="Done")).to_be_disabled()
    page.reload()
    card.get_by_role("button", name="Face 5").click()
    card.get_by_role("button", name="Done").click()
    expect(card).to_be_hidden()
    events = server.api("games/table/seats/south")["events"]
    assert [it["faces"] for it in events if it["type"] == "quota"][-1] == [5]

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("checkbox", name="Real dice").click()
    expect(page.get_by_text("The computer rolls for South from now on.")).to_be_visible()
    assert server.api("games/table/seats/south")["real_dice"] is False
