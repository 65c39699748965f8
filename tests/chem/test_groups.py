import pytest
from rewriting import shuffled

from molkind.chem.groups import functional as groups
from molkind.chem.groups.functional import count_verdict, foreign_atoms, group_verdict
from molkind.chem.parsing import parse

COUNTED = ("ALCOHOL", "HYDROXY", "ETHER", "ALDEHYDE", "KETONE", "CARBOXY", "CARBOXYLIC_ESTER")
COUNTED += ("ESTER", "CARBOXAMIDE", "THIOL", "SULFIDE", "THIOESTER", "ACETAL")


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        ("CC(=O)Oc1ccccc1C(=O)O", {"CARBOXY": 1, "CARBOXYLIC_ESTER": 1, "ESTER": 1}),
        ("COc1cc(C=O)ccc1O", {"HYDROXY": 1, "ETHER": 1, "ALDEHYDE": 1}),
        ("OCC(=O)CO", {"ALCOHOL": 2, "HYDROXY": 2, "KETONE": 1}),
        ("CC(=O)OC(C)=O", {}),
        ("NC(N)=O", {}),
        ("c1ccoc1", {}),
        ("O=c1ccc2ccccc2o1", {"CARBOXYLIC_ESTER": 1, "ESTER": 1}),
        ("O=c1ccoc2ccccc12", {"KETONE": 1}),
        ("CN(C)C=O", {"CARBOXAMIDE": 1}),
        ("COP(=O)(OC)OC", {"ESTER": 3}),
        ("CC(=O)SCCSCCS", {"THIOESTER": 1, "SULFIDE": 1, "THIOL": 1}),
        ("CC(OC)OC", {"ACETAL": 1, "ETHER": 2}),
        ("[2H]C(C)=O", {"ALDEHYDE": 1}),
    ],
)
def test_groups_are_counted_however_the_molecule_is_written(smiles, expected):
    for molecule in (parse(smiles), *shuffled(smiles)):
        counts = {name: len(molecule.anchors(getattr(groups, name))) for name in COUNTED}
        assert {name: count for name, count in counts.items() if count} == expected


def test_a_symmetric_group_counts_once():
    assert group_verdict(parse("CSSC"), "disulfide bond", "SS").reason == "has a disulfide bond"


def test_reasons_give_the_count():
    catechol = parse("Oc1ccccc1O")
    verdict = group_verdict(catechol, "hydroxy group", groups.AROMATIC_HYDROXY, where="on a ring")
    assert verdict.reason == "has two hydroxy groups on a ring"
    assert len(verdict.atoms) == 4
    verdict = count_verdict(catechol, 3, "hydroxy group", groups.HYDROXY)
    assert (verdict.member, verdict.reason) == (False, "has two hydroxy groups, not three")
    assert count_verdict(catechol, 1, "hydroxy group", groups.HYDROXY, or_more=True)


def test_foreign_atoms_are_the_other_heteroatoms():
    molecule = parse("ClCCO")
    assert [molecule.symbols[atom] for atom in foreign_atoms(molecule, groups.ALCOHOL)] == ["Cl"]


@pytest.mark.parametrize(
    ("name", "found", "refused"),
    [
        ("PLAIN_ETHER", "COCCO", "COC1CCCCO1"),
        ("CARBOACYL", "COC=O", "COC(=O)NC"),
        ("O_ACYL_NITROGEN", "CC(=O)ON=C(C)C", "CC(=O)O[N+](=O)[O-]"),
    ],
)
def test_a_pattern_and_its_near_miss(name, found, refused):
    assert parse(found).has(getattr(groups, name))
    assert not parse(refused).has(getattr(groups, name))


@pytest.mark.parametrize(
    ("smiles", "length"), [("CO", 1), ("CC(C)(C)C", 3), ("CCCC(CC)CO", 6), ("CC(CCCC)CCCC", 9)]
)
def test_longest_chain(smiles, length):
    for molecule in shuffled(smiles):
        assert groups.longest_chain(molecule, molecule.find("[#6]")) == length
