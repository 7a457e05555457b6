// Starts the page. Each module that is imported here draws its own part whenever the state changes.

import "./inputs.js";
import "./result.js";
import "./options.js";
import "./documents.js";
import "./tools.js";
import { $, choices, el, fill, set } from "./dom.js";
import { followReview } from "./review.js";
import { currentText, isStored, onChange, setup, state, update } from "./state.js";
import { openExample, ownIds } from "./texts.js";
import { label, t } from "./wording.js";

const query = new URLSearchParams(location.search);
const { locales } = setup.strings;
let labelledIn = null;

function drawFrame() {
  if (labelledIn === state.locale) return;
  labelledIn = document.documentElement.lang = state.locale;
  document.title = `Tuzet · ${t("headline")}`;
  set($("locale"), "value", state.locale);
  label();
  fill($("privacy"), t("privacy"), " ", t(setup.collecting ? "collected" : "private"));
  fill($("limits"), t("limits", setup.limits));
}

/** Whether a reload would lose something that the visitor did. */
function isWorkAtRisk() {
  const isWorkedOn = ({ undone, taken, drafts }) => undone.length + taken.length + drafts.length > 0;
  const hasTerms = state.options.terms.some((term) => Object.values(term).some(Boolean));
  return (
    !isStored &&
    (ownIds().length > 0 || state.corrections.length > 0 || hasTerms || Object.values(state.texts).some(isWorkedOn))
  );
}

function drawStorage() {
  const link = el("a", { href: location.href, target: "_blank" }, t("own-tab"));
  fill($("not-stored"), isWorkAtRisk() && [t("not-stored"), " ", link]);
}

addEventListener("beforeunload", (event) => isWorkAtRisk() && event.preventDefault());
// The Hub passes its own theme to an embedded Space.
document.documentElement.dataset.theme = query.get("__theme") ?? "system";
fill($("locale"), choices(Object.entries(locales)));
$("locale").onchange = () => update(() => (state.locale = $("locale").value));
onChange(drawFrame);
onChange(drawStorage);
onChange(followReview);

update(() => {
  // A language that the address names wins once, and not over what the visitor chose after it.
  const named = query.get("lang") === state.namedLocale ? null : query.get("lang");
  state.namedLocale = query.get("lang");
  const wanted = [named, state.locale, ...navigator.languages.map((tag) => tag.split("-")[0])];
  state.locale = wanted.find((code) => Object.hasOwn(locales, code)) ?? "en";
  if (currentText()) return;
  const lang = Object.hasOwn(setup.examples, state.locale) ? state.locale : "kk";
  openExample(lang, Object.keys(setup.examples[lang])[0]);
});
$("page").hidden = false;
