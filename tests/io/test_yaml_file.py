import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.errors import LingrulesError
from lingrules.io.yaml_file import YamlFile

FILE = """\
rules:
  - id: first
    reason: "The first."
    pattern:
      - fair point
      - good point
    matches: [One, Two]
"""


def mistake(source):
    with pytest.raises(LingrulesError) as caught:
        YamlFile(source, "mine.yaml", "")
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('first."', "first.", 3),
        ('"The first."', "The first: really.", 3),
        ("- fair point", "- [very] fair point", 5),
        ("- fair point", "- *fair", 5),
        ("      - good", "\t- good", 6),
        ("    matches", "     matches", 7),
        ("Two]", "Two", 7),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_slip_names_its_line(old, new, line, newline):
    message = mistake(FILE.replace(old, new, 1).replace("\n", newline))
    assert message.startswith("mine.yaml, line ") and re.search(rf"line {line}\b", message)


def test_a_control_character_is_named():
    assert "control character" in mistake("a: \x01")


@pytest.mark.parametrize("source", ["[" * 500 + "]" * 500, "".join(f"{' ' * n}a:\n" for n in range(500))])
def test_deep_nesting_is_refused(source):
    assert "nested over 50 deep" in mistake(source)


@given(st.lists(st.tuples(st.integers(0, len(FILE)), st.sampled_from(["", *"[]{}:\"'-\t\n\x0c\x01\u2028%"]))))
def test_any_damage_is_read_or_explained(edits):
    source = FILE
    for at, sign in edits:
        source = source[:at] + sign + source[at + 1 :]
    try:
        YamlFile(source, "mine.yaml", "")
    except LingrulesError as error:
        assert re.match(r"mine.yaml(, line \d+: | holds a control| is empty)", str(error))
