// The editor's files: a tab, an editor and a draft for each. It says whether they are saved, and settles conflicts.
import { createEditor } from "./codemirror.js";
import { ask } from "./dialog.js";
import { Draft } from "./draft.js";

const byId = (id) => document.getElementById(id);
const panes = [...document.querySelectorAll(".file")], tabs = [...byId("tabs").children];
const tell = (words) => (byId("news").textContent = words);
let chosen = 0, isAsking = false;

const storedIn = (pane) => ({
  path: pane.querySelector("[name=path]").value,
  version: Number(pane.querySelector("[name=base]").value),
  text: pane.querySelector("textarea").defaultValue,
});

export const drafts = panes.map((pane, i) => {
  const stored = storedIn(pane);
  const editor = createEditor({
    parent: pane,
    text: stored.text,
    nonce: byId("workbench").nonce,
    attributes: { "aria-label": stored.path, "aria-describedby": "keys", tabindex: "0" },
    onChange() {
      drafts[i].edited();
      pane.dispatchEvent(new Event("edited", { bubbles: true }));
    },
  });
  return new Draft(stored, editor, showState);
});

const isSaved = () => drafts.every((each) => each.isSaved);
export const saveAll = async () => (await Promise.all(drafts.map((each) => each.save()))).every(Boolean);

export function showFile(index) {
  chosen = index;
  panes.forEach((pane, i) => (pane.hidden = i !== index));
  tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", i === index));
  byId("reset").hidden = !panes[index].dataset.starter;
}

function showState() {
  const trouble = drafts.find((each) => each.trouble && !each.isSaved)?.trouble;
  const why = trouble?.status === 409 ? "This file was changed elsewhere. Type in it to choose again." : trouble?.message;
  byId("saved").textContent = trouble ? `Not saved yet. ${why}` : isSaved() ? "Draft saved" : "Editing";
  byId("saved").classList.toggle("costly", Boolean(trouble));
  const stale = drafts.find((each) => each.trouble?.page?.getElementById("conflict"));
  if (stale) settle(stale.trouble.page);
}

// Lets the student choose between this page's text and a newer one. The site has kept both.
export async function settle(page) {
  if (isAsking) return;
  const question = page.getElementById("conflict"), newer = JSON.parse(question.dataset.newer);
  const draft = drafts.find((each) => each.path === newer.path), kept = question.elements.code.defaultValue;
  question.remove();
  isAsking = true;
  const keepsOwn = await ask(question);
  // More may have been typed since, and the site must have that too before it is replaced.
  const isKept = keepsOwn === false && (draft.editor.text() === kept || (!(await draft.save()) && draft.trouble.status === 409));
  isAsking = false;
  if (keepsOwn === null) return;
  showFile(drafts.indexOf(draft));
  if (keepsOwn) draft.overrule(newer);
  else if (isKept) draft.take(newer);
}

// Takes newer drafts from a page that `load` fetches, for the files in which nothing has happened meanwhile.
export async function withNewerDrafts(load) {
  const before = drafts.map((each) => each.stored), page = await load();
  const stored = [...page.querySelectorAll(".file")].map(storedIn);
  for (const [i, draft] of drafts.entries()) {
    const newer = stored.find((each) => each.path === draft.path);
    if (!newer || !draft.isSaved || draft.stored !== before[i] || newer.version === draft.stored.version) continue;
    if (newer.text !== draft.stored.text) tell(`${draft.path} now shows your newer work, from an upload, another tab or another device.`);
    draft.take(newer);
  }
  if (stored.length > drafts.length) tell("Your work has more files now. Reload the page to see them.");
  return page;
}

// Leaving waits a moment for the save. If that fails, the browser warns.
function saveFirst(event, goOn) {
  if (isSaved() || event.defaultPrevented) return;
  event.preventDefault();
  Promise.race([saveAll(), new Promise((wake) => setTimeout(wake, 3000))]).then(() => isAsking || goOn());
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) saveFirst(event, () => location.assign(link.href));
});
addEventListener("submit", (event) => saveFirst(event, () => event.target.submit()));
addEventListener("beforeunload", (event) => {
  if (isSaved()) return;
  saveAll();
  event.preventDefault();
});
addEventListener("online", () => isSaved() || saveAll());
document.addEventListener("visibilitychange", () => isSaved() || isAsking || saveAll());

byId("reset").addEventListener("click", async () => {
  const draft = drafts[chosen], starter = JSON.parse(panes[chosen].dataset.starter);
  if (!confirm(`Replace ${draft.path} with the starter? Your text stays among the earlier drafts.`)) return;
  if (!(await draft.save()) || !draft.isSaved) return tell("Your text is not saved yet, so it was not replaced.");
  draft.editor.replace(starter);
  draft.save(true);
});

byId("work").addEventListener("keydown", (event) => event.target.isContentEditable && tell(""));
tabs.forEach((tab, i) => tab.addEventListener("click", () => showFile(i)));
showFile(0);
for (const draft of drafts) {
  draft.recover().then((isSetAside) => isSetAside && tell("This is your newest draft. Text that was typed here before it is among your earlier drafts."));
}
