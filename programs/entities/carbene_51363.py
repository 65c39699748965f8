"""A neutral species with an uncharged divalent carbon, which so has two nonbonding electrons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:51363", "carbene", exact=True, scope="is", within="organic radical")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[#6+0;v2]")
    if not atoms:
        return no("has an open shell, but no uncharged divalent carbon")
    if molecule.charge:
        return no("has a divalent carbon, but is an ion", atoms)
    return yes("has an uncharged divalent carbon with two nonbonding electrons", atoms)
