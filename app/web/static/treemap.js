// A treemap of a batch's classes. A molecule is in many classes, so tiles overlap in content.
import { count, h } from "./dom.js";

const TILES = 20;
// A class that holds more than this share of its parent says little, so its children stand in.
const TELLING_SHARE = 0.7;

/** The largest telling classes below `current`, or below the top. None lies within another. */
export function subgroups(current, total, counts, covered) {
  const roots = [...covered.values()].filter((one) => !one.parents.length).map((one) => one.id);
  const reached = new Set(current ? covered.get(current).children : roots);
  const telling = [];
  for (const id of reached) {
    const { children } = covered.get(id);
    if (counts[id] > TELLING_SHARE * total && children.some((child) => counts[child])) {
      for (const child of children) reached.add(child);
    } else if (counts[id]) telling.push(id);
  }
  const isInner = (id) => {
    const above = new Set(covered.get(id).parents);
    for (const one of above) for (const parent of covered.get(one).parents) above.add(parent);
    return telling.some((other) => above.has(other));
  };
  return telling.filter((id) => !isInner(id)).sort((a, b) => counts[b] - counts[a]).slice(0, TILES);
}

/** Halves the tiles by size, again and again, cutting across the longer side. */
function split(tiles, width, height) {
  const size = (some) => some.reduce((sum, tile) => sum + tile.size, 0);
  let box = tiles[0].element;
  if (tiles.length > 1) {
    let cut = 1;
    while (cut < tiles.length - 1 && size(tiles.slice(0, cut + 1)) <= size(tiles) / 2) cut++;
    const wide = width > 1.6 * height;
    const halves = [tiles.slice(0, cut), tiles.slice(cut)].map((half) => {
      const share = size(half) / size(tiles);
      return split(half, wide ? width * share : width, wide ? height : height * share);
    });
    box = h(wide ? "div.across" : "div.down", {}, halves);
  }
  box.style.flexGrow = size(tiles);
  return box;
}

export function treemap(ids, counts, covered, link, width) {
  const tiles = ids.map((id, rank) => {
    const label = `${covered.get(id).name}: ${count(counts[id])}`;
    const text = [covered.get(id).name, h("b", {}, count(counts[id]))];
    const element = h("a.tile", { href: link(id), title: label }, text);
    element.style.background = `hsl(${205 - 11 * rank} 55% 88%)`;
    return { element, size: counts[id] };
  });
  return tiles.length > 0 && h("div.treemap", {}, split(tiles, width, 380));
}
