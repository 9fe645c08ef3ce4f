"""How often the intervals of `validate score` cover the truth, in a seeded simulation.

Usage: python benchmarks/coverage.py [RUNS]
"""

import sys
import warnings

import numpy as np
import pandas as pd

from lingrules.study import sample_sheet, score_sheets

TEXTS, CODED = 10_000, 300
# The true prevalence, and the model's recall and rate of false alarms.
CASES = [(0.01, 0.8, 0.03), (0.01, 0.5, 0.03), (0.01, 1.0, 0.03), (0.30, 0.8, 0.1), (0.30, 0.95, 0.02)]


def run(prevalence: float, recall: float, false_alarms: float, seed: int) -> dict[str, float]:
    """Draw a corpus, label it with errors, code a sample without errors, and score that."""
    random = np.random.default_rng([seed, round(100 * prevalence), round(100 * recall)])
    true = random.random(TEXTS) < prevalence
    flagged = random.random(TEXTS) < np.where(true, recall, false_alarms)
    labelled = pd.DataFrame({"text": np.where(true, "explicit", "none")})
    labelled["self_belief"] = np.where(flagged, "explicit", "none")
    sheet, key = sample_sheet(labelled, size=CODED, seed=seed)
    found = (
        score_sheets(sheet.assign(label=sheet["text"]), key).query("label == 'explicit'").set_index("measure")
    )
    raw = prevalence * recall + (1 - prevalence) * false_alarms
    truths = {"prevalence": prevalence, "precision": prevalence * recall / raw, "recall": recall}
    covered = {
        f"{name} covered": found.ci_low[name] <= truth <= found.ci_high[name]
        for name, truth in truths.items()
    }
    means = found.loc["prevalence", ["estimate", "ci_low", "ci_high"]].to_dict()
    return {"raw rate": found.estimate["raw_rate"], **means, **covered}


def main(runs: int) -> None:
    warnings.simplefilter("error")
    rows = {case: pd.DataFrame(run(*case, seed) for seed in range(runs)).mean() for case in CASES}
    table = pd.DataFrame(rows).T.rename_axis(["prevalence", "recall", "false alarms"])
    print(f"Means of {runs:,} runs, each with {TEXTS:,} texts of which {CODED} are coded")
    print(table.round(3).to_string())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
