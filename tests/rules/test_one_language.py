"""Format 2 reads a phrase alike under every task, and refuses what could never match."""

import pytest

import lingrules
from lingrules import LingrulesError

TARGETS = {"self_belief": "label: implicit", "humility": "code: APB"}


@pytest.fixture
def fires(tmp_path):
    def fires(task, pattern, text="x", version=2, words="[knitting, fish*, ice cream]"):
        path = tmp_path / "mine.yaml"
        path.write_text(
            f"format: {version}\ntask: {task}\nwords:\n  mine: {words}\n"
            f"rules:\n  - id: own\n    reason: Because.\n    {TARGETS[task]}\n    pattern: {pattern}\n"
        )
        return '"own"' in lingrules.label(text, model="rules", rules=path)[f"{task}_evidence"][0]

    return fires


@pytest.mark.parametrize("task", TARGETS)
@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("i love <mine>", "I love ice cream.", True),
        ("i love <mine>", "I love fishing.", True),
        ("i love <mine>", "I love catfish.", False),
        ("i ... love x", "I really do love x.", True),
        ("i ... love x", "I do not love x.", False),
        ("i am [very] into knit*", "I'm into knitwear.", True),
        ("i love x", "She says I love x.", False),
        ("{phrases: love x, except: would love}", "I would love x.", False),
        ("{phrases: love x, even_if: negated}", "I don't love x.", True),
    ],
)
def test_phrases(fires, task, pattern, text, expected):
    assert fires(task, pattern, text) is expected


@pytest.mark.parametrize("task", TARGETS)
def test_format_1_is_read_as_format_2(fires, task):
    assert fires(task, "i ... love $mine", "I truly love knitting.", version=1)
    assert not fires(task, "i ... love $mine", "I truly love sewing.", version=1)
    assert fires(task, "i am into it", "I'm into it.", version=1)


def test_stems_in_conditions(fires):
    assert fires("self_belief", "{verb: <mine>}", "I dithered over it.", words="[dith*]")
    assert fires("self_belief", "{adjective: <mine>}", "I am stubborn.", words="[stub*]")


@pytest.mark.parametrize(
    ("task", "pattern", "message"),
    [
        ("self_belief", "{verb: dithers}", "Write 'dither'"),
        ("self_belief", "{verb: am}", "Write 'be'"),
        ("self_belief", "{verb: [dither, gave up]}", "Write 'give up'"),
        ("self_belief", "{verb: $mine}", "Write <mine>"),
        ("self_belief", "i love $mine", "as <mine>"),
        ("humility", "i love $mine", "as <mine>"),
    ],
)
def test_what_can_never_fire_is_refused(fires, task, pattern, message):
    with pytest.raises(LingrulesError, match=f"line 6: rule 'own': .*{message}"):
        fires(task, pattern)


@pytest.mark.parametrize(
    ("task", "pattern", "message"),
    [
        ("self_belief", "{verb: dithers}", "Write 'dither'"),
        ("self_belief", "i [really] love x", "format: 2"),
    ],
)
def test_in_format_1_it_loads_with_a_warning(fires, task, pattern, message):
    with pytest.warns(UserWarning, match=message):
        assert not fires(task, pattern, "I love knitting.", version=1)


@pytest.mark.parametrize("line", ["hangry\t3", "hangry, nebbish"])
def test_a_list_has_one_entry_a_line(tmp_path, line):
    (tmp_path / "traits.add.txt").write_text(f"# Ours, all new\n{line}\n")
    with pytest.warns(UserWarning, match="line 2: .*one word or phrase a line"):
        lingrules.label("x", lexicons=tmp_path)


@pytest.mark.parametrize("version", [1, 2])
def test_a_rule_can_name_an_emoji_that_ends_the_text(fires, version):
    assert fires("humility", "🙏", "Thank you all 🙏", version)
    assert fires("humility", "<mine>", "Thank you all 😊🙏!", version, words="[🙏]")
    assert not fires("humility", "🙏", "Thank you all 😊", version)
