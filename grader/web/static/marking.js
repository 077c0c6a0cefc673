// The form works without this. It adds the keys and the running sum, and holds the answer while someone works on it.
const HOLD_EVERY = 60000; // milliseconds
const byId = (id) => document.getElementById(id);
const form = byId("verdict"), ticks = [...form.querySelectorAll("[name=item]")], { extra, comment } = form.elements;
let heldAt = -Infinity, isEdited = false;

function showSum() {
  const chosen = ticks.filter((tick) => tick.checked), typed = extra.value.trim().replace(",", ".");
  const sum = chosen.reduce((sum, tick) => sum + Number(tick.dataset.points), Number(form.dataset.start) + Number(typed));
  const isMark = (chosen.length || typed) && !Number.isNaN(sum);
  byId("sum").value = isMark ? Number(Math.max(0, Math.min(form.dataset.most, sum)).toFixed(2)) : "–";
}

async function hold() {
  if (performance.now() - heldAt < HOLD_EVERY) return;
  heldAt = performance.now();
  const body = new URLSearchParams({ csrf: form.elements.csrf.value });
  const reply = await fetch(form.dataset.hold, { method: "POST", body }).then((response) => response.json()).catch(() => null);
  if (!reply) return;
  byId("held").hidden = !reply.other;
  byId("held").firstElementChild.textContent = reply.other;
}

form.addEventListener("input", () => {
  isEdited = true;
  showSum();
  hold();
});
form.addEventListener("submit", (event) => (isEdited &&= event.submitter.id !== "save"));
addEventListener("beforeunload", (event) => isEdited && event.preventDefault());

addEventListener("keydown", (event) => {
  const { key, target } = event, isTyping = target === extra || target === comment;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  let act = null;
  if (key === "Enter") act = (!isPlain || !target.matches("textarea, a, button, summary")) && (() => byId("save").click());
  else if (key === "Escape") act = () => target.blur();
  else if (isPlain && !isTyping) {
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1]; // some keyboards need Shift for digits
    const letters = { p: () => extra.select(), c: () => comment.focus(), s: () => byId("skip").click(), b: () => byId("previous")?.click() };
    act = digit ? () => ticks[(Number(digit) + 9) % 10]?.click() : letters[key.toLowerCase()];
  }
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act();
});

document.body.classList.add("scripted");
