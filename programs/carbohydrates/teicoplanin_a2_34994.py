"""The teicoplanin pseudoaglycone with an N-acyl-beta-D-glucosaminyl group on its central phenol."""

from molkind.chem import Molecule, Verdict, no, program, yes

# The first atom is the carbonyl carbon of the one acyl group that may vary.
CORE = (
    "C(=O)N[C@H]1[C@H](Oc2c3cc4cc2Oc2ccc(cc2Cl)[C@@H](O[C@@H]2O[C@H](CO)[C@@H](O)[C@H](O)"
    "[C@H]2NC(C)=O)[C@@H]2NC(=O)[C@H](NC(=O)[C@@H]4NC(=O)[C@H]4NC(=O)[C@@H](Cc5ccc(c(Cl)c5)O3)"
    "NC(=O)[C@H](N)c3ccc(O)c(c3)Oc3cc(O)cc4c3)c3ccc(O)c(c3)-c3c(O[C@H]4O[C@H](CO)[C@@H](O)"
    "[C@H](O)[C@@H]4O)cc(O)cc3[C@@H](C(=O)O)NC2=O)O[C@H](CO)[C@@H](O)[C@@H]1O"
)


@program(
    "CHEBI:34994",
    "teicoplanin A2",
    exact=True,
    scope="is",
    within=("peptide", "monochlorobenzenes", "macrocycle", "aromatic ether", "acetamides"),
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches(CORE)
    if not matches:
        return no("lacks the teicoplanin core with an N-acyl-beta-D-glucosaminyl group on it")
    core = matches[0]
    if molecule.charge or molecule.find("[!+0]").intersection(core):
        return no("is an ionised form of a teicoplanin", molecule.find("[!+0]"))
    acyl = molecule.reach(core[0], avoid=core[1:])
    if others := molecule.find("[!#1]").difference(core, acyl):
        return no("has further substituents on the teicoplanin core", others)
    return yes("is teicoplanin A3-1 with an N-acyl-beta-D-glucosaminyl group on its phenol", core)
