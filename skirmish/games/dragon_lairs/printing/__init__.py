"""Pages for paper and for sharing: the sheets for a real table, and a campaign's chronicle.

Each is made from one seat's view, so it can hold no secret of another.
"""

from skirmish.games.dragon_lairs.printing.chronicle import chronicle_page
from skirmish.games.dragon_lairs.printing.pages import Page, stylesheet, write_page
from skirmish.games.dragon_lairs.printing.sheets import sheets_page

__all__ = ["Page", "chronicle_page", "sheets_page", "stylesheet", "write_page"]
