// The form of an exercise's page works without this. It sends the form in place, and keeps the page up to date.
import { ask } from "./dialog.js";
import { drafts, saveAll, settle, showFile, withNewerDrafts } from "./files.js";
import { get, post } from "./requests.js";

const REFRESH_EVERY = 300; // seconds, and sooner if the cost changes
const byId = (id) => document.getElementById(id);
const form = byId("work"), chosen = byId("chosen");
const say = (words) => (byId("said").textContent = words);
const complain = (words) => (byId("refusal").textContent = words);
const showing = new Map();
let sentAt = 0, timer = null;

// A part that has not changed is left alone, with whatever the student has opened or selected in it.
function swap(page, id) {
  const fresh = page.getElementById(id), html = fresh.innerHTML.replace(/ (data-pause=|name="once" value=)"[^"]*"/g, "");
  if (showing.get(id) === html) return false;
  showing.set(id, html);
  if (page !== document) byId(id).replaceChildren(...fresh.childNodes);
  return true;
}

// Lines are marked only while the editor holds the code that was graded.
function markLines(goToFault) {
  const graded = JSON.parse(byId("result")?.dataset.graded ?? "{}");
  const differs = (draft) => draft.path in graded && graded[draft.path].code !== draft.editor.text();
  if (byId("differs")) byId("differs").hidden = !drafts.some(differs);
  for (const [i, draft] of drafts.entries()) {
    const marks = differs(draft) ? [] : graded[draft.path]?.marks ?? [];
    const isTyping = document.activeElement?.isContentEditable && drafts.some(differs);
    if (goToFault && !isTyping && marks.some(([, state]) => state === "first-wrong")) showFile(i);
    draft.editor.mark(marks);
  }
}

// A check stays on the page until something else is sent, even if the site has forgotten it.
function show(page, hasResult) {
  for (const id of ["standing", "cost", "history"]) swap(page, id);
  if ((hasResult || !byId("result")?.dataset.url.includes("trial=")) && swap(page, "feedback")) markLines(hasResult);
  const pause = byId("result")?.dataset.pause; // the longer a result takes, the less often it is asked for
  if (pause) refreshIn(Math.max(pause, (performance.now() - sentAt) / 5000), 10);
  else if (byId("history").querySelector(".pending")) refreshIn(5, 5);
  else refreshIn(byId("cost").firstElementChild.dataset.changesIn ?? Infinity, REFRESH_EVERY);
}

function refreshIn(seconds, most) {
  clearTimeout(timer);
  timer = setTimeout(refresh, 1000 * Math.max(0.25, Math.min(seconds, most)));
}

// Fetches the page again, for a result that is awaited, the cost at this minute, and drafts from elsewhere.
async function refresh() {
  if (document.hidden) return;
  const mine = sentAt, isAwaited = Boolean(byId("result")?.dataset.pause);
  const page = await withNewerDrafts(() => get(isAwaited ? byId("result").dataset.url : location.pathname)).catch(() => null);
  if (mine !== sentAt) return;
  if (!page) return refreshIn(isAwaited ? 2 : 15, REFRESH_EVERY);
  show(page, isAwaited);
  if (isAwaited) say(byId("outcome").textContent);
}

// The chosen files, or else the editor's. Only a text that is saved has a base: the site checks that it is the newest.
function work() {
  if (chosen.files.length) return [...chosen.files].map((file) => ["file", file]);
  return drafts.flatMap((each) => [["path", each.path], ["code", each.editor.text()], ["base", each.isSaved ? each.stored.version : ""]]);
}

// Resolves to the page with the result, or to null if the student thinks better of it.
async function sendWork(url, fields, agreed = "") {
  try {
    return await withNewerDrafts(() => post(url, [...fields, ["agreed", agreed]]));
  } catch (refusal) {
    const question = refusal.page?.getElementById("question");
    if (question) return (await ask(question)) ? sendWork(url, fields, question.elements.agreed.value) : null;
    if (!refusal.page?.getElementById("conflict")) throw refusal;
    settle(refusal.page);
    return null;
  }
}

async function submit(button) {
  if ([...chosen.files].reduce((sum, file) => sum + file.size, 0) > chosen.dataset.limit) return complain(byId("sizes").textContent);
  const fields = [...work(), ["days_late", form.elements.days_late.value]];
  saveAll();
  say("Sending…");
  const page = await sendWork(button.formAction, fields);
  say("");
  if (!page) return refreshIn(0, 0);
  if (button.id === "hand-in") choose(null);
  sentAt = performance.now();
  showing.delete("feedback");
  show(page, true);
  say(byId("outcome").textContent);
  const { top } = byId("feedback").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("feedback").scrollIntoView();
}

async function takeHint(button) {
  swap(await post(button.formAction, []), "hints");
  byId("hints").querySelector("li:last-child")?.focus();
}

// Shows which files the buttons would send. Null goes back to the editor's.
function choose(files) {
  if (!files) chosen.value = "";
  const what = !files?.length ? "" : files.length === 1 ? ` ${files[0].name}` : ` ${files.length} files`;
  for (const [id, words] of [["check", "Check"], ["run", "Run"], ["hand-in", "Hand in"]]) byId(id)?.replaceChildren(words + what);
  byId("unchoose").hidden = !what;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  complain("");
  try {
    await (event.submitter.id === "hint" ? takeHint : submit)(event.submitter);
  } catch (refusal) {
    say("");
    const isLostAttempt = refusal.status === 0 && event.submitter.id === "hand-in";
    complain(refusal.message + (isLostAttempt ? " Try again: the same work never counts twice." : ""));
  } finally {
    form.ariaBusy = "false";
  }
});

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.repeat || byId("dialog").open) return;
  if (event.key === "s") saveAll();
  else if (byId("check")) byId(event.shiftKey ? "run" : "check").click();
  else complain("Check and Run are turned off for this assignment.");
}, true);

form.addEventListener("edited", () => {
  if (document.activeElement?.isContentEditable) choose(null);
  if (byId("differs")) byId("differs").hidden = false;
});
chosen.addEventListener("change", () => choose(chosen.files));
byId("unchoose").addEventListener("click", () => choose(null));
addEventListener("focus", refresh);
addEventListener("clock", () => saveAll().then(refresh)); // a timed assignment is ending, over, or open again
document.addEventListener("visibilitychange", refresh);

document.body.classList.add("scripted");
history.replaceState(null, "", location.pathname); // a reload shows the last attempt
choose(chosen.files);
show(document, true);
