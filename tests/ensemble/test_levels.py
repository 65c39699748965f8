from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner
from rdkit import Chem

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.chem.patterns import query
from molkind.cli import main
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.levels import charts
from molkind.ensemble.levels.counts import level_rows
from molkind.ensemble.levels.origin import NO_PATHWAY, OriginModel, Weights, tokens_of
from molkind.ensemble.levels.parent import neutral_parent
from molkind.ensemble.levels.placing import Placer
from molkind.ensemble.levels.tree import Tree, shipped_tree, walk
from molkind.ensemble.options import METHODS, Options
from molkind.ensemble.programs import Programs

METOPROLOL = "COCCc1ccc(OCC(O)CNC(C)C)cc1"
ATP = "Nc1ncnc2c1ncn2[C@@H]1O[C@H](COP(=O)(O)OP(=O)(O)OP(=O)(O)O)[C@@H](O)[C@H]1O"
MORPHINE = "CN1CCC23c4c5ccc(O)c4OC2C(O)C=CC3C1C5"
LECITHIN = "CCCCCCCCCCCCCCCC(=O)OCC(COP(=O)([O-])OCC[N+](C)(C)C)OC(=O)CCCCCCCCCCCCCCC"
PATHS = {
    "CC(N)C(=O)NCC(=O)O": "amino acids and peptides > peptide > dipeptide",
    "OC[C@H]1OC(O)[C@H](O)[C@@H](O)[C@@H]1O": "carbohydrates > monosaccharide > aldohexose",
    ATP: "nucleosides and nucleotides > nucleotide > purine ribonucleotide",
    "CCCCCCCCCCCCCCCC(=O)O": "fatty acyls > fatty acid > saturated fatty acid",
    "CCCCCCCCCCCC(=O)OCC(O)CO": "glycerolipids > monoradylglycerol > monoacylglycerol",
    LECITHIN: "glycerophospholipids > glycerophosphocholine > phosphatidylcholine",
    "CCCCCCCCCCCCCC=CC(O)C(N)CO": "sphingolipids > sphingoid",
    "CC12CCC3c4ccc(O)cc4CCC3C1CCC2O": "steroids > estrane steroid > estrogen",
    "CC(C)C1CCC(C)CC1O": "terpenoids > monoterpenoid > p-menthane monoterpenoid",
    "CC(C)=CCCC(C)=CCCC(C)=CCCC=C(C)CCC=C(C)CCC=C(C)C": "terpenoids > triterpenoid",
    MORPHINE: "alkaloids > isoquinoline alkaloid > morphinane alkaloid",
    "C=CCC(=NOS(=O)(=O)O)SC1OC(CO)C(O)C(O)C1O": "carbohydrates > glucosinolate",
    "CC(C)SC1OC(CO)C(O)C(O)C1O": "carbohydrates > glycoside",
    "CCOC(=O)C(N)Cc1c[nH]c2ccccc12": (
        "amino acids and peptides > amino acid derivative > amino acid ester"
    ),
    "CN1CCCC1c1cccnc1": "alkaloids > pyridine alkaloid",
    "O=c1c(O)c(-c2ccc(O)c(O)c2)oc2cc(O)cc(O)c12": "phenylpropanoids > flavonoid > flavonols",
    "Cc1cc(O)c2c(c1)C(=O)c1cc(O)cc(O)c1C2=O": "polyketides > polycyclic aromatic polyketide > anthraquinone",
    "OC(=O)CCC(=O)O": "organic acids > carboxylic acid > dicarboxylic acid",
    "CN1c2ccc(Cl)cc2C(c2ccccc2)=NCC1=O": "heterocycles > benzodiazepine",
    "NCCc1c[nH]c2ccc(O)cc12": "heterocycles > indoles > tryptamines",
    "CC(C)Cc1ccc(cc1)C(C)C(=O)O": "benzenoids > phenylalkanoic acid > 2-arylpropionic acid",
    "NCCc1ccc(O)c(O)c1": "benzenoids > phenethylamine > catecholamine",
    "CCO": "other organic compounds > alcohol > primary alcohol",
    "CCCCCCCCCCCCCCCC": "other organic compounds > hydrocarbon > alkane",
    "N.N.[Pt+2].[O-]C(=O)C1(C([O-])=O)CCC1": "organometallics > metal complex > platinum complex",
    "[Fe+2].c1cc[cH-]c1.c1cc[cH-]c1": "organometallics > metallocene",
    "[Na+].[Cl-]": "inorganic compounds > inorganic salt > halide salt",
    # Glycosides go with their aglycones.
    "CC(=O)Nc1ccc(OC2OC(C(=O)O)C(O)C(O)C2O)cc1": "benzenoids > anilide",
    "OCC1OC(Oc2cc(O)cc(C=Cc3ccc(O)cc3)c2)C(O)C(O)C1O": "phenylpropanoids > stilbenoid",
    # A generic structure goes as far as its instances agree.
    "*C(N)C(=O)O": "amino acids and peptides > amino acid",
    "*": "other organic compounds",
}


@pytest.fixture(scope="module")
def programs():
    return Programs()


@pytest.fixture(scope="module")
def place(programs):
    placer = Placer(programs)
    return lambda *structures: placer.place(list(map(parse, structures)), {})


def test_the_tree_is_a_tree_of_bounded_width():
    tree = shipped_tree()
    names = Counter(node.name for node in walk(list(tree.branches.values())))
    assert [name for name, count in names.items() if count > 1] == []
    assert len(tree.branches) == 18
    assert {rule.name for rule in tree.rules} == tree.branches.keys()
    assert len({second for _, second, _ in tree.paths()}) <= 250


def test_every_condition_asks_about_something_that_exists(programs):
    tree = shipped_tree()
    labels = set(Weights.load().labels.ravel().tolist())
    assert tree.facts() - programs.records.keys() - labels == set()
    for node in walk(tree.rules):
        assert node.clauses, node.name
        assert all(query(smarts) for clause in node.clauses for smarts, _ in clause.patterns)
    families = {node.family for node in walk(tree.rules) if node.family}
    assert families <= Classifier().covered


def test_the_notation_of_conditions():
    tree = Tree(
        'top\n  both = CHEBI:1 a name & "Label"\n      | N & not O\n    big = 3 carbons\n  small = not 2 carbons',
        "top = *",
    )

    def names(smiles, *facts):
        return [node.name for node in tree.path(parse(smiles), set(facts))]

    assert names("CC", "CHEBI:1", "Label") == names("CCN") == ["top", "both"]
    assert names("CC", "CHEBI:1") == names("OCCN") == ["top"]
    assert names("CCCN") == ["top", "both", "big"]
    assert names("C") == ["top", "small"]


def test_everyday_molecules_get_the_path_that_a_chemist_expects(place):
    found = [" > ".join(dict.fromkeys(one.levels)) for one in place(*PATHS)]
    assert dict(zip(PATHS, found, strict=True)) == PATHS
    assert {path.split(" > ")[0] for path in found} == shipped_tree().branches.keys()


@pytest.mark.parametrize(
    ("drawn", "parent"),
    [
        (f"{METOPROLOL}.{METOPROLOL}.OC(=O)CCC(=O)O", METOPROLOL),
        (ATP.replace("(O)", "([O-])"), ATP),
        ("C[NH3+].[Cl-]", "CN"),
        ("[NH3+]CC(=O)[O-]", "NCC(=O)O"),
        (LECITHIN.replace("[O-]", "O"), LECITHIN),
        ("CC(N)Cc1ccccc1.OC(=O)CC(O)(CC(=O)O)C(=O)O", "CC(N)Cc1ccccc1"),
        ("[O-]C(=O)c1ccccc1[N+](=O)[O-].[Na+]", "OC(=O)c1ccccc1[N+](=O)[O-]"),
        ("NCCCCC(N)C(=O)O.CC(=O)O", "NCCCCC(N)C(=O)O"),
    ],
)
def test_an_ion_or_salt_goes_with_its_neutral_parent(place, drawn, parent):
    assert neutral_parent(parse(drawn)).smiles == parse(parent).smiles
    first, second = place(drawn, parent)
    assert first.levels == second.levels


def test_a_path_is_the_same_however_it_is_written_and_in_any_batch(place):
    written = [Chem.MolToRandomSmilesVect(Chem.MolFromSmiles(one), 1, 7)[0] for one in PATHS]
    assert [place(one)[0] for one in written] == place(*PATHS)


@pytest.mark.parametrize(
    "options", [*(Options(method=m) for m in METHODS), Options(classes=("lipid",))]
)
def test_a_path_is_the_same_under_every_method(place, options):
    results = Classifier(options).classify(list(map(parse, PATHS)))
    assert [tuple(one.levels) for one in results] == [one.levels for one in place(*PATHS)]


def test_synthetic_drugs_are_no_natural_products(place):
    drugs = [
        "Cc1ccc(NC(=O)c2ccc(CN3CCN(C)CC3)cc2)cc1Nc1nccc(-c2cccnc2)n1",
        "CCC(=O)N(c1ccccc1)C1CCN(CCc2ccccc2)CC1",
        "CCN(CC)CCCC(C)Nc1ccnc2cc(Cl)ccc12",
        "CNS(=O)(=O)Cc1ccc2[nH]cc(CCN(C)C)c2c1",
        "CC(C)c1c(C(=O)Nc2ccccc2)c(-c2ccccc2)c(-c2ccc(F)cc2)n1CCC(O)CC(O)CC(=O)O",
    ]
    assert {(one.levels[0], one.synthetic) for one in place(*drugs)} == {("heterocycles", True)}


def test_origin_gives_families_to_the_neutral_molecule_alone(place):
    base, cation = place(MORPHINE, MORPHINE.replace("CN1", "C[NH+]1"))
    assert base.families["CHEBI:22315"] > 0.5
    assert cation.families == {}


def test_the_origin_model_learns_and_survives_saving(tmp_path):
    pytest.importorskip("torch")
    from molkind.ensemble.levels.training import fit

    def series(ending, sizes):
        return [parse("C" * size + ending) for size in sizes]

    labels = [("Fatty acids", "Acids", "Plain")] * 300 + [(NO_PATHWAY, "", "")] * 300
    molecules = [*series("C(=O)O", range(1, 21)) * 15, *series("c1ccc(F)cn1", range(1, 21)) * 15]
    fit(tokens_of(molecules), labels).save(tmp_path / "origin.npz")
    model = OriginModel(Weights.load(tmp_path / "origin.npz"))
    acid, pyridine = model.labels([*series("C(=O)O", [23]), *series("c1ccc(F)cn1", [23])])
    assert (next(iter(acid)), list(pyridine)) == ("Fatty acids", [NO_PATHWAY])
    with np.load(tmp_path / "origin.npz") as stored:
        np.savez(tmp_path / "old.npz", **{**stored, "versions": [0, 0]})
    with pytest.raises(MolkindError, match="another version"):
        Weights.load(tmp_path / "old.npz")


COUNTS = {
    ("steroids", "steroids", "steroids"): 1,
    ("terpenoids", "diterpenoid", "gibberellin"): 2,
    ("terpenoids", "monoterpenoid", "monoterpenoid"): 5,
}


def test_counts_add_up_and_come_largest_first():
    rows = level_rows(COUNTS)
    assert [(row.class_, row.share) for row in rows] == [
        ("monoterpenoid", 0.625),
        ("diterpenoid", 0.25),
        ("steroids", 0.125),
    ]


@pytest.mark.parametrize("shape", charts.SHAPES)
@pytest.mark.parametrize("counts", [COUNTS, {}, dict.fromkeys(shipped_tree().paths(), 1)])
def test_a_chart_is_well_formed_and_names_each_first_level(shape, counts):
    text = " ".join(ElementTree.fromstring(charts.chart_svg(counts, shape, "<a> & b")).itertext())
    assert "<a> & b" in text
    assert all(first in text for first, _, _ in counts)


def test_the_command_scores_tables_of_labels(tmp_path):
    rows = [f"{'C' * size}C(=O)O\tFatty acids\tx\tFatty Acyls\tx" for size in range(9, 40)]
    rows += [f"{'C' * size}c1ccc(F)cn1\tAlkaloids\tx\tFlavonoids\tx" for size in range(1, 40)]
    table = tmp_path / "labels.tsv"
    table.write_text("\n".join(["smiles\tpathway\tsuperclass\tclass\tsubclass", *rows]))
    arguments = ["--classyfire", str(table), "--npclassifier", str(table), "--format", "tsv"]
    lines = CliRunner().invoke(main, ["levels", "score", *arguments]).stdout.splitlines()
    agree = {cells[1]: cells[3] for cells in (line.split("\t") for line in lines)}
    assert (agree["fatty acyls"], agree["flavonoids"]) == ("1.0", "0.0")
    assert agree["mean of the plain groups"] == agree["mean of the pathways"] == "0.5"
