"""What can come up between cards: the rulings that they share, and the odds of their checks."""

from fractions import Fraction

from babel.numbers import format_percent
from flask import Blueprint, g, render_template, request

from referee.catalog.names import fold, name_of
from referee.catalog.sets import sets_in_play
from referee.dispute import matchups
from referee.dispute.meetings import meetings
from referee.dispute.odds_tables import SETS_WITH_ODDS, OddsTables
from referee.dispute.sample_names import local_names
from referee.reference import gallery
from referee.reference.pages import NAMED_KINDS
from referee.reference.rulings import involving
from referee.web.access import open_game
from referee.web.language import reader_locale
from referee.web.queries import one_of
from referee.web.response_cache import cached_view

blueprint = Blueprint("matchups", __name__)
blueprint.add_app_template_global(matchups.rivals)

_SIMPLIFIED = "simplified"
_EVENTS_THAT_BEND_ODDS = ("blessing", "curse", "hangover", "lasso")


@blueprint.get("/<lang:lang>/games/<game_id>/rulings")
def game_rulings(game_id: str) -> str:
    with open_game(game_id) as live:
        found = matchups.at_table(live.history.replay.game.table)
    return render_template("dispute/game-rulings.html", game_id=game_id, found=found)


@blueprint.get("/<lang:lang>/versus")
@cached_view()
def versus() -> str:
    one, other = (one_of(key, *gallery.PIECES) for key in "ab")
    return render_template(
        "dispute/versus.html",
        one=one,
        other=other,
        choices={kind: _by_name(kind) for kind in NAMED_KINDS},
        rulings=matchups.about_both(one, other) if one and other else None,
        meetings=meetings(one, other, local_names(g.voice)) if one and other else [],
        involving=involving,
    )


@blueprint.get("/<lang:lang>/odds")
@cached_view()
def odds() -> str:
    decks = [*SETS_WITH_ODDS, _SIMPLIFIED]
    chosen = [id for id in decks if id in request.args.getlist("deck")]
    event = one_of("event", *_EVENTS_THAT_BEND_ODDS)
    sets = sets_in_play([*chosen, *(gallery.PIECES[event].boxes if event else ())])
    return render_template(
        "dispute/odds.html",
        switches={id: [one for one in decks if (one in chosen) != (one == id)] for id in decks},
        chosen=chosen,
        events=_EVENTS_THAT_BEND_ODDS,
        event=event,
        percent=_percent,
        tables=OddsTables(sets, event, _SIMPLIFIED in chosen),
    )


def _by_name(kind: str) -> list[str]:
    ids = (piece.id for piece in gallery.pieces(kind))
    return sorted(ids, key=lambda id: fold(name_of(id, g.lang).text))


def _percent(chance: Fraction) -> str:
    return format_percent(float(chance), "0.#%", locale=reader_locale())
