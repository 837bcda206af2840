"""P8: building a warband, keeping it as a file, and fielding it."""

import json

import pytest

import skirmish as api
from skirmish import play
from tests.games.dragon_lairs.campaign import grown

EIGHT = "--faction humans --unit captain --unit spearman=7"
SWORD = "tempered-sword"


@pytest.fixture
def built(skirmish, tmp_path):
    file = tmp_path / "band.json"
    more = f"--kit {SWORD}=Hilde --rename captain=Hilde --name Ravens"
    skirmish(f"warband new {EIGHT} {more}", file)
    return file


def figures(game, side):
    return [it for it in game.battle(None).figures.values() if it.side == side]


def test_p8_what_is_not_spent_of_350_coins_is_kept(skirmish, built):
    offers = skirmish.json("warband offers humans")
    cost = {it["id"]: it["cost"] for it in offers["units"]}
    price = {it["id"]: it["price"] for it in offers["kit"]}
    shown = skirmish.json("warband show", built)
    assert shown["cost"] == cost["captain"] + 7 * cost["spearman"] + price[SWORD]
    assert shown["coins"] == 350 - shown["cost"]
    assert (shown["figures"][0]["name"], shown["figures"][0]["kit"]) == ("Hilde", [SWORD])
    assert len({it["name"] for it in shown["figures"]}) == 8
    assert "Tempered Sword" in skirmish("warband show", built).stdout
    assert "definitions" not in json.loads(built.read_text())


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        ("--faction humans --unit spearman=8", "one hero"),
        (f"{EIGHT} --unit captain --budget 900", "one hero"),
        ("--faction humans --unit captain --unit spearman=6", "8 to 16 figures, and this has 7"),
        (f"{EIGHT} --unit spearman=9 --budget 900", "8 to 16 figures, and this has 17"),
        (f"{EIGHT} --unit drummer=3 --budget 900", "limit for Drummer is 2"),
        (f"{EIGHT} --unit knight=4", "more than its budget of 350"),
        (f"{EIGHT} --unit legionary", "Humans cannot take Legionary"),
        (f"{EIGHT} --unit spearmen", "spearman"),
        (f"{EIGHT} --kit {SWORD}=captain --kit {SWORD}=captain", "one weapon slot"),
        (f"{EIGHT} --kit hero-staff=captain", "neither common kit"),
        (f"{EIGHT} --rename spearman:1=Bo --rename spearman:2=bo", "a name of its own"),
        (f"{EIGHT} --rename spearman=Bo", "more than one spearman"),
    ],
)
def test_p8_a_refusal_names_the_broken_limit(skirmish, tmp_path, given, refusal):
    said = skirmish(f"warband new {given}", tmp_path / "no.json", status=1).stderr
    assert refusal in " ".join(said.split())
    assert not (tmp_path / "no.json").exists()


@pytest.mark.parametrize("faction", ["humans", "elves", "orcs", "cursed-legion"])
def test_p8_two_heroes_and_no_promotion_are_offered(skirmish, faction):
    units = play.catalogue.load("dragon-lairs").entries("units", object)
    offered = [units[it["id"]] for it in skirmish.json(f"warband offers {faction}")["units"]]
    assert sum(it.role == "hero" for it in offered) == 2
    assert not any(it.promoted_from for it in offered)


def test_p8_a_file_is_not_replaced_unasked(skirmish, built):
    before = built.read_bytes()
    skirmish(f"warband new {EIGHT}", built, status=1)
    assert built.read_bytes() == before


@pytest.mark.parametrize("ranks", [False, True])
def test_p8_a_campaign_takes_its_coins_and_raises_no_levy(skirmish, built, ranks):
    entrants = [play.Entrant(built, "human"), play.Entrant("orcs", "ai")]
    game = play.start_campaign(None, entrants, seed=1, options={"kit": True, "ranks": ranks})
    report = play.game_report(game, "humans")
    assert len(report["warbands"][0]["figures"]) == 8
    brought = [it["coins"] for it in report["ledger"] if it["reason"] == "import"]
    assert brought == [json.loads(built.read_text())["coins"]]


@pytest.mark.parametrize("shop", [False, True])
def test_p8_it_takes_a_side_of_a_single_battle(skirmish, built, shop):
    request = play.BattleRequest("pitched-battle")
    game = play.start_battle(request, warbands={"north": built}, shop=shop, seed=1)
    game.play_computers()
    ours = {it.name: it for it in figures(game, "north")}
    assert {it["name"] for it in json.loads(built.read_text())["figures"]} <= set(ours)
    assert ours["Hilde"].kit
    assert shop or (len(ours), ours["Hilde"].kit[0].item) == (8, SWORD)


def test_p8_a_larger_budget_wins_from_either_seat(skirmish, tmp_path, built):
    rich = tmp_path / "rich.json"
    skirmish(f"warband new {EIGHT} --unit knight=4 --unit yeoman=4 --budget 900", rich)
    sides = ("--warband", f"south={built}", "--warband", f"north={rich}")
    assert skirmish.json("simulate pitched-battle -n 2 -j 1 --seed 1", *sides)["wins"]["north"] == 2


def test_p8_an_export_fights_with_its_skills_and_its_own_definitions(skirmish, tmp_path):
    path = tmp_path / "veterans.json"
    with grown.start(tmp_path, None) as game:
        play.export_warband(game, "humans", path)
    file = json.loads(path.read_text())
    skill = next(iter(play.catalogue.load("dragon-lairs").entries("skills", object)))
    file["figures"][1] |= {"skills": [skill], "xp": 9}
    file["definitions"]["units"]["captain"]["health"] = 77
    path.write_text(json.dumps(file))
    with pytest.raises(api.Refusal, match="different unit 'captain'"):
        api.start_battle("pitched-battle", warbands={"south": path})
    how = {"warbands": {"south": path}, "keep": {"all": "theirs"}, "players": {"south": "human"}}
    api.start_battle("pitched-battle", name="kept", **how).close()
    with play.open_game("kept") as game:
        hilde, wat, *_ = [it for it in game.battle("south").figures.values() if it.side == "south"]
    assert (hilde.health, wat.skills, wat.rank) == (77, (skill,), 2)


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("battle pitched-battle --warband east={}", "east"),
        ("battle pitched-battle --faction south=orcs --warband south={}", "choose one"),
    ],
)
def test_p8_a_file_that_has_no_seat_is_refused(skirmish, built, line, refusal):
    *words, file = line.split()
    assert refusal in skirmish(" ".join(words), file.format(built), status=1).stderr


def test_p9_a_faction_may_be_led_by_its_other_hero(skirmish):
    other = skirmish.json("warband offers orcs")["units"][1]["id"]
    skirmish(f"campaign new c --warband orcs/{other}:human --warband orcs:ai")
    led, usual = (
        [it["unit"] for it in each["figures"]]
        for each in skirmish.json("campaign show c")["warbands"]
    )
    assert led == [other, *usual[1:]]
    assert other not in usual
