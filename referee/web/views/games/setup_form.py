"""The form that describes a table: for a new game, a rematch, or a fix to a running one."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, cast

from flask import g
from wtforms import (
    BooleanField,
    FormField,
    IntegerField,
    RadioField,
    SelectField,
    SelectMultipleField,
    StringField,
)

from referee.catalog.custom import LIVES, custom
from referee.catalog.sets import BASE, CHARACTERS, SETS, Role, sets_in_play
from referee.engine.seating import seat_players
from referee.engine.sets import EXPANSIONS as BEHAVIOURS
from referee.engine.sets import OPTIONS, SETTINGS, VARIANTS, options_in_order
from referee.engine.setup import ANYONE, ANYONE_LIFE, Seat, Setup
from referee.engine.verdicts import SeatRefusal
from referee.explain.dealing import ROLE_CARDS, roles_are_face_up, set_needed_for, with_sheriff
from referee.phrase import Term, say, say_n
from referee.record.custom import custom_character
from referee.record.player_names import clean_name
from referee.record.text import Unreadable
from referee.record.words import plain
from referee.web.views.games.common import PageForm, StartingForm, reject

MOST_SEATS = max(ROLE_CARDS)
FACE_UP_ROLES = list(ROLE_CARDS[min(ROLE_CARDS)])
EXPANSIONS = [id for id in SETS if id != BASE]
# The set that adds each header line, such as the choice of a locomotive.
SET_OF_SETTING = {name: id for id, one in BEHAVIOURS.items() for name in one.settings}

_CUSTOM = "custom"
_LIST_SEPARATORS = re.compile(r"[,;，；、\t\r\n]")


def default_name(seat: int) -> str:
    return str(g.voice(say("Player {number}", number=seat + 1)))


def form_values(setup: Setup) -> dict[str, Any]:
    roles = [seat.role for seat in setup.seats]
    face_up = roles if roles_are_face_up(len(roles)) and all(roles) else FACE_UP_ROLES
    return {
        "players": len(setup.seats),
        "sets": setup.sets,
        "seats": {
            str(number): {"player": seat.name, "role": role, **_character_values(seat.character)}
            for number, (seat, role) in enumerate(zip_longest(setup.seats, face_up))
        },
        "sheriff": roles.index(Role.SHERIFF) if Role.SHERIFF in roles else None,
        "simplified": setup.simplified,
        "counted": setup.counted,
        "bullets_only": setup.bullets_only,
        "options": setup.options,
        "variants": setup.variants,
        "settings": dict(setup.settings),
    }


def _character_values(id: str) -> dict[str, object]:
    if piece := custom(id):
        return {"character": _CUSTOM, "custom_name": piece.name, "custom_life": piece.life}
    return {"character": id}


def _choices(values: Iterable[object]) -> list[Any]:
    """Without labels, which the templates give in the reader's language."""
    return [str(value) for value in values]


class SeatForm(PageForm):
    player = StringField()
    character = SelectField(choices=_choices([ANYONE, _CUSTOM, *CHARACTERS]), default=ANYONE)
    custom_name = StringField()
    custom_life = SelectField(choices=_choices(LIVES), coerce=int, default=ANYONE_LIFE)
    role = SelectField(choices=_choices(FACE_UP_ROLES), validate_choice=False)


class EverySeat(PageForm):
    """Always all of them, so that the number of players can change without a script."""


for _number in range(MOST_SEATS):
    setattr(EverySeat, str(_number), FormField(SeatForm))


class SetSettings(PageForm):
    """A choice for each header line that a set adds."""


for _name, _values in SETTINGS.items():
    setattr(SetSettings, _name, RadioField(choices=_choices(_values), default=_values[0]))


class SetupForm(StartingForm):
    players = RadioField(choices=_choices(ROLE_CARDS), coerce=int)
    sets = SelectMultipleField(choices=_choices(SETS))
    seats = FormField(EverySeat)
    sheriff = IntegerField()
    simplified = BooleanField()
    counted = BooleanField()
    bullets_only = BooleanField()
    options = SelectMultipleField(choices=_choices(OPTIONS))
    variants = SelectMultipleField(choices=_choices(VARIANTS))
    settings = FormField(SetSettings)

    setup: Setup  # once it is valid
    _stated_roles: Sequence[Role | None] = ()

    def amend(self, setup: Setup) -> None:
        """Keep what a running game's form can't change: its seats, and any hidden roles."""
        self.players.data = len(setup.seats)
        self._stated_roles = [seat.role for seat in setup.seats]

    def validate(self, extra_validators: Mapping[str, Sequence[Any]] | None = None) -> bool:
        if not super().validate(extra_validators):
            return False
        self._spread_list_of_names()
        self._check_sets()
        names, characters, roles = self._names(), self._characters(), self._roles()
        if self.errors:
            return False
        self.setup = Setup(
            seats=self._starred(tuple(map(Seat, names, characters, roles))),
            sets=self._chosen_sets(),
            simplified=self.simplified.data,
            counted=self.counted.data,
            bullets_only=self.bullets_only.data,
            options=options_in_order(self.options.data or ()),
            variants=tuple(id for id in VARIANTS if id in (self.variants.data or ())),
            settings=self._unusual_settings(),
        )
        self._check_seating()
        return not self.errors

    def deal_characters(self) -> None:
        """Fill the seats that have no character, or all of them afresh if none is left."""
        fields = [seat.character for seat in self._taken_seats() if seat.character.data != _CUSTOM]
        in_play = [one for one in CHARACTERS.values() if one.set in self._chosen_sets()]
        empty = [field for field in fields if CHARACTERS.get(field.data) not in in_play] or fields
        # Only The Bullet has its extra characters, so they are chosen by hand or not at all.
        pool = [one.id for one in in_play if not one.bullet]
        kept = {field.data for field in fields if field not in empty}
        dealt = random.sample([id for id in pool if id not in kept], len(empty))
        for field, id in zip(empty, dealt, strict=True):
            field.data = id

    def _taken_seats(self) -> list[SeatForm]:
        numbers = range(MOST_SEATS)[: self.players.data]
        return [cast("FormField[SeatForm]", self.seats[str(number)]).form for number in numbers]

    def _chosen_sets(self) -> tuple[str, ...]:
        return sets_in_play(self.sets.data or ())

    def _unusual_settings(self) -> tuple[tuple[str, str], ...]:
        return tuple(
            (name, value)
            for name, value in self.settings.data.items()
            if value != SETTINGS[name][0] and SET_OF_SETTING[name] in self._chosen_sets()
        )

    def _spread_list_of_names(self) -> None:
        """A name may hold commas, so only a lone field with a part for each seat is a list."""
        fields = [seat.player for seat in self._taken_seats()]
        filled = [field.data for field in fields if field.data and field.data.strip()]
        parts = [part.strip() for part in _LIST_SEPARATORS.split("".join(filled)) if part.strip()]
        if len(filled) == 1 and len(parts) == len(fields):
            for field, part in zip(fields, parts, strict=True):
                field.data = part

    def _check_sets(self) -> None:
        needed = set_needed_for(self.players.data)
        if needed not in self._chosen_sets():
            phrase = say_n(
                "A game for {n} player needs {set}.",
                "A game for {n} players needs {set}.",
                self.players.data,
                set=Term(SETS[needed].name),
            )
            reject(self.sets, phrase)

    def _names(self) -> list[str]:
        names: list[str] = []
        for number, seat in enumerate(self._taken_seats()):
            try:
                name = clean_name((seat.player.data or "").strip() or default_name(number))
            except Unreadable as error:
                reject(seat.player, error.phrase)
                continue
            if plain(name) in map(plain, names):
                reject(seat.player, say("Two players are named {name}.", name=name))
            names.append(name)
        return names

    def _characters(self) -> list[str]:
        ids = []
        for seat in self._taken_seats():
            id = seat.character.data
            try:
                if id == _CUSTOM:
                    id = custom_character(seat.custom_name.data or "", seat.custom_life.data)
            except Unreadable as error:
                reject(seat.custom_name, error.phrase)
            ids.append(id)
        return ids

    def _roles(self) -> list[Role | None]:
        seats = self._taken_seats()
        if not roles_are_face_up(len(seats)):
            if self.sheriff.data not in range(len(seats)):
                reject(self.sheriff, say("Tap the star of whoever is the Sheriff."))
            return list(self._stated_roles) or [None] * len(seats)
        for seat in seats:
            if seat.role.data not in FACE_UP_ROLES:
                reject(seat.role, say("With three players every role is face up: give each."))
        return [] if self.errors else [Role(seat.role.data) for seat in seats]

    def _starred(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        if roles_are_face_up(len(seats)):
            return seats
        return with_sheriff(seats, self.sheriff.data or 0)

    def _check_seating(self) -> None:
        try:
            seat_players(self.setup)
        except SeatRefusal as refusal:
            seat = self._taken_seats()[refusal.seat]
            reject(seat.role if refusal.code == "roles" else seat.character, refusal.phrase)
