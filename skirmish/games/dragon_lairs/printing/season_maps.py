"""Each season of a campaign on a map, as the chronicle tells it."""

from skirmish.kernel import Json

WIDTH, HEIGHT, _MARGIN = 660, 520, 48


def seasons_of(report: Json) -> list[Json]:
    """Those that are over, and the one at hand with no marches, since they may be secret."""
    if not (land := report["map"]):
        return []
    seasons = list(land["past"])
    if len(seasons) < report["season"]:
        sites = land["sites"]
        now = {
            "number": report["season"],
            "marches": {},
            "positions": land["positions"],
            "holders": {it["id"]: it["holder"] for it in sites if it["holder"]},
            "lairs": {
                it["id"]: it["lair"]["monster"]
                for it in sites
                if it["lair"] and it["lair"]["alive"]
            },
            "renown": {it["id"]: it["renown"] for it in report["warbands"]},
        }
        seasons.append(now)
    return [
        it | {"story": [told for told in report["story"] if told["season"] == it["number"]]}
        for it in seasons
    ]


def sheet_of(report: Json) -> Json | None:
    """The sites by id, each with its `x` and `y` on a sheet that they fill, and the roads."""
    if not (land := report["map"]):
        return None
    across, up = (_spread([it["at"][axis] for it in land["sites"]]) for axis in (0, 1))
    sites = {
        it["id"]: it
        | {
            "x": round(_MARGIN + x * (WIDTH - 2 * _MARGIN)),
            "y": round(HEIGHT - _MARGIN - y * (HEIGHT - 2 * _MARGIN)),
        }
        for it, x, y in zip(land["sites"], across, up, strict=True)
    }
    return {"width": WIDTH, "height": HEIGHT, "sites": sites, "roads": land["roads"]}


def _spread(values: list[float]) -> list[float]:
    least, span = min(values), max(values) - min(values)
    return [(it - least) / span if span else 0.5 for it in values]
