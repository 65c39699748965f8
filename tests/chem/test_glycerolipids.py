import pytest
from rewriting import shuffled

from molkind.chem.lipids.glycerolipids import (
    glycerol_with,
    glycerolipids,
)
from molkind.chem.lipids.head_groups import Head, charge_fault
from molkind.chem.lipids.sums import sum_composition
from molkind.chem.parsing import parse

PALMITOYL, OLEOYL = "CCCCCCCCCCCCCCCC(=O)", r"C(=O)CCCCCCC/C=C\CCCCCCCC"
CHOLINE = "P(=O)([O-])OCC[N+](C)(C)C"


def lipid(first=PALMITOYL, second=OLEOYL, third=CHOLINE, centre="[C@H]"):
    return f"{first}OC{centre}(CO{third})O{second}"


def test_sn_numbering_under_any_atom_order():
    for molecule in shuffled(lipid(), 9):
        (unit,) = glycerolipids(molecule)
        assert unit.description == (
            "a glycerol backbone with 16:0 acyl at sn-1, 18:1(9Z) acyl at sn-2"
            " and phosphocholine at sn-3"
        )


@pytest.mark.parametrize(
    ("centre", "fault"), [("[C@@H]", "the other configuration"), ("C", "no stated configuration")]
)
def test_sn_needs_the_configuration_drawn(centre, fault):
    molecule, groups = parse(lipid(centre=centre)), ("16:0", "18:1(9Z)", "phosphocholine")
    assert glycerol_with(molecule, *groups)
    assert fault in glycerol_with(molecule, *groups, sn=True).reason


def test_positions_count_unless_unordered():
    molecule = parse(lipid())
    assert not glycerol_with(molecule, "18:1", "16:0", "phosphocholine")
    assert glycerol_with(molecule, "18:1", "16:0", "phosphocholine", unordered=2)


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("", "hydroxy"),
        ("P(=O)([O-])[O-]", "phosphate"),
        ("P(=O)(O)OCCN", "phosphoethanolamine"),
        ("P(=O)([O-])OCC[NH3+]", "phosphoethanolamine"),
        ("P(=O)(O)OCCNC", "phospho-N-methylethanolamine"),
        ("P(=O)(O)OC[C@H](N)C(=O)O", "phospho-L-serine"),
        ("P(=O)(O)OC[C@@H](N)C(=O)O", "phosphoserine"),
        ("P(=O)(O)OCC(O)CO", "phosphoglycerol"),
        ("P(=O)(O)OC1C(O)C(O)C(OP(=O)(O)O)C(O)C1O", "substituted phosphoinositol"),
        ("[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O", "beta-D-galactosyl"),
    ],
)
def test_head_groups(head, name):
    for molecule in shuffled(lipid(third=head)):
        assert glycerolipids(molecule)[0].groups[2].name == name


def test_a_programs_own_head_covers_the_whole_group():
    molecule = parse(lipid(third="P(=O)(O)OCCC"))
    assert not glycerol_with(molecule, "any", "any", Head("methyl", "OP(=O)(O)OC"))
    assert glycerol_with(molecule, "any", "any", Head("alkyl", "OP(=O)(O)OC", whole=False))


@pytest.mark.parametrize(
    ("first", "sums"),
    [
        (PALMITOYL, {"34:1"}),
        ("CCCCCCCCCCCCCCCC", {"O-34:1"}),
        ("CCCCCCCCCCCCCC/C=C\\", {"O-34:2", "P-34:1"}),
        ("CCCCCCCCCCCCCCC(O)C(=O)", set()),
    ],
)
def test_sum_compositions(first, sums):
    molecule = parse(lipid(first))
    tried = {f"{prefix}34:{count}" for prefix in ("", "O-", "P-") for count in range(3)}
    assert {one for one in tried if sum_composition(molecule, one)} == sums


def test_a_cardiolipin_sums_all_four_chains():
    half = f"OP(=O)(O)OCC(O{OLEOYL})CO{OLEOYL}"
    assert sum_composition(parse(f"OC(C{half})C{half}"), "72:4")


@pytest.mark.parametrize(
    "smiles", ["OCC(O)CO", "OCC(O)COC(=O)c1ccccc1", "COc1ccccc1OCC(O)CO", f"OCC(O)CO{CHOLINE}"]
)
def test_glycerol_without_a_lipid_chain_is_no_glycerolipid(smiles):
    assert not glycerolipids(parse(smiles))


@pytest.mark.parametrize(
    ("head", "states"),
    [
        ("P(=O)(O)OCCN", {0, "uncharged"}),
        ("P(=O)([O-])OCC[NH3+]", {0, "zwitterion"}),
        ("P(=O)([O-])OCCN", {-1, "anion"}),
    ],
)
def test_charge_states(head, states):
    molecule, tried = parse(lipid(third=head)), (0, -1, 1, "uncharged", "zwitterion", "anion")
    assert {state for state in tried if not charge_fault(molecule, state)} == states


@pytest.mark.parametrize(("centre", "natural"), [("[C@]([2H])", True), ("[C@@]([2H])", False)])
def test_deuterium_on_the_centre_keeps_the_configuration(centre, natural):
    for molecule in shuffled(lipid(centre=centre), 9):
        assert glycerolipids(molecule)[0].sn
        assert bool(glycerol_with(molecule, "acyl", "acyl", "phosphocholine", sn=True)) == natural
