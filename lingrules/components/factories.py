"""What `nlp.add_pipe` calls. The arguments after `name` are the keys of its `config`."""

from pathlib import Path
from typing import Any

from spacy.language import Language

from lingrules.components.labeller_component import LabellerComponent
from lingrules.components.scoring import Scorer
from lingrules.registry import given
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.text.cleaning import MAX_LENGTH

_CONFIG = {
    "rules": None,
    "lexicons": None,
    "options": {},
    "max_length": MAX_LENGTH,
    "scorer": {"@scorers": "lingrules.scorer.v1"},
}


@Language.factory(
    "self_belief",
    default_config=_CONFIG
    | {"model": None, "norms": None, "concreteness_threshold": None, "prompted": False},
    assigns=[
        "doc.spans",
        *(f"{on}._.self_belief{part}" for on in ("doc", "span") for part in ("", "_details", "_probs")),
    ],
    requires=["token.tag", "token.dep", "token.head", "token.lemma", "token.is_sent_start"],
    default_score_weights={"self_belief_macro_f": 1.0, "self_belief_accuracy": 0.0},
)
def make_self_belief(
    nlp: Language,
    name: str,
    *,
    model: str | Path | None,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    norms: str | Path | None,
    concreteness_threshold: float | None,
    prompted: bool,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc and sentence as an explicit self belief, an implicit one, or none.

    Examples:
        >>> import spacy
        >>> nlp = spacy.blank("en")
        >>> _ = nlp.add_pipe("self_belief", config={"model": "fast"})
        >>> doc = nlp("I am so lazy.")
        >>> doc._.self_belief, doc._.self_belief_details[0].trait
        ('explicit', 'lazy')

    | Extension | On | Value |
    |---|---|---|
    | `._.self_belief` | Doc, Span | The label. A span takes that of its strongest sentence. |
    | `._.self_belief_probs` | Doc, Span | Each label's probability, or None for a model without them |
    | `._.self_belief_details` | Doc, Span | A list of beliefs |
    | `.spans["self_belief"]` | Doc | The evidence. `label_` is the label, and `id_` the rule or feature. |
    | `.spans["self_belief_blocked"]` | Doc | Near misses, and matches that were blocked or overruled |

    Each belief has `label`, `trait`, `negated`, `valence`, `rule`, `span`, `dimension`, `pole` and `mood`.

    Args:
        nlp: The pipeline, which spaCy passes.
        name: The component's name, which also names its extensions and its span group.
        model: Any model that `lingrules.label` takes. The default is `"linear"`, or `"rules"` if you give
            `rules`, `lexicons` or `prompted`.
        rules: A rule file that adds to the built-in rules, or a list of them.
        lexicons: A folder of word lists that replace or extend ours.
        norms: For `theoretical`, a file of your own concreteness ratings.
        concreteness_threshold: For `theoretical`, the rating from which a word is concrete.
        prompted: Whether the texts answer "What sort of person are you?", so that bare traits count.
        options: Further [options of the model](#options), such as `{"device": "cpu"}`.
        max_length: Texts of more characters get no label. The default is 100,000.
        scorer: What `nlp.evaluate` calls. The default is `lingrules.scorer.v1`.
    """
    options = options | given(rules=rules, lexicons=lexicons, prompted=prompted)
    options |= given(norms=norms, concreteness_threshold=concreteness_threshold)
    return LabellerComponent(nlp, name, SELF_BELIEF, str(model or ""), options, max_length, scorer)


@Language.factory(
    "intellectual_humility",
    default_config=_CONFIG | {"model": HUMILITY.default_model},
    assigns=[
        *("doc.spans", "doc._.humility", "doc._.humility_codes", "doc._.humility_probs"),
        "span._.humility_codes",
    ],
    default_score_weights={"humility_macro_f": 1.0, "humility_accuracy": 0.0},
)
def make_humility(
    nlp: Language,
    name: str,
    *,
    model: str | Path,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc as humble, arrogant or neutral, and give its codes. It needs no parser.

    Examples:
        >>> import spacy
        >>> nlp = spacy.blank("en")
        >>> _ = nlp.add_pipe("intellectual_humility")
        >>> doc = nlp("I could be wrong about that.")
        >>> doc._.humility, doc._.humility_codes
        ('humble', ['RL'])

    | Extension | On | Value |
    |---|---|---|
    | `._.humility` | Doc | The label |
    | `._.humility_probs` | Doc | Each label's probability, or None for a model without them |
    | `._.humility_codes` | Doc | A list of codes, or None for a model without them |
    | `._.humility_codes` | Span | Those of the doc's codes whose evidence the span overlaps |
    | `.spans["humility"]` | Doc | The evidence. `label_` is the code, and `id_` the rule or feature. |
    | `.spans["humility_blocked"]` | Doc | Matches that were overruled, or are too weak alone |

    If the model gives codes without evidence, as a transformer does, a part of a doc has None for its codes.

    Args:
        nlp: The pipeline, which spaCy passes.
        name: The component's name. If you give one, it replaces `humility` in the names above.
        model: Any model that `lingrules.label` takes. The default is `"linear"`.
        rules: For the `rules` model, a rule file that adds to the built-in rules, or a list of them.
        lexicons: For the `rules` model, a folder of word lists that replace or extend ours.
        options: Further [options of the model](#options), such as `{"device": "cpu"}`.
        max_length: Texts of more characters get no label. The default is 100,000.
        scorer: What `nlp.evaluate` calls. The default is `lingrules.scorer.v1`.
    """
    options = options | given(rules=rules, lexicons=lexicons)
    return LabellerComponent(nlp, name, HUMILITY, str(model), options, max_length, scorer)


@Language.factory("lingrules", default_config=_CONFIG | {"task": None, "model": None}, assigns=["doc.spans"])
def make_own_task(
    nlp: Language,
    name: str,
    *,
    task: str | Path | None,
    model: str | Path | None,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc for a task of your own. It needs no parser.

    Examples:
        >>> import spacy
        >>> nlp = spacy.blank("en")
        >>> config = {"task": "humility", "model": "rules"}  # or {"task": "gratitude/"}
        >>> _ = nlp.add_pipe("lingrules", name="stance", config=config)
        >>> nlp("I could be wrong about that.")._.stance
        'humble'

    | Extension | On | Value |
    |---|---|---|
    | `._.NAME` | Doc | The label |
    | `._.NAME_probs` | Doc | Each label's probability, or None for a model without them |
    | `._.NAME_codes` | Doc, Span | The codes, as for humility, or None if there are none to give |
    | `.spans["NAME"]` | Doc | The evidence. `label_` is the label or code, and `id_` the rule or feature. |
    | `.spans["NAME_blocked"]` | Doc | Matches that count for nothing |

    Args:
        nlp: The pipeline, which spaCy passes.
        name: The component's name, which is NAME above. If you give none, NAME is the task's name.
        task: The task's folder. Leave it out if `model` is a model folder, which knows its task.
        model: Any model that `lingrules.label` takes. The default is the task's rules.
        rules: A rule file that adds to the task's rules, or a list of them.
        lexicons: A folder of word lists that replace or extend the task's.
        options: Further [options of the model](#options), such as `{"device": "cpu"}`.
        max_length: Texts of more characters get no label. The default is 100,000.
        scorer: What `nlp.evaluate` calls. The default is `lingrules.scorer.v1`.
    """
    options = options | given(rules=rules, lexicons=lexicons)
    return LabellerComponent(nlp, name, task, str(model or ""), options, max_length, scorer)
