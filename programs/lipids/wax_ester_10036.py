"""The ester of a fatty acid of eight or more carbons and a fatty alcohol, with twenty or more in all."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from
from molkind.chem.lipids.fatty import ester_acyls, is_fatty
from molkind.chem.wording import with_article


@program("CHEBI:10036", "wax ester", exact=True, scope="is", within="fatty acid ester")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[R;!r3]") or molecule.has("C(=O)[OX2H1,OX1-]"):
        return no("has a ring or a carboxy group, so is more than a fatty acid and a fatty alcohol")
    if molecule.elements["C"] < 20:
        return no(f"has only {molecule.elements['C']} carbons, and a wax ester has twenty or more")
    for acid in ester_acyls(molecule):
        ends = [pair for pair in molecule.matches("[OX2][#6]") if pair[0] == acid.link]
        oxygen, start = next(pair for pair in ends if pair[1] != acid.start)
        alcohol = chain_from(molecule, start, oxygen)
        esterified = [
            other
            for other in ester_acyls(molecule)
            if other.link in (oxygen, *(group.atom for group in alcohol.substituents))
        ]
        whole = (
            alcohol.carbons + sum(other.carbons for other in esterified) == molecule.elements["C"]
        )
        fatty = (
            alcohol.carbons > 5
            and acid.carbons > 7
            and is_fatty(alcohol)
            and not alcohol.carbocyclic
            and len(alcohol.substituents) < 2
        )
        if whole and fatty:
            return yes(
                f"is the ester of {with_article(acid.description)} and a C{alcohol.carbons} fatty alcohol",
                acid.skeleton | alcohol.skeleton,
            )
    return no("is not just a fatty alcohol esterified with a fatty acid of eight or more carbons")
