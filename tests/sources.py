"""Small program sources for tests."""


def pattern_program(class_id, name, smarts, *, body="", exact=True, scope="contains", **options):
    """A program that says yes where the pattern matches, after running `body`."""
    more = "".join(f", {key}={value!r}" for key, value in options.items())
    return f"""\
from molkind.chem import Molecule, Verdict, no, program, yes


@program({class_id!r}, {name!r}, exact={exact}, scope={scope!r}{more})
def classify(molecule: Molecule) -> Verdict:
    {body}
    if atoms := molecule.find({smarts!r}):
        return yes("has the group of {name}", atoms)
    return no("lacks the group of {name}")
"""
