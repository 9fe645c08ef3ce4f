"use strict";
const PAUSE_MS = 250;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const text = byId("text"), source = byId("source"), lines = byId("lines"), sheet = byId("sheet");
const chosen = (name) => document.querySelector(`[name=${name}]:checked`);
const task = () => chosen("task").value;
const menu = () => byId(`rules-${task()}`);

// What a reload keeps. Each task has a file: its text, its text when last saved, and the rule last added.
const STORE = `lingrules ${all("[name=task]").map((input) => input.value)}`;
const state = { text: null, own: null, task: null, view: null, files: {} };
const file = () => state.files[task()];
const isUnsaved = ({ source, saved, untouched }) => source !== saved && source !== untouched;

function remember() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ ...state, task: task(), view: chosen("view").value }));
  } catch {} // the browser may forbid it, and then the warning on leaving must do
}

function recall() {
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(STORE)));
  } catch {}
  for (const input of all("[type=radio]")) input.checked ||= state[input.name] === input.value;
}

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
  const alert = element("p", { className: "mistake", textContent: message }), content = new DocumentFragment();
  Object.assign(alert.dataset, { status: "", invalid: `The file could not be checked. ${message}` });
  content.append(alert);
  return content;
}

// A panel has one request under way at most. It drops a reply if the input has changed meanwhile.
function panel(id, fields, shown = () => {}) {
  const box = byId(id), status = byId(`${id}-status`);
  const request = () => JSON.stringify({ task: task(), text: text.value, ...fields() });
  const busy = (value) => [box, status].forEach((part) => part.setAttribute("aria-busy", value));
  let timer, underWay;
  async function load() {
    let sent, content;
    do content = await ask(`/${id}`, (sent = request()));
    while (sent !== request());
    underWay = null;
    clearTimeout(timer);
    const open = all("details[open] > summary", box).map((summary) => summary.textContent);
    for (const summary of all("summary", content)) summary.parentNode.open = open.includes(summary.textContent);
    status.replaceChildren(content.querySelector("[data-status]"));
    box.replaceChildren(content);
    busy(false);
    shown(status);
  }
  const now = () => (underWay ??= load());
  function soon() {
    busy(true);
    clearTimeout(timer);
    timer = setTimeout(now, PAUSE_MS);
  }
  return { now, soon };
}

const panels = {
  comparing: panel("labels", () => ({})),
  editing: panel(
    "changes",
    () => ({ rules: source.value }),
    (status) => numberLines(Number(status.querySelector("[data-line]")?.dataset.line)),
  ),
};

function update() {
  text.style.height = "auto";
  text.style.height = `${text.scrollHeight + text.offsetHeight - text.clientHeight}px`;
  if (state.own === text.value) state.own = null;
  byId("back").hidden = state.own === null;
  remember();
  panels[chosen("view").value].soon();
}

function numberLines(wrong) {
  const line = (textContent, index) => element("div", { textContent, className: index + 1 === wrong ? "wrong" : "" });
  lines.replaceChildren(...source.value.split("\n").map(line));
  source.scrollTop = 0; // the sheet scrolls in its place
}

function showLine(number) {
  const start = source.value.split("\n").slice(0, number - 1).join("\n").length + (number > 1);
  source.setSelectionRange(start, start);
  sheet.scrollTop += lines.children[number - 1].getBoundingClientRect().top - sheet.getBoundingClientRect().top - 40;
}

function edited(value = source.value) {
  if (value !== source.value) source.value = value;
  file().source = value;
  numberLines();
  update();
}

function newFile() {
  const added = menu()?.options[1].dataset.source ?? "", untouched = chosen("task").dataset.head + added;
  return { source: untouched, untouched, added };
}

// The rule goes to the end of `rules:`. It takes the place of the one added before, unless that was edited.
function addRule(id, rule) {
  const isOurs = (each) => each.match(/^ *- id: *(\S+)/)?.[1] === id;
  const present = source.value.split("\n").findIndex(isOurs);
  if (present >= 0) return showLine(present + 1);
  const wasUntouched = source.value === file().untouched;
  const whole = /^rules:/m.test(source.value) ? source.value : `${source.value.trimEnd()}\nrules:\n`;
  let [, before, listed, after] = whole.match(/^([^]*?^rules:.*$)([^]*?)(?=^\w|$(?![^]))([^]*)/m);
  listed = `${listed.trimEnd()}\n`;
  if (listed.endsWith(`\n${file().added}`)) listed = listed.slice(0, -file().added.length || undefined);
  rule = rule.replace(/^ {2}/gm, listed.match(/^( *)- /m)?.[1] ?? "  ");
  while (!id && listed.includes(rule.split("\n")[0])) rule = rule.replace("\n", "_2\n");
  before += listed.trim() ? `${listed.trimEnd()}\n\n` : "\n";
  file().added = rule;
  if (wasUntouched) file().untouched = before + rule + after;
  edited(before + rule + after);
  showLine(before.split("\n").length);
}

async function save() {
  const mine = file();
  await panels.editing.now();
  const mistake = document.querySelector("#changes-status [data-invalid]")?.dataset.invalid;
  if (mine !== file() || (mistake && !confirm(`${mistake}\n\nSave it anyway?`))) return;
  element("a", { download: source.dataset.name, href: URL.createObjectURL(new Blob([source.value])) }).click();
  mine.saved = source.value;
  remember();
  for (const usage of all(".usage")) usage.open = true;
  byId("results").scrollTop = 0;
}

// It goes in as if typed, so that Ctrl+Z undoes this and no earlier edit. `own` is the student's sentence.
function replaceText(value, own) {
  text.focus();
  text.select();
  if (!document.execCommand("insertText", false, value)) text.value = value;
  Object.assign(state, { text: text.value, own });
  update();
}

function show() {
  for (const part of all("[data-task]")) part.hidden = part.dataset.task !== task();
  for (const view of Object.keys(panels)) byId(view).hidden = view !== chosen("view").value;
  document.body.className = chosen("view").value;
  text.value = state.text ?? chosen("task").dataset.text;
  for (const control of all("#source, .controls button")) control.disabled = !menu();
  edited((state.files[task()] ??= newFile()).source);
}

text.addEventListener("input", () => {
  state.text = text.value;
  update();
});
source.addEventListener("input", () => edited());
// Enter keeps the indentation. Tab is left alone, so that the keyboard can leave the editor.
source.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = source.value.slice(0, source.selectionStart).split("\n").pop();
  const indent = line.match(/^ *(- (?=\w+:))?/)[0].replace("-", " ") + (line.endsWith(":") ? "  " : "");
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault(); // it can be undone
});
for (const choices of all("fieldset")) choices.addEventListener("change", show);
for (const list of all("select")) {
  list.addEventListener("change", () => addRule(list.value, list.selectedOptions[0].dataset.source));
  list.addEventListener("blur", () => (list.selectedIndex = 0));
}
byId("reset").addEventListener("click", () => {
  if (isUnsaved(file()) && !confirm("Your file has edits that are not saved. Discard them?")) return;
  state.files[task()] = newFile();
  menu().selectedIndex = 0;
  show();
});
byId("back").addEventListener("click", () => replaceText(state.own, null));
byId("save").addEventListener("click", save);
document.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.line) {
    source.focus({ preventScroll: true });
    showLine(Math.min(dataset.line, lines.children.length));
    sheet.scrollIntoView({ block: "nearest" });
  } else if (dataset.try) {
    replaceText(dataset.try, state.own ?? text.value);
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || byId("editing").hidden || !menu()) return;
  event.preventDefault();
  save();
});
addEventListener("beforeunload", (event) => {
  if (Object.values(state.files).some(isUnsaved)) event.preventDefault();
});
recall();
show();
