// What every part of the page uses: elements, strings and the server.

export const setup = await (await fetch("page/setup")).json();
export const $ = (id) => document.getElementById(id);

/** Strings among the children become text nodes, so nothing on the page is ever parsed as markup. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** The string in the interface language; undefined if there is none. */
export function say(group, key, values = {}) {
  const locale = document.documentElement.lang;
  const text = setup.strings[group][key]?.[Object.keys(setup.strings.locales).indexOf(locale)];
  return text?.replace(/{(\w+)}/g, (_, name) => values[name].toLocaleString(locale === "en" ? "en" : "ru"));
}

export const t = (key, values) => say("page", key, values);
export const languageName = (code) => say("language", code) ?? code;

export function label(root) {
  for (const element of root.querySelectorAll("[data-text]")) element.textContent = t(element.dataset.text);
  for (const element of root.querySelectorAll("[data-label]")) element.setAttribute("aria-label", t(element.dataset.label));
  for (const element of root.querySelectorAll("[data-placeholder]")) element.placeholder = t(element.dataset.placeholder);
}

export class Refusal extends Error {
  constructor(code, values) {
    super(say("error", code, values));
  }
}

export async function ask(route, body) {
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`page/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Refusal("offline");
  }
  if (!response.ok) throw new Refusal(answer.code ?? "internal", answer.values);
  return answer;
}

const turns = {};

/** Runs `job`, and shows its refusal in the status line `id`. The job can ask whether it is still the latest. */
export async function attempt(id, job, waiting = "") {
  const turn = (turns[id] = {});
  const latest = () => turns[id] === turn;
  $(id).textContent = waiting;
  $(id).classList.remove("refused");
  try {
    const message = await job(latest);
    if (latest()) $(id).textContent = message ?? "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!latest()) return;
    $(id).textContent = error.message;
    $(id).classList.add("refused");
  }
}

/** Empties status lines, and makes their running jobs out of date. */
export function dismiss(...ids) {
  for (const id of ids) attempt(id, () => {});
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A value in the tab's storage, which a browser may deny to an embedded page. */
export function stored(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}
