import { keeper } from "./common/address.js";
import { afterPause, chebiLink, counted, facts, field, fill, h, problem, quietButton } from "./common/dom.js";
import { programDetails } from "./common/program.js";
import { call, classes, latestOnly } from "./common/server.js";

const SHOWN = 60;
const LEAD = "Every class that an answer can hold, and what decides it: an exact program, an indicative one that votes, or the networks.";

export async function registryPage(page, state) {
  const covered = await classes();
  const [keep, latestList, latestClass] = [keeper(page, "registry"), latestOnly(), latestOnly()];
  const [tally, found, details] = [h("p.muted", { role: "status" }), h("ul.listing.results"), h("section.card")];
  const search = h("input", { type: "search", value: state.q ?? "", placeholder: "such as β-lactam or amino acids" });
  let chosen = state.class;
  // A new search is a new step for Back only if a class was chosen in the last one.
  let isDraft = false;
  search.oninput = afterPause(() => {
    keep({ q: search.value, class: chosen }, { replace: isDraft });
    isDraft = true;
    list();
  });
  fill(
    page,
    h("h1", {}, "The registry"),
    h("p.muted", {}, LEAD),
    h("div.columns.narrow", {}, h("section", {}, field("Search by name or id", search), tally, found), details),
  );

  function choice(id) {
    return quietButton(covered.get(id).name, async () => {
      keep({ q: search.value, class: (chosen = id) }, { replace: isDraft });
      isDraft = false;
      await show();
      details.querySelector("h2")?.focus();
    });
  }

  async function list() {
    const text = search.value.trim();
    const broadest = async () => [...covered.values()].sort((a, b) => b.children.length - a.children.length);
    try {
      const hits = await latestList(text ? call("classes", { parameters: { search: text } }) : broadest());
      const shown = hits.length > SHOWN ? `; the first ${SHOWN} are shown` : "";
      fill(tally, hits.length ? counted(hits.length, "class", "classes") + shown : "No covered class has such a name.");
      fill(found, hits.slice(0, SHOWN).map((one) => h("li", {}, choice(one.id), h("small", {}, one.program ?? "networks"))));
    } catch (error) {
      fill(found, problem(error));
    }
  }

  async function show() {
    if (!chosen) return fill(details, h("p.muted", {}, "Choose a class to see its program, scores and provenance."));
    try {
      const reply = await latestClass(call(`classes/${encodeURIComponent(chosen)}`));
      const { id, name, parents, children } = covered.get(reply.about.id);
      const related = (title, ids) => ids.length > 0 && [title, h("span.links", {}, ids.map(choice))];
      const about = facts([["In ChEBI", chebiLink(id)], related("Parents", parents), related("Subclasses", children)]);
      fill(details, h("h2.kind", { tabIndex: -1 }, name), about, programDetails(reply));
    } catch (error) {
      fill(details, problem(error));
    }
  }

  await Promise.all([list(), show()]);
}
