import { batchPage } from "./batch/page.js";
import { current, lastAddress, visited } from "./common/address.js";
import { fill, h, problem } from "./common/dom.js";
import { drugsPage } from "./drugs.js";
import { marksPage } from "./marks.js";
import { moleculePage } from "./molecule/page.js";
import { papersPage } from "./papers.js";
import { registryPage } from "./registry.js";

const PAGES = new Map([
  ["molecule", moleculePage],
  ["batch", batchPage],
  ["registry", registryPage],
  ["drugs", drugsPage],
  ["papers", papersPage],
  ["marks", marksPage],
]);
const tabs = new Map([...PAGES.keys()].map((name) => [name, document.querySelector(`nav a[href="#${name}"]`)]));
const scrolled = new Map();

async function route() {
  const { name: wanted, state } = current();
  const name = PAGES.has(wanted) ? wanted : "molecule";
  const top = scrolled.get(location.hash) ?? 0;
  for (const [other, tab] of tabs) tab.setAttribute("aria-current", other === name && "page");
  document.title = `${tabs.get(name).textContent} · molkind`;
  visited(name, state);
  const page = h("div");
  fill(document.querySelector("main"), page);
  try {
    await PAGES.get(name)(page, state);
    if (page.isConnected && top) scrollTo(0, top);
  } catch (error) {
    fill(page, problem(error), h("button", { onclick: route }, "Try again"));
  }
}

// A tab leads back to where the user was on its page.
addEventListener("visited", () => tabs.forEach((tab, name) => (tab.href = lastAddress(name))));
addEventListener("scroll", () => scrolled.set(location.hash, scrollY));
addEventListener("hashchange", route);
route();
