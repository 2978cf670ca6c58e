"""The standings as a spreadsheet."""

from django.utils.translation import gettext as _

from lobby.models import Tournament
from lobby.tournaments import standings
from wire import spreadsheets


def of(tournament: Tournament) -> str:
    headings = [_("Rank"), _("Name"), _("Points"), _("Wins"), _("Opponents' average")]
    rounds = [_("Round %(number)d") % {"number": n} for n in range(1, tournament.round + 1)]
    rows = (
        [
            line["rank"],
            _("Deleted player") if line["label"] == "deleted" else line["name"],
            *(line["points"], line["wins"], line["opponents"]),
            *("" if score is None else score for score in line["scores"]),
        ]
        for line in standings.described(tournament)
        if line["rank"]
    )
    return spreadsheets.as_csv([headings + rounds, *rows])
