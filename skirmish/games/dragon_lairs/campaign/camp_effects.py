"""The event `camp`: what items, units, factions and a chapter's script do as camp is pitched.

It comes before any basket is filled, so all that it does is done in the open.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skirmish.effects import Action, Condition, Effects, Measure, Trigger, holds, measured
from skirmish.effects.vocabulary import Change, Choice, every_action
from skirmish.games.dragon_lairs.campaign import graph, holdings, keeping, pieces
from skirmish.games.dragon_lairs.campaign.camper import Camper, campers
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import (
    CampBecameEvent,
    CampChanceEvent,
    CampChoiceEvent,
    CampCounterEvent,
    CampStoryEvent,
)
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.orders import CHOICE
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.kernel import Dice, Names, Question, Step

_SCRIPT = "script"
_D100 = Dice(1, 100)


class _Source(NamedTuple):
    key: str
    """`script`, or its kind and id, as in `items/purse`."""
    name: str
    holder: Camper | None
    """With none, it acts through the first figure, heroes first, of whom its `when` holds."""


def set_off(context: Context, step: Step) -> None:
    for warband in context.state.fighting:
        for source in list(_sources(context, warband)):
            for trigger in _triggers(context, source.key):
                _answer(context, step, warband, source, trigger)


def carry_out(step: Step, actions: Iterable[Action], figure: Camper, name: str) -> None:
    """Do actions that nothing of the warband's own has set off."""
    _do(step, actions, figure, _Source(_SCRIPT, name, figure))


def choices_of(context: Context, question: Question) -> Sequence[Choice]:
    """What lies behind each answer to a question of kind `choice`."""
    actions = every_action(it for each in _triggers(context, question.subject) for it in each.do)
    return next(it.choose for it in actions if it.choose and _texts(it.choose) == question.choices)


def _triggers(context: Context, key: str) -> list[Trigger]:
    if key == _SCRIPT:
        triggers = context.chapter.script
    else:
        kind, id = key.split("/")
        triggers = context.codex.content.get(kind, id, Effects).triggers
    return [each for each in triggers if each.event == "camp"]


def _sources(context: Context, warband: Warband) -> Iterator[_Source]:
    codex, figures = context.codex, campers(context, warband)
    yield _Source(_SCRIPT, graph.title(context, context.chapter, context.state.scenario), None)
    yield _Source(f"factions/{warband.faction}", codex.factions[warband.faction].name, None)
    for figure in figures:
        yield _Source(f"units/{figure.member.unit}", figure.member.name, figure)
        own = {
            "items": [it.item for it in figure.member.kit],
            "skills": figure.member.skills,
            "injuries": figure.member.injuries,
        }
        for kind, key in ((kind, key) for kind, keys in own.items() for key in keys):
            yield _Source(f"{kind}/{key}", codex.content.get(kind, key, Effects).name, figure)
    for item in context.state.items_of(warband.id):
        if not codex.items[item].answers("camp"):
            continue
        key, name = f"items/{item}", context.item_name(item, warband)
        if codex.items[item].bearer is None:
            yield _Source(key, name, None)
        else:
            yield from (_Source(key, name, it) for it in figures if item in it.items)


def _answer(
    context: Context, step: Step, warband: Warband, source: _Source, trigger: Trigger
) -> None:
    for_each = trigger.who == "army"
    figures = [source.holder] if source.holder and not for_each else campers(context, warband)
    met = [it for it in figures if holds(trigger.when, it, it.options)]
    for figure in met[: trigger.uses if for_each else 1]:
        if _is_lucky(step, trigger.when, figure, source):
            _do(step, trigger.do, figure, source)


def _is_lucky(step: Step, when: Condition | None, figure: Camper, source: _Source) -> bool:
    if when is None or when.chance is None:
        return True
    seat = figure.warband.id
    (face,) = step.roll(_D100, seat, source.name)
    names: Names = {"warband": figure.warband.name, "source": source.name}
    step.emit(
        CampChanceEvent(
            type="camp-chance", warband=seat, face=face, chance=when.chance, names=names
        )
    )
    return face <= when.chance


def _do(step: Step, actions: Iterable[Action], user: Camper, source: _Source) -> None:
    told = ""
    for action in actions:
        for figure in _recipients(action, user):
            if not holds(action.when, figure, figure.options):
                continue
            if not _is_lucky(step, action.when, figure, source):
                continue
            if action.choose:
                _choose(step, action.choose, user, source, told)
            else:
                _apply(step, action, user, figure, source)
                told = action.story or told


def _recipients(action: Action, user: Camper) -> list[Camper]:
    """In camp a warband's friends are its own figures, and its enemies the other warbands'."""
    if action.happens_once or action.who in ("self", "target"):
        return [user]
    ours, theirs = action.who != "enemies", action.who in ("enemies", "everyone")
    warbands = [
        it for it in user.context.state.fighting if (ours if it is user.warband else theirs)
    ]
    return [figure for it in warbands for figure in campers(user.context, it)]


def _apply(step: Step, action: Action, user: Camper, figure: Camper, source: _Source) -> None:
    context, warband = figure.context, figure.warband
    names: Names = {"warband": warband.name}
    if action.story:
        story = graph.with_names(context.state, action.story)
        step.emit(CampStoryEvent(type="camp-story", warband=warband.id, story=story, names=names))
    elif action.coins is not None:
        seat = context.state.posts.get(action.side, "") if action.side else warband.id
        if paid := context.state.warbands.get(seat):
            keeping.pay(context, step, paid, _number(step, action.coins, user, source), source.name)
    elif action.counter:
        _count(step, action, user, figure, source)
    elif action.give:
        _give(step, action.give, figure, source)
    elif action.take:
        if piece := figure.piece(action.take):
            pieces.take_out(context, warband, piece.id)
            note = f"{figure.member.name}'s {context.item_name(piece.item, warband)} is gone"
            enter(context.state, step, warband, "effect", note, item=piece.item)
        elif action.take in figure.items:
            note = f"{context.item_name(action.take, warband)} is gone"
            holdings.use_up(context, step, warband, action.take, "effect", note)
    elif action.become:
        _become(step, action.become, figure)
    else:
        raise AssertionError(f"`{action.verb}` has no meaning in camp")


def _number(step: Step, amount: Change, user: Camper, source: _Source) -> int:
    if isinstance(amount, Measure):
        return measured(amount, user, None)
    if isinstance(amount, Dice):
        return sum(step.roll(amount, user.warband.id, source.name)) + amount.plus
    return amount


def _count(step: Step, action: Action, user: Camper, figure: Camper, source: _Source) -> None:
    assert action.counter
    name, warband, before = action.counter, figure.warband, figure.counter(action.counter)
    if action.set is not None:
        value = _number(step, action.set, user, source)
    else:
        value = before + (1 if action.add is None else _number(step, action.add, user, source))
    figure.set_counter(name, value)
    if (now := figure.counter(name)) != before:
        counter = figure.context.codex.counters[name]
        keeper = warband.name if counter.kept_by == "army" else figure.member.name
        names: Names = {"keeper": keeper, "counter": counter.name}
        step.emit(
            CampCounterEvent(
                type="camp-counter", warband=warband.id, counter=name, value=now, names=names
            )
        )


def _give(step: Step, item: str, figure: Camper, source: _Source) -> None:
    context, warband = figure.context, figure.warband
    if item in context.state.items_of(warband.id):
        return
    keeping.give(context, step, warband, item, f"from {source.name}")
    if item in context.state.items_of(warband.id) and context.item(item).bearer is not None:
        warband.bearers = warband.bearers | {item: figure.id}


def _become(step: Step, unit: str, figure: Camper) -> None:
    if unit == figure.member.unit:
        return
    figure.amend(unit=unit)
    figure.amend(kit=pieces.refit(figure.context, figure.warband, figure.member).kit)
    warband, now = figure.warband, figure.context.codex.units[unit].name
    names: Names = {"warband": warband.name, "figure": figure.member.name, "unit": now}
    step.emit(
        CampBecameEvent(
            type="camp-became", warband=warband.id, figure=figure.id, unit=unit, names=names
        )
    )


def _texts(choices: Sequence[Choice]) -> tuple[str, ...]:
    return tuple(each.text for each in choices)


def _choose(
    step: Step, choices: Sequence[Choice], user: Camper, source: _Source, story: str
) -> None:
    """The question repeats the line of story that led up to it."""
    warband, texts = user.warband, _texts(choices)
    text = f"{source.name}: {graph.with_names(user.context.state, story) or 'what will you do?'}"
    as_written = {"labels": {each: each for each in texts}}
    answer = step.ask(Question(warband.id, CHOICE, source.key, text, texts, as_written))
    step.reveal()
    names: Names = {"warband": warband.name}
    step.emit(CampChoiceEvent(type="camp-choice", warband=warband.id, choice=answer, names=names))
    _do(step, choices[texts.index(answer)].do, user, source)
