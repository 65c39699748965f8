"""Predictions as terminal text and as table rows."""

from typing import Any

from molkind.atc.prediction import Code, Prediction
from molkind.batch.writing.format import LIST_SEPARATOR
from molkind.batch.writing.table_writers import printable

COLUMNS = (
    *("id", "input", "status", "error", "smiles"),
    *("level1", "level1_probability", "level2", "level2_probability"),
    *("unlike_any_drug", "similar_drugs", "classes"),
    *("left_out", "taken_for", "changes"),
)


def as_text(prediction: Prediction) -> str:
    """A few lines for a terminal."""
    lines = [f"{prediction.id}  {prediction.input}" if prediction.id else prediction.input]
    if prediction.taken_for:
        lines.append(f"  taken for {prediction.taken_for}")
    lines += [f"  note: {change}" for change in prediction.changes]
    if prediction.status == "ok" and prediction.smiles != prediction.input:
        without = f", without {' and '.join(prediction.left_out)}" if prediction.left_out else ""
        lines.append(f"  judged: {prediction.smiles}{without}")
    if prediction.status != "ok":
        lines.append(f"  {prediction.error or 'no structure'}")
    if prediction.unlike_any_drug:
        lines.append("  Unlike any known drug, so these codes are little more than guesses.")
    for code in prediction.level1 + prediction.level2:
        lines.append(f"  {code.code:<4}{code.probability:5.2f}  {code.name or ''}")
    lines += [f"  similar: {text}" for text in _similar(prediction)]
    lines += [f"  class: {text}" for text in _classes(prediction)]
    return "\n".join(map(printable, lines)) + "\n"


def as_row(prediction: Prediction) -> list[Any]:
    """The cells below `COLUMNS`, with the best code of each level."""
    return [
        *(prediction.id, prediction.input, prediction.status, prediction.error, prediction.smiles),
        *_best(prediction.level1),
        *_best(prediction.level2),
        prediction.unlike_any_drug,
        LIST_SEPARATOR.join(_similar(prediction)),
        LIST_SEPARATOR.join(_classes(prediction)),
        LIST_SEPARATOR.join(prediction.left_out),
        prediction.taken_for,
        LIST_SEPARATOR.join(prediction.changes),
    ]


def _best(codes: list[Code]) -> tuple[str | None, float | None]:
    return (codes[0].code, codes[0].probability) if codes else (None, None)


def _similar(prediction: Prediction) -> list[str]:
    drugs = prediction.similar_drugs
    return [f"{one.name} ({one.similarity:.2f}; {', '.join(one.codes)})" for one in drugs]


def _classes(prediction: Prediction) -> list[str]:
    classes = prediction.classes
    return [f"{one.name} ({one.with_code} of {one.drugs} drugs are {one.code})" for one in classes]
