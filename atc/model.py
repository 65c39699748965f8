"""Kernel ridge regression on known drugs, calibrated on its own leave-one-out scores."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import orjson
from numpy.typing import NDArray
from scipy.special import expit

from molkind.atc.drugs import Drug, labels_at, levels_of
from molkind.atc.similarity import FINGERPRINTS, Features, Matrix, bit_matrix
from molkind.base.errors import MolkindError
from molkind.base.files import replacing

FORMAT = 1
SHIPPED = Path(__file__).with_name("model.npz")
# Memory grows with the square of this, and time with the cube. There are about 4,000 ATC drugs.
MAX_DRUGS = 10_000
_RIDGE = 0.2


@dataclass(frozen=True)
class AtcModel:
    """`codes` and `labels` are of the finest level that was learned.

    `calibration` holds logistic weights by level. `telling_classes` gives, by code, the ChEBI
    classes whose drugs mostly have it, with how many of them do and how many there are.
    """

    drugs: list[str]
    known: Features
    codes: list[str]
    labels: NDArray[np.bool_]
    weights: Matrix
    calibration: dict[int, list[float]]
    code_names: dict[str, str] = field(default_factory=dict)
    telling_classes: dict[str, dict[str, list[int]]] = field(default_factory=dict)

    @staticmethod
    def fit(drugs: list[Drug], features: Features) -> "AtcModel":
        """Drugs with one parent are merged first, so that none is left out in name only."""
        from sklearn.linear_model import LogisticRegression

        merged, rows = merge_groups(drugs)
        if len(merged) > MAX_DRUGS:
            raise MolkindError(f"there are {len(merged):,} drugs; the limit is {MAX_DRUGS:,}")
        known, levels = features.select(rows), levels_of(merged)
        codes, labels = labels_at(merged, levels[-1])
        targets = labels / np.sqrt(labels.sum(axis=1, keepdims=True))
        inverse = np.linalg.inv(known.compare(known)[0] + _RIDGE * np.eye(len(merged)))
        weights = inverse @ targets
        left_out = targets - weights / np.diag(inverse)[:, None]
        model = AtcModel([drug.name for drug in merged], known, codes, labels, weights, {})
        for level in levels:
            inputs = model._calibration_inputs(left_out, level)
            logistic = LogisticRegression(C=100, solver="newton-cholesky")
            logistic.fit(inputs.reshape(-1, inputs.shape[-1]), labels_at(merged, level)[1].ravel())
            model.calibration[level] = [
                *map(float, logistic.coef_[0]),
                float(logistic.intercept_[0]),
            ]
        return model

    def codes_at(self, level: int) -> list[str]:
        """The columns of that level's probabilities."""
        return sorted({code[0] for code in self.codes}) if level == 1 else self.codes

    def probabilities(self, kernel: Matrix) -> dict[int, Matrix]:
        """By level, the chance of each code. No code is likelier than the group that holds it."""
        scores = kernel @ self.weights
        chances = {
            level: expit(self._calibration_inputs(scores, level) @ weights[:-1] + weights[-1])
            for level, weights in self.calibration.items()
        }
        if 2 in chances:
            chances[2] = np.minimum(chances[2], chances[1] @ self._groups.T)
        return chances

    def save(self, path: Path) -> None:
        """Write NumPy arrays and JSON, with no pickle."""
        names = ("drugs", "codes", "calibration", "code_names", "telling_classes")
        about = {"format": FORMAT, **{name: getattr(self, name) for name in names}}
        with replacing(path) as scratch, scratch.open("wb") as file:
            np.savez_compressed(
                file,
                about=np.frombuffer(orjson.dumps(about, option=orjson.OPT_NON_STR_KEYS), np.uint8),
                labels=self.labels,
                weights=self.weights.astype(np.float32),
                properties=self.known.properties,
                bits=np.concatenate([bits.indices for bits in self.known.bits]).astype(np.uint16),
                counts=np.array([np.diff(bits.indptr) for bits in self.known.bits]),
            )

    @staticmethod
    def load(path: Path = SHIPPED) -> "AtcModel":
        """Read what `save` wrote."""
        try:
            with np.load(path) as file:
                arrays = dict(file)
            about = orjson.loads(arrays["about"].tobytes())
            found = about.pop("format")
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise MolkindError(f"cannot read the ATC model {path}: {error}") from error
        if found != FORMAT:
            raise MolkindError(f"{path} has format version {found}; this molkind reads {FORMAT}")
        counts = arrays["counts"]
        parts = np.split(arrays["bits"], np.cumsum(counts.sum(axis=1))[: FINGERPRINTS - 1])
        known = Features(list(map(bit_matrix, parts, counts)), arrays["properties"])
        about["calibration"] = {int(level): one for level, one in about["calibration"].items()}
        weights = arrays["weights"].astype(np.float64)
        return AtcModel(known=known, labels=arrays["labels"], weights=weights, **about)

    @cached_property
    def _groups(self) -> Matrix:
        """Codes by level-1 groups."""
        groups = self.codes_at(1)
        return np.array([[code[0] == group for group in groups] for code in self.codes], float)

    def _calibration_inputs(self, scores: Matrix, level: int) -> Matrix:
        """Molecules by codes by inputs."""
        share = self.labels.mean(axis=0)
        if level == 1:
            # One strong code speaks for its group more than many faint ones do.
            scores = (np.maximum(scores, 0) ** 1.5 @ self._groups) ** (1 / 1.5)
            share = share @ self._groups
        behind = scores - scores.max(axis=1, keepdims=True)
        prior = np.broadcast_to(np.log(share), scores.shape)
        return np.stack([scores, np.sqrt(np.maximum(scores, 0)), behind, prior], axis=-1)


def merge_groups(drugs: list[Drug]) -> tuple[list[Drug], NDArray[np.intp]]:
    """One drug per parent, with all its forms' codes, and the row that it was taken from."""
    groups = defaultdict(list)
    for row, drug in enumerate(drugs):
        groups[drug.group].append(row)
    firsts = [min(rows, key=lambda row: len(drugs[row].name)) for rows in groups.values()]
    merged = [
        replace(drugs[first], codes=frozenset().union(*(drugs[row].codes for row in rows)))
        for first, rows in zip(firsts, groups.values(), strict=True)
    ]
    return merged, np.array(firsts)
