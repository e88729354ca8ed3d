"""Reading the lines that follow the header."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import Role
from referee.engine import lines
from referee.engine.lines import ABILITY, DISCARD_PILE, HAND, Colour, Correction, Line, Move, Seen
from referee.engine.setup import Setup
from referee.phrase import say
from referee.record.header import starts_header_line
from referee.record.text import Unreadable
from referee.record.vocabulary import (
    CARD_IDS,
    CHARACTER_IDS,
    EVENT_IDS,
    ROLE_IDS,
    SUIT_IDS,
    find_face,
    find_id,
    find_keyword,
    find_role,
    unknown,
)
from referee.record.words import Cursor, Word, is_number, plain, split_words

_T = TypeVar("_T")

_MOST_KEPT = 4096
_LONGEST_KEPT = 120
_NAME_ENDS = frozenset({"(", ")", ",", "on", "as", "taking", "from", "paying"})
_FACE_ENDS = frozenset({")", ","})
_USABLE = CARD_IDS | EVENT_IDS
_REVEALED = EVENT_IDS | ROLE_IDS
_CHOSEN = CARD_IDS | CHARACTER_IDS | SUIT_IDS
_SUIT_SYMBOLS = {suit.symbol: suit for suit in Suit}


class Grammar:
    """Reads lines about one table's players."""

    def __init__(self, names: tuple[str, ...], sets: tuple[str, ...]) -> None:
        self.sets = sets
        self.names = {plain(name): name for name in names}
        self.seats = {key: seat for seat, key in enumerate(self.names)}
        self._known: dict[str, Line | None] = {}

    def read(self, text: str) -> Line | None:
        """None for a line that is blank, or only a comment. Raises Unreadable."""
        if text in self._known:  # games repeat most of their lines
            return self._known[text]
        line = self._parse(text)
        if len(text) <= _LONGEST_KEPT and len(self._known) < _MOST_KEPT:
            self._known[text] = line
        return line

    def numbered(self, texts: Iterable[str], start: int = 1) -> Iterator[tuple[int, Line]]:
        """Each line with its number, less blanks and comments. Raises Unreadable on reaching it."""
        for number, text in enumerate(texts, start):
            try:
                line = self.read(text)
            except Unreadable as error:
                error.line = number
                raise
            if line:
                yield number, line

    def _parse(self, text: str) -> Line | None:
        words = split_words(text)
        if not words:
            return None
        parser = _Parser(words, self)
        line = parser.line()
        parser.finish()
        return line


_shared_grammar = lru_cache(maxsize=8)(Grammar)


def grammar_for(setup: Setup) -> Grammar:
    """One that remembers the lines of earlier games between the same players."""
    return _shared_grammar(setup.names, setup.sets)


class _Parser(Cursor):
    def __init__(self, words: list[Word], grammar: Grammar) -> None:
        super().__init__(words)
        self._grammar = grammar

    def line(self) -> Line:
        if self.accept("set"):
            return self.correction()
        if self.accept("allow", ":"):
            return replace(self.move(), allowed=True)
        if starts_header_line(self):
            raise Unreadable(say("Header lines come before the first play."))
        return self.move()

    # Parts.

    def player(self) -> int:
        text, key = self.next()
        seat = self._grammar.seats.get(key or plain(text))
        if seat is None:
            raise unknown(text, plain(text), self._grammar.names)
        return seat

    def player_after(self, keyword: str) -> int | None:
        return self.player() if self.accept(keyword) else None

    def name(self, among: Collection[str]) -> str:
        return find_id(self.until(_NAME_ENDS), among, self._grammar.sets)

    def face(self) -> Face:
        return find_face(self.until(_FACE_ENDS))

    def card(self, among: Collection[str] = CARD_IDS) -> Seen:
        id = self.name(among)
        if id not in CARD_IDS or not self.accept("("):
            return Seen(id)
        face = self.face()
        self.expect(")")
        return Seen(id, face)

    def several(self, part: Callable[[], _T]) -> tuple[_T, ...]:
        parts = [part()]
        while self.accept(","):
            parts.append(part())
        return tuple(parts)

    def taking(self) -> Seen | None:
        return self.card() if self.accept("taking") and not self.accept(HAND) else None

    def role(self) -> Role | None:
        return find_role(self.until()) if self.accept("as") else None

    def event(self) -> str | None:
        return None if self.accept("none") else self.name(EVENT_IDS)

    # Events.

    def move(self) -> Move:
        player = self.player()
        verb = self.next()
        return _VERBS[verb.key if verb.key in _VERBS else find_keyword(verb.text, _VERBS)](
            self, player
        )

    def draws(self, player: int) -> Move:
        if self.accept("from"):
            if self.accept(DISCARD_PILE):
                return lines.Draws(player, DISCARD_PILE)
            return lines.Draws(player, self.player(), self.taking())
        if self.accept("showing"):
            return lines.Draws(player, showing=self.colour() or self.face())
        return lines.Draws(player, count=self.number() if is_number(self.peek()) else None)

    def colour(self) -> Colour | None:
        return "red" if self.accept("red") else "black" if self.accept("black") else None

    def plays(self, player: int) -> Move:
        card = self.card()
        standing_for = self.card() if self.accept("as") else None
        return lines.Plays(player, card, self.player_after("on"), self.taking(), standing_for)

    def uses(self, player: int) -> Move:
        thing = Seen(ABILITY) if self.accept(ABILITY) else self.card(_USABLE)
        target, taking = self.player_after("on"), self.taking()
        paying = self.several(self.face) if self.accept("paying") else ()
        return lines.Uses(player, thing, target, taking, paying)

    def flips(self, player: int) -> Move:
        if self.peek() in ("good", "bad"):
            return lines.Flips(player, self.next().key == "good")
        return lines.Flips(player, self.face())

    def takes(self, player: int) -> Move:
        self.expect("hit")
        return lines.TakesHit(player)

    def discards(self, player: int) -> Move:
        if (self.peek() or "").lstrip("-").isdigit():
            return lines.Discards(player, self.number())
        cards = self.several(self.card)
        return lines.Discards(player, len(cards), cards)

    def ends(self, player: int) -> Move:
        self.expect("turn")
        return lines.EndsTurn(player)

    def reveals(self, player: int) -> Move:
        id = self.name(_REVEALED)
        if id in ROLE_IDS:
            return lines.RevealsRole(player, Role(id))
        return lines.RevealsEvent(player, id)

    def chooses(self, player: int) -> Move:
        thing: Seen | int
        if is_number(self.peek()):
            thing = self.number()
        elif self.peek() in _SUIT_SYMBOLS:
            thing = Seen(_SUIT_SYMBOLS[self.next().key])
        else:
            thing = Seen(HAND) if self.accept(HAND) else self.card(_CHOSEN)
        return lines.Chooses(player, thing, self.player_after("from"))

    # Corrections.

    def correction(self) -> Correction:
        if self.accept("turn"):
            return lines.SetTurn(self.player(), self.accept("start"))
        if self.accept("event"):
            return lines.SetEvent(self.event())
        if self.accept("next", "event"):
            return lines.SetNextEvent(self.event())
        if self.accept("seats", ":"):
            return self.seats()
        player = self.player()
        return _CORRECTIONS[find_keyword(self.next().text, _CORRECTIONS)](self, player)

    def seats(self) -> Correction:
        players = self.several(self.player)
        if sorted(players) != list(self._grammar.seats.values()):
            raise Unreadable(say("Name every player once, clockwise."))
        return lines.SetSeats(players)

    def life(self, player: int) -> Correction:
        life = self.number()
        return lines.SetLife(player, life, None if life else self.player_after("by"))

    def has(self, player: int) -> Correction:
        return lines.SetCards(player, () if self.accept("nothing") else self.several(self.card))


_VERBS: dict[str, Callable[[_Parser, int], Move]] = {
    "draws": _Parser.draws,
    "plays": _Parser.plays,
    "uses": _Parser.uses,
    "flips": _Parser.flips,
    "takes": _Parser.takes,
    "dodges": lambda _, player: lines.Dodges(player),
    "dies": lambda parser, player: lines.Dies(player, parser.role()),
    "discards": _Parser.discards,
    "ends": _Parser.ends,
    "reveals": _Parser.reveals,
    "chooses": _Parser.chooses,
    "passes": lambda _, player: lines.Passes(player),
    "loses": lambda parser, player: lines.Loses(
        player, parser.number(1), parser.player_after("to")
    ),
}

_CORRECTIONS: dict[str, Callable[[_Parser, int], Correction]] = {
    "life": _Parser.life,
    "hand": lambda parser, player: lines.SetHand(player, parser.number()),
    "has": _Parser.has,
    "out": lambda parser, player: lines.SetOut(player, parser.role()),
    "character": lambda parser, player: lines.SetCharacter(player, parser.name(CHARACTER_IDS)),
}
