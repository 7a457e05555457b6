// The visitor's corrections. They are kept in this tab, and sent along with each text.

import { $, Refusal, download, el, fill, languageName, setup, stored, t } from "./base.js";

export let corrections = stored("corrections") ?? [];

function keep(pairs) {
  corrections = pairs;
  stored("corrections", pairs);
  drawCorrections();
}

/** Remembers each line of `text` that differs from the answer's, and returns those pairs. */
export function remember({ lang, lines }, text) {
  const corrected = text.split("\n").filter((line) => line.trim());
  const given = lines.filter((line) => line.mt.trim());
  if (corrected.length !== given.length) throw new Refusal("lines-differ");
  const same = (one) => (other) => ["lang", "src", "mt"].every((key) => one[key] === other[key]);
  const added = given
    .map((line, place) => ({ lang, src: line.source, mt: line.mt, shown: line.text, pe: corrected[place] }))
    .filter((pair) => pair.pe !== pair.shown)
    // A line that is corrected twice was last shown with the first correction in it.
    .map((pair) => ({ ...pair, shown: corrections.find(same(pair))?.shown ?? pair.shown }));
  const pairs = [...corrections.filter((pair) => !added.some(same(pair))), ...added];
  const size = pairs.reduce((sum, { src, mt, shown, pe }) => sum + (src + mt + shown + pe).length, 0);
  if (pairs.length > setup.limits.corrections || size > setup.limits.corrections_size) throw new Refusal("corrections-full");
  keep(pairs);
  return added;
}

function downloadPairs(lang) {
  const rows = corrections.filter((pair) => pair.lang === lang).map(({ src, mt, pe }) => JSON.stringify({ src, mt, pe }));
  download(`pairs.${lang}.jsonl`, `${rows.join("\n")}\n`);
}

function forget() {
  keep([]);
  document.dispatchEvent(new Event("forgotten"));
}

export function drawCorrections() {
  const languages = [...new Set(corrections.map((pair) => pair.lang))];
  fill($("corrections-count"), corrections.length && String(corrections.length));
  fill(
    $("corrections-list"),
    corrections.map(({ lang, mt, pe }) => el("p", { class: "pair", lang }, el("small", {}, mt), pe)),
    corrections.length &&
      el(
        "div",
        { class: "row" },
        languages.map((lang) => el("button", { onclick: () => downloadPairs(lang) }, t("download-pairs", { lang: languageName(lang) }))),
        el("button", { onclick: forget }, t("forget")),
      ),
  );
}
