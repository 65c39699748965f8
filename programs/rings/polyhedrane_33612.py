"""A (CH)n cage that is a closed polyhedron with the same faces around every vertex."""

from molkind.chem import Molecule, Verdict, no, program, yes


def face(molecule: Molecule, corner: int, away: int) -> frozenset[int]:
    """The shortest ring through `corner` that avoids its neighbour `away`; empty if none."""
    start, end = (atom for atom in molecule.neighbours[corner] if atom != away)
    seen = {corner, away, start}
    paths: list[tuple[int, ...]] = [(corner, start)]
    while paths:
        path = paths.pop(0)
        for atom in molecule.neighbours[path[-1]]:
            if atom == end:
                return frozenset((*path, end))
            if atom not in seen:
                seen.add(atom)
                paths.append((*path, atom))
    return frozenset()


@program("CHEBI:33612", "polyhedrane", exact=True, scope="is", within="polycyclic alkane")
def classify(molecule: Molecule) -> Verdict:
    vertices = molecule.anchors("[CX4;x3;H1]")
    if others := molecule.anchors("[#6]") - vertices:
        return no("has carbons that are not CH vertices of a cage", others)
    if len(vertices) != len(molecule.atoms):
        return no("has atoms besides the CH vertices of its cage")
    corners = [
        [face(molecule, atom, away) for away in molecule.neighbours[atom]] for atom in vertices
    ]
    faces = {one for corner in corners for one in corner}
    # Euler's formula, for a solid with three edges and three faces at each vertex.
    closed = len(faces) == len(vertices) // 2 + 2 and sum(map(len, faces)) == 3 * len(vertices)
    figures = {tuple(sorted(map(len, corner))) for corner in corners}
    if closed and all(faces) and len(figures) == 1:
        return yes("is a (CH)n cage shaped as a regular or semiregular solid", vertices)
    return no("is a (CH)n cage, but not shaped as a regular or semiregular solid", vertices)
