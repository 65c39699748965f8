import { batchPage } from "./batch.js";
import { fill, problem } from "./dom.js";
import { drugsPage } from "./drugs.js";
import { moleculePage } from "./molecule.js";
import { papersPage } from "./papers.js";
import { registryPage } from "./registry.js";

const PAGES = new Map([
  ["molecule", moleculePage],
  ["batch", batchPage],
  ["registry", registryPage],
  ["drugs", drugsPage],
  ["papers", papersPage],
]);

async function route() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = PAGES.has(wanted) ? wanted : "molecule";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · molkind`;
  }
  const page = document.createElement("div");
  fill(document.querySelector("main"), page);
  try {
    await PAGES.get(name)(page, Object.fromEntries(new URLSearchParams(query)));
  } catch (error) {
    fill(page, problem(error.message));
  }
}

addEventListener("hashchange", route);
route();
