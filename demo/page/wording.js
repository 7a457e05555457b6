// The interface's words, in the visitor's language.

import { setup, state } from "./state.js";

const LOCALES = Object.keys(setup.strings.locales);

/** The string `key` of a group in strings.yaml, with its blanks filled; undefined if there is none. */
export function say(group, key, values = {}) {
  const text = setup.strings[group][key]?.[LOCALES.indexOf(state.locale)];
  // Browsers that lack Kazakh or Uzbek would write numbers the English way.
  return text?.replace(/{(\w+)}/g, (_, name) => values[name].toLocaleString(state.locale === "en" ? "en" : "ru"));
}

export const t = (key, values) => say("page", key, values);
export const languageName = (code) => say("language", code) ?? code;
export const stageName = (name) => say("stage", name) ?? say("stage", "model");

/** A reason, which the server words in every language, as a sentence. */
export const worded = (why) => why[state.locale].replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** Words the parts of index.html that name their strings. */
export function label() {
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = t(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = t(element.dataset.label);
  for (const element of document.querySelectorAll("[data-hint]")) element.placeholder = t(element.dataset.hint);
}
