"""A translation knows which English text it came from."""

import pytest

from referee.reference.stamp import is_stale, main


def write(folder, language, text):
    path = folder / language / "rules" / "turn.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def translation(tmp_path):
    write(tmp_path, "en", "title: Turn\nkeywords: go\n\nDraw two cards.\n")
    path = write(tmp_path, "it", "title: Turno\n\nPesca due carte.\n")
    assert is_stale(path)
    assert main([str(tmp_path)]) == 0
    return path


def test_stamping_adds_one_line_and_keeps_the_text(translation, tmp_path):
    write(tmp_path, "en", "title: Turn\n\nDraw.\n")
    main([str(translation)])
    title, stamp, *rest = translation.read_text(encoding="utf-8").splitlines()
    assert (title, stamp[:6], rest) == ("title: Turno", "from: ", ["", "Pesca due carte."])


def test_new_english_words_make_a_translation_stale(translation, tmp_path):
    write(tmp_path, "en", "title: Turn\nkeywords: go\n\nDraw three cards.\n")
    assert is_stale(translation)


def test_new_keywords_and_line_breaks_do_not(translation, tmp_path):
    write(tmp_path, "en", "title: Turn\nkeywords: go; move\n\nDraw two\ncards.\n")
    assert not is_stale(translation)


def test_a_file_that_is_no_translation_is_named(tmp_path, capsys):
    stray = write(tmp_path, "it", "title: Turno\n\nPesca.\n")
    with pytest.raises(SystemExit):
        main([str(stray)])
    assert f"{stray} is not the translation" in capsys.readouterr().err
