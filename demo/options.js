// The options and the glossary.

import { $, el, fill, label, languageName, say, setup, t } from "./base.js";
import { corrections } from "./corrections.js";
import { shown } from "./result.js";

const COLUMNS = ["avoid", "target", "source"];

/** The language that the visitor chose, or else the last one detected. */
export const likelyLanguage = () => $("lang").value || shown.answer?.lang || setup.languages[0];

export function options() {
  const terms = [...$("terms").children]
    .map((row) => Object.fromEntries([...row.children].map((input) => [input.name, input.value.trim()])))
    .filter((term) => term.target || (term.avoid && term.source));
  return {
    lang: $("lang").value || null,
    level: $("level").value,
    script: $("script").value || null,
    expand_abbreviations: $("expand").checked && $("level").value === "full",
    glossary: [...terms, ...($("native").checked ? ["software-native"] : [])],
    corrections,
  };
}

function choices(select, entries) {
  const { value } = select;
  fill(select, entries.map(([code, name]) => el("option", { value: code }, name)));
  select.value = entries.some(([code]) => code === value) ? value : "";
}

export function drawOptions() {
  const { answer, asked } = shown;
  $("expand").disabled = $("level").value !== "full";
  const found = answer && !asked.lang && [languageName(answer.lang), say("alphabet", answer.alphabet)].filter(Boolean).join(", ");
  choices($("lang"), [["", found ? `✓ ${found}` : t("detect")], ...setup.languages.map((code) => [code, languageName(code)])]);
  const scripts = setup.scripts[$("lang").value || answer?.lang] ?? [...new Set(Object.values(setup.scripts).flat())];
  choices($("script"), [["", t("same-script")], ...scripts.map((name) => [name, say("alphabet", name) ?? name])]);
}

export function addTerm() {
  const cell = (name) =>
    el("input", { type: "text", name, maxlength: setup.limits.term, "data-label": `term-${name}`, "data-placeholder": `term-${name}` });
  const row = el("div", { class: "term" }, COLUMNS.map(cell));
  label(row);
  $("terms").append(row);
  $("add-term").disabled = $("terms").children.length >= setup.limits.terms - 1;
}
