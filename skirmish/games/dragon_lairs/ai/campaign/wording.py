"""The computer's orders between battles, in words for a hint."""

from typing import Any

from skirmish.games.dragon_lairs.campaign import CampaignRules
from skirmish.kernel import Prompt, Reply, split_reply


def describe_order(prompt: Prompt[Any], order: Reply) -> str:
    assert isinstance(prompt.rules, CampaignRules)
    context = prompt.rules.context(prompt.view)
    name, what = split_reply(order)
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
        case "answer":
            return str(what[:1].upper() + what[1:])
        case "ready":
            return "March to battle"
    return name.capitalize()
