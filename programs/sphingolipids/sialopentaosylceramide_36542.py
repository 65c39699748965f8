"""A ganglioside whose glycan has five sugar residues besides its sialic acids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.residues import sugars
from molkind.chem.wording import counted


@program("CHEBI:36542", "sialopentaosylceramide", exact=True, scope="is", within="ganglioside")
def classify(molecule: Molecule) -> Verdict:
    core = [
        sugar
        for sugar in sugars(molecule)
        if sugar.centre == 1 and sugar.form in ("pyranose", "furanose")
    ]
    if len(core) == 5:
        return yes(
            "has five sugar residues besides sialic acid",
            [atom for sugar in core for atom in sugar.atoms],
        )
    return no(f"has {counted(len(core), 'sugar residue')} besides sialic acid, not five")
