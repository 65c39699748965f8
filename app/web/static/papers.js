import { keeper } from "./common/address.js";
import { afterPause, bar, count, counted, field, fill, h, outsideLink, problem } from "./common/dom.js";
import { downloads, fileDrop } from "./common/files.js";
import { call, latestOnly, upload, url } from "./common/server.js";

const BASES = { title: "Scored from the title alone.", nothing: "It has no title or abstract." };
const FORMATS = { xlsx: "Excel workbook", "excel-csv": "CSV for Excel", tsv: "TSV" };
const HINT = "PubMed XML, MEDLINE (.nbib), RIS, or a table with titles and abstracts; up to 100 MB.";

export async function papersPage(page, state) {
  const [keep, latest, latestFile, answer] = [keeper(page, "papers"), latestOnly(), latestOnly(), h("div")];
  const keyword = h("input", { type: "search", value: state.keyword ?? "" });
  let { id } = state;
  keyword.oninput = afterPause(() => {
    keep({ id, keyword: keyword.value }, { replace: true });
    show();
  });
  const send = async (file, settings) => {
    ({ id } = await latestFile(upload("rankings", file, settings)));
    keep({ id, keyword: keyword.value });
    show();
  };
  fill(
    page,
    h("h1", {}, "Which papers report bioactivity data?"),
    fileDrop("Choose or drop an export", HINT, send),
    h("div.row", {}, field("Only papers that mention", keyword)),
    answer,
  );

  async function show() {
    if (!id) return;
    const [path, parameters] = [`rankings/${encodeURIComponent(id)}`, { keyword: keyword.value }];
    const [list, more] = [h("ol.card.listing.papers"), h("button", {}, "Show more")];
    const add = (ranking) => {
      list.append(...ranking.papers.map(item));
      list.hidden = !ranking.matching;
      more.hidden = list.children.length >= ranking.matching;
    };
    const nextPage = () => latest(call(path, { parameters: { ...parameters, offset: list.children.length } }));
    more.onclick = () => nextPage().then(add, (error) => more.before(problem(error)));
    try {
      const ranking = await nextPage();
      add(ranking);
      const links = downloads(FORMATS, (format) => url(`${path}/table`, { ...parameters, format }));
      fill(answer, summary(ranking), ranking.matching > 0 && h("p.row", {}, "Download", links), list, more);
    } catch (error) {
      fill(answer, problem(error));
    }
  }

  await show();
}

function summary({ name, total, matching, relevant }) {
  const of = matching < total ? `${count(matching)} of the ${count(total)} papers in ${name} mention this. ` : `From ${name}. `;
  return [
    h("h2", { role: "status" }, `${count(relevant)} of ${counted(matching, "paper")} ${relevant === 1 ? "is" : "are"} likely to report bioactivity data`),
    h("p.muted", {}, of, "Scores run from 0 to 1, and 0.5 or more counts as likely."),
  ];
}

function item(paper) {
  const terms = (side, words) => words.length > 0 && ` Words ${side}: ${words.join(", ")}.`;
  const source = paper.link ? outsideLink(paper.link, `${paper.link.includes("//pubmed.") ? "PubMed" : "DOI"} ${paper.id}`) : paper.id;
  const evidence = [source, ".", terms("for", paper.terms_for), terms("against", paper.terms_against), " ", BASES[paper.basis]];
  return h("li", {}, bar(paper.score), h("div.grow", {}, h("b", {}, paper.title), h("small", {}, evidence)));
}
