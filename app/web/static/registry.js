import { count, field, fill, h, problem } from "./dom.js";
import { chebiLink, facts, programDetails } from "./program.js";
import { classes, latestOnly, remember } from "./server.js";

const SHOWN = 60;

export async function registryPage(page, state) {
  const covered = await classes();
  const ask = latestOnly();
  const search = h("input", { type: "search", value: state.q ?? "", oninput: list });
  const [tally, found, details] = [h("p.muted", { role: "status" }), h("ul.results"), h("section.card")];
  const choice = (id) =>
    h("button.quiet", { type: "button", onclick: () => show(id) }, covered.get(id).name);
  fill(
    page,
    h("h1", {}, "The registry"),
    h("div.columns.narrow", {}, h("section", {}, field("Search by name or id", search), tally, found), details),
  );

  function list() {
    const words = search.value.toLowerCase().split(/\s+/);
    const hits = [...covered.values()].filter((one) =>
      words.every((word) => `${one.name} ${one.id}`.toLowerCase().includes(word)),
    );
    hits.sort((a, b) => (search.value ? a.name.length - b.name.length : b.children.length - a.children.length));
    const item = (one) => h("li", {}, choice(one.id), h("small", {}, one.program ?? "model"));
    fill(tally, `${count(hits.length)} classes${hits.length > SHOWN ? `; the first ${SHOWN} are shown` : ""}`);
    fill(found, hits.slice(0, SHOWN).map(item));
  }

  async function show(id) {
    remember("registry", { q: search.value, class: id });
    try {
      const reply = await ask(`classes/${encodeURIComponent(id)}`);
      const { name, parents, children } = covered.get(id);
      const related = (title, ids) => ids.length > 0 && [title, h("span.links", {}, ids.map(choice))];
      const heading = h("h2", { tabIndex: -1 }, name);
      const about = facts([["In ChEBI", chebiLink(id)], related("Parents", parents), related("Subclasses", children)]);
      fill(details, heading, about, programDetails(reply));
      heading.focus();
    } catch (error) {
      fill(details, problem(error.message));
    }
  }

  list();
  fill(details, h("p.muted", {}, "Choose a class to see its program, scores and provenance."));
  if (state.class) await show(state.class);
}
