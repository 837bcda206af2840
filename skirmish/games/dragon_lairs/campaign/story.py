"""A figure's story (P10): facts that are kept on it, and put into words when shown."""

from dataclasses import replace
from typing import assert_never

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Member, Milestone, StoryLine


def with_line(
    context: Context,
    member: Member,
    what: Milestone,
    subject: str = "",
    detail: str = "",
    number: int = 0,
) -> Member:
    """Under the original rules a figure keeps no story."""
    if not (context.has_ranks or context.has_injuries):
        return member
    line = StoryLine(context.state.dated, what, subject, detail, number)
    return replace(member, story=(*member.story, line))


def story_of(member: Member) -> list[tuple[int, str]]:
    """Each line, with the number of the battle that it came in or before."""
    return [(line.battle, _sentence(line)) for line in member.story]


def _sentence(line: StoryLine) -> str:
    match line.what:
        case "joined":
            return f"Joined {line.subject}."
        case "fought":
            felled = "an enemy" if line.number == 1 else f"{line.number} enemies"
            deeds = [f"felled {felled}"] * bool(line.number) + [line.detail] * bool(line.detail)
            return f"At {line.subject}, {', and '.join(deeds)}."
        case "rank":
            return f"Rose to rank {line.number}."
        case "skill":
            return f"Learned {line.subject}."
        case "promoted":
            return f"Became {line.subject}."
        case "recovered" | "resting" | "wounded":
            return f"Fell at {line.subject}, and recovered."
        case "dead":
            return f"Died at {line.subject}."
        case "injured":
            return f"Fell at {line.subject}, and was never quite the same: {line.detail}."
        case "hurt":
            return f"Was carried from {line.subject} with a wound: {line.detail}."
        case "captured":
            return f"Was taken prisoner at {line.subject}."
        case "scarred":
            return f"Fell at {line.subject}, and got up the better for it: {line.detail}."
        case "treated":
            return f"Was mended by a surgeon: {line.subject}."
        case "freed":
            return f"Came home {line.subject}."
        case _:
            assert_never(line.what)
