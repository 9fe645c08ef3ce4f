"""One page that explains a sample of a file."""

from collections.abc import Sequence

from lingrules.core import Labeller
from lingrules.explanations import html
from lingrules.explanations.building import explain_text


def sample_page(labeller: Labeller, texts: Sequence[str | None]) -> str:
    """The texts' explanations, those with a finding first."""
    explanations = [explain_text(labeller, text or "", top=5) for text in texts]
    order = [*labeller.task.labels, None]
    return html.page(
        explanations=sorted(explanations, key=lambda item: order.index(item.label)), pictures=False
    )
