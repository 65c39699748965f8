import { bar, count, field, fileDrop, fill, h, problem } from "./dom.js";
import { upload } from "./server.js";

const PAGE = 100;
const MARKS = { title: "Scored from the title alone.", nothing: "It has no title or abstract." };

export function papersPage(page) {
  const answer = h("div");
  let file;
  const keyword = h("input", { type: "search", onchange: () => file && rank(file) });
  const hint = "PubMed XML, MEDLINE (.nbib), RIS, or a table with titles and abstracts; up to 100 MB.";
  fill(
    page,
    h("h1", {}, "Which papers report bioactivity data?"),
    h("div.row", {}, field("Only papers that mention", keyword)),
    fileDrop("Choose or drop an export", hint, rank),
    answer,
  );

  async function rank(chosen) {
    file = chosen;
    fill(answer, h("p", { role: "status" }, "Ranking."));
    try {
      const papers = await upload("papers", file, { keyword: keyword.value });
      const list = h("ol.papers");
      const more = h("button", {}, "Show more");
      more.onclick = () => {
        list.append(...papers.slice(list.children.length, list.children.length + PAGE).map(item));
        more.hidden = list.children.length === papers.length;
      };
      more.onclick();
      const relevant = papers.filter((one) => one.relevant).length;
      fill(answer, h("h2", { role: "status" }, `${count(papers.length)} papers, ${count(relevant)} likely to`), list, more);
    } catch (error) {
      fill(answer, problem(error.message));
    }
  }
}

function item(paper) {
  const terms = (side, words) => words.length > 0 && ` ${side}: ${words.join(", ")}.`;
  const notes = [paper.id, ".", terms("For", paper.terms_for), terms("Against", paper.terms_against), " ", MARKS[paper.basis]];
  return h("li", {}, bar(paper.score), h("div", {}, h("b", {}, paper.title), h("small", {}, notes)));
}
