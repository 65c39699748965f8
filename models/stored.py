"""One trained model in a folder of its own, described by `model.json`."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned

FORMAT = 1
CARD = "model.json"


class StoredModel:
    """The name, version and classes of a stored predictor. Its weights load on first use."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.card = read_card(folder)
        self.name = folder.name
        self.version: str = self.card["version"]
        self.class_ids: list[str] = self.card["class_ids"]


def read_card(folder: Path) -> dict[str, Any]:
    """What `write_card` wrote."""
    return read_versioned(folder / CARD, FORMAT)


def write_card(folder: Path, class_ids: Sequence[str], facts: Mapping[str, Any]) -> None:
    """Describe the weights in the folder. Their hash is the model's version."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.name != CARD:
            digest.update(path.read_bytes())
    card = {"version": digest.hexdigest()[:12], **facts, "class_ids": list(class_ids)}
    write_versioned(folder / CARD, FORMAT, card)


def load_array(path: Path) -> NDArray[Any]:
    """Read a `.npy` file, which may hold no pickle."""
    try:
        return np.asarray(np.load(path, allow_pickle=False))
    except (OSError, ValueError, EOFError) as error:
        raise MolkindError(f"cannot read {path}: {error}") from error
