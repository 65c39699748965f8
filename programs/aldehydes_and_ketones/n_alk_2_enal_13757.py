"""An unbranched, unsubstituted aldehyde whose only C=C bond joins C-2 and C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:13757", "n-alk-2-enal", exact=True, scope="is", within="enal")
def classify(molecule: Molecule) -> Verdict:
    heads = molecule.matches("O=[CH][CH]=[CX3;!H0;!R]")
    if not heads:
        return no("has no unbranched CH=CH-CHO end on an open chain")
    alkyl = molecule.find("[CX4+0;H2,H3;!R]")
    if rest := frozenset(molecule.atoms) - alkyl - frozenset(heads[0]):
        return no(
            "has a branch, ring, heteroatom or further multiple bond beyond its enal group", rest
        )
    return yes("is a straight-chain aldehyde whose only C=C bond is at C-2", heads[0])
