"""What the dependency parse says about a verb or a word. No word list is needed here."""

from collections.abc import Iterator

from lingrules.beliefs.words import Word, Words

SUBJECTS = ("nsubj", "nsubjpass")
AUXILIARIES = ("aux", "auxpass")
FINITE_TAGS = frozenset({"VBZ", "VBP", "VBD", "MD"})
_OTHER_CLAUSES = frozenset({"advcl", "ccomp", "relcl", "parataxis", "acl", "cc", "punct", "mark"})
_LONGEST_PHRASE = 8
_LIGHT_WORDS = frozenset(
    """be feel think know seem find wonder say tell believe assume do have get make spend
    like things everything""".split()
)
_FUNCTION_TAGS = frozenset({"DT", "IN", "PRP$", "TO", "WDT", "WP", "WRB"})


def verb_of(subject: Word, words: Words) -> Word | None:
    """The verb of which "I" is the subject. The words beside it decide where the parse is astray."""
    before, following, head = words.at(subject.i - 1), words.at(subject.i + 1), subject.head
    if following.text == "am" and not (following.dep in AUXILIARIES and following.head is head):
        return following
    if head and before.text == "am" and head.tag == "JJ":
        return before
    if head and subject.dep == "conj":  # "My wife and I are stubborn"
        return head.head if head.dep in SUBJECTS else None
    if head and subject.dep in SUBJECTS:
        return head
    return following if following.is_verb else None


def subject_of(verb: Word) -> Word | None:
    """The verb's own subject, or the one that it shares with the verb above."""
    while not (subject := verb.child(*SUBJECTS)) and verb.head and verb.dep in ("conj", "xcomp", "acomp"):
        verb = verb.head
    return subject


def tense_and_modal(verb: Word) -> tuple[str, str]:
    helpers = [child for child in verb.children if child.dep in AUXILIARIES and child.text != "to"]
    first = helpers[0] if helpers else verb
    if first.text in ("will", "shall", "'ll") or (verb.text == "going" and verb.child("xcomp")):
        return "future", ""
    if first.tag == "MD":
        return "present", "would" if first.text == "'d" else first.text
    if first.text == "been":  # many dialects leave out "have"
        return "perfect", ""
    is_past = first.tag == "VBD" or (first is verb and verb.tag == "VBN")
    is_unmarked = first.text == "am" or (first is verb and verb.text == verb.lemma)
    if is_past and not is_unmarked:  # "I put" may well be present
        return "past", ""
    if helpers and first.lemma == "have":
        return "perfect", ""
    return "progressive" if helpers and verb.tag == "VBG" else "present", ""


def conjunction(verb: Word) -> Word | None:
    """The word that makes this verb's clause subordinate, such as "because" or "when"."""
    found = None
    for child in verb.children:
        if child.i < verb.i and child.text != "that" and (child.dep == "mark" or child.tag == "WRB"):
            found = child
    return found


def own_words(verb: Word) -> list[Word]:
    """The words under a verb that belong to no other clause."""
    found = [verb]
    for word in found:
        for child in word.children:
            if child.dep not in _OTHER_CLAUSES and not (child.dep == "conj" and child.is_verb):
                found.append(child)
    return found[1:]


def sharing_subject(verb: Word, complements: list[Word]) -> Iterator[Word]:
    """The later verbs without a subject of their own: "I try *to be* kind, but *am* tired of *failing*"."""
    holders = [verb]
    holders += (word for word in complements if word.head in holders)
    for holder in holders:
        for child in holder.children:
            other = child.child("pcomp") if child.dep == "prep" else child
            if other is None or not other.is_verb or other.i < holder.i or other in complements:
                continue
            if other.dep in ("conj", "xcomp", "pcomp") and not other.child(*SUBJECTS, "expl", "csubj"):
                yield other


def without_loose_end(phrase: list[Word]) -> list[Word]:
    """Drop the last function words if they belong with what follows: "good *at what* (I do)"."""
    end = len(phrase)
    while end > 1 and (last := phrase[end - 1]).tag in _FUNCTION_TAGS:
        if not any(word and word.i > last.i for word in (last.head, *last.children)):
            break
        end -= 1
    return phrase[:end]


def phrase_from(words: Words, at: int) -> list[Word]:
    """The words from `at` up to punctuation, or up to another clause that they can do without."""
    phrase = words[at : at + _LONGEST_PHRASE]
    for n, word in enumerate(phrase):
        if n and word.dep in ("punct", "cc"):
            return phrase[:n]
        if n and _opens_clause(word) and not says_little(phrase[:n]):
            return phrase[:n]
    return phrase


def _opens_clause(word: Word) -> bool:
    return word.dep == "mark" or word.tag == "WRB" or word.text == "i"


def says_little(phrase: list[Word]) -> bool:
    """Whether a phrase says nothing yet: "*finish what* I start", "*feel like* I fail", "*know* how to"."""
    last = phrase[-1]
    return last.tag == "WP" or _opens_clause(last) or (last.lemma in _LIGHT_WORDS and len(phrase) <= 2)


def is_main(verb: Word) -> bool:
    """Whether a verb heads its sentence, or a clause that is only joined to the one that does."""
    while verb.head and (
        verb.dep in ("conj", *AUXILIARIES) or (verb.dep == "ccomp" and verb.i < verb.head.i)
    ):
        verb = verb.head
    return verb.head is None
