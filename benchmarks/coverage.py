"""How often the 95% intervals of `validate score` and `compare` cover the truth, in seeded simulations."""

import warnings
from functools import cache

import click
import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtr

from lingrules import study
from lingrules.study.statistics import intervals
from lingrules.study.statistics.intervals import Estimate
from lingrules.study.statistics.logistic import Design
from lingrules.study.validation.scoring import Tally
from lingrules.study.validation.sheets import allocate
from lingrules.study.values.variables import Variable

TEXTS, CODED, SMALLER = 10_000, 300, 4000
# The true prevalence, the model's recall and rate of false alarms, and the sample's groups.
VALIDATIONS = [
    *[
        (0.01, 0.8, 0.03, 1),
        (0.01, 0.5, 0.03, 1),
        (0.01, 1.0, 0.03, 1),
        (0.3, 0.8, 0.1, 1),
        (0.3, 0.95, 0.02, 1),
    ],
    *[
        (0.02, 0.5, 0.01, 1),
        (0.02, 0.5, 0.01, 5),
        (0.02, 0.5, 0.01, 20),
        (0.3, 0.8, 0.1, 5),
        (0.3, 0.8, 0.1, 20),
    ],
]
# Clusters per group, their mean size and its spread (the SD of its logarithm), the rate, and the design.
COMPARISONS = [
    (200, 1, 0, 0.2, "between"),
    (100, 5, 1, 0.2, "between"),
    (100, 10, 1, 0.03, "between"),
    (30, 20, 0, 0.2, "between"),
    (30, 20, 1, 0.2, "between"),
    (10, 30, 0.5, 0.2, "between"),
    (5, 50, 0, 0.2, "between"),
    (30, 20, 1, 0.2, "within"),
    (30, 20, 1, 0.2, "covariate"),
]
# The rate, each person's rows, and the covariate's slope. With a slope, the estimates are adjusted for it.
CORRECTIONS = [(0.2, 1, 0.0), (0.05, 5, 0.0), (0.2, 1, 0.5), (0.2, 10, 0.5), (0.05, 5, 0.5)]
LABELS = np.array(["neutral", "humble"])
TRENDS, TREND = (
    [(300, 1, 0.2), (60, 10, 0.2), (20, 30, 0.1)],
    0.05,
)  # clusters per group, their size, the rate
CORRELATION, ODDS_RATIO, SLOPE = 0.25, 1.5, 0.5  # of the normal draws; of the second group; of the covariate


def covers(estimate: Estimate, truth: float) -> bool:
    return estimate.low <= truth <= estimate.high


def validate(
    random: np.random.Generator, prevalence: float, recall: float, false_alarms: float, groups: int
) -> dict[str, float]:
    """Draw a corpus, label it with errors, and code a stratified sample without errors."""
    shares = np.array([[recall, false_alarms], [1 - recall, 1 - false_alarms]]) * [prevalence, 1 - prevalence]
    true, false = random.multinomial(TEXTS, np.tile(shares.ravel(), groups) / groups).reshape(-1, 2).T
    strata = np.flatnonzero(true + false)
    true, false, said = true[strata], false[strata], strata % 2 == 0
    coded = allocate(true + false, CODED)
    tally = Tally(
        strata // 2, strata % 2, said, true + false, coded, random.hypergeometric(true, false, coded)
    )
    estimate = tally.rate()
    return {
        **estimate._asdict(),
        "prevalence covered": covers(estimate, prevalence),
        "precision covered": covers(tally.where(said).rate(), shares[0, 0] / shares[0].sum()),
        "recall covered": covers(
            intervals.share(tally.where(said).mass(), tally.where(~said).mass()), recall
        ),
    }


def corpus(random: np.random.Generator, rows: int, rate: float, size: int, slope: float) -> pd.DataFrame:
    """The model's errors differ by group and grow with z, which stands for length and also differs."""
    who = np.arange(rows) // size
    group, (own, shared, noise, z) = who % 2, random.normal(size=(4, rows))
    z += group / 2
    draws = ndtr(np.sqrt(CORRELATION) * shared[who] + np.sqrt(1 - CORRELATION) * own)
    truth = draws < expit(logit(rate) + np.log(ODDS_RATIO) * group + slope * z)
    said = random.random(rows) < np.where(truth, expit(1.5 - group + z / 2), expit(-3.5 + group + z / 2))
    columns = {"truth": truth, "humility": LABELS[1 * said], "group": group, "z": z.round(1), "who": who}
    return pd.DataFrame(columns | {"text": "A text.", "outcome": (noise - shared / 2)[who].round(1)})


@cache
def true_figures(rate: float, size: int, slope: float) -> tuple[float, float]:
    """The first group's rate and the people's r, given z if it matters, in a corpus of a million."""
    data = corpus(np.random.default_rng(1), 1_000_000, rate, size, slope)
    people = data.groupby("who")[["truth", "outcome", *["z"] * bool(slope)]].mean()
    inverse = np.linalg.inv(people.corr())
    return expit(logit(rate) + slope * data["z"]).mean(), -inverse[0, 1] / np.sqrt(
        inverse[0, 0] * inverse[1, 1]
    )


def corrected(random: np.random.Generator, rate: float, size: int, slope: float) -> dict[str, float]:
    data = corpus(random, SMALLER, rate, size, slope)
    sheet, key = study.sample_sheet(data, task="humility", size=SMALLER // 8, seed=random.integers(2**32))
    sheet["label"] = LABELS[1 * data["truth"].to_numpy()[[item["row"] for item in key["items"]]]]
    options = {"features": "humility=humble", "covariates": ["z"] * bool(slope), "coded": sheet, "key": key}
    rates, contrasts = study.compare(data, by="group", cluster="who", **options)
    pairs = study.correlate(data, outcomes="outcome", person_column="who", **options)
    true_rate, true_r = true_figures(rate, size, slope)
    return {
        "rate covered": covers(Estimate(*rates.filter(like="corrected").iloc[0]), true_rate),
        "odds ratio covered": covers(Estimate(*contrasts.loc[0, "odds_ratio":"ci_high"]), ODDS_RATIO),
        "r covered": covers(Estimate(*pairs.loc[0, "r":"ci_high"]), true_r),
    }


def trends(random: np.random.Generator, count: int, size: int, rate: float) -> dict[str, float]:
    """Three groups that are alike, and share one trend over twelve periods."""
    clusters = np.repeat(np.arange(3 * count), size)
    times = random.integers(12, size=len(clusters))
    own, shared = random.normal(size=len(clusters)), random.normal(size=3 * count)[clusters]
    draws = ndtr(np.sqrt(CORRELATION) * shared + np.sqrt(1 - CORRELATION) * own)
    feature = Variable.of(pd.Series(draws < expit(logit(rate) + TREND * (times - 5.5))))
    fit = Design(
        clusters % 3, pd.DataFrame(index=feature.total.index), clusters if size > 1 else None, times
    ).fit(feature)
    return {
        "trend covered": covers(fit.trend(0)[0], np.exp(TREND)),
        "difference covered": covers(fit.trend(1, 0)[0], 1),
        "groups not told apart": fit.overall() > intervals.ALPHA,
        "trends not told apart": fit.overall(of_slopes=True) > intervals.ALPHA,
    }


def compare(
    random: np.random.Generator, count: int, size: int, spread: float, rate: float, design: str
) -> dict[str, float]:
    """Two groups of clustered rows. A cluster's draws are correlated, but each row's chance is exact."""
    sizes = np.maximum(size * random.lognormal(-(spread**2) / 2, spread, 2 * count), 1).round().astype(int)
    clusters = np.repeat(np.arange(2 * count), sizes)
    groups = random.integers(2, size=len(clusters)) if design == "within" else clusters % 2
    z = (random.normal(size=len(groups)) + groups).round(1) * (design == "covariate")
    own, shared = random.normal(size=len(groups)), random.normal(size=2 * count)[clusters]
    draws = ndtr(np.sqrt(CORRELATION) * shared + np.sqrt(1 - CORRELATION) * own)
    events = draws < expit(logit(rate) + np.log(ODDS_RATIO) * groups + SLOPE * z)
    covariates = pd.DataFrame({"z": z} if design == "covariate" else {}, range(len(z)))
    feature = Variable.of(pd.Series(events))
    fit = Design(groups, covariates, clusters if size > 1 else None).fit(feature)
    naive = intervals.wilson(events[groups == 0].mean(), (groups == 0).sum())
    ratio, truth = fit.contrast(1, 0)[0], expit(logit(rate) + SLOPE * z).mean()
    return {
        "rate covered": covers(fit.rate(0), truth),
        "odds ratio covered": np.nan if np.isnan(ratio.low) else covers(ratio, ODDS_RATIO),
        "by a plain interval": covers(naive, truth),
    }


@click.command(help=__doc__)
@click.argument("runs", default=2000)
@click.option("--only", type=click.Choice(["validate", "compare", "corrected", "trends"]), multiple=True)
def main(runs: int, only: tuple[str, ...]) -> None:
    warnings.simplefilter("ignore")
    for simulate, cases, names in (
        (validate, VALIDATIONS, ["prevalence", "recall", "false alarms", "groups"]),
        (compare, COMPARISONS, ["clusters", "size", "spread", "rate", "design"]),
        (corrected, CORRECTIONS, ["rate", "size", "slope"]),
        (trends, TRENDS, ["clusters", "size", "rate"]),
    ):
        if simulate.__name__ in only or not only:
            random = np.random.default_rng(0)
            rows = {
                case: pd.DataFrame(simulate(random, *case) for _ in range(runs)).astype(float).mean()
                for case in cases
            }
            print(f"{simulate.__name__}: means of {runs:,} runs")
            print(pd.DataFrame(rows).T.rename_axis(names).round(3).to_string(sparsify=False), flush=True)
