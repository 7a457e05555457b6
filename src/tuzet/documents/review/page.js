"use strict";
/* Each button stands for one change to tuzet's text: [start, end, replacement], in code points.
   A segment's answer is the text in its box. It counts as decided once it differs from tuzet's, or is ticked. */

const saved = JSON.parse(document.body.dataset.saved);
const answers = new Map(); /* By section: {pressed: the buttons' indices, typed: text or null, ticked}. */
const storageKey = `tuzet ${location.pathname}`;
let unsaved = false;

const rowOf = (section) => JSON.parse(section.dataset.row);
const buttonsOf = (section) => [...section.querySelectorAll("[data-change]")];
const changeOf = (button) => JSON.parse(button.dataset.change);
const overlap = ([start, end], [from, to]) => (start < to && from < end) || (start === from && end === to);
const blank = () => ({ pressed: [], typed: null, ticked: false });

function textOf(section, answer) {
  if (answer.typed !== null) return answer.typed;
  const letters = Array.from(rowOf(section).text);
  const buttons = buttonsOf(section);
  const lastFirst = answer.pressed.map((index) => changeOf(buttons[index])).sort((a, b) => b[0] - a[0] || b[1] - a[1]);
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
  buttonsOf(section).forEach((button, index) => {
    button.setAttribute("aria-pressed", answer.pressed.includes(index));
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
  const byKey = [...answers].map(([each, answer]) => [rowOf(each).key, answer]);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(byKey)));
  } catch {
    /* Without storage, only a reload loses the answers, and the browser asks first. */
  }
}

function restore() {
  let stored = null;
  try {
    stored = JSON.parse(sessionStorage.getItem(storageKey));
  } catch {
    return;
  }
  for (const section of stored ? document.querySelectorAll("section") : []) {
    const answer = stored[rowOf(section).key];
    if (answer && answer.pressed.every((index) => index < buttonsOf(section).length)) {
      show(section, answer);
      unsaved = true;
    }
  }
}

function press(section, button) {
  const buttons = buttonsOf(section);
  const index = buttons.indexOf(button);
  const { pressed } = answers.get(section) ?? blank();
  const others = pressed.filter((each) => !overlap(changeOf(buttons[each]), changeOf(button)));
  update(section, { pressed: pressed.includes(index) ? others : [...others, index] });
}

function download() {
  const lines = [...document.querySelectorAll(".decided")].map((section) => {
    const { place, src, mt, key } = rowOf(section);
    const pe = textOf(section, answers.get(section));
    return JSON.stringify({ place, src, mt, pe, ...saved.tick, [saved.key]: key }) + "\n";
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
