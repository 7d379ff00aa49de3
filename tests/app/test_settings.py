import pytest

from pegboard.table.settings import Settings


def test_settings_come_back_as_they_were_chosen():
    chosen = Settings(layout="side", card_by_card=True, theme="dark")
    assert Settings.from_text(chosen.to_text()) == chosen


@pytest.mark.parametrize("text", ["", "{", "[]", "null"])
def test_damaged_settings_are_the_defaults(text):
    assert Settings.from_text(text) == Settings()


def test_one_unknown_setting_does_not_lose_the_others():
    text = '{"layout": "round", "card_by_card": 1, "sound": true, "theme": "dark"}'
    assert Settings.from_text(text) == Settings(theme="dark")
