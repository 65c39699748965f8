"""A plain 3beta-sterol of the plant kind: alkylated at C-24, or on the way from cycloartenol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:26125", "phytosterols", exact=False, scope="contains", within="3-hydroxy steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification or steroid.groups(HYDROXY, 3, face="alpha"):
            continue
        cycloartane = steroid.has_atom("[r3]", 19) and steroid.name in ("cholestane", "ergostane")
        alkylated = steroid.name in ("ergostane", "stigmastane") and steroid.methyl_sites in (
            (10, 13),
            (4, 10, 13),
        )
        natural = (
            steroid.configuration(13) == "beta"
            and not steroid.double_bond(8, 9)
            and not steroid.double_bond(8, 14)
        )
        open_chain = (
            steroid.side_chain <= steroid.atoms and not steroid.side_chain & molecule.anchors("[R]")
        )
        plain = len(steroid.groups("[!#6]")) == 1
        if (cycloartane or alkylated) and natural and open_chain and plain:
            return yes(
                "is a 24-alkyl sterol or a cycloartenol, with no other group on its skeleton",
                steroid.atoms,
            )
    return no("is not a plain 24-alkyl sterol or cycloartenol")
