import { address } from "./common/address.js";
import { fill, h, problem, quietButton } from "./common/dom.js";
import { call } from "./common/server.js";
import { withdraw } from "./molecule/explanation.js";

export async function marksPage(page) {
  const marks = await call("feedback/marks");
  const item = (mark) => {
    const remove = () => withdraw(mark).then(() => marksPage(page)).catch((error) => page.append(problem(error)));
    const link = h("a", { href: address("molecule", { q: mark.smiles, class: mark.class_id }) }, h("code", {}, mark.smiles));
    const claim = [link, mark.member ? " is in " : " is not in ", h("b", {}, mark.class_name ?? mark.class_id)];
    return h("li", {}, h("div", {}, claim, h("small", {}, `${mark.made_at.slice(0, 10)} ${mark.note}`)), quietButton("Withdraw", remove));
  };
  fill(
    page,
    h("h1", {}, "Your marks"),
    h("p.muted", {}, "On the Molecule page, choose a class and mark the answer right or wrong. Marks stay on this machine, and change no answer until a program is written with them."),
    marks.length > 0
      ? [h("p", {}, h("a.button", { href: "api/feedback", download: "" }, "Export as TSV")), h("ul.card.listing", {}, marks.reverse().map(item))]
      : h("p", {}, "There are no marks yet."),
  );
}
