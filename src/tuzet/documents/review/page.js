"use strict";
/* Each button stands for one change to tuzet's text: [start, end, replacement, group], in code points.
   The changes of a group are made together.
   A segment's answer is the text in its box. It counts as decided once it differs from tuzet's, or is ticked. */

const saved = JSON.parse(document.body.dataset.saved);
const answers = new Map(); /* By section: {pressed: the buttons' changes as JSON, typed: text or null, ticked}. */
const stored = {}; /* The same by key, with any for segments that the page no longer lists. */
const storageKey = `tuzet changes ${location.pathname}`;
let unsaved = false;

const rowOf = (section) => JSON.parse(section.dataset.row);
const buttonsOf = (section) => [...section.querySelectorAll("[data-change]")];
const changesOf = (section) => [...new Set(buttonsOf(section).map((button) => button.dataset.change))];
const overlap = ([start, end], [from, to]) => (start < to && from < end) || (start === from && end === to);
const blank = () => ({ pressed: [], typed: null, ticked: false });

function textOf(section, answer) {
  if (answer.typed !== null) return answer.typed;
  const letters = Array.from(rowOf(section).text);
  const lastFirst = answer.pressed.map((change) => JSON.parse(change)).sort((a, b) => b[0] - a[0] || b[1] - a[1]);
  for (const [start, end, replacement] of lastFirst) letters.splice(start, end - start, replacement);
  return letters.join("");
}

function isDecided(section, answer) {
  const text = textOf(section, answer).trim();
  return text !== "" && (answer.ticked || text !== rowOf(section).text.trim());
}

function show(section, answer) {
  answers.set(section, answer);
  const box = section.querySelector("textarea");
  const text = textOf(section, answer);
  if (box.value !== text) box.value = text;
  buttonsOf(section).forEach((button) => {
    button.setAttribute("aria-pressed", answer.pressed.includes(button.dataset.change));
    button.disabled = answer.typed !== null; /* Its offsets do not hold in typed text. */
  });
  section.querySelector("input").checked = answer.ticked;
  section.querySelector(".reset").hidden = answer.typed === null;
  section.classList.toggle("decided", isDecided(section, answer));
  const count = document.querySelectorAll(".decided").length;
  document.getElementById("count").textContent = count;
  document.getElementById("download").disabled = count === 0;
}

function update(section, changed) {
  show(section, { ...(answers.get(section) ?? blank()), ...changed });
  unsaved = true;
  stored[rowOf(section).key] = answers.get(section);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(stored));
  } catch {
    /* Without storage, only a reload loses the answers, and the browser asks first. */
  }
}

/* The page may have been written anew since, with other buttons. A key still stands for the same text, so a change
   still holds; if its button is gone, the text that it gave is shown as typed. */
function restore() {
  try {
    Object.assign(stored, JSON.parse(sessionStorage.getItem(storageKey)));
  } catch {
    return;
  }
  for (const section of document.querySelectorAll("section")) {
    const answer = stored[rowOf(section).key];
    if (!answer) continue;
    const hasButtons = answer.pressed.every((change) => changesOf(section).includes(change));
    show(section, hasButtons ? answer : { ...answer, pressed: [], typed: textOf(section, answer) });
    unsaved = true;
  }
}

function press(section, button) {
  const groupOf = (change) => JSON.parse(change)[3] ?? change;
  const withGroup = (change) => changesOf(section).filter((other) => groupOf(other) === groupOf(change));
  const { pressed } = answers.get(section) ?? blank();
  const made = withGroup(button.dataset.change);
  const inTheWay = pressed.filter((one) => made.some((other) => overlap(JSON.parse(one), JSON.parse(other))));
  const dropped = new Set(inTheWay.map(groupOf));
  const others = pressed.filter((change) => !dropped.has(groupOf(change)));
  update(section, { pressed: pressed.includes(button.dataset.change) ? others : [...others, ...made] });
}

function download() {
  const lines = [...document.querySelectorAll(".decided")].map((section) => {
    const { place, src, mt, text, key } = rowOf(section);
    const pe = textOf(section, answers.get(section));
    return JSON.stringify({ place, src, mt, pe, [saved.proposed]: text, ...saved.tick, [saved.key]: key }) + "\n";
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  link.download = saved.name;
  link.click();
  unsaved = false;
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "download") download();
  else if (target.dataset.change) press(target.closest("section"), target);
  else if (target.className === "reset") update(target.closest("section"), blank());
});
document.addEventListener("input", ({ target }) => {
  update(target.closest("section"), target.type === "checkbox" ? { ticked: target.checked } : { typed: target.value });
});
addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
restore();
