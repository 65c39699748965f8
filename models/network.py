"""Runs a trained fingerprint or graph network through ONNX Runtime."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.models.features import FEATURES_VERSION, Features, features_of
from molkind.models.predictor import Probabilities
from molkind.models.stored import StoredModel, load_array
from molkind.models.vocabulary import look_up

Floats = NDArray[np.float32]
_CHUNK = 256


class StoredNetwork(StoredModel):
    """A vocabulary of tokens, an encoder that makes vectors of them, and a head."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        if self.card["features"] != FEATURES_VERSION:
            raise MolkindError(f"{folder} was trained on other features: train it again")

    @cached_property
    def _vocabulary(self) -> NDArray[np.uint32]:
        return load_array(self.folder / "vocabulary.npy")

    @cached_property
    def _encoder(self) -> Any:
        return _session(self.folder / "encoder.onnx")

    @cached_property
    def _head(self) -> Any:
        return _session(self.folder / "head.onnx")


class OnnxNetwork(StoredNetwork):
    """A predictor that can also say which atoms drove an answer."""

    def predict(self, molecules: Sequence[Molecule]) -> Probabilities:
        """Molecules by classes."""
        logits = np.empty((len(molecules), len(self.class_ids)), dtype=np.float32)
        features = features_of(molecules)
        for start in range(0, len(molecules), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            sums = [self._parts(one).sum(axis=0) for one in features[chunk]]
            logits[chunk] = self._logits(np.stack(sums))
        return probabilities_of(logits)

    def atom_effects(self, molecule: Molecule, class_ids: Sequence[str]) -> Floats:
        """Atoms by classes: how far the logit falls when the atom's part is left out."""
        parts = self._parts(features_of([molecule])[0])
        whole = parts.sum(axis=0, keepdims=True)
        logits = self._logits(np.concatenate([whole, whole - parts[:-1]]))
        effects = np.zeros((len(molecule.atoms), len(class_ids)), dtype=np.float32)
        for number, class_id in enumerate(class_ids):
            if class_id in self.class_ids:
                column = logits[:, self.class_ids.index(class_id)]
                effects[:, number] = column[0] - column[1:]
        return effects

    def _parts(self, features: Features) -> Floats:
        """What each row adds to the molecule's vector."""
        tokens = look_up(self._vocabulary, features.tokens)
        inputs: dict[str, NDArray[Any]] = {"tokens": tokens}
        if self.card["kind"] == "fingerprint":
            counts = np.bincount(tokens.ravel())[tokens].astype(np.float32)
            inputs["shares"] = np.log1p(counts) / counts
        else:
            inputs["neighbours"] = features.neighbours.astype(np.int64)
            inputs["bonded"] = features.bonded.astype(np.float32)
            inputs["is_molecule"] = np.zeros((len(tokens), 1), dtype=np.float32)
            inputs["is_molecule"][-1] = 1
        return np.asarray(self._encoder.run(None, inputs)[0])

    def _logits(self, sums: Floats) -> Floats:
        return np.asarray(self._head.run(None, {"sums": sums})[0])


def probabilities_of(logits: Floats) -> Probabilities:
    """The logistic function, in single precision."""
    return np.asarray(1 / (1 + np.exp(-logits.clip(-50, 50))))


def _session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # A pattern is planned for every new shape, and each molecule has its own.
    options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # The runtime's errors share no narrower class.
        raise MolkindError(f"cannot load the network {path}: {error}") from error
