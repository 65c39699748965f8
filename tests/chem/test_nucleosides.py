"""Nucleosides, their phosphates, nucleotide-sugars and coenzyme A."""

import pytest
from rewriting import shuffled

from molkind.chem.lipids.coenzyme_a import (
    acyl_coas,
    coa_acyls,
    fatty_coa_acyls,
)
from molkind.chem.nucleotides.kinds import (
    has_d_ribose,
    has_deoxyribose,
    mononucleotides,
)
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleosides, nucleotide_sugars
from molkind.chem.parsing import parse

ADENINE, URACIL, THYMINE = "n2cnc3c(N)ncnc32", "n2ccc(=O)[nH]c2=O", "n2cc(C)c(=O)[nH]c2=O"
PHOSPHO = "OP(=O)(O)"


def riboside(base, at_3="O", at_2="(O)"):
    """From O-5' on."""
    centre = "[C@H]" if at_2 else "C"
    return f"OC[C@H]1O[C@@H]({base}){centre}{at_2}[C@@H]1{at_3}"


def coenzyme_a(acyl, acid="O"):
    phosphate = f"OP(=O)({acid})"
    adenosine = riboside(ADENINE, at_3=phosphate + acid)
    return f"{acyl}SCCNC(=O)CCNC(=O)[C@H](O)C(C)(C)C{phosphate * 2}{adenosine}"


@pytest.mark.parametrize(
    ("smiles", "description"),
    [
        (riboside(ADENINE), "adenine on beta-D-ribose"),
        (PHOSPHO * 3 + riboside(ADENINE), "adenine on beta-D-ribose, 5'-triphosphate"),
        (riboside("n2cnc3c(=O)[nH]c(N)nc32"), "guanine on beta-D-ribose"),
        (riboside("n2cnc3c(O)nc(N)nc32"), "guanine on beta-D-ribose"),
        (riboside("n2cnc3c(=O)[nH]cnc32"), "hypoxanthine on beta-D-ribose"),
        (riboside("n2ccc(N)nc2=O"), "cytosine on beta-D-ribose"),
        (riboside(THYMINE, at_2=""), "thymine on 2-deoxy-beta-D-ribose"),
        (riboside("c2c[nH]c(=O)[nH]c2=O"), "pseudouracil on beta-D-ribose"),
        (riboside("[n+]2cccc(C(N)=O)c2"), "nicotinamide on beta-D-ribose"),
        (
            f"OC1C({ADENINE})OC4COP(=O)(O)OC41",
            "adenine on pentose, 3',5'-cyclic phosphate",
        ),
    ],
)
def test_a_nucleoside_has_one_name_however_it_is_written(smiles, description):
    for molecule in (parse(smiles), *shuffled(smiles)):
        assert [unit.description for unit in nucleosides(molecule)] == [description]


def test_an_arabinoside_is_no_ribonucleoside():
    (unit,) = nucleosides(parse(f"OC[C@H]1O[C@@H]({URACIL})[C@@H](O)[C@@H]1O"))
    assert (unit.sugar.name, unit.ribo) == ("arabinose", False)


def test_a_halogen_at_c2_leaves_it_without_oxygen_but_not_deoxy():
    (unit,) = nucleosides(parse(riboside(URACIL, at_2="(F)")))
    assert (unit.without_oxygen, unit.deoxy, unit.ribo) == ((2,), (), False)


def test_a_phosphate_chain_has_a_length_and_a_charge():
    (unit,) = nucleosides(parse("[O-]P(=O)([O-])OP(=O)([O-])" + riboside(URACIL)))
    assert (unit.phosphorus_at(5), unit.phosphorus_at(3), unit.phosphates[5].charge) == (2, 0, -3)
    (analogue,) = nucleosides(parse("OP(=O)(O)CP(=O)(O)" + riboside(URACIL)))
    assert analogue.phosphorus_at(5) == 0


def test_a_phosphodiester_runs_from_3_to_5():
    smiles = riboside(ADENINE, at_3=PHOSPHO + riboside(URACIL))
    for molecule in shuffled(smiles):
        ((first, start, second, end),) = nucleoside_bridges(molecule)
        assert (first.base, start, second.base, end) == ("adenine", 3, "uracil", 5)
        assert nucleotide_sugars(molecule) == ()


@pytest.mark.parametrize(
    ("nucleoside", "carrier"), [(riboside(URACIL), "UDP"), (riboside(THYMINE, at_2=""), "dTDP")]
)
def test_a_nucleotide_sugar_names_its_carrier(nucleoside, carrier):
    (bound,) = nucleotide_sugars(parse("OCC1OC(C(O)C(O)C1O)" + PHOSPHO * 2 + nucleoside))
    assert (bound.carrier, bound.locant, bound.sugar.size) == (carrier, 1, 6)


@pytest.mark.parametrize(("acid", "charge"), [("O", 0), ("[O-]", -4)])
def test_an_acyl_coa_has_a_chain_and_a_charge(acid, charge):
    for molecule in shuffled(coenzyme_a("CCC/C=C/C(=O)", acid)):
        (thioester,) = acyl_coas(molecule)
        assert (thioester.description, thioester.charge) == ("6:1(2E) chain", charge)


def test_free_and_dephosphorylated_coenzyme_a_are_no_acyl_coas():
    assert coa_acyls(parse(coenzyme_a(""))) == ()
    assert coa_acyls(parse(coenzyme_a("CC(=O)").removesuffix("P(=O)(O)O"))) == ()


@pytest.mark.parametrize(
    ("natural", "altered"),
    [
        ("[C@H](O)C(C)", "[C@@H](O)C(C)"),
        ("OC[C@H]1", "OC[C@@H]1"),
        ("SCCN", "SC(Cl)CN"),
        ("c(N)", "c(NC)"),
    ],
)
def test_an_altered_coenzyme_is_not_coenzyme_a(natural, altered):
    smiles = coenzyme_a("CC(=O)")
    assert acyl_coas(parse(smiles.replace("@", "")))
    assert acyl_coas(parse(smiles.replace(natural, altered))) == ()


def test_a_ketose_makes_a_nucleoside_that_is_neither_ribo_nor_deoxy():
    (unit,) = nucleosides(parse(f"OCC1OC(CO)({ADENINE})C(O)C1O"))
    assert (unit.base, unit.ribo, unit.without_oxygen) == ("adenine", False, ())


@pytest.mark.parametrize(
    ("smiles", "ribose", "deoxyribose"),
    [
        (riboside(ADENINE), True, False),
        (f"OCC1OC({ADENINE})C(O)C1O", False, False),
        (riboside(THYMINE, at_2=""), False, True),
        (riboside(THYMINE, at_2="", at_3="S"), False, False),
        (f"OC[C@H]1O[C@@H]({THYMINE})C[C@H]1O", False, False),
    ],
)
def test_the_sugar_needs_the_oxygens_and_configuration_of_ribose(smiles, ribose, deoxyribose):
    (unit,) = nucleosides(parse(smiles))
    assert (has_d_ribose(unit), has_deoxyribose(unit, 2)) == (ribose, deoxyribose)


@pytest.mark.parametrize(
    ("smiles", "lone"),
    [
        (PHOSPHO + riboside(ADENINE), True),
        (PHOSPHO * 3 + riboside(ADENINE), True),
        (PHOSPHO + riboside(ADENINE, at_3=PHOSPHO + "O"), True),
        ("OP(=O)([O-])" + riboside(ADENINE, at_3=PHOSPHO + "O"), True),
        (coenzyme_a("CC(=O)"), False),
        ("OCC1C(O)C(O)C(O)C(O1)" + PHOSPHO * 2 + riboside(URACIL), False),
        (PHOSPHO + riboside(URACIL, at_3=PHOSPHO + riboside(ADENINE)), False),
    ],
)
def test_a_mononucleotide_carries_no_sugar_or_coenzyme(smiles, lone):
    for molecule in shuffled(smiles, 3):
        assert bool(mononucleotides(molecule)) == lone


@pytest.mark.parametrize(
    ("acyl", "strictly", "with_diacids"),
    [
        ("CCCC(O)CC(=O)", True, True),
        ("OC(=O)CCCCC(=O)", False, True),
        ("CC1C(O)CC(O)C(O1)OCCCCCCCCCCCC(=O)", False, False),
        ("c1ccccc1C(=O)", False, False),
    ],
)
def test_fatty_acyls_on_coenzyme_a(acyl, strictly, with_diacids):
    molecule = parse(coenzyme_a(acyl))
    assert bool(fatty_coa_acyls(molecule)) == strictly
    assert bool(fatty_coa_acyls(molecule, diacids=True)) == with_diacids


def test_a_trideoxyribose_needs_its_fifth_carbon_and_a_base():
    assert [unit.deoxy for unit in nucleosides(parse(f"CC1CCC({THYMINE})O1"))] == [(2, 3, 5)]
    assert not nucleosides(parse(f"C1CCC({THYMINE})O1"))
    assert not nucleosides(parse("CC1CCC(n2cccc2)O1"))
