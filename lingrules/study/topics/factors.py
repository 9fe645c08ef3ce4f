"""From a documents-by-words matrix of counts to topics."""

import warnings
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from lingrules.errors import LingrulesError

_DOCUMENT_PRIOR = 1.0  # summed over the topics: small, since a sentence seldom has two
_WORD_PRIOR = 0.01
_STARTS, _TRIAL_ITERATIONS = 4, 50  # a chain can stick with two topics merged, so only the likeliest goes on


class Factors(NamedTuple):
    """Topics by words. `weights` describe the topics; `scoring` and `offsets` measure their use."""

    weights: np.ndarray
    scoring: np.ndarray
    offsets: np.ndarray
    shares: np.ndarray

    def largest_first(self) -> "Factors":
        """The topics in order of share, without any that came out empty."""
        order = [topic for topic in np.argsort(-self.shares, kind="stable") if self.shares[topic] > 0]
        return Factors(*(array[order].astype(np.float32) for array in self))


def lda(counts: csr_matrix, topics: int, iterations: int, reduce_to: int | None, seed: int) -> Factors:
    """Weights are p(word | topic), and a word scores p(topic | word)."""
    assigned = _gibbs(counts, topics, iterations, seed)
    if reduce_to:
        assigned = _reduce(assigned, counts, reduce_to, seed)
    sizes = assigned.sum(axis=1)
    return Factors(_shares(assigned, 1), _shares(assigned, 0), np.zeros_like(sizes), sizes / sizes.sum())


def _gibbs(counts: csr_matrix, topics: int, iterations: int, seed: int) -> np.ndarray:
    """How often each word was assigned to each topic."""
    import tomotopy

    documents = [[str(word) for word in np.repeat(row.indices, row.data)] for row in counts]
    trial = min(iterations, _TRIAL_ITERATIONS)

    def start(seed: int) -> tomotopy.LDAModel:
        chain = tomotopy.LDAModel(k=topics, alpha=_DOCUMENT_PRIOR / topics, eta=_WORD_PRIOR, seed=seed)
        chain.optim_interval = 0
        for words in documents:
            chain.add_doc(words)
        chain.train(trial, workers=1)  # several workers would not repeat for a seed
        return chain

    seeds = np.random.SeedSequence(seed).generate_state(_STARTS).tolist()
    model = max(map(start, seeds), key=lambda chain: chain.ll_per_word)
    model.train(iterations - trial, workers=1)
    columns = np.array([int(word) for word in model.used_vocabs])
    assigned = np.zeros((topics, counts.shape[1]))
    for document in model.docs:
        np.add.at(assigned, (np.array(document.topics), columns[np.array(document.words)]), 1)
    return assigned


def _reduce(assigned: np.ndarray, counts: csr_matrix, size: int, seed: int) -> np.ndarray:
    """Merge topics that the same documents use, by NMF of the documents-by-topics matrix."""
    from sklearn.decomposition import NMF
    from sklearn.exceptions import ConvergenceWarning

    nmf = NMF(size, init="nndsvda", max_iter=400, random_state=seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # the last iterations only polish
        use = nmf.fit_transform(counts @ csr_matrix(_shares(assigned, 0).T))
    return (use.sum(axis=0)[:, None] * nmf.components_) @ _shares(assigned, 1)


def _shares(matrix: np.ndarray, axis: int) -> np.ndarray:
    totals = matrix.sum(axis=axis, keepdims=True)
    return matrix / np.where(totals > 0, totals, 1)


def meaning_extraction(counts: csr_matrix, topics: int) -> Factors:
    """PCA of the correlations between words' presence, with varimax. Weights are the loadings."""
    from statsmodels.multivariate.factor_rotation import rotate_factors

    present = counts.sign().astype(float)
    means = present.getnnz(axis=0) / present.shape[0]
    deviations = np.sqrt(means * (1 - means))
    deviations[deviations == 0] = np.inf  # a word in every document loads on nothing
    covariances = (present.T @ present).toarray() / present.shape[0] - np.outer(means, means)
    values, vectors = np.linalg.eigh(covariances / np.outer(deviations, deviations))
    chosen = [index for index in np.argsort(-values)[:topics] if values[index] > 1e-9]
    if not chosen:
        raise LingrulesError(
            "Every document has the same words, so there are no topics to find. Add other texts."
        )
    loadings = vectors[:, chosen] * np.sqrt(values[chosen])
    if len(chosen) > 1:
        lengths = np.linalg.norm(loadings, axis=1, keepdims=True)  # for Kaiser's normalisation
        loads = lengths[:, 0] > 1e-9
        loadings[loads] = rotate_factors(loadings[loads] / lengths[loads], "varimax")[0] * lengths[loads]
        loadings[~loads] = 0
    loadings *= np.where((loadings**3).sum(axis=0) < 0, -1, 1)
    scoring = np.linalg.pinv(loadings) / deviations
    return Factors(loadings.T, scoring, -scoring @ means, (loadings**2).sum(axis=0) / len(means))


def coherence(counts: csr_matrix, words: np.ndarray) -> float:
    """The mean normalised PMI of the pairs of these words: -1 if never together, 1 if always."""
    if len(words) < 2:
        return np.nan
    present = counts[:, words].sign()
    together = (present.T @ present).toarray() / counts.shape[0]
    first, second = np.triu_indices(len(words), 1)
    joint, alone = together[first, second], together.diagonal()
    with np.errstate(divide="ignore", invalid="ignore"):
        npmi = np.log(joint / (alone[first] * alone[second])) / -np.log(joint)
    return float(np.select([joint == 0, joint == 1], [-1, 1], npmi).mean())
