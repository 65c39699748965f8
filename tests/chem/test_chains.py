import pytest
from rewriting import shuffled

from molkind.chem.lipids.chains import acyl_groups, size_band
from molkind.chem.parsing import parse

LINOLEIC = r"CCCCC/C=C\C/C=C\CCCCCCCC(=O)O"
HETE_15S = r"CCCCC[C@H](O)/C=C/C=C\C/C=C\C/C=C\CCCC(=O)O"
PHYTANIC = "CC(C)CCCC(C)CCCC(C)CCCC(C)CC(=O)O"
LACTOBACILLIC = "CCCCCCC1CC1CCCCCCCCCC(=O)O"
VERNOLIC = r"CCCCCC1OC1C/C=C\CCCCCCCC(=O)O"


def acyl(smiles):
    return acyl_groups(parse(smiles))[0]


@pytest.mark.parametrize(
    ("smiles", "description"),
    [
        (LINOLEIC, "18:2(9Z,12Z) chain"),
        (HETE_15S, "20:4(5Z,8Z,11Z,13E) chain with one hydroxy group"),
        (PHYTANIC, "20:0 chain with four branches"),
        (LACTOBACILLIC, "19:0 chain with a carbon ring"),
        (VERNOLIC, "18:1(9Z) chain with one epoxy group"),
        ("[O-]C(=O)CCCCC(=O)[O-]", "6:0 chain with one carboxy group"),
        ("CC#CC=CC(=O)SC", "6:1(2) chain with one triple bond"),
        ("O=CNC", "1:0 chain"),
    ],
)
def test_descriptions(smiles, description):
    assert acyl(smiles).description == description


def test_fits_is_strict_on_what_it_states():
    chain = acyl(LINOLEIC)
    assert chain.fits("18:2") and chain.fits("18:2(9,12)") and chain.fits("18:2(9Z,12Z)")
    assert not chain.fits("18:2(9E,12Z)") and not chain.fits("18:2(9,11)")
    assert not acyl("CCCCCC=CCC=CCCCCCCCC(=O)O").fits("18:2(9Z,12Z)")
    assert acyl(HETE_15S).fits("20:4", hydroxy=1) and not acyl(HETE_15S).fits("20:4")
    assert not acyl(PHYTANIC).fits("20:0")
    with pytest.raises(ValueError, match="shorthand"):
        chain.fits("oleoyl")


def test_positions():
    assert (acyl(LINOLEIC).omega, acyl(LINOLEIC).conjugation) == (6, 1)
    assert (acyl(HETE_15S).positions("hydroxy"), acyl(HETE_15S).conjugation) == ((15,), 2)
    assert [branch[:2] for branch in acyl(PHYTANIC).branches] == [(3, 1), (7, 1), (11, 1), (15, 1)]
    assert (acyl(LACTOBACILLIC).length, acyl(LACTOBACILLIC).branches) == (18, ())
    assert acyl(VERNOLIC).positions("epoxy") == (12,)
    assert acyl("CC(CO)C(=O)O").positions("hydroxy") == (3,)


@pytest.mark.parametrize(
    ("smiles", "position", "side"),
    [
        ("C[C@@H](O)CC(=O)O", 3, "D"),  # (R)-3-hydroxybutyric acid
        ("C[C@H](N)C(=O)O", 2, "L"),  # L-alanine
        ("N[C@@H](CS)C(=O)O", 2, "L"),  # L-cysteine, which is R
        ("CC(O)CC(=O)O", 3, None),
    ],
)
def test_fischer_side(smiles, position, side):
    assert {acyl_groups(m)[0].side(position) for m in shuffled(smiles, 9)} == {side}


def test_acyl_groups_by_link():
    molecule = parse("CCCC(=O)OCCNC(=O)CCCCC")
    assert [chain.length for chain in acyl_groups(molecule)] == [6, 4]
    assert [chain.length for chain in acyl_groups(molecule, "O")] == [4]
    assert not acyl_groups(parse("O=C1CCCO1")) and not acyl_groups(parse("COC(=O)NC"))


def test_size_bands():
    bands = [size_band(length) for length in (5, 6, 12, 13, 22, 23, 27, 28)]
    assert bands == ["short", *["medium"] * 2, *["long"] * 2, *["very long"] * 2, "ultra-long"]


@pytest.mark.parametrize(
    "smiles",
    [
        HETE_15S,
        PHYTANIC,
        "C=CC(CC)C(=O)O",
        "OCC(CN)C(=O)O",
        "OC1CC(CCC)CCC1CC(=O)O",
        "OCC(C=O)C(=O)O",
    ],
)
def test_atom_order_changes_nothing(smiles):
    def seen(chain):
        groups = [found[:2] for found in (*chain.substituents, *chain.branches)]
        return chain.description, chain.multiple_bonds, groups

    for molecule in shuffled(smiles, 9):
        assert seen(acyl_groups(molecule)[0]) == seen(acyl(smiles))
