"""The decisions that wait for a warband in camp, each with its choices as ready orders."""

from collections.abc import Iterator

from skirmish.games.dragon_lairs.campaign import captives, growth, shop, surgeon, wages
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.members import has_lost_its_hero, heroes_for
from skirmish.games.dragon_lairs.campaign.report_camp_types import Decision, DecisionChoice
from skirmish.games.dragon_lairs.campaign.report_figures import member_report
from skirmish.games.dragon_lairs.campaign.roster import planned_roster
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.games.dragon_lairs.views.descriptions import describe_unit
from skirmish.games.dragon_lairs.views.figure_sheet import describe_entry
from skirmish.kernel import Json, Refusal
from skirmish.text.words import listed


def decisions(context: Context, warband: Warband) -> list[Decision]:
    """The gravest first."""
    roster = planned_roster(context, warband)
    return [
        *_lost_hero(context, warband),
        *_ransoms(context, warband),
        *(
            it
            for ask in (_injuries, _promotion, _skill)
            for member in roster
            for it in ask(context, warband, member)
        ),
    ]


def _choice(
    name: str,
    words: list[str],
    emblem: list[str],
    order: Json | None = None,
    price: int = 0,
    refusal: Refusal | None = None,
) -> DecisionChoice:
    locked = str(refusal) if refusal else None
    return {
        "name": name,
        "words": words,
        "emblem": emblem,
        "price": price,
        "locked": locked,
        "order": order,
    }


def _decision(
    context: Context,
    warband: Warband,
    member: Member,
    topic: str,
    text: str,
    choices: list[DecisionChoice],
    pressing: bool = True,
) -> Decision:
    return {
        "id": f"{topic} {member.id}",
        "figure": member_report(context, warband, member),
        "text": text,
        "pressing": pressing,
        "choices": choices,
    }


def _skill(context: Context, warband: Warband, member: Member) -> Iterator[Decision]:
    choices = [
        _choice(
            context.codex.skills[skill].name,
            describe_entry(context.codex, "skills", skill, context.options),
            ["skill", skill],
            {"skill": {"figure": member.id, "skill": skill}},
        )
        for skill in member.offer
    ]
    if choices:
        text = f"{context.codex.units[member.unit].name}, learns a skill"
        yield _decision(context, warband, member, "skill", text, choices)


def _injuries(context: Context, warband: Warband, member: Member) -> Iterator[Decision]:
    sides = [
        side for battle in context.state.battles for side in battle.sides if side.id == warband.id
    ]
    fresh = [it.injury for side in sides[-1:] for it in side.casualties if it.figure == member.id]
    for key in member.injuries:
        if (fee := surgeon.fee(context, warband, key)) is None:
            continue
        injury, refusal = (
            context.codex.injuries[key],
            surgeon.why_not_treat(context, warband, member, key),
        )
        treat = {"treat": {"figure": member.id, "injury": key}}
        choices = [
            _choice("Call the surgeon", ["Mended at once."], ["icon", "heart"], treat, fee, refusal)
        ]
        is_wound, is_resting = injury.kind == "wound", member.condition == "resting"
        if is_wound and not is_resting:
            words = ["Misses this battle, and heals."]
            refusal = wages.why_not_rest(context, warband, member, True)
            rest = {"rest": {"figure": member.id}}
            choices.append(_choice("Rest", words, ["icon", "sleep"], rest, 0, refusal))
        if not is_resting:
            words = describe_entry(context.codex, "injuries", key, context.options)
            choices.append(
                _choice("Fight on with it" if is_wound else "Live with it", words, ["injury", key])
            )
        text = f"{'Wound' if is_wound else 'Lasting injury'}: {injury.name}"
        pressing = not is_resting and (is_wound or key in fresh)
        yield _decision(context, warband, member, f"injury {key}", text, choices, pressing)


def _emblem(context: Context, warband: Warband, unit: str) -> list[str]:
    role = context.codex.units[unit].role
    return ["figure", unit, f"{warband.faction}-{role}", role]


def _becoming(
    context: Context, warband: Warband, member: Member, unit: str, name: str
) -> DecisionChoice:
    kept = growth.promoted(context, warband, member, unit).kit
    words = describe_unit(context.codex, unit)
    if shed := [context.item_name(it.item, warband) for it in member.kit if it not in kept]:
        words = [*words, f"Leaves {listed(shed)} in the stash."]
    return _choice(
        name,
        words,
        _emblem(context, warband, unit),
        {"promote": {"figure": member.id, "unit": unit}},
        growth.promotions(context, warband, member)[unit],
        growth.why_not_promote(context, warband, member, unit),
    )


def _promotion(context: Context, warband: Warband, member: Member) -> Iterator[Decision]:
    units, careers = context.codex.units, growth.careers(context, member)
    choices = [
        _becoming(context, warband, member, unit, units[unit].name)
        for unit in growth.promotions(context, warband, member)
        if unit in careers
    ]
    if choices:
        choices.append(
            _choice("Not now", describe_unit(context.codex, member.unit), ["icon", "pause"])
        )
        text = f"{units[member.unit].name}, can be promoted"
        yield _decision(context, warband, member, "promotion", text, choices)


def _ransoms(context: Context, warband: Warband) -> Iterator[Decision]:
    for captive in warband.captives:
        member, price = captive.member, captives.ransom_of(context, captive)
        refusal = captives.why_not_ransom(context, warband, member.id)
        pay = {"ransom": member.id}
        choices = [
            _choice("Pay the ransom", ["Comes home now."], ["icon", "coins"], pay, price, refusal),
            _choice(
                "Wait", ["Comes home in a trade, or when you beat the captor."], ["icon", "lock"]
            ),
        ]
        text = f"A captive of {captive.captor_name}"
        yield _decision(context, warband, member, "captive", text, choices)


def _lost_hero(context: Context, warband: Warband) -> Iterator[Decision]:
    if not has_lost_its_hero(context, warband):
        return
    units, heroes = context.codex.units, heroes_for(context, warband)
    choices = [
        _becoming(context, warband, member, unit, f"Raise {member.name} as {units[unit].name}")
        for member in planned_roster(context, warband)
        for unit in growth.promotions(context, warband, member)
        if unit in heroes
    ]
    choices += [
        _choice(
            f"Hire a new {units[unit].name}",
            describe_unit(context.codex, unit),
            _emblem(context, warband, unit),
            {"recruit": unit},
            shop.recruit_price(context, unit, warband),
            shop.why_not_recruit(context, warband, unit),
        )
        for unit in heroes
    ]
    fallen = next(it for it in reversed(warband.dead) if units[it.unit].role == "hero")
    yield _decision(context, warband, fallen, "hero", "Is dead. Who leads now?", choices)
