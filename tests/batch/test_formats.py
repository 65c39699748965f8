import csv
import datetime
import io
import json

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet
from rdkit import Chem

from molkind.batch.records import Input, Record
from molkind.batch.writing import table_writers
from molkind.batch.writing.format import Layout
from molkind.batch.writing.formats import FORMATS, Summary
from molkind.ensemble.result import UNFAMILIAR_NOTE, Component, Membership, Result

AMINE = Membership("X:1", "amine", True, "definition", 0.25, "has an amino group", (0, 1, 3))
BASE = Membership("X:2", "base", False, "implied", None, "is in the subclass amine", (1,))
ALKALOID = Membership("X:3", "alkaloid", True, "ensemble", 0.75, "looks like one", ())
FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1"]


def answer(cells=None, name="first", classes=(AMINE, BASE), components=()):
    result = Result(name, "NC", "ok", None, "CN", list(classes), list(components))
    return Record("NC", "NC", name, cells or {}), result


BAD = (Record("x", "x", "second"), Result("second", "x", "error", "invalid SMILES"))


def written(name, *answers, layout=None):
    writer = FORMATS[name](layout or Layout(tuple(answers[0][0].cells), ("id",)))
    writer.assemble([writer.encode([one]) for one in answers], out := io.BytesIO())
    return out.getvalue()


def test_json_lines_hold_the_result_and_the_users_columns():
    first, second = map(json.loads, written("jsonl", answer({"mass": 31}), BAD).splitlines())
    assert first["columns"] == {"mass": 31}
    assert first["classes"][0].items() >= {"id": "X:1", "direct": True, "atoms": [0, 1, 3]}.items()
    assert (second["status"], second["smiles"], second["classes"]) == ("error", None, [])


@pytest.mark.parametrize(("name", "separator"), [("csv", ","), ("tsv", "\t")])
def test_flat_tables_keep_the_users_columns_and_defuse_formulas(name, separator):
    cells = {"Status": "mine", "=x": 'a,\t"b"\nc', "energy": "-4.5e3"} | dict(
        zip("abcdef", FORMULAS, strict=True)
    )
    text = written(name, answer(cells), BAD).decode()
    first, second = csv.DictReader(io.StringIO(text), delimiter=separator)
    assert [first[column] for column in "abcdef"] == ["'" + formula for formula in FORMULAS]
    assert (first["Status"], first["'=x"], first["energy"]) == ("mine", cells["=x"], "-4.5e3")
    assert (first["molkind_status"], first["classes"], first["direct_classes"]) == (
        "ok",
        "amine | base",
        "amine",
    )
    assert (second["id"], second["error"]) == ("second", "invalid SMILES")


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    day = datetime.datetime(2024, 2, 1)
    cells = {"=a": "=1+1", "b": 4.5, "c": day, "d": "bell\a", "e": 10**17 + 1, "f": "#N/A"}
    header, row = openpyxl.load_workbook(io.BytesIO(written("xlsx", answer(cells)))).active.rows
    assert [cell.value for cell in row[:6]] == [
        "=1+1",
        4.5,
        day,
        "bell\\x07",
        str(10**17 + 1),
        "#N/A",
    ]
    assert {header[0].data_type, row[0].data_type, row[5].data_type} == {"s"}


def test_xlsx_goes_on_to_another_sheet(monkeypatch):
    monkeypatch.setattr(table_writers, "_SHEET_ROWS", 3)
    book = openpyxl.load_workbook(
        io.BytesIO(written("xlsx", *(answer(name=name) for name in "abcde")))
    )
    assert [[row[0] for row in sheet.values] for sheet in book] == [
        ["id", "a", "b"],
        ["id", "c", "d"],
        ["id", "e"],
    ]


def test_parquet_nests_classes_and_keeps_types():
    typed = Input(
        iter, lambda: ["n", "mixed"], types={"n": pyarrow.int16(), "mixed": pyarrow.int16()}
    )
    layout = Layout.of([typed, Input(iter, lambda: ["mixed"])])
    salt = answer({"n": 3, "mixed": 4}, components=[Component("CN", [AMINE])])
    first, second = parquet.read_table(
        io.BytesIO(written("parquet", salt, BAD, layout=layout))
    ).to_pylist()
    as_json = json.loads(written("jsonl", salt))
    assert (first["n"], first["mixed"], second["status"]) == (3, "4", "error")
    assert (first["classes"], first["components"]) == (as_json["classes"], as_json["components"])


def test_tables_keep_the_reasons_for_doubt():
    doubtful = answer()
    doubtful[1].unfamiliar, doubtful[1].warnings = True, ["a program failed"]
    notes = [UNFAMILIAR_NOTE, "a program failed"]
    rows = csv.DictReader(io.StringIO(written("csv", doubtful, answer()).decode()))
    assert [row["notes"] for row in rows] == [" | ".join(notes), ""]
    table = parquet.read_table(io.BytesIO(written("parquet", doubtful, answer())))
    assert table["notes"].to_pylist() == [notes, []]


def test_sdf_has_one_entry_per_record_whatever_the_text():
    hostile = answer({"note": "one\n\n$$$$\n> <status>\ntwo"}, name="$$$$\nname")
    first, second = Chem.ForwardSDMolSupplier(io.BytesIO(written("sdf", hostile, BAD)))
    assert (Chem.MolToSmiles(first), first.GetProp("status"), first.GetProp("direct_classes")) == (
        "CN",
        "ok",
        "amine",
    )
    assert first.GetProp("note").split() == ["one", "$$$$", ">", "<status>", "two"]
    assert (second.GetProp("_Name"), second.GetProp("error")) == ("second", "invalid SMILES")


def test_sdf_keeps_the_users_own_molfile():
    block = "mine" + Chem.MolToMolBlock(Chem.AddHs(Chem.MolFromSmiles("NC")), forceV3000=True)
    assert (
        written("sdf", (Record.of_text(block), Result("mine", block, smiles="CN")))
        .decode()
        .startswith(block)
    )


def test_the_tree():
    salt = answer(
        name="a\x1b[31m", classes=[AMINE, ALKALOID, BASE], components=[Component("N", [])]
    )
    assert written("text", salt, BAD).decode().splitlines() == [
        "a\\x1b[31m  CN",
        "├─ amine (X:1)",
        "│    has an amino group [atoms 0-1, 3]",
        "├─ alkaloid (X:3), probability 0.75",
        "│    looks like one",
        "├─ broader: base",
        "└─ component N",
        "   └─ none of the classes applies",
        "",
        "second  x",
        "└─ error: invalid SMILES",
        "",
    ]


def test_the_summary_counts_over_all_pieces():
    writer = Summary(Layout(), "csv")
    pieces = [writer.encode([answer(), BAD]), writer.encode([answer(classes=[BASE])])]
    writer.assemble(pieces, out := io.BytesIO())
    assert out.getvalue() == b"id,name,count,share,direct\nX:2,base,2,1.0,0\nX:1,amine,1,0.5,1\n"
