"""Nicotinamide adenine dinucleotide 2'-phosphate, with its pyridine ring oxidised or dihydro."""

from molkind.chem import Molecule, Verdict, no, program, yes

NADP = (
    "NC(=O)[#6]1~[#6]~[#6]~[#6]~[#7]([C@@H]2O[C@H](COP(=O)(O)OP(=O)(O)OC[C@H]3O[C@@H]"
    "(n4cnc5c(N)ncnc54)[C@H](OP(=O)(O)O)[C@@H]3O)[C@@H](O)[C@H]2O)~[#6]~1"
)


@program(
    "CHEBI:25523", "NADP", exact=True, scope="is", within=("dinucleotide", "adenyl nucleotide")
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches(NADP)
    if not matches:
        return no("is no dinucleotide of nicotinamide and adenosine 2'-phosphate")
    atoms = frozenset(matches[0])
    if others := molecule.anchors("[!#1]") - atoms:
        return no("has further groups on the NADP skeleton", others)
    if molecule.charge < 0:
        return no("is an anion of NADP")
    ring = {*matches[0][3:8], matches[0][-1]}
    if len(ring & molecule.anchors("[CX4]")) > 1:
        return no("has its nicotinamide ring reduced beyond the dihydro level", ring)
    return yes("is nicotinamide adenine dinucleotide 2'-phosphate, oxidised or reduced", atoms)
