"""The computer's orders between battles, in words for a hint."""

from typing import Any

from skirmish.games.dragon_lairs.campaign import CampaignRules, pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import planned_roster
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Prompt, Reply, split_reply


def describe_order(prompt: Prompt[Any], order: Reply) -> str:
    assert isinstance(prompt.rules, CampaignRules)
    context = prompt.rules.context(prompt.view)
    name, what = split_reply(order)
    if told := _of_kit_and_growth(
        context, context.state.warbands[prompt.question.seat], name, what
    ):
        return told
    match name:
        case "bid":
            return f"Bid {what} coins"
        case "buy" | "sell":
            return f"{name.capitalize()} {context.item(what).name}"
        case "recruit":
            return f"Recruit: {context.codex.units[what].name}"
        case "equip":
            item = context.item(what["item"]).name
            return f"Change who bears {item}" if what["figure"] else f"Leave {item} in camp"
        case "trade":
            items = " and ".join(context.item(each).name for each in what["take"]["items"])
            holder = context.state.warbands[what["to"]].name
            return f"Offer {holder} {what['give']['coins']} coins for {items}"
        case "fortify":
            return f"Build a {what['build']} at {context.land.sites[what['site']].name}"
        case "march":
            return f"March on {context.land.sites[what['to']].name}"
        case "answer":
            return str(what[:1].upper() + what[1:])
        case "ready":
            return "March to battle"
    return name.capitalize()


def _of_kit_and_growth(context: Context, warband: Warband, name: str, what: Any) -> str | None:
    codex = context.codex
    members = (*planned_roster(context, warband), *(it.member for it in warband.captives))
    called = {it.id: it.name for it in members}
    kit = {it.id: context.item(it.item).name for it, _ in pieces.all_pieces(context, warband)}
    match name:
        case "buy" if isinstance(what, dict):
            return f"Buy {context.item(what['item']).name} for {called[what['for']]}"
        case "sell" | "take_back" if what in kit:
            return f"{'Sell' if name == 'sell' else 'Put back'} {kit[what]}"
        case "equip" if what["item"] in kit:
            return f"Give {kit[what['item']]} to {called[what['figure']]}"
        case "skill":
            return f"Teach {called[what['figure']]} {codex.skills[what['skill']].name}"
        case "promote":
            return f"Promote {called[what['figure']]} to {codex.units[what['unit']].name}"
        case "treat":
            return f"Send {called[what['figure']]} to the surgeon"
        case "rest":
            return f"Let {called[what['figure']]} rest"
        case "ransom":
            return f"Ransom {called[what]}"
        case "hire":
            return f"Hire: {codex.units[what].name}"
    return None
