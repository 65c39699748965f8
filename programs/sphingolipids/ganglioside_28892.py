"""One ceramide with an oligosaccharide that holds sialic acid, whose side chain may be cut short."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import sphingolipid_sugars
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.wording import counted


@program(
    "CHEBI:28892",
    "ganglioside",
    exact=True,
    scope="is",
    within=("acidic glycosphingolipid", "glycosylceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    residues = sphingolipid_sugars(molecule)
    acids = [
        sugar
        for sugar in residues
        if sugar.size == 9 or (sugar.kind == "ketoaldonic acid" and 5 in sugar.amino)
    ]
    if not acids or len(acids) == len(residues):
        return no("has no sialic acid on a sugar chain")
    if len(sphingoids(molecule)) > 1:
        return no("joins two sphingolipids")
    return yes(
        f"has {counted(len(acids), 'sialic acid residue')} in the glycan of a ceramide",
        [atom for acid in acids for atom in acid.atoms],
    )
