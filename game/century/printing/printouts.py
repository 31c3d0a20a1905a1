"""What Century prints."""

from game.century.lesson import outcomes, seat_name
from game.century.printing.guide import guide
from game.century.printing.report import report
from game.century.printing.sheets import team_sheets
from game.printing.printouts import Printouts
from game.printing.roles import COUNCIL_ROLES

PRINTOUTS = Printouts(
    guide=guide,
    team_sheets=team_sheets,
    report=report,
    roles=COUNCIL_ROLES,
    annex="sea",
    outcomes=outcomes,
    seat_name=seat_name,
)
