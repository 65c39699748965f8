"""An uncharged amino acid with a phospho group, itself perhaps substituted."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.peptides.residues import peptides
from molkind.chem.terpenoids.frames import carbon_frames


@program(
    "CHEBI:26051",
    "phosphoamino acid",
    exact=True,
    scope="is",
    within="phosphorus molecular entity",
    screen="N[CX4]C(=O)O",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    if peptides(molecule):
        return no("is a peptide")
    alphas = molecule.anchors("[CX4]([NX3])C(=O)[O;H1,$(OP)]")
    bearers = molecule.anchors("[#6][#7,#8,#16]P=O", "[#6]P(=O)(O)O", "CN~C(~N)~NP=O")
    for frame in carbon_frames(molecule):
        if frame.atoms & alphas and frame.atoms & bearers:
            return yes("is an amino acid that bears a phospho group", frame.atoms)
    return no("has no phospho group on an amino acid")
