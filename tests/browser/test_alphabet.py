"""Lists are in the order that each language's readers expect, by the browser's own collation."""

import pytest

from referee.catalog.alphabet import sort_key
from referee.catalog.languages import languages
from referee.catalog.names import name_of
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS

# Syllables that differ only in tone may come in either order, so initials are compared.
OUT_OF_ORDER = """([names, tag]) => {
  const { compare } = new Intl.Collator(tag, { sensitivity: "base" });
  const pinyin = tag.startsWith("zh") ? [..."阿八嚓哒妸发旮哈讥咔垃妈拏噢妑七呥仨他穵夕丫帀"] : [];
  const initial = (name) => pinyin.findLast((one) => compare(one, name) <= 0) ?? name[0];
  return names.filter((name, at) => at && compare(initial(names[at - 1]), initial(name)) > 0);
}"""


@pytest.mark.parametrize("code", languages())
def test_names_sort_as_the_browser_sorts_them(phone, code):
    names = [name_of(id, code).text for id in (*CARDS, *CHARACTERS, *EVENTS)]
    names.sort(key=lambda name: sort_key(name, code))
    assert phone().evaluate(OUT_OF_ORDER, [names, languages()[code].tag]) == []
