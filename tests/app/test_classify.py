import csv
import json
import subprocess
import sys

import openpyxl
import pytest
from click.testing import CliRunner
from rdkit import Chem

from molkind.batch.reading.errors import ReadingError
from molkind.batch.reading.readers import read_records
from molkind.batch.workers.pool import Pool
from molkind.cli import main
from molkind.commands import classify
from molkind.ensemble.options import Options

ETHOXZOLAMIDE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"
PRIMARY_ALCOHOL = "CHEBI:15734"


def molkind(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def by_name(classes):
    return {found["name"]: found for found in classes}


def test_json_lines_follow_the_contract():
    molfile = Chem.MolToMolBlock(Chem.MolFromSmiles("OCC"))
    run = molkind(
        "classify", "OCC spirit", ETHOXZOLAMIDE, "CCCN.Cl", "-", "--format", "jsonl", stdin=molfile
    )
    ethanol, drug, salt, drawn = lines(run)
    assert run.exit_code == 0
    expected = {"id": "spirit", "input": "OCC", "status": "ok", "error": None, "smiles": "CCO"}
    assert ethanol.items() >= expected.items()
    alcohol = by_name(ethanol["classes"])["primary alcohol"]
    assert (alcohol["id"], alcohol["basis"]) == (PRIMARY_ALCOHOL, "definition")
    assert 2 in alcohol["atoms"]
    assert 0 in by_name(drawn["classes"])["primary alcohol"]["input_atoms"]
    assert not by_name(ethanol["classes"])["alcohol"]["direct"]
    for name in ("sulfonamide", "benzothiazoles", "aromatic ether"):
        assert by_name(drug["classes"])[name]["reason"]
        assert by_name(drug["classes"])[name]["atoms"]
    assert [part["smiles"] for part in salt["components"]] == ["CCCN"]


def test_the_terminal_shows_names_classes_and_reasons():
    heading, *tree = molkind("classify", "CCO lab spirit").stdout.splitlines()
    assert heading == "lab spirit  CCO"
    assert tree[0].startswith("kind:")
    assert any("primary alcohol" in line for line in tree)
    assert "broader:" in molkind("classify", "CCO", "--all").stdout
    assert any("[atom" in line for line in tree)


def test_ten_thousand_lines_with_bad_ones_come_back_in_order(tmp_path):
    smiles = [
        "C(" if number % 1000 == 7 else "C" * (number % 9 + 1) + "O" for number in range(10_000)
    ]
    (tmp_path / "in.smi").write_text("".join(f"{one} n{at}\n" for at, one in enumerate(smiles)))
    run = molkind("classify", tmp_path / "in.smi", "-o", tmp_path / "out.tsv", "--workers", 2)
    rows = list(
        csv.DictReader((tmp_path / "out.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    )
    assert (run.exit_code, run.stdout) == (1, "")
    assert [(row["id"], row["input"]) for row in rows] == [
        (f"n{at}", one) for at, one in enumerate(smiles)
    ]
    assert [row["status"] == "error" for row in rows] == [one == "C(" for one in smiles]
    assert "in.smi, line 8: invalid SMILES" in run.stderr
    assert "9,990 classified" in run.stderr


def test_an_empty_record_is_no_error_and_an_oversized_one_is():
    run = molkind("classify", "-", "--format", "jsonl", stdin="id,smiles\na,\n")
    assert (run.exit_code, lines(run)[0]["status"]) == (0, "empty")
    run = molkind("classify", "C" * 6000, "CCO", "--format", "jsonl")
    assert (run.exit_code, [line["status"] for line in lines(run)]) == (1, ["error", "ok"])


def test_a_summary_of_chosen_classes():
    chosen = f"{PRIMARY_ALCOHOL},sulfonamide"
    run = molkind(
        "classify",
        "CCO",
        "CCCO",
        "CS(N)(=O)=O",
        "C",
        "--summary",
        "--classes",
        chosen,
        "--format",
        "jsonl",
    )
    assert [(line["name"], line["count"], line["share"]) for line in lines(run)] == [
        ("primary alcohol", 2, 0.5),
        ("sulfonamide", 1, 0.25),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv", "-o", "old.csv"], "there is no file missing.csv"),
        (["CCO", "--classes", "no such thing", "-o", "old.csv"], "no such thing"),
        (["CCO", "-o", "out.docx"], "not an output format"),
        (["old.csv", "-o", "old.csv"], "would replace the input"),
        (["CCO", "-o", "old.csv/below.csv"], "cannot write"),
        (["old.csv", "--scheduler", "tcp://127.0.0.1"], "--output FOLDER"),
        (["CCO", "-o", "a.html", "--plot", "./a.html"], "would replace the other output"),
        (["CCO", "--plot", "a.png"], ".svg or .html"),
        (["old.csv", "--id-column", "code"], "'smiles'. Choose one with --id-column"),
    ],
)
def test_a_command_that_cannot_run_says_why_and_touches_nothing(
    tmp_path, monkeypatch, arguments, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.csv").write_text("smiles\nC\n")
    run = molkind("classify", *arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {
        "old.csv": "smiles\nC\n"
    }


@pytest.mark.parametrize("redirected", ["stdin", "stdout"])
def test_an_input_is_not_replaced_through_the_shell(tmp_path, redirected):
    table = tmp_path / "in.csv"
    table.write_text("smiles\nC\n")
    arguments = ["-", "-o", table] if redirected == "stdin" else [table]
    with table.open("a+") as stream:
        stream.seek(0)
        command = [sys.executable, "-P", "-m", "molkind", "classify", *arguments]
        run = subprocess.run(command, stderr=subprocess.PIPE, **{redirected: stream})
    assert (run.returncode, table.read_text()) == (2, "smiles\nC\n")
    assert b"would replace the input" in run.stderr


@pytest.mark.parametrize(
    "names",
    [
        ["lipid", "amino acid"],
        ["2,5-diketopiperazines", "alpha,beta-unsaturated ketone", "lipid"],
        ["lipid", "N,N'-diacylhydrazine", "1,2-diacyl-sn-glycerol"],
        ["CHEBI:15734", "3alpha,7alpha,12alpha-triol", "(5Z,8Z,11Z)-icosatrienoic acid"],
        ["fatty acid 18:2", "steroid", "CHEBI:15734"],
    ],
)
def test_classes_are_separated_by_commas_but_not_within_a_name(names):
    for comma in (",", ", "):
        context = classify.command.make_context("classify", ["C", "--classes", comma.join(names)])
        assert list(context.params["classes"]) == names


def test_one_command_goes_from_names_to_a_sunburst_and_a_workbook(tmp_path):
    names = ["caffeine", "cholesterol", "1,2-dichloroethane", "CHEBI:15365", "PC 34:1"]
    (tmp_path / "names.txt").write_text("\n".join(names))
    book, plot = tmp_path / "out.xlsx", tmp_path / "out.svg"
    assert molkind("classify", tmp_path / "names.txt", "-o", book, "--plot", plot).exit_code == 0
    header, *rows = openpyxl.load_workbook(book).active.values
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    assert [row["input"] for row in rows] == names
    assert header.index("kind") == header.index("input") + 1
    assert rows[3]["known_id"] == "CHEBI:15365"
    assert "<svg" in plot.read_text("utf-8")


def test_the_reported_files_give_what_their_index_says(shared_data):
    folder = shared_data / "reported_files"
    index = (folder / "INDEX.tsv").read_text("utf-8").splitlines()
    with Pool() as pool:
        for entry in csv.DictReader(index, delimiter="\t"):
            try:
                records = list(read_records([str(folder / entry["file"])]))
            except ReadingError:
                assert entry["refusal"] != "no", entry
                continue
            results = pool.classify(records, Options(method="programs"))
            for result, wanted in zip(results, entry["records"].split(" ; "), strict=True):
                allowed = [
                    one if one in ("error", "empty") else Chem.CanonSmiles(one)
                    for one in wanted.split(" or ")
                ]
                assert (result.smiles or result.status) in allowed, entry
            assert entry["keeps_text"] in str([record.cells for record in records]), entry


def test_explain_says_why_and_why_not():
    run = molkind("explain", "-", "Primary Alcohol", "--format", "jsonl", stdin="CCO\nCC(C)O\nC(\n")
    yes, no, bad = lines(run)
    assert (yes["member"], no["member"], bad["status"], run.exit_code) == (True, False, "error", 1)
    assert yes["reason"] != no["reason"]
    assert "no, it is not in primary alcohol" in molkind("explain", "CC", PRIMARY_ALCOHOL).stdout
    assert molkind("explain", "CC", "no such thing").exit_code == 2


def test_classes_are_listed_with_covered_parents():
    listed = {line["id"]: line for line in lines(molkind("classes", "--format", "jsonl"))}
    assert listed[PRIMARY_ALCOHOL].keys() == {"id", "name", "parents", "program"}
    assert listed[PRIMARY_ALCOHOL]["program"] == "exact"
    assert listed[PRIMARY_ALCOHOL]["parents"]
    assert {parent for line in listed.values() for parent in line["parents"]} <= listed.keys()


def test_the_main_process_loads_nothing_heavy():
    script = (
        "import sys; from molkind.cli import main\n"
        "try: main(['classify', 'CCO'])\n"
        "except SystemExit: print({'rdkit', 'numpy', 'pandas'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert run.stdout.splitlines()[-1] == b"set()"
