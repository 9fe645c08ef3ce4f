"""Design-based supervised learning (Egami et al. 2023): rows whose mean is right, though a model errs."""

import logging
from typing import Self

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.study.statistics.intervals import Estimate
from lingrules.study.validation.judgements import Sheets, read_judgements
from lingrules.study.validation.keys import STRATUM, KeySource, read_key
from lingrules.study.validation.scoring import majority, tally_of, was_said
from lingrules.study.values.variables import Variable

UNJUDGED = "not corrected, as the coders did not judge it"
logger = logging.getLogger(__name__)


class Corrector:
    def __init__(self, sheets: Sheets, key: KeySource, labelled: pd.DataFrame) -> None:
        self.key = read_key(key)
        self.rows = self.key.sampled_rows(labelled)
        labels, codes = majority(self.key, read_judgements(sheets, self.key))
        self.items, stem = len(labels), self.key.label_column
        self.votes = {f"{stem}={label}": votes for label, votes in labels.items()}
        for code, votes in codes.items():
            self.votes[f"{stem}_{code}" if "=" in code else f"{stem}_codes={code}"] = votes

    @classmethod
    def of(cls, sheets: Sheets | None, key: KeySource | None, labelled: pd.DataFrame) -> Self | None:
        if sheets is None and key is None:
            return None
        if sheets is None or key is None:
            raise UsageError("Correcting for the model's errors needs both the coded sheets and their key.")
        return cls(sheets, key, labelled)

    def corrected(self, feature: str, variable: Variable) -> Variable:
        """Each row's prediction plus, if it is coded, its error over the chance of that.

        The prediction is the coded rate among the rows that the model labelled alike.
        """
        if (votes := self.votes.get(feature)) is None:
            logger.info(f"The coders did not judge {feature}, so it is not corrected.")
            return variable
        truth = votes.set_axis(self.key.items.loc[votes.index, "row"]).reindex(self.rows.index)
        strata, said = [self.rows[name] for name in STRATUM], was_said(self.rows, str(votes.name))
        chances = truth.notna().groupby(strata).transform("mean")
        if not chances.all():
            raise LingrulesError(
                "No coded item has some of the predictions, so nothing can be corrected. Code more items."
            )
        predicted = truth.groupby([*strata, said]).transform("mean").fillna(said.astype(float))
        values = predicted + (truth - predicted).fillna(0) / chances
        return Variable(values.reindex(variable.total.index).fillna(0) * variable.count, variable.count, True)

    def rates(self, feature: str, places: pd.Series, design_effects: np.ndarray) -> list[Estimate]:
        """The true rate at each place. `places` has that of each row that counts."""
        votes = self.votes[feature]
        names = self.rows["group"] + "\n" + places.astype(str).reindex(self.rows.index).fillna("-1")
        tally = tally_of(self.key.regrouped(self.rows, names), str(votes.name), votes)
        owners = np.array([int(name.rpartition("\n")[2]) for name in tally.groups])
        return [tally.where(owners == place).rate(effect) for place, effect in enumerate(design_effects)]
