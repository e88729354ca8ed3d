"""What can come up between cards: the rulings that they share, and the odds of their checks."""

from fractions import Fraction

from babel.numbers import format_percent
from flask import Blueprint, g, render_template

from referee.catalog.names import fold, name_of
from referee.catalog.sets import BASE
from referee.dispute import matchups
from referee.explain.odds import odds_tables
from referee.reference import gallery
from referee.reference.pages import NAMED_KINDS
from referee.reference.rulings import involving
from referee.web.access import open_game
from referee.web.language import reader_locale
from referee.web.queries import one_of
from referee.web.response_cache import cached_view

blueprint = Blueprint("matchups", __name__)
blueprint.add_app_template_global(matchups.rivals)

_DECKS = {"base": (BASE,), "dodge-city": (BASE, "dodge-city"), "simplified": (BASE,)}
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
        rulings=matchups.about_both(one, other) if one and other else [],
        involving=involving,
    )


@blueprint.get("/<lang:lang>/odds")
@cached_view()
def odds() -> str:
    deck, event = one_of("deck", *_DECKS) or BASE, one_of("event", *_EVENTS_THAT_BEND_ODDS)
    sets = (*_DECKS[deck], *(gallery.PIECES[event].boxes if event else ()))
    return render_template(
        "dispute/odds.html",
        decks=_DECKS,
        deck=deck,
        events=_EVENTS_THAT_BEND_ODDS,
        event=event,
        percent=_percent,
        tables=odds_tables(sets, event, simplified=deck == "simplified"),
    )


def _by_name(kind: str) -> list[str]:
    ids = (piece.id for piece in gallery.pieces(kind))
    return sorted(ids, key=lambda id: fold(name_of(id, g.lang).text))


def _percent(chance: Fraction) -> str:
    return format_percent(float(chance), "0.#%", locale=reader_locale())
