import pytest

from molkind.chem.groups.functional import ALDEHYDE, CARBOXY, KETONE, count_verdict, group_verdict
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.parsing import parse

PRIMARY_ALCOHOL = "[OX2H1][CX4;!$(C([#6])[#6])]"


@pytest.mark.parametrize(
    ("smiles", "noun", "pattern", "found", "elements"),
    [
        ("CC(C)O", "primary alcohol group", PRIMARY_ALCOHOL, "a hydroxy group whose carbon has two carbon neighbours and one hydrogen, not", "CO"),
        ("CCCC=O", "ketone group", KETONE, "an aldehyde group whose carbon has one carbon neighbour and one hydrogen, not", "CO"),
        ("CCC(=O)[O-]", "carboxy group", CARBOXY, "a carboxylate group whose oxygen has one carbon neighbour, no hydrogen and a negative charge, not", "COO"),
        ("CC(=O)NC", "amino group", AMINO, "an amide group whose nitrogen has two carbon neighbours and one hydrogen, not", "N"),
        ("c1ccncc1", "amino group", AMINO, "an aromatic nitrogen atom with two carbon neighbours and no hydrogen, not", "N"),
        ("NCCO", "triple bond", "C#C", "an amino group and a hydroxy group, but nothing like", "NO"),
    ],
)  # fmt: skip
def test_a_no_names_the_nearest_thing_with_its_atoms(smiles, noun, pattern, found, elements):
    molecule = parse(smiles)
    for brief in (
        group_verdict(molecule, noun, pattern),
        count_verdict(molecule, 2, noun, pattern),
    ):
        verdict = brief.explained()
        assert not verdict
        assert verdict.reason.startswith(f"has {found} a") and verdict.reason.endswith(noun)
        assert "".join(sorted(molecule.symbols[atom] for atom in verdict.atoms)) == elements


def test_a_hydrocarbon_has_no_group_to_name():
    verdict = group_verdict(parse("CCC"), "aldehyde group", ALDEHYDE).explained()
    assert verdict.reason == "consists of carbon and hydrogen, with nothing like an aldehyde group"


def test_a_group_that_a_larger_unit_took_is_said_to_be_there():
    uracil = parse("O=c1cc[nH]c(=O)[nH]1")
    verdict = group_verdict(uracil, "urea group", "[#6X3](=O)([#7])[#7]", own=True)
    assert verdict.reason == "has a urea group only as part of a nucleobase"
    assert len(verdict.atoms) == 4
