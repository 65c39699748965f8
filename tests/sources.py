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


def series(folder, rows, name="amines/groups.py"):
    """Write a series with a pattern for each class. Gives its path."""
    listed = "".join(f"row({key[0]!r}, {key[1]!r}, patterns={rows[key]!r}), " for key in rows)
    (path := folder / name).parent.mkdir(exist_ok=True)
    path.write_text(f"""\
from molkind.chem import Molecule, Verdict, no, row, series, yes

@series(exact=True, scope="contains", rows=[{listed}])
def classify(molecule: Molecule, *, patterns: tuple[str, ...]) -> Verdict:
    if atoms := molecule.find(*patterns):
        return yes("has the group", atoms)
    return no("lacks the group")
""")
    return path
