"use strict";
const PAUSE_MS = 250;
const byId = (id) => document.getElementById(id);
const text = byId("text"), source = byId("source"), lines = byId("lines");
const task = () => document.querySelector("[name=task]:checked");
const rule = () => byId(`rules-${task().value}`).selectedOptions[0];
let typed = false; // until then, each task shows its own example

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// The server escapes all that it returns as HTML. Anything else is shown as text.
async function ask(path, body) {
  let message;
  try {
    const reply = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    message = await reply.text();
    if (reply.ok) return element("template", { innerHTML: message }).content;
  } catch {
    message = "The server does not answer. Start `lingrules play` again.";
  }
  return element("p", { className: "mistake", role: "alert", textContent: message });
}

// A panel has one request under way at most. It drops a reply if the input has changed meanwhile.
function panel(id, fields, shown = () => {}) {
  const box = byId(id), request = () => JSON.stringify({ task: task().value, text: text.value, ...fields() });
  let timer, waiting = false;
  async function update() {
    if (waiting) return;
    waiting = true;
    let sent, content;
    do content = await ask(`/${id}`, (sent = request()));
    while (sent !== request());
    waiting = false;
    clearTimeout(timer);
    box.replaceChildren(content);
    box.ariaBusy = "false";
    shown(box);
  }
  return () => {
    box.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MS);
  };
}

function numberLines(wrong) {
  const line = (textContent, index) => element("div", { textContent, className: index + 1 === wrong ? "wrong" : "" });
  lines.replaceChildren(...source.value.split("\n").map(line));
}

const updateLabels = panel("labels", () => ({}));
const updateChanges = panel(
  "changes",
  () => ({ rules: source.value }),
  (box) => numberLines(Number(box.querySelector("[data-line]")?.dataset.line)),
);

function textChanged() {
  updateLabels();
  updateChanges();
}

function sourceChanged() {
  rule().dataset.draft = source.value;
  numberLines();
  updateChanges();
}

function ruleChosen() {
  source.value = rule().dataset.draft ?? rule().dataset.source;
  sourceChanged();
}

function taskChosen() {
  for (const list of document.querySelectorAll("select")) list.hidden = !list.contains(rule());
  if (!typed) text.value = task().dataset.text;
  textChanged();
  ruleChosen();
}

text.addEventListener("input", () => {
  typed = true;
  textChanged();
});
source.addEventListener("input", sourceChanged);
document.querySelector("fieldset").addEventListener("change", taskChosen);
document.querySelector(".controls").addEventListener("change", ruleChosen);
byId("reset").addEventListener("click", () => {
  delete rule().dataset.draft;
  ruleChosen();
});
byId("save").addEventListener("click", () => {
  element("a", { download: "mine.yaml", href: URL.createObjectURL(new Blob([source.value])) }).click();
});
taskChosen();
