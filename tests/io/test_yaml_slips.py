import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules import LingrulesError
from lingrules.io.yaml_file import YamlFile

FILE = """format: 2
rules:
  - id: first
    reason: "A reason: with a colon."
    pattern:
      determiner: [the, that]
      not: {tense: past, negated: yes}

      # A comment
      next: who
    matches: ["I am, too.", "I'm here."]
  - id: second
    pattern:
      - fair point
      - good point
    reason: "The last."
"""


def mistake(source):
    with pytest.raises(LingrulesError) as caught:
        YamlFile(source, "mine.yaml", "")
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("format:", "format", 1, "Put a colon"),
        ("rules:", "rules", 2, "Put a colon"),
        ("id: first", "id first", 3, "Put a colon"),
        ("id: first", "id:first", 3, "Put a colon and a space"),
        ("pattern:", "pattern", 5, "Put a colon"),
        ("determiner:", "determiner", 6, "Put a colon"),
        ("next:", "next =", 10, "Put a colon"),
        ('reason: "The', 'reason "The', 16, "Put a colon"),
        ("that]", "that", 6, "Close the square bracket"),
        ('here."]', 'here."', 11, "Close the square bracket"),
        ("yes}", "yes", 7, "Close the curly bracket"),
        ("{tense", "tense", 7, "Add the opening one"),
        ('["I am', '"I am', 11, "Add the opening one"),
        ("past,", "past", 7, "Put a comma"),
        ('too.",', 'too."', 11, "Put a comma"),
        ('colon."', "colon.", 4, "quotation mark has no partner"),
        ('"A reason', "A reason", 4, "quotation mark"),
        ('too."', "too.", 11, "quotation mark has no partner"),
        ('last."', "last.", 16, "quotation mark has no partner"),
        ('"The last."', "'The last.", 16, "quotation mark has no partner"),
        ('"The last."', "'I'm last.'", 16, "double quotation marks"),
        ('"The last."', "The last: really.", 16, "double quotation marks"),
        ("- fair point", "- [very] fair point", 14, "double quotation marks"),
        ("- fair point", "- *fair", 14, "starts with `*`"),
        ("- good", "-good", 15, "space after the dash"),
        ("      next", "\tnext", 10, "not with tabs"),
        ("      next", "     next", 10, "Line this up"),
        ("    matches", "     matches", 11, "Line this up"),
        ("  - id: second", "   - id: second", 12, "Line this up"),
        ('last."', 'last."\n---', 17, "second document"),
        ("- fair point\n      - good point", "- &c fair\n      - &c good", 15, "double quotation marks"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_slip_gets_its_own_line_and_advice(old, new, line, advice, newline):
    message = mistake(FILE.replace(old, new, 1).replace("\n", newline))
    assert message.startswith(f"mine.yaml, line {line}: ") and advice in message


def test_of_two_slips_the_first_is_named():
    message = mistake(FILE.replace("id: first", "id first").replace('last."', "last."))
    assert "line 3: " in message and "Put a colon" in message


def test_a_control_character_is_named():
    assert "control character" in mistake("a: \x01")


@given(st.lists(st.tuples(st.integers(0, len(FILE)), st.sampled_from(["", *"[]{}:\"'-\t\n\x0c\x01\u2028%"]))))
def test_any_damage_is_read_or_gets_a_line_of_the_file(edits):
    source = FILE
    for at, sign in edits:
        source = source[:at] + sign + source[at + 1 :]
    try:
        YamlFile(source, "mine.yaml", "")
    except LingrulesError as error:
        found = re.match(r"mine.yaml, line (\d+): ", str(error))
        assert (
            1 <= int(found[1]) <= len(source.splitlines())
            if found
            else re.search("control|empty", str(error))
        )
