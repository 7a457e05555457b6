// The three panes, the examples and the interface language.

import { $, Refusal, ask, attempt, dismiss, el, fill, label, languageName, say, setup, stored, t } from "./base.js";
import { drawCorrections, remember } from "./corrections.js";
import { addTerm, drawOptions, likelyLanguage, options } from "./options.js";
import { currentLines, drawResult, show, shown } from "./result.js";
import { startTools } from "./tools.js";

const query = new URLSearchParams(location.search);
let example = null;

function run() {
  return attempt("run-status", async (latest) => {
    const asked = { ...options(), mt: $("mt").value, source: $("source").value };
    correcting(false);
    $("result-pane").classList.add("stale");
    try {
      if (!asked.mt.trim()) throw new Refusal("no-text");
      const answer = await ask("review", asked);
      if (latest()) show(asked, answer);
    } catch (error) {
      if (latest()) show(null, null);
      throw error;
    }
  });
}

const rerun = () => $("mt").value.trim() && run();

async function submit() {
  if (!$("mt").value.trim() && $("source").value.trim() && setup.translator) return translate(likelyLanguage());
  await runAndReveal();
}

async function runAndReveal() {
  await run();
  $(shown.answer ? "result-pane" : "run-status").scrollIntoView({ block: "nearest" });
}

function translate(lang) {
  const job = async (latest) => {
    const { mt } = await ask("translate", { source: $("source").value, lang });
    if (!latest()) return;
    [$("mt").value, $("lang").value] = [mt, lang];
    await runAndReveal();
  };
  return attempt("translate-status", job, t("translating"));
}

function load(chosen) {
  for (const id of ["source", "mt", "reference"]) $(id).value = chosen?.[id] ?? "";
  if (chosen?.native_terms || example?.native_terms) $("native").checked = Boolean(chosen?.native_terms);
  example = chosen;
  $("lang").value = "";
  dismiss("run-status", "translate-status");
  correcting(false);
  drawExamples();
  return chosen ? run() : show(null, null);
}

/** A visitor's own text must not be checked against what is left of an example. */
function typed(id) {
  $("result-pane").classList.add("stale");
  if (id === "mt") dismiss("translate-status");
  if (!example) return;
  const [old, now] = [example[id], $(id).value].map((text) => text.split(/\s+/));
  if (old.filter((word) => now.includes(word)).length > old.length / 3 || (id === "source" && !$(id).value)) return;
  for (const other of ["source", "mt", "reference"]) if ($(other).value === example[other]) $(other).value = "";
  if (example.native_terms) $("native").checked = false;
  example = null;
  drawExamples();
}

function correcting(on) {
  $("reading").hidden = on;
  $("correcting").hidden = !on;
  dismiss("result-status");
}

async function correct() {
  // A correction in another alphabet would be learned as a rewrite of every word.
  if (shown.answer.edits.some((edit) => edit.stages.includes("script"))) {
    $("script").value = "";
    await run();
    if (!shown.answer) return;
  }
  correcting(true);
  $("correction").value = currentLines().join("\n");
  $("correction").focus();
}

async function save() {
  let added;
  await attempt("result-status", () => void (added = remember(shown.answer, $("correction").value)));
  if (!added) return;
  if (!added.length) return correcting(false);
  await run();
  await attempt("result-status", async () => {
    if (setup.collecting) await ask("collect", { corrections: added });
    return t("saved");
  });
}

async function copy() {
  const text = currentLines().join("\n");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard API is missing without HTTPS, and may be denied to an embedded page.
    document.addEventListener("copy", (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault()), { once: true });
    document.execCommand("copy");
  }
  return t("copied");
}

function drawExamples() {
  const button = (lang, [domain, texts]) =>
    el("button", { id: `example-${lang}-${domain}`, "aria-pressed": texts === example, onclick: () => load(texts) }, say("domain", domain));
  const group = ([lang, examples]) =>
    el("div", { class: "row" }, el("small", {}, languageName(lang)), Object.entries(examples).map((entry) => button(lang, entry)));
  const focused = document.activeElement?.id;
  fill($("examples"), el("b", {}, t("examples")), Object.entries(setup.examples).map(group));
  if (focused) $(focused)?.focus({ preventScroll: true });
}

function draw(locale) {
  const { limits, translator } = setup;
  document.documentElement.lang = $("locale").value = locale;
  document.title = `Tuzet · ${t("headline")}`;
  label(document);
  for (const note of document.querySelectorAll(".storage")) note.textContent = t(setup.collecting ? "collected" : "private");
  fill($("limits"), t("limits", limits));
  fill($("document-hint"), t("document-hint", { size: limits.upload / 1e6, length: limits.batch, formats: setup.formats.join(" ") }));
  $("translation").hidden = !translator;
  if (translator) {
    const button = (lang) => el("button", { id: `translate-${lang}`, onclick: () => translate(lang) }, languageName(lang));
    fill($("translate"), el("small", {}, t("translate-into")), setup.languages.map(button));
    fill($("translator"), t("translator", { name: translator.name, license: translator.license || t("license-unknown") }));
  }
  drawExamples();
  drawOptions();
  drawResult();
  drawCorrections();
}

const { locales } = setup.strings;
const wanted = [query.get("lang"), stored("locale"), ...navigator.languages.map((tag) => tag.split("-")[0])];
const locale = wanted.find((code) => Object.hasOwn(locales, code)) ?? "en";
// The Hub passes its own theme to an embedded Space.
document.documentElement.dataset.theme = query.get("__theme") ?? "system";
fill($("locale"), Object.entries(locales).map(([code, name]) => el("option", { value: code, lang: code }, name)));

$("locale").onchange = () => (stored("locale", $("locale").value), draw($("locale").value));
$("run").onclick = $("run-with-source").onclick = submit;
$("clear").onclick = () => (load(null), $("mt").focus());
$("lang").onchange = $("options").onchange = () => (drawOptions(), rerun());
$("marks").onchange = drawResult;
$("copy").onclick = () => attempt("result-status", copy);
$("correct").onclick = correct;
$("save").onclick = save;
$("cancel").onclick = () => correcting(false);
$("add-term").onclick = addTerm;
for (const id of ["source", "mt"]) {
  $(id).oninput = () => typed(id);
  $(id).onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
}
document.addEventListener("result", drawOptions);
document.addEventListener("forgotten", rerun);

startTools();
draw(locale);
addTerm();
$("page").hidden = false;
load((setup.examples[locale] ?? setup.examples.kk).news);
