import pytest

from lingrules import registry
from lingrules.models.labelling import label_sentences
from lingrules.tasks import SELF_BELIEF
from lingrules.text.cleaning import clean
from lingrules.text.language import looks_foreign


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("I’m stubborn", "I'm stubborn"),
        ("im stubborn and i dont care", "I'm stubborn and i don't care"),
        ("I'M STUBBORN", "I'm stubborn"),
        ("NASA AND ESA agree", "NASA AND ESA agree"),
        ("fish &amp; chips &amp;amp; peas", "fish & chips & peas"),
        ("&amp;#x200B;\n\nHello", "Hello"),
        ("me&notyou", "me&notyou"),
        ("me&notyou; you", "me&notyou; you"),
        ("I am **so** _very_ ~~calm~~", "I am so very calm"),
        ("2 * 3 and snake_case and f*ck", "2 * 3 and snake_case and f*ck"),
        ("See [my page](https://example.org/a_(b)).", "See my page."),
        ("See https://example.org/i-am-lazy.", "See URL."),
        ("I am <b>so</b> clumsy <3", "I am so clumsy <3"),
        ("> I am lazy\nYou are not.", "You are not."),
        ("Really?\r\n&gt;I am lazy\r\nNo.", "Really?\nNo."),
        (">!I am lazy!<", "I am lazy"),
        (">:( I am grumpy", ">:( I am grumpy"),
        ("a\x00b \ud83d", "a b \ufffd"),
        pytest.param("😀" * 401, f"{'😀' * 200} {'😀' * 200} 😀", id="unbroken"),
        *((answer, answer) for answer in ("None", "nah", "NA meetings help", "-3")),
        ("I am vain<br>see you", "I am vain.\nsee you"),
        ("I am not<br>vain", "I am not vain"),
        ("I am vain<3", "I am vain <3"),
        ("A <blockquote> never closed. I am vain.", "A never closed. I am vain."),
        ("[quote=Ann]Cut off. I am vain.", "Cut off. I am vain."),
        *((own, own) for own in (">9 days in 10 I am late.", "> $5 is a lot.", "Read, like, and reply.")),
        ("> 1. Your first point\nMine.", "Mine."),
    ],
)
def test_text_reads_as_a_person_sees_it(raw, cleaned):
    assert clean(raw)[:2] == (cleaned, "ok")


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        *((blank, "empty") for blank in (None, "", " \n\t", "&amp;#x200B;", "\x00")),
        *((gone, "removed") for gone in ("[deleted]", "[removed]\n", "[ Removed by Reddit ]")),
        *((quote, "quoted") for quote in ("> I am lazy", "&gt; I am\n&gt; lazy", "RT @ann: I am\nlazy")),
        pytest.param("a" * 100_001, "too_long", id="long"),
    ],
)
def test_status_says_why_there_is_nothing_to_label(raw, status):
    assert clean(raw)[:2] == ("", status)


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Soy una persona muy tranquila y paciente.", True),
        ("Ich bin ein sehr geduldiger Mensch.", True),
        ("Я очень терпеливый человек.", True),
        ("我是一个很有耐心的人", True),
        ("I moved to La Paz de Oriente in the spring.", False),
        ("kind, anxious, naïve 😀😀😀😀", False),
    ],
)
def test_foreign_text(text, foreign):
    assert looks_foreign(text) == foreign


@pytest.mark.parametrize(
    "word", "im Im ive I'M I'VE I'D I'LL youre Theyre thats dont Couldnt isnt aint hasnt shouldnt IM".split()
)
def test_every_kind_of_contraction_is_respelt(word):
    respelt = clean(f"well {word} so late").text.split()[1]
    assert respelt != word and "'" in respelt and respelt[1:].islower()


REPAIRS = {
    "apostrophes": [
        ("I`ve tried, I can`t", "I've tried, I can't"),
        ("I\ufffdm sure it isn\\'t", "I'm sure it isn't"),
    ],
    "garbled": [
        (f"{'“I’m naïve”'.encode().decode(encoding)} indeed", '"I\'m naïve" indeed')
        for encoding in ("latin-1", "mac_roman")
    ]
    + [("IÃ¢â‚¬â„¢m vain", "I'm vain"), ("â€œVainâ€ fits", '"Vain" fits'), ("I\x92m vain", "I'm vain")],
    "styled": [("𝓘 𝗮𝗺 ｖａｉｎ and ﬂaky", "I am vain and flaky"), ("ɪ ᴀᴍ ᴠᴀɪɴ", "i am vain")],
    "tokens": [
        ("I ca n't say I 've won", "I can't say I've won"),
        ("I ' m sure we don ' t", "I'm sure we don't"),
    ],
    "glued": [("it rained.i am vain!oh well", "it rained. i am vain! oh well"), ("so vain~", "so vain")],
    "dots": [("I am very . . . vain", "I am very vain"), ("I'm not…tidy", "I'm not tidy")],
    "stretched": [
        ("sooo goood, tooo vaaain", "so good, too vain"),
        ("a looooser, reeeallyy", "a loser, really"),
        ("I AM MESSYYYY", "I am messy"),
    ],
    "fillers": [
        ("I like, you know, both", "I like both"),
        ("I am, uh, erm, vain", "I am vain"),
        ("I am—um—vain [sighs].", "I am vain."),
        ("I'm (0.4) not (laughs) tidy", "I'm not tidy"),
        ("I'm like really vain", "I'm really vain"),
        ("tidy, um, vain", "tidy, vain"),
        ("I am vain, you know, but kind", "I am vain, but kind"),
    ],
    "html": [("<div class='a b' hidden>I am <a href=\"http://a.b\" rel=me>vain</a></div>", "I am vain")],
    "quotations": [
        ('<blockquote cite="x">A<blockquote>B</blockquote>I am vain</blockquote>No.', "No."),
        ("[quote=Ann]I am vain[/quote]No.", "No."),
        ("Look:\n>>> Hello.\n\nI am vain.", "Look:"),
        ("> One\n>>> Three\n\nI am vain.", "I am vain."),
    ],
    "wrapped": [
        ("Ann believes that\nI am vain.", "Ann believes that I am vain."),
        ("I am not\r\nvery tidy", "I am not very tidy"),
        ("I am a rather vain\nperson.", "I am a rather vain person."),
    ],
    "emoji": [
        ("I am vain 😅", "I am vain"),
        ("I am vain. ❤️ 👍🏽\n", "I am vain."),
        ("So vain🤷‍♀️!", "So vain!"),
    ],
}


@pytest.mark.parametrize(
    ("raw", "cleaned"), [pytest.param(*pair, id=kind) for kind, pairs in REPAIRS.items() for pair in pairs]
)
def test_each_kind_of_fault_is_repaired(raw, cleaned):
    assert clean(raw).text == cleaned


@pytest.mark.parametrize(
    "text",
    [
        *("I like you", "I'm like my aunt", "As you know, I left", "Um, no", "It went uh oh and fell"),
        *("example.com", "my.name@mail.org", "notes.txt", "a Ph.D. in the U.S.A.", "tl;dr", "so stup!d"),
        *("Henry VIII paid 1000", "zzz", "#sooogood", "SÃO PAULO", "âme, naïve", "run `ls` now", "about ~5"),
        *(
            "I hope not... people talk",
            "Yes I am... but why",
            "x <b and y> z",
            "the 's' key",
            "I ❤ tea",
            "😅",
        ),
        *("tidy\nvain\nhard-working", "Who I am\nI am vain", "It is late I think\nI am vain"),
        "The image omitted a detail",
    ],
)
def test_ordinary_text_stays(text):
    assert clean(text)[:2] == (text, "ok")


@pytest.mark.parametrize(
    "text",
    [
        "<Media omitted>",
        "\u200esticker omitted",
        "This message was deleted.",
        "<attached: 12.jpg>",
        "[Photo]",
    ],
)
def test_a_chat_placeholder_is_no_text(text):
    assert clean(text)[:2] == ("", "removed")


def test_a_wrapped_sentence_is_one_row():
    [[(start, end, prediction)]] = label_sentences(
        registry.load(SELF_BELIEF, "rules"), ["My coach claims that\nI am vain."]
    )
    assert (start, end, prediction.label) == (0, 31, "none")


def test_an_accent_saved_apart_from_its_letter_reads_as_the_accented_letter():
    assert clean("I am nai\u0308ve and blase\u0301.").text == "I am naïve and blasé."
