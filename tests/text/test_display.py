import builtins

import pytest

from lingrules.text.display import one_line, printable
from lingrules.text.terminal_table import draw


@pytest.mark.parametrize("control", ["\x1b", "\r", "\x07", "\x9b", "\u202e", "\u2066"])
def test_nothing_is_left_for_a_terminal_to_obey(control):
    assert printable(f"a{control}b\nc") == "a b\nc"
    assert one_line(f"a{control}b\nc") == "a b c"


def test_emoji_stay_whole_and_halves_can_be_encoded():
    assert printable("👩\u200d🔬 \ud83d") == "👩\u200d🔬 \ufffd"


def test_a_table_is_text_in_a_notebook_too(monkeypatch):
    monkeypatch.setattr(builtins, "get_ipython", type("ZMQInteractiveShell", (), {}), raising=False)
    assert draw([("Model", {})], [["rules"]]).splitlines() == ["Model", "-----", "rules"]
