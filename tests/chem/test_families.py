import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.families import any_ring, benzene, ring, skeleton


def chloropyridine(molecule):
    pyridines = ring(molecule, "pyridine").unfused().unsaturated()
    return pyridines.bearing("chloro group", "Cl", count=1).decide()


@pytest.mark.parametrize(
    ("smiles", "member", "reason"),
    [
        ("Clc1ccccn1", True, "has a pyridine ring that bears a chloro group"),
        ("Clc1ccccc1", False, "has no pyridine ring"),
        ("Clc1ccc2ccccc2n1", False, "has a pyridine ring, but only within a larger ring system"),
        ("ClC1CCNCC1", False, "has a pyridine ring, but it is saturated"),
        ("Clc1cccc(Cl)n1", False, "has a pyridine ring, but not with exactly one chloro group"),
    ],
)
def test_a_verdict_names_the_condition_that_failed(smiles, member, reason):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert chloropyridine(molecule)[:2] == (member, reason)


@pytest.mark.parametrize(
    ("smiles", "member"),
    [("COc1ccccc1O", True), ("COc1cccc(O)c1", False), ("COc1ccccc1-c1ccccc1O", False)],
)
def test_conditions_hold_in_one_numbering_of_one_ring(smiles, member):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        phenols = benzene(molecule, numbered=True).bearing("hydroxy group", "[OH]", at=1)
        assert phenols.bearing("methoxy group", "O[CH3]", at=2).decide().member == member


def test_a_group_can_be_asked_for_on_one_element():
    def n_methyl(smiles):
        return ring(parse(smiles), "pyrrole").bearing("methyl group", "[CH3]", on="[#7]").decide()

    assert len(n_methyl("Cn1cccc1C").atoms) == 6
    assert not n_methyl("Cc1ccc[nH]1")


@pytest.mark.parametrize(
    ("smiles", "member"),
    [
        ("c1ccc2c(c1)[nH]c1cnccc12", True),
        ("c1ccc2c(c1)cc1ccccn12", True),
        ("c1ccc(nc1)-c1c[nH]c2ccccc12", False),
        ("C1Nc2ccccc2C11CCNCC1", False),
    ],
)
def test_fusion_shares_one_bond(smiles, member):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        fused = skeleton(molecule, "indole").fused_to(
            ring(molecule, "pyridine"), name="pyridoindole"
        )
        assert fused.decide().member == member


@pytest.mark.parametrize(
    ("smiles", "member"), [("c1ccc2c(c1)oc1ccccc12", True), ("c1ccc2cc3occc3cc2c1", False)]
)
def test_each_ring_is_fused_to_the_first(smiles, member):
    molecule = parse(smiles)
    fused = any_ring(molecule, "furan", 5, "O").fused_to(
        benzene(molecule), benzene(molecule), name="dibenzofuran"
    )
    assert fused.decide().member == member


def test_double_bonds_are_counted_within_the_core():
    pyridines = ring(parse("C=C1C=CNC=C1"), "pyridine")
    assert pyridines.double_bonds(2).decide()
    assert not pyridines.double_bonds(3).decide()


@pytest.mark.parametrize(
    ("smiles", "member"), [("O=C1NCCCCCCc2nc1cs2", True), ("c1ccc2scnc2c1", False)]
)
def test_a_ring_may_lie_in_a_macrocycle(smiles, member):
    thiazoles = ring(parse(smiles), "1,3-thiazole")
    assert not thiazoles.unfused().decide()
    assert thiazoles.unfused_but_for_macrocycles().decide().member == member
