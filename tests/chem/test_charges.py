import pytest
from rewriting import shuffled

from molkind.chem.composition.charges import is_zwitterion, radical_atoms, salt
from molkind.chem.parsing import parse


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        ("[NH3+]CC(=O)[O-]", True),
        ("C[N+](C)(C)CC(=O)[O-]", True),
        ("C[N+](=O)[O-]", False),
        ("C[N+](C)(C)[O-]", False),
        ("CN=[N+]=[N-]", False),
        ("[NH3+]CCO[N+](=O)[O-]", False),
        ("[NH4+].CC(=O)[O-]", False),
    ],
)
def test_zwitterions(smiles, expected):
    for molecule in (parse(smiles), *shuffled(smiles)):
        assert is_zwitterion(molecule) == expected


@pytest.mark.parametrize(
    ("smiles", "cations", "anions"),
    [
        ("[Na+].[Cl-].O", ["[Na+]"], ["[Cl-]"]),
        ("Cn1ccc(=N)cc1.Cl", ["Cn1ccc(=N)cc1"], ["Cl"]),
        ("C[N+](C)(C)CC(=O)[O-].Cl", ["C[N+](C)(C)CC(=O)[O-]"], ["Cl"]),
        ("[Na+].O=C([O-])C(=O)[O-]", ["[Na+]"], ["O=C([O-])C(=O)[O-]"]),
        ("N.CNC(=S)S", ["N"], ["CNC(=S)S"]),
        ("CN.Cl", ["CN"], ["Cl"]),
        ("NCC(=O)O.Cl", ["NCC(=O)O"], ["Cl"]),
        ("NCC(=O)O.CN", ["CN"], ["NCC(=O)O"]),
        ("CN.[H+].[Cl-]", ["CN", "[H+]"], ["[Cl-]"]),
        ("Cl[Cu]Cl", ["[Cl][Cu][Cl]"], ["[Cl][Cu][Cl]"]),
        ("Cl[Fe]Cl", ["[Cl][Fe][Cl]"], ["[Cl][Fe][Cl]"]),
    ],
)
def test_a_salt_is_seen_however_it_is_drawn(smiles, cations, anions):
    for molecule in (parse(smiles), *shuffled(smiles)):
        ions = salt(molecule)
        assert sorted(part.smiles for part in ions.cations) == cations
        assert sorted(part.smiles for part in ions.anions) == anions


@pytest.mark.parametrize(
    "smiles",
    [
        "CN.O",
        "CC(=O)O.CCO",
        "C[C@H](N)C(=O)O.C[C@@H](N)C(=O)O",
        "[Na+].O",
        "CC(N)=O.Cl",
        "C[Mg]Cl",
        "[Be]O",
    ],
)
def test_mixtures_that_are_not_salts(smiles):
    assert salt(parse(smiles)) is None


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        ("[CH3]", 1),
        ("[O][O]", 2),
        ("[Fe+3]", 0),
        ("[Pb+2]", 0),
        ("[Te+4]", 0),
        ("[PbH3]", 1),
        ("C[O-]", 0),
    ],
)
def test_radicals(smiles, count):
    assert len(radical_atoms(parse(smiles))) == count
