"""Names take the forms that each language's sentences need."""

import re
from gettext import NullTranslations

import pytest

from referee.catalog.custom import Custom
from referee.catalog.faces import Suit
from referee.catalog.grammar import grammar
from referee.catalog.languages import languages
from referee.catalog.names import name_of
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, Role
from referee.engine.sets import TOKENS
from referee.engine.setup import ANYONE
from referee.phrase import BARE, Term, Voice, placeholders, say, say_as, say_n
from referee.proofread import proofs
from referee.screen.wording import LinkingVoice
from referee.translation.catalogs import is_translated, read_catalog, voice
from referee.translation.update import source_messages

THINGS = [*CARDS, *CHARACTERS, *EVENTS, *Role, *Suit, ANYONE]
THINGS += [kind.term for kind in TOKENS.values()]
PLAYERS = {"player", "target", "other", "others", "killer", "heir", "players", "name", "who"}


def plays(thing, player="Ann"):
    return say("{player} plays {thing}.", player=player, thing=thing)


def forms_asked(language):
    """Each message's English, with a placeholder's key and the form that is asked of it."""
    for message in filter(is_translated, read_catalog(language)):
        for text in message.string if message.pluralizable else [message.string]:
            for _, key, form in placeholders(text) if message.id else ():
                if form and "|" not in form and form.lower() != BARE:
                    yield message.id, key, form.lower()


@pytest.mark.parametrize(
    ("language", "phrase", "text"),
    [
        ("ru", plays(Term("barrel"), "Катя"), "Катя играет «Бочку»."),
        ("ru", plays(Term("indians"), "Катя"), "Катя играет «Индейцев!»."),
        (
            "ru",
            plays(say("{held} as {card}", held=Term("barrel"), card=Term("missed")), "Катя"),
            "Катя играет «Бочку» как «Мимо!».",
        ),
        ("ru", plays(say("a hand card"), "Катя"), "Катя играет карту с руки."),
        ("ru", plays("Бочка", "Катя"), "Катя играет Бочка."),  # a player may have any name
        (
            "ru",
            say("{player} is {character}.", player="Катя", character=Term("vulture-sam")),
            "Катя играет за Большого Змея.",
        ),
        (
            "ru",
            say_n("{player} regains {n} life.", "{player} regains {n} life.", 2, player="Катя"),
            "Катя восстанавливает 2 единицы здоровья.",
        ),
        ("ru", say("{source} takes no card.", source=Term("duel")), "«Дуэль» не отнимает карт."),
        ("it", say("{card} explodes.", card=Term("dynamite")), "La Dinamite esplode."),
        (
            "it",
            say("{source} takes no card.", source=Term("indians")),
            "Gli Indiani! non tolgono carte.",
        ),
        ("it", plays(Term("beer"), "bea"), "bea gioca una Birra."),
        ("it", plays(Term("bang")), "Ann gioca un BANG!"),
        ("it", say("{player} is on turn.", player="Andrea"), "Tocca ad Andrea."),
        ("it", say("{player} is on turn.", player="Bea"), "Tocca a Bea."),
        ("zh", plays(Term("beer"), "小安"), "小安打出【啤酒】。"),
        ("zh", plays(Term("beer")), "Ann 打出【啤酒】。"),
        ("zh", say("{player} is on turn.", player="小安"), "现在是小安的回合。"),
        ("zh", say("{player} is on turn.", player="Ann"), "现在是 Ann 的回合。"),
        (
            "zh",
            say("Only one player can be {character}.", character=Term("black-jack")),
            "黑杰克只能由一名玩家使用。",
        ),
        ("zh", plays(Term(Custom("大炮").id), "小安"), "小安打出【大炮】。"),
        ("zh", Term("beer"), "啤酒"),
        ("zh", [Term("beer"), Term("jail")], "啤酒、监狱"),
    ],
)
def test_a_sentence_as_a_native_player_says_it(language, phrase, text):
    assert voice(language)(phrase) == text


class Worded(NullTranslations):
    def __init__(self, text):
        super().__init__()
        self.text = text

    def gettext(self, message):
        return self.text


@pytest.mark.parametrize(
    ("language", "translation", "text"),
    [
        ("ru", "карта «{card}»", "карта «Бочка»"),
        ("ru", "{card:bare}", "Бочка"),
        ("ru", "{card:unheard}", "«Бочка»"),
        ("ru", "{card:used}", "«Бочку»"),
        ("it", "{card:Di}", "Del Barile"),
    ],
)
def test_a_translation_chooses_the_form(language, translation, text):
    assert Voice(language, Worded(translation))(say("{card}", card=Term("barrel"))) == text


def test_it_is_a_characters_ability_that_is_used():
    refusal = say("{source} can't be used now.", source=Term("sid-ketchum"))
    assert voice("ru")(refusal) == "Способность Тома Кетчума сейчас применить нельзя."
    assert voice("it")(refusal) == "Ora non si può usare l'abilità di Sid Ketchum."


@pytest.mark.parametrize(("language", "chance"), [("en", "12.5%"), ("ru", "12,5"), ("it", "12,5%")])
def test_a_figure_has_the_readers_decimal_sign(app, language, chance):
    assert chance in app.test_client().get(f"/{language}/rules/draw-check").text


def test_a_translator_reads_a_records_sentences_with_names_filled_in():
    record = """
        player Ann: anyone, sheriff
        player Bob: anyone
        player Cy: anyone
        player Di: anyone
        Ann draws
        Ann plays barrel
        Ann plays barrel
    """
    printed = list(proofs([record], voice("ru"), examples=1))
    assert "Аня играет «Бочку»." in printed
    assert printed[-2:] == ["# refusals", "Аня уже держит на столе «Бочку»."]


def test_a_link_holds_the_name_alone_and_users_text_stays_text():
    russian, italian = (LinkingVoice(voice(code), "", printed=False) for code in ("ru", "it"))
    assert russian(plays(Term("barrel"), "<b>")) == (
        '&lt;b&gt; играет «<a class="term" href="/ru/cards/barrel">Бочку</a>».'
    )
    assert italian(say("{card} explodes.", card=Term("dynamite"))).startswith("La <a ")


def test_a_context_tells_two_senses_of_a_word_apart():
    assert voice("zh")(say("No")) == "不行"
    assert voice("zh")(say_as("it was not so", "No")) == "否"
    assert Voice()(say_as("it was not so", "No")) == "No"


@pytest.mark.parametrize("language", languages())
def test_every_form_that_is_asked_for_exists_for_every_name(language):
    known = grammar(language)
    offered = {*known.forms, *known.abilities}
    assert [one for one in forms_asked(language) if one[2] not in offered] == []
    names = {name_of(id, language).text for id in THINGS}
    lacking = [name for name in names if known.forms.keys() - known.names.get(name, {}).keys()]
    assert lacking == [], f"Add them to content/{language}/names/grammar.toml."
    assert known.plurals <= known.names.keys()


def test_russian_asks_for_no_case_of_a_players_name():
    assert [one for one in forms_asked("ru") if one[1] in PLAYERS] == []


def test_life_has_one_word_in_each_language():
    other_words = {"ru": "патрон", "it": "pallottol", "zh": "子弹|生命值|血|体力"}
    tokens = ("Everyone takes one bullet", "The Bullet's extras")
    messages = [one for one in source_messages() if one.id and not str(one.id).startswith(tokens)]
    assert [one.id for one in messages if "bullet" in str(one.id).lower()] == []
    for language, words in other_words.items():
        catalog = read_catalog(language)
        texts = [found.string for one in messages if (found := catalog.get(one.id, one.context))]
        assert [text for text in texts if re.search(words, str(text).lower())] == []
