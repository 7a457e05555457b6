// The options and the glossary.

import { $, choices, el, fill, set } from "./dom.js";
import { drawRemoval, removing } from "./removal.js";
import { review } from "./review.js";
import { blankTerm, currentText, onChange, setup, state, update } from "./state.js";
import { say, t } from "./wording.js";

const { options } = state;
// The id of each control, which is also its name among the options, and the property that holds its value.
const CONTROLS = { level: "value", script: "value", expand: "checked", native: "checked" };

/** The alphabets of a language, or of all if it is not known. The visitor's choice stays among them. */
export function alphabetChoices(lang, chosen) {
  const names = new Set([...(setup.scripts[lang] ?? Object.values(setup.scripts).flat()), chosen]);
  names.delete("");
  const name = (script) => {
    const isLacking = setup.scripts[lang] && !setup.scripts[lang].includes(script);
    return isLacking ? t("script-lacking", { script: say("alphabet", script) }) : say("alphabet", script);
  };
  return choices([["", t("same-script")], ...[...names].map((script) => [script, name(script)])]);
}

function drawTerm(term, place) {
  const isUnusable = Boolean((review.answer ?? review.staleAnswer)?.unusable_terms.includes(place + 1));
  const cell = (name) =>
    el("input", {
      type: "text",
      name,
      maxlength: setup.limits.term,
      placeholder: t(`term-${name}`),
      "aria-label": t(`term-${name}`),
      "aria-invalid": isUnusable,
      value: term[name],
      oninput: (event) => update(() => (term[name] = event.target.value)),
    });
  const remove = () =>
    removing("term", () => {
      options.terms.splice(place, 1);
      return () => options.terms.splice(place, 0, term);
    });
  return el(
    "div",
    { class: "term" },
    el("small", {}, String(place + 1)),
    Object.keys(blankTerm()).map(cell),
    el("button", { "aria-label": t("delete"), onclick: remove }, "×"),
    isUnusable && el("p", { class: "status refused" }, t("terms-unusable", { rows: place + 1 })),
  );
}

function draw() {
  const lang = currentText().lang || (review.answer ?? review.staleAnswer)?.lang;
  fill($("script"), alphabetChoices(lang, options.script));
  for (const [id, property] of Object.entries(CONTROLS)) set($(id), property, options[id]);
  $("expand").disabled = options.level !== "full";
  fill($("terms"), options.terms.map(drawTerm), drawRemoval("term"));
  // One place is left for the shipped glossary.
  $("add-term").disabled = options.terms.length >= setup.limits.terms - 1;
}

for (const [id, property] of Object.entries(CONTROLS))
  $(id).onchange = () => update(() => (options[id] = $(id)[property]));
$("add-term").onclick = () => update(() => options.terms.push(blankTerm()));
onChange(draw);
