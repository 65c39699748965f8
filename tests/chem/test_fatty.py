import pytest
from rewriting import shuffled

from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import (
    acid_chains,
    alcohol_chains,
    aldehyde_chains,
    carnitine_acyls,
    chain_band,
    ester_acyls,
    fatty_acyls,
    has_composition,
    not_fatty,
)
from molkind.chem.parsing import parse

FATTY_ACIDS = {
    "propionic acid": "CCC(=O)O",
    "palmitate": "CCCCCCCCCCCCCCCC(=O)[O-]",
    "ricinoleic acid": r"CCCCCCC(O)C/C=C\CCCCCCCC(=O)O",
    "chaulmoogric acid": "OC(=O)CCCCCCCCCCCCC1CCC=C1",
    "lipoic acid": "OC(=O)CCCCC1CCSS1",
    "a furan acid": "CCCCCCc1ccc(CCCCCCCC(=O)O)o1",
    "perfluorobutanoic acid": "OC(=O)C(F)(F)C(F)(F)C(F)(F)F",
}
OTHER_ACIDS = {
    "acetic acid": "CC(=O)O",
    "phenylbutyric acid": "OC(=O)CCCc1ccccc1",
    "leucine": "CC(C)CC(N)C(=O)O",
    "gluconic acid": "OCC(O)C(O)C(O)C(O)C(=O)O",
    "lithocholic acid": "CC(CCC(=O)O)C1CCC2C1(C)CCC1C2CCC2CC(O)CCC12C",
    "cyclohexanecarboxylic acid": "OC(=O)C1CCCCC1",
    "abscisic acid": "CC1=CC(=O)CC(C)(C)C1(O)C=CC(C)=CC(=O)O",
    "a tetronic acid": "CCCCC(=O)C1=C(O)C(CC(=O)O)OC1=O",
    "a half ester": "COC(=O)CCCCCCCCCCC(=O)O",
    "N-lauroylglycine": "CCCCCCCCCCCC(=O)NCC(=O)O",
    "a glucoside": "OC(=O)CCCCCCCCCCCOC1OC(CO)C(O)C(O)C1O",
}


@pytest.mark.parametrize("name", [*FATTY_ACIDS, *OTHER_ACIDS])
def test_which_acids_are_fatty(name):
    for molecule in shuffled({**FATTY_ACIDS, **OTHER_ACIDS}[name]):
        assert bool(acid_chains(molecule)) == (name in FATTY_ACIDS)


def test_a_refusal_names_its_cause():
    assert "aromatic" in not_fatty(acyl_groups(parse("OC(=O)CCCc1ccccc1"))[0])


def test_the_residues_of_a_peptide_are_not_fatty_acyls():
    molecule = parse("CCCCCCCC(=O)NC(CC(C)C)C(=O)NC(C(C)CC)C(=O)OC")
    assert [chain.shorthand for chain in fatty_acyls(molecule)] == ["8:0"]


def test_an_alcohol_is_numbered_from_the_end_nearer_its_hydroxy_group():
    for molecule in shuffled("CCCCCCC(C)CC(O)CC", 9):
        (chain,) = alcohol_chains(molecule)
        assert (chain.length, chain.positions("hydroxy"), chain.branches[0].position) == (
            11,
            (3,),
            5,
        )


@pytest.mark.parametrize("smiles", ["CCO", "OCC(O)CO", "OC1CCCCC1", "OCCCCCC(=O)O", "OCCCCCCN"])
def test_other_alcohols_are_not_fatty(smiles):
    assert not alcohol_chains(parse(smiles))


def test_aldehydes_and_carnitines():
    assert aldehyde_chains(parse("CCCCCC(O)/C=C/C=O"))[0].fits("9:1(2E)", hydroxy=1)
    assert not aldehyde_chains(parse("O=CCCc1ccccc1"))
    (chain,) = carnitine_acyls(parse("CCCCCCCC(=O)OC(CC(=O)[O-])C[N+](C)(C)C"))
    assert chain.fits("8:0")


def test_size_counts_on_through_a_sulfur_in_the_chain():
    assert chain_band(acid_chains(parse("CCCCCCCCCCCCSCCC(=O)O"))[0]) == "long"


def test_a_composition_may_be_branched_unless_it_says_otherwise():
    (chain,) = acid_chains(parse("CC(C)CCCCCCCCCCCC(=O)O"))
    assert has_composition(chain, "15:0") and not has_composition(chain, "n-15:0")
    assert chain.shorthands == ("15:0",) and chain.shape == "branched"


def test_a_ladderane_counts_whole_and_a_quinone_does_not():
    ladderane, quinone = "OC(=O)CCCC1CC2C1C1C2C2C1C1CCC21", "OC(=O)" + "C" * 16 + "C1=CC(=O)C=CC1=O"
    assert [chain_band(acid_chains(parse(one))[0]) for one in (ladderane, quinone)] == ["long"] * 2


def test_a_cyclopentane_counts_whole():
    (chain,) = acid_chains(parse("CCCCCC1C(=O)CCC1CCCC(=O)O"))
    assert (chain.length, chain_band(chain)) == (11, "long")


def test_a_long_homologue_of_methionine_is_no_fatty_acid():
    assert not acid_chains(parse("CSCCCCCCCCCC(N)C(=O)O"))
    assert acid_chains(parse("CCCCCCCCCCCC(N)C(=O)O"))


def test_ester_acyls_leave_out_acids_anhydrides_and_amides():
    molecule = parse("CCCCC(=O)OCC(NC(=O)CCCCC)C(OC(=O)CCCCCC)CC(=O)OC(=O)CCCCCCC")
    assert [chain.carbons for chain in ester_acyls(molecule)] == [7, 5]
