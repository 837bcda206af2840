def test_e11_an_auction_says_how_to_bid_and_the_computer_answers(skirmish):
    skirmish("campaign new c --seed 1 --option income=200")
    assert "(or --pass)" in skirmish("shop c").stdout
    assert "(or --pass)" in skirmish("shop c --buy bandages", status=1).stderr
    shop = skirmish.json("shop c --bid 200")
    assert shop["coins"] == 0 and shop["question"]["kind"] == "camp"


def test_e2_the_basket_is_paid_for_when_ready(camp):
    unit = camp.json("shop c")["recruits"][0]
    shop = camp.json(f"shop c --buy bandages --buy mithril-armour --recruit {unit['id']}")
    assert shop["coins_left"] == 50 - unit["price"]
    assert camp.json(f"shop c --return bandages --return {unit['id']}")["coins_left"] == 100
    assert "A battle is on" in camp("shop c --ready").stdout
    mine = camp.json("campaign show c")["warbands"][0]
    assert (mine["coins"], mine["items"]) == (100, ["mithril-armour"])
    assert "shut" in camp("shop c --buy bandages", status=1).stderr


def test_the_list_gives_effects_and_locks(camp):
    listed = " ".join(camp("shop c").stdout.split())
    assert "+1 to attack and damage" in listed and "Locked:" in listed


def test_orders_that_stand_before_a_refusal_are_reported(skirmish):
    skirmish("campaign new c --seed 1 --option income=200")
    result = skirmish("shop c --pass --buy bandages --buy nothing", status=1)
    assert "Humans: pass." in result.stdout and "above stand" in result.stderr
    assert skirmish.json("shop c")["coins_left"] == 200


def test_with_two_people_the_warband_is_named(skirmish):
    skirmish("campaign new c --warband humans:human --warband orcs:human")
    assert "--warband orcs" in skirmish("shop c", status=1).stderr
    assert skirmish.json("shop c --warband orcs")["warband"] == "orcs"


def test_looking_at_a_computers_campaign_plays_none_of_it(skirmish):
    skirmish("campaign new c --warband humans:ai --warband orcs:ai")
    before = skirmish.saves()
    assert skirmish.json("shop c")["items"]
    assert skirmish.saves() == before
