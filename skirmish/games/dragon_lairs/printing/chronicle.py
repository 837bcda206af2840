"""A campaign's story so far. It reads records and the ledger, so a battle needs no replay."""

from collections.abc import Mapping
from itertools import accumulate, groupby
from math import ceil, floor, log10
from operator import itemgetter

from skirmish.games.dragon_lairs.printing.pages import render
from skirmish.games.dragon_lairs.printing.season_maps import seasons_of, sheet_of
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.views.narration import REASONS
from skirmish.kernel import Json
from skirmish.packs import Content
from skirmish.play.reports import campaign_report
from skirmish.play.session import Session

_COLOURS = 6
_MOST_TICKS = 5
_MOST_NOTABLES = 4


def chronicle_page(session: Session, *, style_at: str | None = None) -> str:
    """It is made for sharing, so it knows what a spectator knows."""
    with session.lock:
        report = campaign_report(session, None)
        stories = {
            it["number"]: it["story"] for it in session.events(None) if it["type"] == "chapter"
        }
    game = session.name or session.header.title
    return chronicle_of(session.content, game, report, stories, coins_chart(report), style_at)


def chronicle_of(
    content: Content,
    game: str,
    report: Json,
    stories: Mapping[int, str],
    chart: Json | None,
    style_at: str | None,
) -> str:
    codex = Codex(content)
    return render(
        "chronicle",
        content,
        style_at,
        game=game,
        report=report,
        warbands={
            it["id"]: it | {"seat": at % _COLOURS} for at, it in enumerate(report["warbands"])
        },
        battles=[_battle(it, stories.get(it["number"], "")) for it in report["battles"]],
        seasons=seasons_of(report),
        sheet=sheet_of(report),
        injuries={key: it.name for key, it in codex.injuries.items()},
        notables={it["id"]: _notables(codex, it) for it in report["warbands"]},
        corrections=_corrections(report),
        chart=chart,
    )


def _battle(battle: Json, story: str) -> Json:
    return battle | {
        "story": story,
        "victors": [it["name"] for it in battle["sides"] if it["id"] in battle["winners"]],
        # A battle entered by hand may give no reason, or one of its own.
        "how": REASONS.get(battle["reason"], "") if battle["winner"] else "",
    }


def _notables(codex: Codex, warband: Json) -> list[Json]:
    """Its most experienced, and all who are promoted, captive or have kit that is not common."""
    ranked = sorted((it for it in warband["figures"] if it["rank"]), key=lambda it: -it["xp"])
    best = ranked[:_MOST_NOTABLES]
    others = [
        it
        for it in warband["figures"]
        if codex.units[it["unit"]].promoted_from
        or any(codex.items[piece["item"]].rarity not in (None, "common") for piece in it["kit"])
    ]
    return [*best, *(it for it in others if it not in best), *warband["captives"]]


def _corrections(report: Json) -> list[Json]:
    """One that is no warband's own stands in every warband's book, and is told once."""
    lines = (it for it in report["ledger"] if it["reason"] == "correction")
    told = []
    for _, alike in groupby(lines, itemgetter("battle", "note", "coins")):
        first, *others = group = list(alike)
        shared = not first["coins"] and any(it["warband"] != first["warband"] for it in others)
        told += [first | {"warband": None}] if shared else group
    return told


def coins_chart(report: Json) -> Json:
    """Each warband's coins after every ledger line. Battle `n` runs from `n - 1` to `n`."""
    ledger = [it for it in report["ledger"] if it["coins"]]
    battles = max([1, len(report["battles"]), *(it["battle"] for it in ledger)])
    series = []
    for warband in report["warbands"]:
        points, closing = [(0.0, 0)], []
        for battle in range(1, battles + 1):
            sums = [
                it["coins"]
                for it in ledger
                if (it["warband"], max(1, it["battle"])) == (warband["id"], battle)
            ]
            _, *held = accumulate(sums, initial=points[-1][1])
            points += [(battle - 1 + at / (len(sums) + 1), it) for at, it in enumerate(held, 1)]
            closing.append(points[-1][1])
        series.append({"id": warband["id"], "points": points, "closing": closing})
    most = max(10, *(coins for line in series for _, coins in line["points"]))
    power = 10 ** floor(log10(most / _MOST_TICKS))
    tick = next(it * power for it in (1, 2, 5, 10) if most <= it * power * _MOST_TICKS)
    return {"battles": battles, "series": series, "tick": tick, "top": tick * ceil(most / tick)}
