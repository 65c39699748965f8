"""A chain or ring of amino and hydroxy acids, as a rule with one or more ester links."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.peptides.residues import peptides
from molkind.chem.rings.systems import macrocycles
from molkind.chem.terpenoids.frames import carbon_frames

ESTER_LINKS = (
    "[NX3][CX4]C(=O)-!@O[CX4;!R]C(=O)O",
    "O[CX4;!R]C(=O)O[CX4;!R]C(=O)N[CX4]C=O",
)
RING_LINKS = (
    # A keto amide closes the polyketide macrolides of the rapamycin kind.
    "[C;!$(C@C(=O)@CO);!$(C@C(O)@CO)](=O)@N@[CX4]@C(=O)@O",
    # The phenol of tyrosine, as in fengycin.
    "C(=O)(@[CX4]@N@C=O)@O@c1ccc(cc1)@[CH2]@[CH]@C=O",
    # Threonine between hydroxy acids, as in the neoantimycins.
    "C(=O)(@[CX4]([NH]C=O)@[CX4]@O@C(=O)@[CX4]@O)@O",
)
LONG_ACYL = "[C;!R](=O)(N[CX4]C(=O)N)C~C~C~C~C"
NEAR_ACYL = ("CC(=O)N", "C~CC(=O)N", "C~C~CC(=O)N", "C~C~C~CC(=O)N")


@program(
    "CHEBI:23643",
    "depsipeptide",
    exact=True,
    scope="is",
    screen=("C(=O)O[#6]", "C(=O)(N[CX4]C(=O)N)C~C~C~C~C"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.elements["N"]:
        return no("has no amino acid")
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    for peptide in peptides(molecule):
        if peptide.esters and molecule.has("[#7]~C~[OD1]"):
            return yes(f"has {peptide.description}", peptide.atoms)
    if atoms := molecule.find(*ESTER_LINKS):
        return yes("has an ester link between residues of amino and hydroxy acids", atoms)
    for smarts in RING_LINKS:
        for match in molecule.matches(smarts):
            if any(
                cycle.atoms.issuperset((match[0], match[-1])) for cycle in macrocycles(molecule)
            ):
                return yes(
                    "has an amino acid in a ring of residues that an ester link closes", match
                )
    # The seco acid of a macrolactone: an open peptide that starts with a long monohydroxy acid.
    for peptide in peptides(molecule)[:1] if molecule.has(LONG_ACYL) else ():
        for frame in carbon_frames(molecule):
            hydroxy = frame.atoms & molecule.anchors("[CX4]O")
            seco = (
                frame.count(LONG_ACYL)
                and len(hydroxy) == 1
                and not hydroxy & molecule.anchors(*NEAR_ACYL)
            )
            if (
                seco
                and not frame.count("[R,$([CX4]N)]")
                and not any(link.in_ring for link in peptide.bonds)
            ):
                return yes(
                    "has a hydroxy acid and amino acids in sequence, as an opened lactone",
                    frame.atoms | peptide.atoms,
                )
    return no("has no ester link in a chain of amino and hydroxy acids")
