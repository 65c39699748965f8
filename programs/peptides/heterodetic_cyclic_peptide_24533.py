"""A cyclic peptide whose ring has an isopeptide, disulfide, ester or other such link."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import peptides
from molkind.chem.rings.systems import macrocycles

LINKS = {
    "a disulfide link": "[SX2]@[SX2]",
    "a sulfide link": "[S;!r5](@[#6])@[#6]",
    "the azine of a thiopeptide": "[#6;r6;$(*~[#7;r6]),$(*~[#6]~[#7;r6])]-@c1nccs1",
}
BETWEEN_RESIDUES = {
    "an ester link": "O(@C=O)@[#6]",
    "an ether link": "[O;!r5;!r6](@c)@[#6]",
    "an isopeptide bond": "[C;!r5;!r6;$(C(=O)(@N)@C@C(@N)!@C=O),$(C(=O)(@N)@C@C@C(@N)!@C=O)]",
    "a bond to a side-chain nitrogen": (
        "[N;$(N@C@C(!@N)@C=O),$(N@C@C@C(!@N)@C=O),$(N@C@C@C@C(!@N)@C=O),$(N@C@C@C@C@C(!@N)@C=O)]@C=O"
    ),
}


@program(
    "CHEBI:24533",
    "heterodetic cyclic peptide",
    exact=True,
    scope="is",
    within=("cyclic peptide", "carboxamide"),
)
def classify(molecule: Molecule) -> Verdict:
    for peptide in peptides(molecule)[:1]:
        for cycle in macrocycles(molecule) if peptide.size > 2 or len(peptide.bonds) > 1 else ():
            for link, smarts in LINKS.items():
                if atoms := cycle.atoms & molecule.anchors(smarts):
                    return yes(f"has {link} in a ring of residues", atoms)
            carbonyls = cycle.atoms & molecule.anchors("C(=O)@[#7,#8]", "C(=O)(@C)@C")
            only_residues = carbonyls <= frozenset().union(*peptide.residues)
            for link, smarts in BETWEEN_RESIDUES.items() if only_residues else ():
                if atoms := cycle.atoms & molecule.anchors(smarts):
                    return yes(f"has {link} in a ring of amino-acid residues", atoms)
    return no("has no ring of amino-acid residues with a link other than a peptide bond")
