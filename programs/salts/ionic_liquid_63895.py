"""A salt whose ions are of the kinds that pack poorly, which suggests a low melting point."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:63895", "ionic liquid", exact=False, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[CX4][n+]1[cH]n([CX4])[cH][cH]1"):
        return yes("is a 1,3-dialkylimidazolium salt, a kind that usually melts low", atoms)
    cation = molecule.find("[NX4+;!H0][CX4]")
    anion = molecule.find("[O-][N+](=O)[O-]")
    if cation and anion and not molecule.has("[R]"):
        return yes(
            "is an acyclic alkylammonium nitrate, a kind that usually melts low", cation | anion
        )
    return no("is neither a dialkylimidazolium salt nor an acyclic alkylammonium nitrate")
