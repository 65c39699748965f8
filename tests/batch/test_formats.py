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
from molkind.batch.writing.drawing import molfile
from molkind.batch.writing.format import Layout
from molkind.batch.writing.formats import FORMATS
from molkind.batch.writing.summaries import ClassSummary, LevelSummary
from molkind.batch.writing.tree import Tree
from molkind.chem.parsing import parse
from molkind.ensemble.result import UNFAMILIAR_NOTE, Component, Entry, Known, Membership, Result

AMINE = Membership(
    "X:1", "amine", True, "definition", 0.25, "has an amino group", (0, 1, 3), telling=True
)
BASE = Membership("X:2", "base", False, "implied", None, "is in the subclass amine", (1,))
ALKALOID = Membership("X:3", "alkaloid", True, "ensemble", 0.75, "looks like one", ())
FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1"]


def answer(cells=None, name="first", classes=(AMINE, BASE), components=()):
    result = Result(name, "NC", "ok", None, "CN", list(classes), list(components))
    result.kind, result.levels = Entry("X:1", "amine"), ["steroids", "amines", "amines"]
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
    cells = {"=a": "=1+1", "b": 4.5, "c": day, "d": "bell\a\ufffe", "e": 10**17 + 1, "f": "#N/A"}
    cells["name"] = "mine"
    header, row = openpyxl.load_workbook(io.BytesIO(written("xlsx", answer(cells)))).active.rows
    assert [cell.value for cell in row[:6]] == [
        "=1+1",
        4.5,
        day,
        "bell\\x07\\ufffe",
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


def test_the_terminal_leads_with_the_kind_and_keeps_the_rest_one_step_away():
    salt = answer(
        name="a\x1b[31m", classes=[AMINE, ALKALOID, BASE], components=[Component("N", [])]
    )
    salt[1].known = Known("X:9", "methylamine", [Entry("X:8", "metabolite")])
    salt[1].taken_for = "a synonym of methylamine"
    assert written("text", salt, BAD).decode().splitlines() == [
        "a\\x1b[31m  CN",
        "kind:      amine",
        "levels:    steroids > amines",
        "in ChEBI:  methylamine (X:9)",
        "roles:     metabolite",
        "taken for: a synonym of methylamine",
        "├─ amine (X:1)",
        "│    has an amino group [atoms 0-1, 3]",
        "├─ and 2 more classes, which --all shows",
        "└─ component N",
        "   └─ none of the classes applies",
        "",
        "second  x",
        "└─ error: invalid SMILES",
        "",
    ]
    assert Tree(Layout(), every_class=True).encode([salt]).decode().splitlines()[8:11] == [
        "├─ alkaloid (X:3), probability 0.75",
        "│    looks like one",
        "├─ broader: base",
    ]


def test_a_workbook_has_the_kind_beside_the_name_and_a_frozen_filtered_header():
    cells = {
        "id": "12",
        "Compound Name": "5",
        "mass": "31.06",
        "area": "6.8E-4",
        "lot": "007",
        "well": "1E5",
        "n": "-3",
    }
    sheet = openpyxl.load_workbook(
        io.BytesIO(written("xlsx", answer(cells), layout=Layout(tuple(cells))))
    ).active
    header, row = sheet.values
    assert header[:8] == (
        "id",
        "Compound Name",
        "kind",
        "kind_id",
        "superclass",
        "class",
        "subclass",
        "telling_classes",
    )
    assert row[:8] == ("12", "5", "amine", "X:1", "steroids", "amines", "amines", "amine")
    assert [row[header.index(name)] for name in list(cells)[2:]] == [
        31.06,
        6.8e-4,
        "007",
        "1E5",
        -3,
    ]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("C2", sheet.dimensions)


def test_a_csv_for_excel_starts_with_a_byte_order_mark():
    one = answer({"name": "Caféine"})
    assert written("excel-csv", one) == b"\xef\xbb\xbf" + written("csv", one)


def test_parquet_keeps_a_categorical_column():
    layout = Layout(
        ("group",), types={"group": pyarrow.dictionary(pyarrow.int8(), pyarrow.string())}
    )
    groups = [f"g{number}" for number in range(200)] + [None]
    table = parquet.read_table(
        io.BytesIO(written("parquet", *(answer({"group": one}) for one in groups), layout=layout))
    )
    assert table["group"].to_pylist() == groups
    assert pyarrow.types.is_dictionary(table["group"].type)


@pytest.mark.parametrize(
    "smiles",
    [
        "N[C@@H](Cc1ccccc1)C(=O)N[C@H]([C@H](C)CC)C(=O)" * 60 + "O.[Na+].Cl",
        "C/C=C/C/C=C\\" * 100 + "C",
        "O[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1" * 40 + "O",
        "*" + "c1ccc(cc1)[13CH2]" * 40 + "[N+](C)(C)C",
        "O" + "[C@H]1O[C@H](CO)[C@H]([C@H](O)[C@H]1O)O" * 150,
        "N1[C@@H](C)C(=O)" + "N[C@@H](C)C(=O)" * 40 + "NCC1=O",
    ],
    ids=["peptide", "polyene", "glycan", "generic", "regular side groups", "macrocycle"],
)
def test_a_large_molecule_is_drawn_in_pieces_and_keeps_its_stereochemistry(smiles):
    text = written("sdf", (Record(smiles), Result(None, smiles, smiles=smiles))).decode()
    drawn, given = Chem.MolFromMolBlock(text), Chem.MolFromSmiles(smiles)
    assert Chem.MolToSmiles(drawn).replace("[1*]", "*") == Chem.MolToSmiles(given)


@pytest.mark.parametrize("residues", [110, 300])
def test_a_huge_ring_is_written_without_centres_that_would_be_misread(residues):
    given = parse("N1[C@@H](C)C(=O)" + "N[C@@H](C)C(=O)" * residues + "NCC1=O")
    read = parse(molfile(given.smiles))
    assert read.elements == given.elements
    assert set(read.cip.values()) <= {"S"}


def test_a_sheet_whose_double_bonds_rdkit_cannot_place_is_written_in_silence(capfd):
    sheet, side = Chem.RWMol(), 20
    for atom in range(side * side):
        sheet.AddAtom(Chem.Atom(6))
        if atom % side:
            sheet.AddBond(atom - 1, atom, Chem.BondType.values[1 + atom % 2])
        if atom >= side and sum(divmod(atom, side)) % 2:
            sheet.AddBond(atom - side, atom, Chem.BondType.SINGLE)
    written = Chem.MolFromMolBlock(molfile(parse(sheet).smiles), sanitize=False)
    assert (written.GetNumAtoms(), written.GetNumBonds()) == (400, sheet.GetNumBonds())
    assert capfd.readouterr().err == ""


def test_counts_by_level_add_up_to_the_molecules():
    other = answer()
    other[1].levels = ["steroids", "ethers", "crowns"]

    def summary(name):
        writer = LevelSummary(Layout(), name)
        pieces = [writer.encode([answer(), BAD, other]), writer.encode([answer()])]
        writer.assemble(pieces, out := io.BytesIO())
        return out.getvalue().decode()

    assert summary("csv").splitlines() == [
        "superclass,class,subclass,count,share",
        "steroids,amines,amines,2,0.6667",
        "steroids,ethers,crowns,1,0.3333",
    ]
    assert summary("text").splitlines() == [
        "3 100.0%  steroids",
        "2  66.7%     amines",
        "1  33.3%     ethers",
        "1  33.3%        crowns",
    ]
    assert "<svg" in summary("svg")


def test_the_summary_counts_over_all_pieces():
    writer = ClassSummary(Layout(), "csv")
    pieces = [writer.encode([answer(), BAD]), writer.encode([answer(classes=[BASE])])]
    writer.assemble(pieces, out := io.BytesIO())
    assert out.getvalue() == b"id,name,count,share,direct\nX:2,base,2,1.0,0\nX:1,amine,1,0.5,1\n"
