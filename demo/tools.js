// Documents, scores and words.

import { $, Refusal, ask, attempt, dismiss, download, el, fill, languageName, setup, t } from "./base.js";
import { likelyLanguage, options } from "./options.js";
import { badges, currentLines, shown } from "./result.js";

const { upload, unpacked } = setup.limits;

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("input", { detail: reader.error.message }));
    reader.readAsDataURL(file);
  });
}

async function editDocument(file, latest) {
  fill($("document-result"));
  if (file.size > upload) throw new Refusal("file-too-large", { limit: upload / 1e6, unpacked: unpacked / 1e6 });
  const answer = await ask("document", { ...options(), name: file.name, content: await base64(file) });
  if (!latest()) return;
  const content = Uint8Array.from(atob(answer.content), (letter) => letter.charCodeAt(0));
  const named = (ending) => file.name.replace(/\.[^.]*$/, ending);
  const button = (key, ...what) => el("button", { "data-text": key, onclick: () => download(...what) }, t(key));
  fill(
    $("document-result"),
    el("p", { class: "row" }, el("b", {}, file.name), languageName(answer.lang), badges(answer.edits, answer.flags)),
    el(
      "div",
      { class: "row" },
      button("download-document", named(".edited$&"), content),
      button("download-report", named(".changes.html"), answer.report),
    ),
  );
}

async function score(latest) {
  fill($("scores"));
  if (!shown.answer) throw new Refusal("no-reference");
  const texts = { mt: shown.asked.mt, text: currentLines().join("\n"), reference: $("reference").value };
  const scores = await ask("scores", { ...texts, lang: shown.answer.lang });
  if (!latest()) return;
  const names = { "chrf++": "chrF++", bleu: "BLEU", wer: "WER" };
  const text = (tag, key) => el(tag, { "data-text": key }, t(key));
  const row = ([metric, values]) => el("tr", {}, el("th", {}, names[metric]), values.map((value) => el("td", {}, value.toFixed(1))));
  fill(
    $("scores"),
    el("table", {}, el("tr", {}, el("td"), text("th", "mt"), text("th", "result")), Object.entries(scores).map(row)),
    text("small", "scores-hint"),
  );
}

function rescore() {
  if ($("scoring").open && shown.answer && $("reference").value.trim()) return attempt("scores-status", score);
  dismiss("scores-status");
  fill($("scores"));
}

async function analyze(latest) {
  const { lang, words } = await ask("words", { text: $("word").value, lang: likelyLanguage() });
  if (!latest()) return;
  const drawWord = ({ stem, endings, tags, word_class, known }) =>
    el(
      "p",
      { class: "word row" },
      el("b", { lang }, stem),
      endings.map((ending) => ["+", el("span", { lang }, ending)]),
      el("small", {}, [word_class, ...tags].filter(Boolean).join(" · ")),
      !known && el("small", { "data-text": "guessed" }, t("guessed")),
    );
  fill($("words"), words.map(drawWord));
}

export function startTools() {
  $("file").accept = setup.formats.join();
  $("choose-file").onclick = () => $("file").click();
  $("file").onchange = () => {
    const [file] = $("file").files;
    // Otherwise the same file could not be chosen again.
    $("file").value = "";
    if (file) attempt("document-status", (latest) => editDocument(file, latest), t("working"));
  };

  $("score").onclick = () => attempt("scores-status", score);
  $("scoring").ontoggle = rescore;
  document.addEventListener("result", rescore);

  $("word-form").onsubmit = (event) => {
    event.preventDefault();
    attempt("words-status", analyze);
  };
  $("analysis").ontoggle = () => {
    if (!$("analysis").open || $("word").value || !shown.answer) return;
    const words = currentLines().join(" ").match(/\p{L}{1,40}/gu) ?? [""];
    $("word").value = words.sort((one, other) => other.length - one.length)[0];
    attempt("words-status", analyze);
  };
}
