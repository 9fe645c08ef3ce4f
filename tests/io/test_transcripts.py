import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from lingrules.errors import LingrulesError
from lingrules.io.reading import open_table, read_texts


def captions(*cues, kind="vtt"):
    """A cue is its text, or its start, end and text. Otherwise each lasts two seconds."""
    blocks = []
    for number, cue in enumerate(cues):
        start, end, text = cue if isinstance(cue, tuple) else (2 * number, 2 * number + 2, cue)
        times = f"00:00:{start:06.3f} --> 00:00:{end:06.3f}"
        blocks.append(
            f"{times}\n{text}" if kind == "vtt" else f"{number + 1}\n{times.replace('.', ',')}\n{text}"
        )
    return "\n\n".join(["WEBVTT"] * (kind == "vtt") + blocks) + "\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="talk.vtt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        with open_table(tmp_path / name) as table:
            return [tuple(row.values()) for row in table]

    return read


TURNS = [
    ("Ann Lee", "00:00:00.000", "Are you tidy?"),
    ("Bo", "00:00:02.000", "I doubt that I am tidy & neat."),
]


@pytest.mark.parametrize(
    "content",
    [
        captions(
            "<v Ann Lee>Are you tidy?</v>", "<v Bo>I doubt", "<v.loud Bo>that I am\n<i>tidy</i> &amp; neat."
        ),
        captions("Ann Lee: Are you tidy?", "Bo: I doubt", "Bo: that I am tidy & neat."),
        captions("&gt;&gt; Ann Lee: Are you tidy?", ">> Bo: I doubt", "that I am tidy & neat."),
        captions("Ann Lee: Are you tidy?", "{\\an8}Bo: I doubt", "that I am tidy & neat.", kind="srt"),
    ],
)
@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
@pytest.mark.parametrize("named", [True, False])
def test_a_row_is_a_speakers_turn(read, content, newline, encoding, named):
    name = ("talk.vtt" if content.startswith("WEBVTT") else "talk.srt") if named else "talk.txt"
    assert read(content.replace("\n", newline), name, encoding) == TURNS


def test_unnamed_speakers_change_at_a_mark_or_after_a_pause(read):
    cues = [(0, 1, "- Hello.\n- Hi. I am"), (9, 10, "no cook."), (10, 11, "Not at all."), (20, 21, "Next.")]
    assert [text for *_, text in read(captions(*cues))] == [
        "Hello.",
        "Hi. I am no cook. Not at all.",
        "Next.",
    ]


def test_rolling_captions_count_once_but_a_repeated_word_stays(read):
    rolling = [
        (0, 2, " \ni<00:00:00.400><c> am</c> slow"),
        (2, 2.01, "i am slow\n "),
        (2.01, 4, "i am slow\nat sums"),
    ]
    assert read(captions(*rolling, (4, 5, "no"), (5, 6, "no")))[0][2] == "i am slow at sums no no"


def test_a_cue_that_cannot_be_read_is_not_lost_in_silence(read):
    with pytest.raises(LingrulesError, match="talk.vtt"):
        read(captions("One.", "Two.").replace("00:00:02.000 -->", "0:2 -->"))


@given(
    st.lists(st.from_regex(r"[a-z][a-z '?.é]{0,20}[a-z]", fullmatch=True), min_size=1, max_size=8),
    st.booleans(),
)
def test_every_word_survives_in_order(tmp_path_factory, texts, as_srt):
    path = tmp_path_factory.getbasetemp() / f"any.{'srt' if as_srt else 'vtt'}"
    path.write_text(captions(*texts, kind=path.suffix[1:]), encoding="utf-8")
    assert " ".join(read_texts([path], "text")) == " ".join(texts)


def word_file(path):
    document = docx.Document()
    document.add_paragraph("Interviewer: How are you at sums?")
    document.add_paragraph()
    changed = document.add_paragraph("P 2: I am ")
    for tag, text in (("del", "<w:delText>quick</w:delText>"), ("ins", "<w:t>slow.</w:t>")):
        changed._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}><w:r>{text}</w:r></w:{tag}>"))
    document.add_table(1, 1).cell(0, 0).text = "In a table."
    document.save(path)
    return path


def test_a_word_document_has_a_row_per_paragraph(tmp_path):
    with open_table(word_file(tmp_path / "talk.docx")) as table:
        assert [tuple(row.values()) for row in table] == [
            ("Interviewer", "Interviewer: How are you at sums?"),
            ("P 2", "P 2: I am slow."),
            ("", "In a table."),
        ]


def test_in_a_folder_each_file_is_a_text_and_the_others_are_counted(tmp_path):
    word_file(tmp_path / "a.docx")
    files = {
        "b.SRT": captions("I am", "slow.", kind="srt"),
        "c.txt": "Hi.",
        "d.pdf": "",
        "~$a.docx": "",
        "e.docx": "?",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.warns(UserWarning, match="e.docx"), open_table(tmp_path) as table:
        assert [row["text"] and row["text"][-9:] for row in table] == [
            " a table.",
            "am slow.".rjust(9),
            "Hi.",
            None,
        ]
        assert table.notes == ["Files of other kinds are not read: 1 ('.pdf')."]
