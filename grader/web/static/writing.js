// The form works without this. It saves the draft as it is typed, and warns before unsaved text is left behind.
const PAUSE = 1500, RETRY = 5000, TIMEOUT = 30000; // milliseconds
const form = document.getElementById("writing"), { text, base, csrf } = form.elements;
const handIn = form.action;
const say = (words) => (document.getElementById("saved").textContent = words);
let stored = text.value, timer = null, saving = Promise.resolve(), isLeaving = false;

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (saving = saving.then(save)), delay);
}

async function save() {
  const sent = text.value;
  if (sent === stored || isLeaving) return;
  const body = new URLSearchParams({ csrf: csrf.value, base: base.value, text: sent, script: "" });
  const options = { method: "POST", body, signal: AbortSignal.timeout(TIMEOUT) };
  const reply = await fetch(document.getElementById("save").formAction, options).then((response) => response.json()).catch(() => null);
  if (!reply) {
    say("Not saved. Trying again; if this lasts, copy your text and reload.");
    return saveIn(RETRY);
  }
  stored = sent;
  if (!reply.version) return say("The draft was changed in another tab or device. Both texts are kept: press Save draft to choose.");
  base.value = reply.version;
  if (sent === text.value) say("Draft saved. It is not handed in.");
}

text.addEventListener("input", () => {
  say("Saving…");
  saveIn(PAUSE);
});

// A save that is under way changes the base, so the form waits for it.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  isLeaving = true;
  form.action = event.submitter.getAttribute("formaction") ?? handIn;
  await saving;
  form.submit();
});
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("beforeunload", (event) => text.value !== stored && !isLeaving && event.preventDefault());
