"""Has a quinone ring that is fused to no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones


@program("CHEBI:22729", "benzoquinones", exact=True, scope="contains", within="quinone")
def classify(molecule: Molecule) -> Verdict:
    aromatic = molecule.find("[c;!$(c=O)]")
    for quinone in quinones(molecule):
        if quinone.kind != "extended" and quinone.atoms.isdisjoint(aromatic):
            return yes("has a benzoquinone ring", quinone.atoms | quinone.oxygens)
    return no("has no quinone ring that is free of fused aromatic rings")
