"""What an author, model or outside, is told."""

from collections.abc import Iterable

from molkind.programs.allowlist import LIBRARIES
from molkind.programs.cases import is_term_id
from molkind.programs.toolkit import module_names
from molkind.prompts.reference import reference
from molkind.prompts.rendering import render
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Example
from molkind.synth.workspace import Workspace

EXAMPLES = 8


def instructions(modules: Iterable[str] | None = None) -> str:
    """The part that all classes share: the rules, and the reference of these toolkit modules."""
    toolkit = reference(module_names() if modules is None else modules)
    return render("instructions", libraries=LIBRARIES, reference=toolkit)


def task(
    workspace: Workspace,
    catalogue: Catalogue,
    class_id: str,
    *,
    examples: int = EXAMPLES,
    hint: str | None = None,
) -> str:
    """The part for one class. All its molecules are from the training part, or edited."""
    evidence, ontology = workspace.evidence, workspace.ontology
    members = evidence.shown(evidence.required(class_id)[0])
    siblings = evidence.shown(evidence.siblings(class_id))
    covered = ontology.ancestors(class_id) & catalogue.declarations.keys()
    exact = {term for term in covered if catalogue.declarations[term].exact}
    nearest = ontology.most_specific(covered) | ontology.most_specific(exact)
    return render(
        "task",
        subject=evidence.subject(class_id),
        ancestors=[catalogue.declarations[term] for term in sorted(nearest)],
        member_count=len(evidence.filed(class_id)),
        members=[evidence.example(row) for row in evidence.diverse(members, examples)],
        near_misses=[
            evidence.example(row) for row in evidence.nearest(siblings, examples // 2, members)
        ],
        cases=list(_cases(workspace, class_id))[:examples],
        hint=hint,
    )


def _cases(workspace: Workspace, class_id: str) -> Iterable[Example]:
    evidence, rows = workspace.evidence, workspace.ontology.rows
    for key, member in workspace.cases(class_id).items():
        remark = "member" if member else "not a member"
        if not is_term_id(key):
            yield Example(key, "", remark)
        elif key in rows and evidence.training[rows[key]]:
            yield evidence.example(rows[key], remark)
