"""A table written in any ordinary dialect reads back whole."""

import csv
import gzip
import io
import random

import pytest

from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source

STRUCTURES = [
    "C",
    "CCO",
    "CC(=O)[O-].[Na+]",
    "C/C=C\\C",
    "Cn1cnc2c1c(=O)n(C)c(=O)n2C",
    "C[C@H](N)C(=O)O |&1:1|",
    "InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3",
    "NO SMILES",
    "",
]
HEADINGS = ["SMILES", "smiles", "Canonical SMILES", "Structure", "isomeric_smiles", "Parent SMILES"]
OTHER_HEADINGS = ["No", "id", "Name", "conc (µM)", "CCS", "note; free", "t, °C", "2024"]
WORDS = [
    "smiles",
    "InChI",
    "name",
    "Caféine",
    "3,5",
    "12",
    "N",
    '"',
    '5" disk',
    "a|b",
    "x;y",
    "C00469",
]
TITLES = [[], [["Stock list"]], [["My SMILES, exported today"], []], [["Report"], ["By", "me"], []]]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16"]


def random_table(chance):
    header = chance.sample(OTHER_HEADINGS, chance.randint(1, 4))
    at = chance.randint(0, len(header))

    def text():
        return chance.choice([" ", ", ", "\n", "\t"]).join(
            chance.sample(WORDS, chance.randint(0, 2))
        )

    rows = [[text() for _ in header] for _ in range(chance.randint(1, 8))]
    structures = chance.choices(STRUCTURES, k=len(rows))
    structures[chance.randrange(len(rows))] = "CC(=O)O"
    for row, structure in zip(rows, structures, strict=True):
        row.insert(at, structure)
    header.insert(at, chance.choice(HEADINGS))
    return header, [row for row in rows if any(row)], at


def saved(chance, header, rows):
    titles = chance.choice(TITLES)
    if chance.random() < 0.5:  # A spreadsheet pads every row to the table's width.
        titles = [row + [""] * (len(header) - len(row)) for row in titles]
    lines = [*titles, header]
    for row in rows:
        lines += [*chance.choices([[], [""] * len(header)], k=chance.random() < 0.2), row]
    text = io.StringIO()
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = chance.choice(["\n", "\r\n"])
    csv.writer(
        text, delimiter=chance.choice(",;\t|"), quoting=quoting, lineterminator=ending
    ).writerows(lines)
    data = (
        text.getvalue().removesuffix(chance.choice([ending, ""])).encode(chance.choice(ENCODINGS))
    )
    return gzip.compress(data) if chance.random() < 0.1 else data


@pytest.mark.parametrize("seed", range(4))
def test_a_table_reads_back_whole(seed):
    chance = random.Random(seed)
    for _ in range(100):
        header, rows, at = random_table(chance)
        data = saved(chance, header, rows)
        found = list(open_source(Source(chance.choice(["a.csv", "a.tsv"]), data)).records())
        assert [one.cells for one in found] == [
            dict(zip(header, row, strict=True)) for row in rows
        ], data
        assert [one.structure or "" for one in found] == [row[at] for row in rows], data
