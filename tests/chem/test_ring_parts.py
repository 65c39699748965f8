"""Rings by name, with their state and setting."""

import pytest
from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import parse
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.naming import isomers
from molkind.chem.rings.parts import heterocycles, named_skeletons, ring_fusions
from molkind.chem.rings.skeletons import SKELETONS
from molkind.chem.rings.substituents import bears
from molkind.chem.rings.systems import arene_rings, rings_at, small_rings
from molkind.chem.rings.traits import Setting, State


@pytest.mark.parametrize(
    ("smiles", "name", "state"),
    [
        ("c1ccncc1", "pyridine", State.AROMATIC),
        ("C1=CNC=CC1", "pyridine", State.TWO_DOUBLE_BONDS),
        ("O=C1CCCCN1", "piperidine", State.SATURATED),
        ("C1COCCN1", "morpholine", State.SATURATED),
        ("C1=NCCS1", "1,3-thiazole", State.ONE_DOUBLE_BOND),
        ("c1nnco1", "1,3,4-oxadiazole", State.AROMATIC),
        ("c1ncon1", "1,2,4-oxadiazole", State.AROMATIC),
        ("C1COC1", "oxetane", State.SATURATED),
        ("C1CNCCNC1", "1,4-diazepane", State.SATURATED),
        ("C1CC[Ge]C1", "five-membered heterocyclic", State.SATURATED),
    ],
)
def test_a_ring_is_named_as_a_chemist_would(smiles, name, state):
    (part,) = heterocycles(parse(smiles))
    assert part[:3] == ((name,), state, Setting.ALONE)


def test_isomers_are_all_orders_of_the_heteroatoms():
    assert isomers(6, "N", "N") == {"pyridazine", "pyrimidine", "pyrazine"}
    assert isomers(5, "S", "N", saturated=True) == {"1,2-thiazolidine", "1,3-thiazolidine"}


@pytest.mark.parametrize(
    ("smiles", "name", "setting"),
    [
        ("C1CCC2(CC1)CCCN2", "pyrrolidine", Setting.ALONE),
        ("C1CCCCC2CCC(CCCC1)N2", "pyrrolidine", Setting.MACROCYCLE),
        ("O=P1(O)OCC2CCNC2O1", "pyrrolidine", Setting.CHELATE),
        ("C1NCC2CC12", "pyrrolidine", Setting.FUSED),
        ("CN1C2CCCC1CC2", "pyrrolidine", Setting.NAMED_SKELETON),
        ("OCC1OC(O)C(O)C(O)C1O", "oxane", Setting.SUGAR),
        ("OC1CCOCC1", "oxane", Setting.ALONE),
    ],
)
def test_setting(smiles, name, setting):
    found = {part.names: part.setting for part in heterocycles(parse(smiles))}
    assert found[name,] == setting


def test_every_heterocyclic_skeleton_is_found_in_itself():
    for name, smiles in SKELETONS.items():
        molecule = parse(smiles)
        if heterocycles(molecule) and len(small_rings(molecule)) > 1:
            whole = [part for part in named_skeletons(molecule) if part.setting is Setting.ALONE]
            assert [part.names for part in whole] == [(name,)]


def test_fusions_join_a_ring_to_a_ring_or_to_a_skeleton():
    imiquimod = parse("CC(C)Cn1cnc2c(N)nc3ccccc3c12")
    found = {part.names: part.setting for part in ring_fusions(imiquimod)}
    assert found["quinoline", "imidazole"] is Setting.ALONE
    assert found["imidazole", "pyridine"] is Setting.FUSED
    assert ("imidazole", "benzene") not in found
    assert not ring_fusions(parse("CN1C2CCCC1CC2"))


def test_names_do_not_depend_on_the_order_of_the_atoms():
    mol = Chem.MolFromSmiles("CN1CCC23c4c5ccc(O)c4OC2C(O)C=CC3C1C5.c1nnc(C2COCCN2)s1")
    readings = set()
    for smiles in Chem.MolToRandomSmilesVect(mol, 10, randomSeed=1):
        molecule = Molecule(Chem.MolFromSmiles(smiles), smiles)
        parts = (*heterocycles(molecule), *named_skeletons(molecule), *ring_fusions(molecule))
        readings.add(tuple(sorted(part[:3] for part in parts)))
    assert len(readings) == 1


def test_a_pyranone_ring_is_no_arene():
    (benzene,) = arene_rings(parse("O=c1ccc2ccccc2o1"))
    assert not benzene.heteroatoms
    assert arene_rings(parse("O=c1cccc[nH]1"))


@pytest.mark.parametrize("units", [3, 30])
def test_rings_at_finds_only_the_rings_of_these_atoms(units):
    molecule = parse("C" + "C(c1ccccc1)C" * units)
    for ring in small_rings(molecule):
        assert rings_at(molecule, frozenset([min(ring.atoms)])) == [ring]


def test_bearing_all_names_the_first_group_that_is_missing():
    indoles = skeleton(parse("Cc1c[nH]c2ccc(O)cc12"), "indole")
    assert indoles.bearing_all(bears("methyl", at=3), bears("hydroxy", times=1)).decide()
    refusal = indoles.bearing_all(bears("methyl"), bears("chloro")).decide()
    assert refusal.reason.endswith("bears a methyl group, but it bears no chloro group")
