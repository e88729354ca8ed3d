"""Reading a move. A word that format 1 didn't reserve is known by its place in the line."""

from collections.abc import Callable
from dataclasses import replace

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import Role
from referee.engine import lines
from referee.engine.lines import (
    ABILITY,
    CHARACTER,
    DISCARD_PILE,
    HAND,
    CardMove,
    Colour,
    Move,
    Seen,
)
from referee.engine.sets import WORDS
from referee.record.parts import Parts
from referee.record.vocabulary import (
    CARD_IDS,
    CHARACTER_IDS,
    EVENT_IDS,
    ROLE_IDS,
    SUIT_IDS,
    find_keyword,
)
from referee.record.words import is_number

_USABLE = CARD_IDS | EVENT_IDS
_REVEALED = EVENT_IDS | ROLE_IDS
_DEALT = CARD_IDS | CHARACTER_IDS
_CHOSEN = _DEALT | SUIT_IDS
_SUIT_SYMBOLS = {suit.symbol: suit for suit in Suit}
_PLACES = (CHARACTER,)
_ALONG = (ABILITY, *WORDS)


def read_move(parts: Parts) -> Move:
    player, verb = parts.player(), parts.next()
    return _VERBS[verb.key if verb.key in _VERBS else find_keyword(verb.text, _VERBS)](
        parts, player
    )


def _draws(parts: Parts, player: int) -> Move:
    if is_number(parts.key):
        return lines.Draws(player, count=parts.number())
    move = lines.Draws(player)
    if parts.accept("from"):
        if parts.accept(DISCARD_PILE):
            move = lines.Draws(player, DISCARD_PILE)
        else:
            move = lines.Draws(player, parts.player(), _taking(parts))
    return (
        replace(move, showing=_colour(parts) or parts.face()) if parts.accept("showing") else move
    )


def _colour(parts: Parts) -> Colour | None:
    return "red" if parts.accept("red") else "black" if parts.accept("black") else None


def _taking(parts: Parts) -> Seen | None:
    return (
        parts.word_or_card(_PLACES) if parts.accept("taking") and not parts.accept(HAND) else None
    )


def _clauses(kind: type[CardMove], parts: Parts, player: int, thing: Seen) -> Move:
    """The clauses are the same for every verb, and come in this order."""
    if parts.key is None:
        return kind(player, thing)
    standing_for = parts.card() if parts.accept("as") else None
    target = parts.player_after("on")
    if parts.key is None:
        return kind(player, thing, target, standing_for=standing_for)
    more_targets = () if target is None else parts.several_after(",", parts.player)
    names_hand = parts.accept("taking", HAND)
    return kind(
        player,
        thing,
        target,
        None if names_hand else _taking(parts),
        names_hand=names_hand,
        standing_for=standing_for,
        more_targets=more_targets,
        origin=parts.card() if parts.accept("from") else None,
        along=parts.several_after("with", lambda: parts.word_or_card(_ALONG)),
        paying=parts.several_after("paying", lambda: _payment(parts)),
        loading=_loading(parts),
    )


def _payment(parts: Parts) -> Face | Seen:
    return parts.either(parts.face, lambda: parts.word_or_card(_PLACES))


def _loading(parts: Parts) -> tuple[Seen, ...]:
    return parts.several_after("loading", lambda: parts.word_or_card(_PLACES))


def _uses(parts: Parts, player: int) -> Move:
    thing = Seen(ABILITY) if parts.accept(ABILITY) else parts.card(_USABLE, CHARACTER_IDS)
    return _clauses(lines.Uses, parts, player, thing)


def _flips(parts: Parts, player: int) -> Move:
    if parts.key in ("good", "bad"):
        return lines.Flips(player, parts.next().key == "good")
    faces = parts.several(parts.face)
    return lines.Flips(player, faces[0], faces[1:])


def _takes(parts: Parts, player: int) -> Move:
    parts.expect("hit")
    return lines.TakesHit(player)


def _discards(parts: Parts, player: int) -> Move:
    if (parts.key or "").lstrip("-").isdigit():
        return lines.Discards(player, parts.number(), (), _loading(parts))
    cards = parts.several(parts.card)
    if len(cards) == 1 and parts.accept("from"):
        return lines.Removes(player, cards[0], parts.player())
    return lines.Discards(player, len(cards), cards, _loading(parts))


def _ends(parts: Parts, player: int) -> Move:
    parts.expect("turn")
    return lines.EndsTurn(player)


def _reveals(parts: Parts, player: int) -> Move:
    id = parts.name(_REVEALED, _DEALT)
    if id in ROLE_IDS:
        return lines.RevealsRole(player, Role(id))
    if id in EVENT_IDS:
        return lines.RevealsEvent(player, id)
    return lines.RevealsCards(player, (id, *parts.several_after(",", lambda: parts.name(_DEALT))))


def _chooses(parts: Parts, player: int) -> Move:
    """A thing, or else a player. `chooses player NAME` is for a name that is also a thing's."""
    if parts.accept("player"):
        return lines.ChoosesPlayer(player, parts.player())
    return parts.either(
        lambda: lines.Chooses(player, _chosen(parts), parts.player_after("from")),
        lambda: lines.ChoosesPlayer(player, parts.player()),
    )


def _chosen(parts: Parts) -> Seen | int:
    if is_number(parts.key):
        return parts.number()
    if parts.key in _SUIT_SYMBOLS:
        return Seen(_SUIT_SYMBOLS[parts.next().key])
    return Seen(HAND) if parts.accept(HAND) else parts.card(_CHOSEN)


_VERBS: dict[str, Callable[[Parts, int], Move]] = {
    "draws": _draws,
    "plays": lambda parts, player: _clauses(lines.Plays, parts, player, parts.card()),
    "uses": _uses,
    "buys": lambda parts, player: _clauses(lines.Buys, parts, player, parts.card()),
    "sells": lambda parts, player: _clauses(lines.Sells, parts, player, parts.card()),
    "flips": _flips,
    "takes": _takes,
    "dodges": lambda _, player: lines.Dodges(player),
    "dies": lambda parts, player: lines.Dies(player, parts.role()),
    "discards": _discards,
    "ends": _ends,
    "reveals": _reveals,
    "chooses": _chooses,
    "passes": lambda _, player: lines.Passes(player),
    "loses": lambda parts, player: lines.Loses(player, parts.number(1), parts.player_after("to")),
}
