"""What each verb of an action does, in words."""

from collections.abc import Callable, Sequence
from typing import Protocol, assert_never

from skirmish.effects.phrases import ARMY, Who, amount_of, kind, measure_words, name_of
from skirmish.effects.vocabulary import Action, Condition, Contest, Measure
from skirmish.packs import Content
from skirmish.text.words import counted, share, titled, with_article


class Teller(Protocol):
    """Tells the parts of an action that hold other effects."""

    @property
    def content(self) -> Content: ...
    @property
    def holder(self) -> Who: ...

    def actions(self, actions: Sequence[Action], target: Who, centre: str) -> str: ...
    def status(self, action: Action, who: Who) -> str: ...


def deed(teller: Teller, action: Action, who: Who, centre: str) -> str:  # noqa: C901
    """`who` is whom it falls on, and `centre` what it is aimed at, as in ` of a chosen point`."""
    content, holder, verb = teller.content, teller.holder.name, action.verb
    user = "the holder" if holder == "it" and who.name == "it" else holder
    place = centre.replace(" of", " at" if "point" in centre else " beside", 1)
    if action.at:
        place = f" at ({action.at[0]:g}, {action.at[1]:g})"
    whose = "its" if holder == "it" else f"{holder}'s"
    own = holder if holder == ARMY else f"{whose} side"
    side = Who(titled(action.side) if action.side else own, proviso=who.proviso)
    subject = side if verb in ("coins", "win", "lose") else who

    def does(word: str, rest: str) -> str:
        return subject.says(f"{subject.does(word)} {rest}")

    match verb:
        case "heal":
            return does("regain", amount_of(action.heal or 0, "health", content))
        case "damage":
            sort = (
                f"{name_of(content, 'damage_kinds', action.kind).lower()} " if action.kind else ""
            )
            harm = amount_of(action.damage or 0, f"{sort}damage", content)
            return does("take", harm + ("" if action.armour_roll else " with no armour roll"))
        case "status":
            return teller.status(action, who)
        case "clear":
            of = "" if who.name in (ARMY, "it") else f" for {who.name.rstrip(',')}"
            return f"{name_of(content, 'statuses', action.clear or '')} ends{of}{who.proviso}"
        case "push":
            return does("be", f"pushed back {counted(action.push or 0, 'step')}")
        case "pull":
            return does("be", f"pulled {counted(action.pull or 0, 'step')} closer")
        case "move":
            way = "away" if action.direction == "away" else "closer"
            return does("move", f"{counted(action.move or 0, 'step')} {way}")
        case "teleport":
            return does("reappear", place.strip() or "beside the other figure")
        case "swap":
            return does("change", f"places with {user}")
        case "summon":
            return _summons(action, content, place) + who.proviso
        case "revive":
            return does("rise", f"again with {share(action.revive or 1)} health")
        case "strike":
            blow = "strikes" if action.strike == "melee" else "shoots at"
            return f"{holder} {blow} {who.name.rstrip(',')} for free if in reach{who.proviso}"
        case "join":
            span = counted(action.turns, "turn") if action.turns else "the rest of the battle"
            return does("join", f"{side.name} for {span}")
        case "become":
            return does(
                "turn", f"into {with_article(name_of(content, 'units', action.become or ''))}"
            )
        case "state":
            return does("enter", f"the state “{action.state}”")
        case "terrain":
            ground = name_of(content, "terrain", action.terrain or "").lower()
            size = counted(2 * action.radius, "step")
            where = place.replace(" beside", " round", 1) or f" round {who.name}"
            return f"a patch of {ground} {size} across appears{where}{who.proviso}"
        case "clear_terrain":
            ground = name_of(content, "terrain", action.clear_terrain or "").lower()
            round_ = place.replace(" at", "", 1) if action.at else centre[3:] or f" {who.name}"
            near = f"within {counted(action.radius, 'step')} of{round_}"
            return f"any {ground} {near} is removed{who.proviso}"
        case "contest":
            assert action.contest
            return _contest(
                action.contest, who, whose, lambda do, it: teller.actions(do, it, centre)
            )
        case "absorb":
            part = "all" if action.absorb == 1 else f"{action.absorb:.0%}"
            return f"{part} of the damage is absorbed{who.proviso}"
        case "counter":
            of = "" if who.name == holder else f" for {who.name.rstrip(',')}"
            name = name_of(content, "counters", action.counter or "")
            return f"the count of {name}{of} {_count(action, content)}{who.proviso}"
        case "coins":
            if isinstance(action.coins, int):
                return does("lose", counted(-action.coins, "coin"))
            return does("gain", amount_of(action.coins or 0, "coins", content))
        case "give":
            return does("get", name_of(content, "items", action.give or ""))
        case "take":
            return does("lose", f"{name_of(content, 'items', action.take or '')} for good")
        case "story":
            return f"the log tells “{action.story}”{who.proviso}"
        case "win":
            return does("win", "the battle")
        case "lose":
            return does("be", "routed")
        case "choose":
            answers = (
                f"“{it.text}” ({teller.actions(it.do, Who(who.name), centre) or 'nothing follows'})"
                for it in action.choose or ()
            )
            return f"the warband chooses {' or '.join(answers)}{who.proviso}"
        case _:
            assert_never(verb)


def _summons(action: Action, content: Content, place: str) -> str:
    unit = kind(Condition(tags=(action.summon or "",)), content, action.count > 1)
    come = f"{action.count} {unit} join" if action.count > 1 else f"{with_article(unit)} joins"
    wild = {None: "", "wild": " against everyone", "neutral": " on nobody's side"}
    return f"{come} the battle{place}{wild.get(action.side, ' for ' + titled(action.side or ''))}"


def _count(action: Action, content: Content) -> str:
    if isinstance(action.add, int):
        return f"falls by {-action.add}"
    amount = action.set or action.add or 1
    number = measure_words(amount, content) if isinstance(amount, Measure) else amount
    return f"{'rises by' if action.set is None else 'becomes'} {number}"


def _contest(
    contest: Contest, who: Who, whose: str, tell: Callable[[Sequence[Action], Who], str]
) -> str:
    needed = contest.against or f"{whose} attack roll"
    outcomes = [
        f"on a {word}, {tell(actions, Who('that figure'))}"
        for word, actions in (("failure", contest.fails), ("success", contest.passes))
        if actions
    ]
    roll = who.says(f"{who.does('roll')} {contest.roll} against {needed}")
    return f"{roll} ({'; '.join(outcomes)})"
