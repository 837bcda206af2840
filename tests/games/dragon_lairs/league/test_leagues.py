"""Chapter U, through saved leagues."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from skirmish.games.dragon_lairs.campaign.state import Captive
from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.league.report import own_report
from skirmish.games.dragon_lairs.play.league import SavedLeague
from skirmish.games.dragon_lairs.play.league_reports import report, standings_csv, whole_report
from skirmish.kernel import Refusal
from skirmish.play import saves
from tests.games.dragon_lairs.league.leagues import Trial

pytestmark = pytest.mark.slow

RIDERS, BANNER, PIPE = "steiner-mercenaries", "victory-banner", "blackmore-pipe"


def begun(*given, **changes):
    league = Trial(*given, **changes)
    league.open_round()
    return league


def points(league):
    return {it["warband"]: it["points"] for it in league.shown()["standings"]}


def books_balance(shown):
    for warband in shown["warbands"]:
        lines = [it["coins"] for it in shown["ledger"] if it["warband"] == warband["id"]]
        assert sum(lines) == warband["coins"]
    held = Counter(item for it in (*shown["warbands"], *shown["lairs"]) for item in it["items"])
    assert all(held[it["id"]] <= 1 for it in shown["artifacts"])


def test_u2_a_bye_is_a_victory_with_income_and_no_experience():
    league = begun(3)
    league.win(league.due[0], league.due[0].warbands[0])
    shown = league.shown()
    bye = next(it for it in shown["warbands"] if it["id"] == shown["rounds"][0]["bye"])
    assert (points(league)[bye["id"]], bye["victories"]) == (3, 1)
    assert bye["coins"] > 0
    assert not any(it["xp"] for it in bye["figures"])
    assert all(it["figures"][0]["xp"] for it in shown["warbands"] if it is not bye)
    books_balance(shown)


def test_u3_ties_go_to_opponents_points_and_then_to_score():
    league = begun(4)
    (one, two) = league.due
    league.win(one, one.warbands[0], 50)
    league.win(two, two.warbands[0], 90)
    assert list(points(league))[:2] == [two.warbands[0], one.warbands[0]]
    league.correct(two.number, None, {}, "the tape was short")
    assert points(league) == {
        one.warbands[0]: 3,
        **dict.fromkeys(two.warbands, 1),
        one.warbands[1]: 0,
    }
    assert "the tape was short" in league.shown()["log"][-1]["text"]
    league.open_round()
    for match in league.due:
        league.forfeit(match.number, None)
    rows = league.shown()["standings"]
    assert rows[1]["points"] == rows[2]["points"]
    assert rows[1]["opponents_points"] > rows[2]["opponents_points"]


def test_u3_u5_sides_and_scenarios_are_shared_out_and_a_lair_is_in_one_battle():
    league = Trial(
        6, pairing="round-robin", scenarios=["hoard-race", "two-lairs", "pitched-battle"]
    )
    while not league.club.league.finished:
        league.open_round()
        assert sum(it.scenario != "pitched-battle" for it in league.due) == 1
        league.walk_over()
    matches = league.club.league.matches
    assert len({frozenset(it.warbands) for it in matches}) == len(matches) == 15
    assert set(Counter(it.warbands[0] for it in matches).values()) <= {2, 3}


def test_u4_a_late_warband_is_given_the_weakest_ones_strength():
    league = begun(4)
    for match in league.due:
        league.win(match, match.warbands[0])
    for id in league.club.league.players:
        league.change(lambda club, _, id=id: setattr(club.warband(id), "level", 2))
    late = league.join(Entry("humans", "human", "=Late"))
    warbands = {it["id"]: it for it in league.shown()["warbands"]}
    own = warbands.pop(late)
    assert late == "humans-2"
    assert own["coins"] == min(it["strength"] for it in warbands.values()) - own["strength"] > 0
    league.open_round()
    assert league.club.round().bye == late or league.club.round().match_of(late)
    assert "'=Late" in standings_csv(report("club", league.opener))


def test_u4_the_withdrawn_forfeit_are_never_paired_and_their_artifacts_are_auctioned():
    league = begun(4, rounds=4)
    league.bid("orcs", PIPE, 600)
    league.give("orcs", 900)
    league.walk_over()
    league.open_round()
    assert league.holder(PIPE) == "orcs"
    before, match = points(league), league.club.round().match_of("orcs")
    league.withdraw("orcs")
    other = match.opponent_of("orcs")
    assert points(league) == before | {other: before[other] + 3}
    league.bid(other, PIPE, 250)
    league.give(other, 250)
    league.walk_over()
    league.open_round()
    assert league.holder(PIPE) == other
    assert not league.club.round().match_of("orcs")
    assert league.club.round().bye != "orcs"
    with pytest.raises(Refusal, match="has withdrawn"):
        league.withdraw("orcs")


@pytest.mark.parametrize(
    ("bids", "buyer", "price"),
    [((300, 100), 0, 110), ((105, 100), 0, 105), ((100, 100), 1, 100), ((300, 0), 0, 50)],
)
def test_u5_the_highest_pays_ten_over_the_second_and_a_tie_goes_to_the_lower(bids, buyer, price):
    league = begun(4)
    pair = league.due[0].warbands
    for warband, coins in zip(pair, bids, strict=True):
        league.give(warband, 500)
        league.bid(warband, RIDERS, coins)
    assert own_report(league.club, pair[0])["bids"] == {RIDERS: bids[0]}
    assert "bids" not in str(league.shown()["lots"])
    league.walk_over()
    league.open_round()
    paid = [it for it in league.shown()["ledger"] if it["reason"] == "auction"]
    assert [(it["warband"], it["coins"], it["battle"]) for it in paid] == [(pair[buyer], -price, 2)]


def test_u5_no_camp_sells_an_artifact():
    league = Trial(4)
    league.give("orcs", 900)
    league.open_round()
    with (
        league.game(league.club.round().match_of("orcs")) as game,
        pytest.raises(Refusal, match="U5"),
    ):
        game.answer("orcs", {"buy": PIPE})


def test_u5_the_first_banner_goes_to_the_best_score_and_then_with_its_holders_battle():
    league = begun(4)
    one, two = league.due
    league.win(one, one.warbands[0], 50)
    assert league.holder(BANNER) is None
    league.win(two, two.warbands[1], 90)
    assert league.holder(BANNER) == two.warbands[1]
    league.open_round()
    match = league.club.round().match_of(two.warbands[1])
    other = next(it for it in league.due if it is not match)
    league.win(other, other.warbands[0], 999)
    league.win(match, taker := match.opponent_of(two.warbands[1]))
    assert league.holder(BANNER) == taker
    books_balance(league.shown())


def test_u6_a_players_result_waits_for_the_other_or_the_organiser():
    league = begun(4)
    match = league.due[0]
    one, other = match.warbands
    with pytest.raises(Refusal, match="must march"):
        league.claim(match.number, one, league.account(match, one))
    league.march(match)
    league.claim(match.number, one, league.account(match, one))
    with pytest.raises(Refusal, match="entered no result"):
        league.confirm(match.number, one)
    assert league.shown()["rounds"][0]["matches"][0]["stage"] == "claimed"
    league.claim(match.number, other, league.account(match, other))
    assert league.shown()["rounds"][0]["matches"][0]["stage"] == "disputed"
    assert points(league)[one] == 0
    league.win(match, other)
    assert points(league)[other] == 3


def test_u1_results_sent_at_once_and_twice_settle_once():
    league = begun(4)
    match = league.due[0]
    league.march(match)
    account = league.account(match, match.warbands[0])

    def send(warband):
        with suppress(Refusal):
            league.claim(match.number, warband, account)
        league.settle(match.number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, match.warbands * 2))
    shown = league.shown()
    assert len(shown["battles"]) == 1
    assert points(league)[match.warbands[0]] == 3
    books_balance(shown)
    with pytest.raises(Refusal, match="counts once"):
        league.record(match.number, account)


def test_u6_a_pairing_changes_until_it_starts():
    league = begun(5)
    one, two = league.due
    bye = league.club.round().bye
    league.pair(one.warbands[0], bye)
    assert league.club.round().bye == one.warbands[1]
    league.march(two)
    with pytest.raises(Refusal, match="has started"):
        league.pair(two.warbands[0], bye)


def test_u1_challenges_pair_people_and_the_last_one_has_a_bye():
    league = begun(3, pairing="challenge")
    league.challenge("orcs", "elves")
    league.decline("elves", "orcs")
    league.challenge("orcs", "humans")
    assert not league.due
    league.challenge("humans", "orcs")
    assert (set(league.due[0].warbands), league.club.round().bye) == ({"orcs", "humans"}, "elves")


def test_u1_a_knock_out_decides_the_league_and_gives_no_points():
    league = begun(5, rounds=1, knock_out=4)
    league.walk_over()
    before = points(league)
    seeds = list(before)
    for left in (4, 2):
        league.open_round()
        assert len(league.due) == left // 2
        for match in league.due:
            league.forfeit(match.number, min(match.warbands, key=seeds.index))
    assert (league.shown()["winner"], points(league)) == (seeds[3], before)
    assert next(iter(points(league))) == seeds[3]


def test_a_battle_that_ended_before_a_crash_counts_and_an_export_carries_it(tmp_path):
    league = begun(3)
    match = league.due[0]
    league.march(match)
    with league.game(match) as game:
        game.answer(match.warbands[0], {"concede": match.warbands[0]})
        assert game.is_over
    saves.export_game("club", tmp_path / "club.zip")
    saves.import_game(tmp_path / "club.zip", "moved")
    SavedLeague("moved").withdraw(match.warbands[1])
    assert [it["winner"] for it in whole_report("moved")["battles"]] == [match.warbands[1]]


def test_the_commands_run_a_league_of_computers_the_same_twice(skirmish):
    def run(name):
        warbands = "--warband orcs:easy --warband orcs:easy --warband elves:easy"
        skirmish(f"league new {name} {warbands} --rounds 2 --seed 4 --scenario pitched-battle")
        assert len(skirmish.json(f"league play {name} --rounds 1")["rounds"]) == 1
        skirmish(f"league join {name} humans:easy")
        skirmish(f"league withdraw {name} orcs-2")
        assert "Won by" in skirmish(f"league play {name}").stdout
        return skirmish.json(f"league show {name}")

    first, second = run("one"), run("two")
    books_balance(first)
    assert first["finished"]
    for key in ("rounds", "standings", "ledger", "warbands", "battles"):
        assert first[key] == second[key]
    assert "league play one" in skirmish("resume one", status=1).stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("", "3 to 64 warbands"),
        ("--warband elves:ai --pairing swis", "swiss"),
        ("--warband elves:ai --scenario hoard-race", "add a scenario that has none"),
        ("--warband elves:ai --scenario four-winds", "two sides"),
        ("--warband elves:ai --scenario pitched-batle", "pitched-battle"),
        ("--warband elves:bot.py", "no bots"),
    ],
)
def test_a_league_that_cannot_be_is_refused_and_not_saved(skirmish, flags, said):
    given = f"league new club --warband orcs:ai --warband humans:ai {flags}"
    assert said in skirmish(given, status=1).stderr
    assert skirmish.json("campaign list") == []


def test_p5_a_ransom_reaches_a_captor_at_another_table():
    league = Trial(4)
    first, second = list(league.club.league.players)[::2]

    def capture(club, _):
        owner = club.warband(first)
        *owner.roster, taken = owner.roster
        owner.roster, owner.captives = tuple(owner.roster), (Captive(taken, second, "Them"),)

    league.change(capture)
    league.open_round()
    match = league.club.round().match_of(first)
    assert second not in match.warbands
    with league.game(match) as game:
        game.answer(first, {"ransom": league.club.warband(first).captives[0].member.id})
    for each in league.due:
        league.win(each, each.warbands[0])
    shown = league.shown()
    paid = {it["warband"]: it["coins"] for it in shown["ledger"] if it["reason"] == "ransom"}
    assert paid == {first: -10, second: 10}
    books_balance(shown)


def test_a_large_league_does_not_run_out_of_names():
    foot = [it.roster[1].name for it in Trial(32).club.league.campaign.warbands.values()]
    assert not [it for it in foot if it[-1].isdigit()]
