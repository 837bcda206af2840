"""All that a battle on a real table needs, as one page to print."""

from skirmish.games.dragon_lairs.printing import cards
from skirmish.games.dragon_lairs.printing.lineup import lineup_of
from skirmish.games.dragon_lairs.printing.pages import render
from skirmish.games.dragon_lairs.printing.reference import reference
from skirmish.games.dragon_lairs.printing.table_map import survey
from skirmish.play.session import Session


def sheets_page(
    session: Session,
    seat: str | None = None,
    *,
    battle: int | None = None,
    style_at: str | None = None,
    heading: str | None = None,
) -> str:
    """The map, the reference and the cards. With a person's seat, its secrets are in them too."""
    with session.lock:
        lineup = lineup_of(session, seat, battle)
        return render(
            "sheets",
            session.content,
            style_at,
            game=heading or session.name or session.header.title,
            title=lineup.title,
            story=lineup.story,
            map=survey(lineup),
            rules=reference(lineup),
            armies=cards.armies(lineup),
            monsters=cards.monster_cards(lineup),
            items=cards.item_cards(lineup),
        )
