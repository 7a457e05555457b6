// Fixing an uploaded document. It has a language and an alphabet of its own, and shares the other options.

import { $, choices, download, el, fill, set } from "./dom.js";
import { alphabetChoices } from "./options.js";
import { Question, refused } from "./questions.js";
import { badges, drawMistake, languageButtons } from "./result.js";
import { sharedOptions } from "./review.js";
import { onChange, setup, state, update } from "./state.js";
import { languageName, t } from "./wording.js";

const { upload: LARGEST, unpacked, batch } = setup.limits;

// The files as { name, content }, by a number that stands for them among the question's inputs.
const files = new Map();
let uploads = 0;
const choice = { file: null, original: null, lang: null, script: null, columns: {} };
// The table's headings, and those that the server took.
let table = null;
let problem = null;

const edited = new Question(
  "document",
  () => ({ ...sharedOptions(), ...choice, locale: state.locale }),
  (inputs) => ({ ...inputs, file: files.get(inputs.file), original: files.get(inputs.original) }),
);

/** Changes a choice and edits the document again, once any request for the earlier choice has ended. */
async function choose(change) {
  update(() => Object.assign(choice, change));
  if (edited.isRunning) return;
  let asked;
  while (choice.file && asked !== JSON.stringify(choice)) {
    asked = JSON.stringify(choice);
    await edited.ask();
  }
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

async function pick(role) {
  const [file] = $(role).files;
  // Otherwise the same file could not be chosen again.
  $(role).value = "";
  if (!file) return;
  const content = file.size > LARGEST ? null : await base64(file).catch(() => undefined);
  const tooLarge = { code: "file-too-large", values: { limit: LARGEST / 1e6, unpacked: unpacked / 1e6 } };
  problem = null;
  if (content === null) problem = tooLarge;
  if (content === undefined) problem = { code: "unreadable" };
  files.delete(choice[role]);
  const number = problem ? null : ++uploads;
  if (number) files.set(number, { name: file.name, content });
  if (role === "original") return choose({ original: number });
  files.delete(choice.original);
  table = null;
  edited.forget();
  await choose({ file: number, original: null, lang: null, script: null, columns: {} });
}

const field = (name, control) => el("label", {}, el("span", {}, t(name)), control);

function drawChoices(answer) {
  const lang = choice.lang ?? answer?.lang;
  const detected = !choice.lang && lang ? `✓ ${languageName(lang)}` : t("detect");
  const languages = choices([["", detected], ...setup.languages.map((code) => [code, languageName(code)])]);
  const select = (name, options) =>
    el(
      "select",
      {
        id: `document-${name}`,
        value: choice[name] ?? "",
        onchange: (event) => choose({ [name]: event.target.value || null }),
      },
      options,
    );
  return el(
    "div",
    { id: "document-choices", class: "fields" },
    field("language", select("lang", languages)),
    field("script", select("script", alphabetChoices(lang, choice.script ?? ""))),
    table && ["src", "mt"].map(drawColumn),
  );
}

function drawColumn(role) {
  const columns = { ...table.columns, ...choice.columns };
  const onchange = (event) => choose({ columns: { ...columns, [role]: event.target.value } });
  const options = choices([["", t(role === "src" ? "no-column" : "choose-column")], ...table.headings]);
  return field(`column-${role}`, el("select", { id: `column-${role}`, value: columns[role] ?? "", onchange }, options));
}

function drawDownloads(answer, isStale) {
  const stem = files.get(choice.file).name.replace(/\.[^.]*$/, "");
  const button = ({ kind, ending, content }) => {
    const onclick = () =>
      download(
        stem + ending,
        Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)),
      );
    return el("button", { id: `download-${kind}`, disabled: isStale, onclick }, t(`download-${kind}`));
  };
  return el(
    "div",
    { id: "downloads", class: isStale ? "stale" : undefined },
    el(
      "p",
      { class: "row" },
      badges(answer.edits, answer.flags),
      el("small", {}, t(answer.meaning ? "meaning-checked" : "meaning-off")),
    ),
    answer.unusable_terms.length &&
      el("p", { class: "status refused" }, t("terms-unusable", { rows: answer.unusable_terms.join(", ") })),
    el("div", { class: "row" }, el("small", {}, t("download")), answer.downloads.map(button)),
  );
}

function drawStatus() {
  if (edited.refusal?.code === "no-language") {
    return el(
      "div",
      { class: "note" },
      t("which-language"),
      languageButtons((lang) => choose({ lang })),
    );
  }
  const isOutdated = !edited.isRunning && !edited.answer && !edited.refusal;
  const again = el("button", { id: "document-again", onclick: () => choose({}) }, t("run-again"));
  return isOutdated ? el("div", { class: "note" }, el("span", {}, t("options-changed")), again) : edited.status(undefined, () => choose({}));
}

function draw() {
  const formats = setup.formats.join(" ");
  fill($("document-hint"), t("document-hint", { size: LARGEST / 1e6, length: batch, formats }));
  const answer = edited.answer ?? edited.staleAnswer;
  table = answer ? answer.table : (edited.refusal?.values?.table ?? table);
  const names = [choice.file, choice.original].filter(Boolean).map((number) => files.get(number).name);
  set($("choose-original"), "hidden", !choice.file || Boolean(table) || Boolean(answer?.bilingual));
  const dropOriginal = el("button", { "aria-label": t("delete"), onclick: () => choose({ original: null }) }, "×");
  fill(
    $("document-result"),
    problem && refused(problem),
    choice.file && [
      el("p", { class: "row" }, el("b", {}, names.join(" + ")), choice.original && dropOriginal),
      drawChoices(answer),
      edited.answer && drawMistake(edited.answer.mistake, (lang) => choose({ lang })),
      el("div", { id: "document-status", role: "status" }, drawStatus()),
      answer && drawDownloads(answer, !edited.answer),
    ],
  );
}

for (const role of ["file", "original"]) {
  $(role).accept = setup.formats.join();
  $(role).onchange = () => pick(role);
  $(`choose-${role}`).onclick = () => $(role).click();
}
onChange(draw);
