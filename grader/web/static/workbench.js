// The forms of an exercise's page work without this. It adds the editor, saves drafts, and sends the forms in place.
import { createEditor } from "./codemirror.js";

const SAVE_AFTER = 4000; // milliseconds
const byId = (id) => document.getElementById(id);
const form = byId("work"), box = byId("code");
const say = (words) => (byId("said").textContent = words);
const complain = (words) => (byId("refusal").textContent = words);

// The tab remembers what the site has yet to confirm, so even a reload in mid-word loses nothing.
const unsaved = {
  get: () => attempt(() => sessionStorage.getItem(form.dataset.draft)),
  set: (text) => attempt(() => sessionStorage.setItem(form.dataset.draft, text)),
  confirm: (text) => unsaved.get() === text && sessionStorage.removeItem(form.dataset.draft),
};
function attempt(useStorage) {
  try { return useStorage(); } catch { return null; }
}

let timer = null, sending = false, latest = 0;

const editor = createEditor({
  parent: byId("editor"),
  text: (location.search.includes("attempt=") ? null : unsaved.get()) ?? box.defaultValue,
  nonce: byId("workbench").nonce,
  attributes: { "aria-labelledby": "file", "aria-describedby": "keys", tabindex: "0" },
  onChange() {
    unsaved.set(editor.text());
    if (location.search) history.replaceState(null, "", location.pathname);
    say("Editing");
    timer ??= setTimeout(saveDraft, SAVE_AFTER);
  },
});
document.body.classList.add("scripted");

function withCode() {
  const data = new FormData(form);
  data.set("code", editor.text());
  return data;
}

async function saveDraft() {
  clearTimeout(timer);
  timer = null;
  const body = withCode(), text = editor.text();
  body.set("quietly", "");
  const response = await fetch(byId("save").formAction, { method: "POST", body, keepalive: text.length < 15000 }).catch(() => null);
  if (response?.ok) unsaved.confirm(text);
  if (byId("said").textContent === "Editing" && text === editor.text()) say(response?.ok ? "Draft saved" : "Draft kept in this tab only");
}

async function load(url, options) {
  const response = await fetch(url, options);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (page.getElementById("work")) return { page, url: response.url };
  const words = page.getElementById("problem")?.textContent;
  throw new Error(words ?? (response.ok ? "You are signed out. Open your sign-in link." : `The site answered ${response.status}. Try again.`));
}

function swap(page, ids) {
  for (const id of ids) byId(id).replaceChildren(...page.getElementById(id).childNodes);
}

function markLine() {
  const graded = byId("graded");
  editor.mark(graded && JSON.parse(graded.dataset.code) === editor.text() ? JSON.parse(graded.dataset.marks) : []);
}

async function follow(url, page) {
  const mine = ++latest;
  for (let pause = 250; mine === latest; pause = Math.min(1.5 * pause, 5000)) {
    if (page) swap(page, ["standing", "feedback", "history"]);
    markLine();
    if (!byId("pending")) return say(byId("graded").dataset.outcome);
    say("Received. Grading…");
    await new Promise((wake) => setTimeout(wake, Math.max(pause, 1000 * byId("pending").dataset.pause)));
    page = (await load(url).catch(() => null))?.page;
  }
}

async function send(url, body, then) {
  if (sending) return;
  sending = true;
  complain("");
  say("Sending…");
  try {
    const reply = await load(url, { method: "POST", body });
    if (body.has("code")) unsaved.confirm(body.get("code"));
    then(reply);
  } catch (error) {
    say("");
    complain(error instanceof TypeError ? "The site did not answer. Try again: the same work never counts twice." : error.message);
  } finally {
    sending = false;
  }
}

function showFeedback({ page, url }) {
  follow(url, page);
  const { top } = byId("feedback").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("feedback").scrollIntoView();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.id !== "hint") return send(form.action, withCode(), showFeedback);
  const body = new FormData(form);
  body.delete("code");
  send(event.submitter.formAction, body, ({ page }) => {
    swap(page, ["hints"]);
    say("");
    byId("hints").querySelector("li:last-child")?.focus();
  });
});

byId("upload").addEventListener("submit", (event) => {
  event.preventDefault();
  if ([...byId("chosen").files].reduce((sum, file) => sum + file.size, 0) > byId("chosen").dataset.limit) return complain(byId("sizes").textContent);
  send(event.target.action, new FormData(event.target), (reply) => {
    editor.replace(reply.page.getElementById("code").defaultValue);
    event.target.reset();
    showFeedback(reply);
  });
});

byId("reset").addEventListener("click", () => {
  if (confirm("Replace your code with the starter? Ctrl+Z brings it back.")) editor.replace(JSON.parse(form.dataset.starter));
});

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Enter") return form.requestSubmit();
  say("Editing");
  saveDraft();
}, true);

document.addEventListener("visibilitychange", () => timer && saveDraft());
if (unsaved.get() === editor.text()) saveDraft();
if (byId("pending")) follow(byId("pending").href);
else markLine();
