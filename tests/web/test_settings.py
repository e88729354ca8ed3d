"""Settings from the environment."""

import pytest

from referee.store.errors import CannotRun
from referee.web import create_app


@pytest.mark.parametrize("value", ["0", "many"])
def test_a_setting_out_of_range_is_named(tmp_path, monkeypatch, value):
    monkeypatch.setenv("REFEREE_NEW_GAMES_PER_HOUR", value)
    with pytest.raises(CannotRun, match="REFEREE_NEW_GAMES_PER_HOUR must be a number, 1 or more"):
        create_app(tmp_path)


@pytest.mark.parametrize("content", [b"", b"\n", b"\0" * 64])
def test_an_empty_secret_key_is_named(tmp_path, content):
    (tmp_path / "secret_key").write_bytes(content)
    with pytest.raises(CannotRun, match="secret_key is empty"):
        create_app(tmp_path)
