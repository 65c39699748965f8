import json
import random

import pytest
from click.testing import CliRunner
from scipy.stats import hypergeom, mannwhitneyu

import molkind
from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.cli import main
from molkind.curate.enrichment import enrich_ranks, enrich_set
from molkind.curate.scores import column_values
from molkind.ensemble.result import CoveredClass, Entry, Known, Membership, Result

PARENTS = {"sugar": [], "hexose": ["sugar"], "odd": [], "trivial": []}
CLASSES = [CoveredClass(name, name, above, "exact") for name, above in PARENTS.items()]
SULFONAMIDES = [f"{'C' * size}S(N)(=O)=O" for size in range(1, 7)]
OTHERS = [f"{'C' * size}{end}" for size in range(1, 6) for end in ("O", "N", "Cl")]


def run(*arguments):
    return CliRunner().invoke(main, ["enrich", *map(str, arguments)], catch_exceptions=False)


def result(number):
    names = ["sugar"] * (number < 12) + ["hexose"] * (number < 8) + ["odd"] * (number % 2)
    found = [
        Membership(name, name, True, "definition", None, "", (), telling=True) for name in names
    ]
    found += [Membership("trivial", "trivial", True, "definition", None, "", ())] * (number < 30)
    return Result(f"m{number}", smiles="C" * (number + 1), classes=found)


def test_a_set_gets_fishers_test_and_an_ancestor_that_a_subclass_explains_is_pruned():
    def rows(**settings):
        chosen = map(result, [*range(7), 0, 50])
        return {
            one.id: one for one in enrich_set(chosen, map(result, range(40)), CLASSES, **settings)
        }

    hexose = rows()["hexose"]
    assert hexose[2:6] == (7, 8, 8, 41)
    assert hexose.p == pytest.approx(hypergeom.sf(6, 41, 8, 8), rel=0.01)
    assert hexose.q == pytest.approx(3 * hexose.p, rel=0.01)
    assert rows().keys() == {"hexose", "odd"}
    every = rows(every_class=True)
    assert [every[name].explained_by for name in PARENTS] == ["hexose", "", "", ""]


def test_ranks_are_tested_both_ways_for_scores_and_one_way_for_p_values():
    scored = [(result(number), 1 - number / 40) for number in range(40)]
    scored += [(result(0), 0.9), (result(0), 0.0), (result(60), None)]
    own, rest = [0.9, *(value for _, value in scored[1:8])], [value for _, value in scored[8:40]]
    [hexose] = (row for row in enrich_ranks(scored, CLASSES) if row.id == "hexose")
    assert (hexose.molecules, hexose.compared, hexose.direction, hexose.auc) == (8, 40, "higher", 1)
    assert hexose.p == pytest.approx(mannwhitneyu(own, rest).pvalue, rel=0.01)
    assert min(row.p for row in enrich_ranks(scored, CLASSES, p_values=True)) > 0.05
    with pytest.raises(MolkindError, match="m1 has 3, which is no p-value"):
        enrich_ranks([(result(1), 3.0)], CLASSES, p_values=True)


def test_random_scores_seldom_give_a_discovery():
    chance = random.Random(0)
    tables = ([(result(number), chance.random()) for number in range(40)] for _ in range(40))
    assert sum(enrich_ranks(table, CLASSES)[0].q <= 0.05 for table in tables) <= 5


def test_roles_are_inherited_and_tested_among_the_molecules_that_have_any():
    analgesic, solvent = Entry("CHEBI:35480", "analgesic"), Entry("CHEBI:46787", "solvent")
    results = list(map(result, range(30)))
    for number, one in enumerate(results[:10]):
        one.known = Known("CHEBI:1", "known", [analgesic if number < 4 else solvent])
    rows = {row.name: row for row in enrich_set(results[:4], results, CLASSES, every_class=True)}
    assert rows["analgesic"][2:6] == (4, 4, 4, 10)
    assert rows["drug"].explained_by == "analgesic"


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (
            ["1.5", " 2e-3", "", "NA", None, 4, "\N{MINUS SIGN}2"],
            [1.5, 0.002, None, None, None, 4, -2],
        ),
        (["0,05", "1,234"], [0.05, 1.234]),
        (["<0.5", ">2"], [0.49999999999999994, 2.0000000000000004]),
        (["1,234", "7"], "row 0: the comma in 1,234"),
        (["1", "high"], "row 1: 'high' in fold is not a number"),
    ],
)
def test_a_column_is_read_as_people_write_it(cells, values):
    records = [Record(cells={"Fold ": cell}, place=f"row {at}") for at, cell in enumerate(cells)]
    if isinstance(values, str):
        with pytest.raises(MolkindError, match=values):
            column_values(records, "fold")
    else:
        assert column_values(records, "fold") == values


def test_the_command_finds_the_class_of_a_set_and_plots_it(tmp_path):
    (tmp_path / "set.smi").write_text("\n".join(SULFONAMIDES))
    (tmp_path / "all.smi").write_text("\n".join(SULFONAMIDES + OTHERS))
    files = (tmp_path / "set.smi", "--background", tmp_path / "all.smi")
    output = run(*files, "--format", "jsonl", "--plot", tmp_path / "plot.svg").stdout
    significant = [row for row in map(json.loads, output.splitlines()) if row["q"] < 0.05]
    assert [(row["name"], row["type"]) for row in significant] == [("sulfonamide", "level")]
    assert "sulfonamide" in (tmp_path / "plot.svg").read_text()
    both = tmp_path / "both.svg"
    assert run(*files, "--format", "csv", "-o", both, "--plot", both).exit_code == 2
    assert not both.exists()


def test_the_command_and_python_rank_one_table_alike(tmp_path):
    molecules = SULFONAMIDES + OTHERS
    rows = [f"{smiles};{at},5" for at, smiles in enumerate(molecules)]
    table = tmp_path / "changes.csv"
    table.write_text("\n".join(["smiles;log2FC", *rows, "CCCCCCCCO;"]))
    done = run(table, "--fold-changes", "log2fc", "--format", "jsonl")
    listed = list(map(json.loads, done.stdout.splitlines()))
    assert (listed[0]["name"], listed[0]["direction"]) == ("sulfonamide", "lower")
    assert "1 without a value" in done.stderr
    called = molkind.enrich(molecules, scores=[at + 0.5 for at in range(len(molecules))])
    assert [row._asdict() for row in called] == listed
    assert "Its columns are: smiles, log2FC" in run(table, "--scores", "p").stderr
