import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.terpenoids.frames import carbon_frames, frames_of, prenyl_chains, terpenoid_frames

MENTHANE = "CC1CCC(C(C)C)CC1"
MENTHYL_ACETATE = "CC(=O)OC1CC(C)CCC1C(C)C"


def test_an_ester_has_two_frames():
    large, small = carbon_frames(parse(MENTHYL_ACETATE))
    assert (large.carbons, large.rings, large.branches, large.count("[CH3]")) == (10, 1, 3, 3)
    assert small.carbons == 2


@pytest.mark.parametrize(
    ("smiles", "units"),
    [
        pytest.param("CC1(C)C2CCC1(C)C(=O)C2", 2, id="camphor"),
        pytest.param("C=C1CCC=C(C)CCC2C1CC2(C)C", 3, id="caryophyllene"),
        pytest.param("CC(C)=CCCC(C)=CCCC(C)=CCCC=C(C)CCC=C(C)CCC=C(C)C", 6, id="squalene"),
        pytest.param("CC1CCCC2CCC(C(C)C)CC12C", 0, id="eremophilane is rearranged"),
        pytest.param("CCCCCCCCCC", 0, id="decane"),
    ],
)
def test_isoprene_rule(smiles, units):
    assert [carbon_frames(each)[0].isoprene_units for each in shuffled(smiles)] == [units] * 3


def test_a_named_skeleton_is_the_whole_frame():
    assert frames_of(parse(MENTHYL_ACETATE), MENTHANE)
    assert frames_of(parse("Cc1ccc(C(C)C)c(O)c1"), MENTHANE)
    bisabolane = parse("CC(C)CCCC(C)C1CCC(C)CC1")
    assert not frames_of(bisabolane, MENTHANE)
    assert frames_of(bisabolane, MENTHANE, extra=5)
    assert not frames_of(parse("CC1=CCC2CC1C2(C)C"), MENTHANE)


@pytest.mark.parametrize(
    ("smiles", "carbons"),
    [
        pytest.param(MENTHYL_ACETATE, [10], id="menthyl acetate"),
        pytest.param("CC1CCCC2CCC(C(C)C)CC12C", [15], id="eremophilane"),
        pytest.param("CC(C)CCCC(C)C1CCC2(C)C3CCC4C(C)(C)CCCC4(C)C3CCC12C", [30], id="lanostane"),
        pytest.param("CC(C)CCCC(C)C1CCC2C3CCC4CCCCC4(C)C3CCC12C", [], id="cholestane"),
        pytest.param("C=C1CCC2C(=C)C(=O)OC2C2C(=C)CCC12", [15], id="dehydrocostus lactone"),
        pytest.param("C=C1C(=O)OC2CC(C)C(C=CC(C)=O)=CCC12", [15], id="xanthatin"),
        pytest.param("CC(C)Cc1ccc(C(C)C(=O)O)cc1", [], id="ibuprofen"),
        pytest.param("CCCCCCCCCCCCCCCC(=O)O", [], id="palmitic acid"),
    ],
)
def test_terpenoid_frames(smiles, carbons):
    for molecule in shuffled(smiles):
        assert [frame.carbons for frame in terpenoid_frames(molecule)] == carbons


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("CC(C)=CCO", (1, 0, 0, ["O"]), id="prenol"),
        pytest.param("CC(C)=CCC/C(C)=C\\CO", (2, 0, 1, ["O"]), id="nerol"),
        pytest.param("CC(C)CCCC(C)CCCC(C)CCC/C(C)=C/CO", (4, 3, 0, ["O"]), id="phytol"),
        pytest.param("CC(C)=CCC/C(C)=C/Cc1ccccc1", (2, 0, 0, ["C"]), id="geranylbenzene"),
    ],
)
def test_prenyl_chains(smiles, expected):
    for molecule in shuffled(smiles):
        (chain,) = prenyl_chains(molecule)
        bearers = [molecule.symbols[atom] for atom in chain.bearers]
        assert (len(chain.units), chain.saturated, chain.cis, bearers) == expected
        assert len(chain.atoms) == 5 * len(chain.units)


def test_a_long_polyprenol_is_one_chain():
    molecule = parse("C" + "C(C)=CCC" * 150 + "C(C)=CCO")
    assert [len(chain.units) for chain in prenyl_chains(molecule)] == [151]
    assert carbon_frames(molecule)[0].isoprene_units == 151
