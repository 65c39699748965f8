import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.peptides.amino_acids import (
    AMINO_NITROGEN,
    alpha_centres,
    alpha_verdict,
    amino_acid_name,
    amino_acid_verdict,
    derivative_verdict,
)
from molkind.chem.peptides.residues import counted_peptide, named_peptide, peptide_verdict, peptides


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("NCC(=O)N1CCCC1C(=O)O", (2, 1, 0), id="Gly-Pro"),
        pytest.param("NCC(O)=NCC(=O)O", (2, 1, 0), id="imidic acid tautomer"),
        pytest.param("NC(CCC(=O)NC(CS)C(=O)NCC(=O)O)C(=O)O", (3, 2, 0), id="glutathione"),
        pytest.param("NCCC(=O)NC(Cc1cnc[nH]1)C(=O)O", (2, 1, 0), id="carnosine"),
        pytest.param("CC(=O)NC(C)C(=O)NC(C)C(=O)NC", (2, 1, 0), id="capped"),
        pytest.param("CC(N)c1nc(C(=O)NCC(=O)O)cs1", (3, 2, 0), id="thiazole"),
        pytest.param("O=C1CNC(=O)CN1", (2, 2, 0), id="diketopiperazine"),
        pytest.param("NC(C)C(=O)NC(CCCC(N)C(=O)O)C(=O)O", (2, 1, 0), id="diaminopimelate"),
        pytest.param("CC1OC(=O)C(C)NC(=O)C(C)OC(=O)C(C)NC1=O", (2, 0, 2), id="depsipeptide"),
    ],
)
def test_counts_residues_and_links(smiles, expected):
    for molecule in shuffled(smiles):
        (peptide,) = peptides(molecule)
        assert (peptide.size, len(peptide.bonds), len(peptide.esters)) == expected


@pytest.mark.parametrize(
    "smiles",
    [
        "CC(=O)NCC(=O)O",
        "NC(CSSCC(N)C(=O)O)C(=O)O",
        "NCC(=O)Nc1ccccc1",
        "NCC(=O)NCCN",
        "CC1(C)SC2C(NC(=O)CN)C(=O)N2C1C(=O)O",
    ],
)
def test_other_amides_and_cystine_are_not_peptides(smiles):
    assert peptides(parse(smiles)) == ()


def test_a_long_peptide_and_its_reason():
    assert peptides(parse("N" + "C(C)C(=O)N" * 200))[0].size == 200
    tripeptide = parse("NCC(=O)NCC(=O)NCC(=O)O")
    reason = "has three amino-acid residues joined by two peptide bonds"
    assert peptide_verdict(tripeptide, 3, 3)[:2] == (True, reason)
    assert peptide_verdict(tripeptide, 2, 2)[:2] == (False, reason)


@pytest.mark.parametrize(
    ("smiles", "name", "series"),
    [
        ("N[C@@H](C)C(=O)O", "alanine", "L"),
        ("N[C@H](C)C(=O)O", "alanine", "D"),
        ("N[C@@H](CS)C(=O)O", "cysteine", "L"),
        ("OC(=O)[C@@H]1CCCN1", "proline", "L"),
        ("NC(=O)C[C@H](N)C(=O)O", "asparagine", "L"),
        ("[NH3+]C(CC(=O)O)C(=O)[O-]", "aspartic acid", None),
        ("NCC(=O)O", "glycine", None),
        ("NC(CC1CC1)C(=O)O", None, None),
        ("C[C@](N)(Cc1ccc(O)c(O)c1)C(=O)O", None, "L"),
    ],
)
def test_names_and_series(smiles, name, series):
    for molecule in shuffled(smiles):
        assert amino_acid_name(molecule) == name
        assert [centre.series for centre in alpha_centres(molecule)] == [series]


def test_alpha_verdict_needs_both_ends_and_the_series():
    def judged(smiles):
        return alpha_verdict(parse(smiles), "amino acid group", AMINO_NITROGEN, "C(=O)[OH]", "L")

    assert judged("N[C@@H](C)C(=O)O")
    assert "not with a stated L configuration" in judged("NC(C)C(=O)O").reason
    assert not judged("CC(=O)N[C@@H](C)C(=O)O")


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("CC(=O)NC(CO)C(=O)OC", True, id="protected serine"),
        pytest.param("NC(CO)C(=O)O", False, id="serine"),
        pytest.param("NCC(=O)NC(CO)C(=O)O", False, id="a peptide"),
        pytest.param("CC(=O)NC(C(C)O)C(=O)O", False, id="a longer skeleton"),
    ],
)
def test_derivatives(smiles, expected):
    assert derivative_verdict(parse(smiles), "serine").member is expected


def test_an_amino_acid_has_both_groups_on_one_frame():
    found = [
        amino_acid_verdict(
            parse(smiles), "amino group", AMINO_NITROGEN, "carboxy group", "C(=O)[OH]"
        ).member
        for smiles in (
            "NCCCC(=O)O",
            "NCCOCC(=O)O",
            "NCC(=O)NCC(=O)O",
            "NC1C(O)CC(O)(C(=O)O)OC1C(O)C(O)CO",
        )
    ]
    assert found == [True, False, False, False]


def test_an_amide_of_a_diacid_is_no_acylated_amino_acid():
    def acylated(smiles):
        return amino_acid_verdict(parse(smiles), "amide", "NC=O", "carboxy group", "C(=O)[OH]")

    assert acylated("CC(=O)NCCC(=O)O")
    assert not acylated("CNC(=O)CCC(=O)O")


@pytest.mark.parametrize(
    ("smiles", "sizes"),
    [
        pytest.param("NCC(=O)NC(C)C(=O)O", [2], id="plain"),
        pytest.param("NCC(=O)NCC(=O)NC(C)C=O", [3], id="aldehyde"),
        pytest.param("NCC(=O)NCC(=O)NC(C)C=CC(=O)OC", [2], id="vinylogous ester"),
        pytest.param("NCC(=O)NC(C)C(=O)OC(C)C(=O)NCC(=O)O", [], id="depsipeptide"),
        pytest.param("CC1OC(=O)CNC(=O)CNC(=O)C(C)NC1=O", [3], id="closed by lactic acid"),
        pytest.param("CC1CC(=O)NC(C)C(=O)NCC(=O)NCC(=O)O1", [], id="closed by a beta-hydroxy acid"),
        pytest.param("CC(N)c1nc(C(=O)NCC(=O)O)cs1", [], id="thiazole"),
        pytest.param("OC(=O)C(C)NC(=O)NC(C)C(=O)NCC(=O)O", [], id="urea link"),
        pytest.param("NCC(=O)Nc1ccccc1C(=O)NC(C)C(=O)O", [3], id="anthranilic acid"),
    ],
)
def test_counts_as_chemists_name_them(smiles, sizes):
    assert [size for size in (2, 3, 4) if counted_peptide(parse(smiles), size)] == sizes


@pytest.mark.parametrize(
    ("smiles", "size"),
    [
        pytest.param("CC(=O)NC(C)C(=O)NC(C)C=O", 2, id="amino aldehyde"),
        pytest.param("Nc1ccc(cc1)C(=O)NC(C)C(=O)O", None, id="aminobenzoyl cap"),
        pytest.param("NCC(=O)Nc1ccc(cc1)C(=O)O", 2, id="aminobenzoic acid"),
        pytest.param("O=C1NC(C)C(=O)Nc2ccccc12", None, id="benzodiazepinedione"),
        pytest.param("CC1NC(=O)N(CC(=O)O)C1=O", None, id="hydantoin"),
        pytest.param("CC(N)C(=O)N1CCCC1=O", None, id="N-acyl lactam"),
    ],
)
def test_the_residues_that_chemists_name(smiles, size):
    for molecule in shuffled(smiles):
        peptide = named_peptide(molecule)
        assert (peptide and peptide.size) == size


def test_a_lactone_within_an_acyl_group_is_no_ester_link():
    (peptide,) = peptides(parse("O=C1CC(CC(=O)NCC(=O)NC(C)C(=O)O)CO1"))
    assert peptide.esters == ()


@pytest.mark.parametrize(
    ("smiles", "name", "expected"),
    [
        pytest.param("CC1CNC(C(=O)O)C1", "leucine", False, id="closed on its nitrogen"),
        pytest.param("CC1CNC(C(=O)O)C1", "proline", True, id="methylproline"),
        pytest.param("CC(=O)NC1CCCCNC1=O", "lysine", True, id="its own lactam"),
        pytest.param("CC(C)C1NC(=O)c2ccccc2NC1=O", "valine", False, id="ring with another unit"),
        pytest.param("NCC(=O)NCCCCC(N)C(=O)O", "lysine", True, id="acylated side chain"),
        pytest.param("NC(CC(=O)NC(CO)C(=O)O)C(=O)O", "serine", False, id="isopeptide"),
        pytest.param("N=C(CCC(=O)O)C(=O)O", "glutamic acid", True, id="imino acid"),
    ],
)
def test_the_bounds_of_a_derivative(smiles, name, expected):
    for molecule in shuffled(smiles):
        assert derivative_verdict(molecule, name).member is expected
