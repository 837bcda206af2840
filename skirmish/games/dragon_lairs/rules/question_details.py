"""What a question in battle tells beside its words."""

from typing_extensions import TypedDict


class ReactionDetail(TypedDict):
    figure: str
    target: str
    rule: str
