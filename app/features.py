"""Class memberships as features for scikit-learn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from molkind import api
from molkind.base.errors import MolkindError
from molkind.ensemble.options import Method
from molkind.frames import structure_column


class ClassFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns molecules into one column of 0 and 1 per class. It learns nothing from the data.

    The columns are `classes`, in that order, or all covered classes. A bad or missing molecule
    raises an error or, with `errors="nan"`, gives a row of NaN.
    """

    def __init__(
        self,
        classes: Sequence[str] | None = None,
        *,
        method: Method = "default",
        registry: str | Path | None = None,
        errors: Literal["raise", "nan"] = "raise",
        workers: int = 1,
    ) -> None:
        self.classes = classes
        self.method = method
        self.registry = registry
        self.errors = errors
        self.workers = workers

    def fit(self, X: Any = None, y: Any = None) -> Self:
        """Fix the columns, as `class_ids_` and `class_names_`."""
        if self.errors not in ("raise", "nan"):
            raise MolkindError(f"errors is 'raise' or 'nan', not {self.errors!r}")
        covered = api.classes(**self._settings())
        self.class_ids_ = [one.id for one in covered]
        self.class_names_ = [one.name for one in covered]
        return self

    def transform(self, X: Any) -> NDArray[np.float32]:
        """`X` is a sequence of molecules, a one-column array or a DataFrame."""
        check_is_fitted(self)
        if isinstance(X, str):
            raise MolkindError("give a sequence of molecules, not one string")
        molecules = structure_column(pd.DataFrame(X), None) if len(X) else []
        column_of = {class_id: column for column, class_id in enumerate(self.class_ids_)}
        features = np.zeros((len(molecules), len(column_of)), np.float32)
        results = api.iter_classify(molecules, workers=self.workers, **self._settings())
        for row, result in enumerate(results):
            if result.status == "ok":
                features[row, [column_of[m.id] for m in result.classes if m.id in column_of]] = 1
            elif self.errors == "nan":
                features[row] = np.nan
            else:
                cause = result.error or "there is no structure"
                raise MolkindError(f"row {row}: {cause}. With errors='nan' it would give NaN")
        return features

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """The classes' names."""
        check_is_fitted(self)
        return np.array(self.class_names_, dtype=object)

    def _settings(self) -> dict[str, Any]:
        wanted = () if self.classes is None else self.classes
        return {"classes": wanted, "method": self.method, "registry": self.registry}
