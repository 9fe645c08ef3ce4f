"""Whether a verb is negated, and whether that reaches the clause below it."""

from lingrules.beliefs.clauses.grammar import AUXILIARIES, SUBJECTS
from lingrules.beliefs.words import Lists, Word, Words, optional


class Negation:
    def __init__(self, lists: Lists) -> None:
        self.negators = lists["negators"]
        self.ceasing, self.denying = optional(lists, "ceasing_verbs"), optional(lists, "denying_verbs")

    def of(self, verb: Word, before: int, words: Words) -> bool:
        """Whether the negators of the verb and its auxiliaries, up to the place `before`, negate it."""
        negated = False
        helpers = [child for child in verb.children if child.dep in AUXILIARIES]
        for child in (child for head in (verb, *helpers) for child in head.children):
            if child.text in self.negators and child.i < before and not _is_reply(child, verb, words):
                negated ^= words.at(child.i + 1).text not in ("only", "just")
        return negated

    def below(self, governor: str, negated: bool) -> bool:
        """What a verb passes on: "I can't *stop* worrying" says that I worry."""
        return negated and governor not in self.ceasing


def _is_reply(negator: Word, verb: Word, words: Words) -> bool:
    """As in "*No*, I am kind". Before the subject, a negator that counts inverts: "*Never* am I late"."""
    subject = verb.child(*SUBJECTS)
    if subject is None or subject.i < negator.i:
        return False
    is_inverted = (verb.child(*AUXILIARIES) or verb).i < subject.i
    return not is_inverted and words.at(negator.i + 1).text not in ("that", "like", "because")


def is_amazed(verb: Word) -> bool:
    """Whoever "can't believe" something takes it to be true."""
    return verb.lemma == "believe" and any(child.text in ("can", "could") for child in verb.children)
