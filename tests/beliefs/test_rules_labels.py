"""Each case of the labelling guide, in several wordings."""

import pytest

from lingrules import registry
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF

CASES = {
    ("explicit", "trait"): """
        | I am a diligent student. | I'm not a tolerant person. | I suck at spelling. | I'm stubborn
        | I’m stubborn | im stubborn | I'M STUBBORN | Weaknesses: I am stubborn | i am lazy af
        | I'm terrible with names. | I am hard working. | I'm laid back. | I'm such an idiot lol
        | I am, however, rather gullible. | I'm a bit of a perfectionist. | I can't sing.
        | I learn quickly. | I'm 30, married, and very boring. | I am <b>so</b> clumsy <3
        | I'm bad at maths. | I am a good listener. | I cook because I am creative.
        | My memory is awful. | I am a very punctilious person. | I'm no good at maps.
        | Not only am I rude, I'm proud of it. | I'm not very smart. | I am a fast learner.
        | I stink at golf. | I am the best. | I'm an honest man. | Although I am shy, I went.
        | I'm kind.""",
    ("explicit", "hedge"): """
        | I think I am the weakest. | I guess I'm just careless. | I consider myself fair.
        | I would describe myself as outgoing. | I see myself as a loyal friend.
        | I feel like I'm useless. | I believe that I am a decent person. | Maybe I'm selfish.
        | I'd say I'm pretty funny. | I like to think of myself as open-minded. | I know I'm annoying.
        | I feel as if I am a burden. | To be honest, I'm not that bright.
        | I must admit that I am vain. | I suppose I am rather dull.""",
    (
        "explicit",
        "attitude",
    ): """
        | I detest myself. | I admire myself. | I like the shape of my nose. | I hate my body.
        | I'm proud of myself. | I don't trust myself. | I am ashamed of myself. | I do believe in myself.""",
    ("explicit", "state"): """
        | I am gloomy. | I'm lonely. | I feel helpless. | I am miserable. | I'm anxious. | I feel numb.
        | I am unhappy. | I feel useless. | I am angry. | I feel stupid.""",
    ("explicit", "quality"): """
        | I have no patience. | I've always been timid. | I lack discipline.
        | I have a great sense of humor. | I've got no willpower. | I have low self-esteem.
        | I don't have much confidence. | I have never been brave. | I have a short temper.
        | I exude confidence.""",
    (
        "implicit",
        "type",
    ): """
        | I am a numbers person. | I'm the sort of person who never quits. | I'm not one to brag.
        | I'm the type of guy that helps everyone. | I am someone who keeps promises.
        | I'm not a people person. | I'm not the type to gossip.
        | I'm the kind of girl who speaks her mind.""",
    ("implicit", "unique"): """
        | I am the only person who reads the manual. | I'm the only one who cares.""",
    (
        "implicit",
        "condition",
    ): """
        | I am cheerful when I run. | I get anxious around crowds. | I'm shy around new people.
        | When I'm tired I am rude. | I get angry when I lose. | I'm awkward at parties.
        | I feel confident on stage. | I am calm under pressure. | I'm grumpy in the morning.
        | I am lazy if nobody is watching.""",
    ("implicit", "habit"): """
        | I train hard every day. | I spend most of my days alone. | I always give up.
        | I never finish what I start. | I tend to overreact. | I constantly forget things.
        | I procrastinate a lot. | I often lose my temper. | I always help my friends.
        | I keep making the same mistakes. | I never lie. | I'm always late. | I worry too much.
        | I rarely complain. | I always leave things until the last minute.""",
    (
        "implicit",
        "presupposed",
    ): """
        | I need to stop being so lazy. | I try to be a kind person. | I wish I were kinder.
        | I'm worried I might be annoying. | I want to be more confident. | I'm tired of being a coward.
        | I should be more patient. | As an introvert, I stay home. | I wonder if I'm too needy.
        | I hope I am a good father. | I have to stop being such a pushover. | I doubt that I am clever.""",
    (
        "none",
        "identity",
    ): """
        | I am a plumber. | I am five feet tall. | I have diabetes. | I'm 42 years old. | I am a woman.
        | I'm a Buddhist. | I am from Peru. | I'm tall. | I am a patient at that clinic.
        | I'm a social worker. | I am a professional welder. | I have ADHD. | I'm a single mother.
        | I am an old man. | I'm a religious person.""",
    ("none", "plain type"): """
        | I am a night person. | I'm a beach person. | I'm more of a tea person.
        | I'm not a morning person. | I am a big coffee person. | I'm a cat kind of person.""",
    (
        "none",
        "liking",
    ): """
        | I like pasta. | I love her. | I think she is selfish. | I hate queues. | I love my dog.
        | I think you are kind. | My sister is lazy. | I feel like people are rude.
        | I have a smart phone.""",
    (
        "none",
        "hearsay",
    ): """
        | Everyone says that I am clever. | My mom thinks I'm lazy. | I've been told I'm rude.
        | They call me stupid. | I'm arrogant, she says. | He told me that I am a good person.
        | According to my boss, I am careless. | My friends describe me as loyal.
        | I am said to be funny.""",
    (
        "none",
        "event",
    ): """
        | I am reading a book. | I usually take the ferry. | I will call tomorrow. | I went home.
        | I drink coffee every morning. | I'm working hard on this essay. | I always walk to work.
        | I am giving it away. | I usually eat lunch at noon. | I go to the shop every week.""",
    (
        "none",
        "passing",
    ): """
        | I'm so excited for the trip. | I'm sorry. | I'm not sure where to go. | I'm happy for you.
        | I'm glad you rang. | I am happy to help. | I feel bad for him. | I'm tired.
        | I'm good, thank you. | I'm afraid the pool is shut. | I am sad that it ended.
        | I'm nervous about Friday. | I'm serious.""",
    ("none", "not claimed"): """
        | I was a timid child. | I used to be selfish. | If I were clever I'd quit.
        | Am I a terrible friend? | Do you think I'm ugly? | She wrote "I am a genius" on the wall.
        | I would be a great boss. | Suppose I am lazy. | Why am I here? | I thought I was smart.""",
}
PARSERS = [
    "en_core_web_sm",
    *(pytest.param(name, marks=pytest.mark.extra) for name in ("en_core_web_md", "en_core_web_trf")),
]


@pytest.fixture(scope="module", params=PARSERS)
def labeller(request):
    pytest.importorskip(request.param)
    return registry.load(SELF_BELIEF, "rules", parser=request.param)


@pytest.mark.parametrize(("label", "case"), CASES)
def test_guide(labeller, label, case):
    texts = [text.strip() for text in CASES[label, case].split("|")[1:]]
    found = zip(texts, label_texts(labeller, texts), strict=True)
    wrong = [f"{text} ({prediction.label})" for text, prediction in found if prediction.label != label]
    assert not wrong, "; ".join(wrong)


BELIEFS = {
    "I'm not a generous person.": [("generous", True, -1)],
    "I always finish what I start.": [("finish what i start", False, 1)],
    "I'm good at what I do.": [("good at what i do", False, 1)],
    "I hate myself for that.": [("hate myself for that", False, -1)],
    "I don't own a boat and I am very patient.": [("patient", False, 1)],
    "I can't deny that I am selfish.": [("selfish", False, -1)],
    "I don't think I'm clever.": [("clever", True, -1)],
    "I am kind, anxious and hard-working.": [
        ("kind", False, 1),
        ("anxious", False, -1),
        ("hard-working", False, 1),
    ],
    "I'm not smart or funny.": [("smart", True, -1), ("funny", True, -1)],
    "I'm neither brave nor cruel.": [("brave", True, -1), ("cruel", True, 1)],
    "I'm not stupid, just lazy.": [("stupid", True, 1), ("lazy", False, -1)],
    "I am not rich but I am honest.": [("honest", False, 1)],
    "I'm not only loyal but also generous.": [("loyal", False, 1), ("generous", False, 1)],
    "I am a warm and caring person.": [("warm", False, 1), ("caring", False, 1)],
    "I'm good at chess and very modest.": [("good at chess", False, 1), ("modest", False, 1)],
    "I am a hard worker.": [("hard worker", False, 1)],
    "I'm a terrible cook.": [("terrible cook", False, -1)],
    "I rarely get offended.": [("offended", True, 1)],
    "I'm nothing special.": [("special", True, -1)],
    "I'm too nice.": [("nice", False, -1)],
    "I have no willpower.": [("willpower", True, -1)],
    "I lack empathy.": [("empathy", True, -1)],
    "I have low self-esteem.": [("low self-esteem", False, -1)],
    "I suck at darts.": [("suck at darts", False, -1)],
    "I resent myself.": [("resent myself", False, -1)],
    "I am no longer selfish.": [("selfish", True, 1)],
    "I try to be a decent person.": [("decent", False, 1)],
    "I need to stop being so arrogant.": [("arrogant", False, -1)],
    "I'm not one to gossip.": [("gossip", True, 1)],
    "My judgement is terrible.": [("judgement is terrible", False, -1)],
    "I always procrastinate.": [("procrastinate", False, -1)],
    "I have trouble keeping friends.": [("trouble keeping friends", False, -1)],
}


@pytest.mark.parametrize("text", BELIEFS)
def test_trait_negation_and_valence(labeller, text):
    (prediction,) = label_texts(labeller, [text])
    assert [(b.trait, b.negated, b.valence) for b in prediction.beliefs] == BELIEFS[text]
    assert all(text[b.start : b.end].lower() == b.trait for b in prediction.beliefs)


def test_a_belief_is_placed_at_the_authors_own_trait(labeller):
    text = "My cousin is not neat, but I am neat."
    (belief,) = label_texts(labeller, [text])[0].beliefs
    assert (belief.start, belief.negated) == (text.rindex("neat"), False)


@pytest.mark.parametrize(
    ("text", "blocker"),
    [
        ("People say that I am witty.", "hearsay"),
        ("Am I a cruel person?", "question"),
        ("If I am rude, tell me.", "hypothetical"),
        ("I was a lazy kid.", "past_self"),
        ('He shouted "Go away. I am the best." and left.', "quotation"),
        ("I am a dentist.", "identity"),
    ],
)
def test_evidence_for_none_names_the_blocker(labeller, text, blocker):
    (prediction,) = label_texts(labeller, [text])
    assert (prediction.label, prediction.beliefs) == ("none", ())
    assert [(item.id, item.label) for item in prediction.evidence] == [(blocker, "none")]


@pytest.mark.parametrize("ending", ["", " lol", " 😭"])
def test_a_tweets_ending_changes_no_belief(labeller, ending):
    texts = ["I worry that I might be annoying", "I have no willpower", "I lack courage", "I'm the worst"]
    with_stop, without = (label_texts(labeller, [text + end for text in texts]) for end in (".", ending))
    assert [p.label for p in without] == ["implicit", "explicit", "explicit", "explicit"]
    for short, stopped in zip(without, with_stop, strict=True):  # a note's weights vary with the sentence
        assert [b._replace(note="") for b in short.beliefs] == [b._replace(note="") for b in stopped.beliefs]
