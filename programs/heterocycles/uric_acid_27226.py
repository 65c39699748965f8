"""Any tautomer of unsubstituted 2,6,8-trioxygenated purine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition

CORE = "[OD1]~[#6]1~[#7]~[#6](~[OD1])~[#6]2~[#7]~[#6](~[OD1])~[#7]~[#6]~2~[#7]~1"


@program("CHEBI:27226", "uric acid", exact=True, scope="is", within="oxopurine")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(CORE)
    if not atoms:
        return no("has no purine with oxo or hydroxy groups at C-2, C-6 and C-8")
    if rest := frozenset(molecule.atoms) - atoms:
        return no("has further substituents on its trioxygenated purine", rest)
    if molecule.has("[!+0]") or composition(molecule).get("H") != 4:
        return no("is a charged, oxidised or reduced form of purine-2,6,8-trione")
    return yes("is a tautomer of purine-2,6,8-trione", atoms)
