"""What the marked words of a labelled file teach: which sentence holds a belief, and how clear a code is."""

from collections.abc import Iterator

from lingrules.beliefs.sentences import first_person_spans
from lingrules.core import Task
from lingrules.tasks.dataset import Dataset, Example, Judgement, Mark
from lingrules.text.cleaning import clean


def lessons(dataset: Dataset) -> Dataset:
    """The examples as a model should learn them. One without marks stays as it is."""
    task, marked = dataset.task, [example for example in dataset.examples if example.marks is not None]
    if task.finds_beliefs:
        return Dataset(task, [lesson for example in dataset.examples for lesson in _sentences(example)])
    apart = {e.source for e in marked if [j.codes for j in e.judgements] != [_reading(task, e, 2).codes]}
    return Dataset(task, [_graded(task, example, example.source in apart) for example in dataset.examples])


def marked_sentences(example: Example) -> Iterator[tuple[str, list[Mark]]]:
    """Each cleaned first-person sentence, and its marks with offsets that index it."""
    cleaned = clean(example.text)
    for start, end in first_person_spans(cleaned.text):
        marks = []
        for mark in example.marks or ():
            if mark.overlap(*cleaned.to_original(start, end)):
                inside = [
                    at - start for at in range(start, end) if mark.overlap(*cleaned.to_original(at, at + 1))
                ]
                marks += [mark._replace(start=inside[0], end=inside[-1] + 1)] if inside else []
        yield cleaned.text[start:end], marks


def _sentences(example: Example) -> Iterator[Example]:
    """A sentence with marked words has its text's label, and the text's others have none."""
    sentences = [] if example.marks is None else list(marked_sentences(example))
    if not sentences:
        yield example
    elif len(sentences) == 1:
        yield example._replace(text=sentences[0][0], marks=None)
    elif any(marks for _, marks in sentences) or example.shares(["none"]) == [1]:
        for sentence, marks in sentences:
            judgements = example.judgements if marks else (Judgement("none"),)
            yield example._replace(text=sentence, judgements=judgements, marks=None)
    else:
        yield example


def _graded(task: Task, example: Example, is_second_pass: bool) -> Example:
    """A strict and a lenient reading count equally, so that a code's target is half its strength.

    Where a file's codes are not just its clear marks, they are a pass of their own, and count as much again.
    """
    if example.marks is None or any(judgement.codes is None for judgement in example.judgements):
        return example
    readings = (_reading(task, example, 1), _reading(task, example, 2)) * len(example.judgements)
    return example._replace(judgements=example.judgements * 2 * is_second_pass + readings)


def _reading(task: Task, example: Example, least_strength: int) -> Judgement:
    codes = task.parse_codes(mark.code for mark in example.marks or () if mark.strength >= least_strength)
    return Judgement(task.label_of(codes) or example.judgements[0].label, codes)
