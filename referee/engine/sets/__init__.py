"""The behaviour of each set, by its id in content/facts/sets/."""

from collections.abc import Iterable

from referee.engine.sets import base, dodge_city, fistful, high_noon

RULE_SETS = {
    "base": base.RULES,
    "high-noon": high_noon.RULES,
    "dodge-city": dodge_city.RULES,
    "fistful": fistful.RULES,
}

OPTIONS = {option.id: option for rules in RULE_SETS.values() for option in rules.options}


def options_in_order(agreed: Iterable[str]) -> tuple[str, ...]:
    wanted = set(agreed)
    return tuple(id for id in OPTIONS if id in wanted)
