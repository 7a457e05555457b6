// The examples, the two boxes, and the buttons that fix or translate them.

import { $, choices, el, fill, set } from "./dom.js";
import { Question, refused } from "./questions.js";
import { drawRemoval, removing } from "./removal.js";
import { conversion, meaning, recheck, review } from "./review.js";
import { blankText, currentText, onChange, setup, state, update } from "./state.js";
import {
  addText,
  clear,
  holdsExample,
  isExample,
  isSourceLeftOver,
  memoryExample,
  openExample,
  openText,
  ownIds,
  submit,
  type,
} from "./texts.js";
import { languageName, say, t } from "./wording.js";

const TITLE_LENGTH = 18;

let target = null;
const translation = new Question(
  "translate",
  () => ({ text: state.current, source: currentText().source, lang: target }),
  ({ source, lang }) => ({ source, lang }),
);
// Fix it was pressed on an empty box.
let wasEmpty = false;

async function run() {
  wasEmpty = !currentText().mt.trim();
  if (wasEmpty) return update();
  // The visitor may be trying again after a refusal.
  const asking = review.ask();
  update(() => {
    submit();
    meaning.retry();
    recheck.retry();
    conversion.retry();
  });
  await asking;
  $("result").scrollIntoView({
    block: $("result").offsetHeight > innerHeight ? "start" : "nearest",
    behavior: "smooth",
  });
}

async function translate(lang) {
  if (translation.isRunning) return;
  target = lang;
  const { mt: before } = currentText();
  await translation.ask();
  if (!translation.answer) return;
  const { source, reference, mt } = currentText();
  // A translation that the visitor put there is not written over.
  const text = { ...blankText(), source, reference, mt: translation.answer.mt, lang };
  if (mt === before && mt === text.mt) Object.assign(currentText(), { lang });
  else if (mt.trim() || isExample()) addText(text);
  else Object.assign(currentText(), text);
  update(() => (currentText().pair = null));
  await run();
}

function chip(id, name, open) {
  return el("button", { id: `text-${id}`, "aria-pressed": id === state.current, onclick: () => update(open) }, name);
}

function ownChip(id) {
  const words = [...(state.texts[id].mt.trim() || state.texts[id].source.trim())];
  const title = words.slice(0, TITLE_LENGTH).join("") + (words.length > TITLE_LENGTH ? "…" : "");
  return chip(id, title || t("empty-text"), () => openText(id));
}

function drawChips() {
  const examples = ([lang, named]) =>
    el(
      "div",
      { class: "row" },
      el("small", {}, languageName(lang)),
      Object.keys(named).map((name) => chip(`${lang}-${name}`, say("example", name), () => openExample(lang, name))),
    );
  const own = ownIds();
  // The examples in the visitor's own language come first.
  fill(
    $("texts"),
    el("b", {}, t("examples")),
    Object.entries(setup.examples)
      .sort(([one], [other]) => (other === state.locale) - (one === state.locale))
      .map(examples),
    own.length && el("div", { id: "own-texts", class: "row" }, el("small", {}, t("own-texts")), own.map(ownChip)),
  );
}

function drawLanguage() {
  const { answer } = review;
  const found = answer && !currentText().lang && languageName(answer.lang);
  fill(
    $("lang"),
    choices([["", found ? `✓ ${found}` : t("detect")], ...setup.languages.map((code) => [code, languageName(code)])]),
  );
  set($("lang"), "value", currentText().lang);
}

function drawTranslator() {
  const { translator } = setup;
  $("translation").hidden = !translator;
  if (!translator) return;
  const button = (lang) =>
    el(
      "button",
      { id: `translate-${lang}`, "aria-disabled": translation.isRunning, onclick: () => translate(lang) },
      languageName(lang),
    );
  fill($("translate"), el("small", {}, t("translate-into")), setup.languages.map(button));
  fill($("translate-status"), translation.status(t("translating"), () => translate(target)));
  fill(
    $("translator"),
    t("translator", { name: translator.name, license: translator.license || t("license-unknown") }),
  );
}

function drawMemory() {
  const [lang, name] = memoryExample() ?? [];
  const units = setup.examples[lang]?.[name].memory;
  $("memory").hidden = !units;
  if (!units) return;
  set($("uses-memory"), "checked", currentText().usesMemory);
  fill($("memory-title"), t("memory-units", { count: units.length }));
  fill(
    $("units"),
    units.map(([source, text]) => [el("small", {}, source), el("span", { lang }, text)]),
  );
}

function draw() {
  for (const box of ["source", "mt"]) set($(box), "value", currentText()[box]);
  $("source").classList.toggle("unused", isSourceLeftOver());
  $("run").classList.toggle("running", review.isRunning);
  wasEmpty &&= !currentText().mt.trim();
  const missing = currentText().source.trim() && setup.translator ? "no-text-to-fix" : "no-text";
  fill($("run-status"), wasEmpty && refused({ code: missing }), drawRemoval("text"));
  $("page").classList.toggle("example", isExample());
  fill($("example-note"), isExample() && t("example-note"));
  drawChips();
  drawLanguage();
  drawTranslator();
  drawMemory();
}

for (const box of ["source", "mt"]) {
  const field = $(box);
  let [isReplacement, caret] = [false, null];
  field.onbeforeinput = () => {
    isReplacement = field.selectionEnd - field.selectionStart > field.value.length / 2;
    caret = holdsExample(box) && field.selectionEnd === field.selectionStart ? field.selectionStart : null;
  };
  field.oninput = ({ inputType }) => {
    // On a phone it is hard to select an example before pasting, and its keyboard may paste as if it typed.
    const added = caret === null ? "" : field.value.substr(caret, field.value.length - currentText()[box].length);
    const isPaste = added.trim() && (inputType === "insertFromPaste" || /\S\s+\S/.test(added));
    update(() => (isPaste ? type(box, added, true) : type(box, field.value, isReplacement)));
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
}
$("run").onclick = run;
$("clear").onclick = () => {
  const { source, mt, drafts } = currentText();
  if (source || mt || drafts.length) removing("text", clear);
  $("mt").focus();
};
$("lang").onchange = () =>
  update(() => {
    currentText().lang = $("lang").value;
    submit();
  });
$("uses-memory").onchange = () => update(() => (currentText().usesMemory = $("uses-memory").checked));
onChange(draw);
