// While the page has an element with data-live, fetches the page again that many seconds later and shows what changed.
const PARTS = "main, #waiting";
const shown = new Map([...document.querySelectorAll(PARTS)].map((part) => [part.id, part.innerHTML]));

const nameOf = (details) => `${details.closest("section")?.id} ${details.querySelector("summary span")?.textContent}`;

function update(part, fresh) {
  const isInUse = part.contains(getSelection().anchorNode) && !getSelection().isCollapsed;
  if (!fresh || shown.get(part.id) === fresh.innerHTML || isInUse) return;
  shown.set(part.id, fresh.innerHTML);
  const open = new Set([...part.querySelectorAll("details[open]")].map(nameOf));
  for (const details of fresh.querySelectorAll("details")) details.open = open.has(nameOf(details));
  part.replaceChildren(...fresh.childNodes);
}

async function refresh() {
  const response = await fetch(location.href).catch(() => null);
  if (response?.redirected) return location.reload();
  if (!response?.ok) return;
  // A second copy of the page's styles would only be refused.
  const body = (await response.text()).replace(/<style>.*?<\/style>/s, "");
  const page = new DOMParser().parseFromString(body, "text/html");
  for (const part of document.querySelectorAll(PARTS)) update(part, page.querySelector(part.id ? `#${part.id}` : "main"));
}

for (let live; (live = document.querySelector("[data-live]")); ) {
  await new Promise((wake) => setTimeout(wake, 1000 * live.dataset.live));
  if (!document.hidden) await refresh().catch(console.error);
}
