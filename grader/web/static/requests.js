// How the workbench talks to the site. Replies are the pages that a browser without scripts would get.
const TIMEOUT = 30000; // milliseconds
const form = document.getElementById("work");

// The site said no, or nothing. `page` is its reply, and `status` is 0 without one.
export class Refusal extends Error {
  constructor(words, status = 0, page = null) {
    super(words);
    Object.assign(this, { status, page });
  }
}

const signedOut = () => new Refusal("You are signed out. Open your sign-in link in another tab, and come back.", 401);

async function ask(url, options) {
  let response, body;
  try {
    response = await fetch(url, options);
    body = await response.text();
  } catch {
    throw new Refusal("The site did not answer.");
  }
  if (response.ok && response.headers.get("Content-Type") === "application/json") return JSON.parse(body);
  const page = new DOMParser().parseFromString(body, "text/html");
  if (!response.ok) throw new Refusal(page.getElementById("problem")?.textContent ?? `The site answered ${response.status}.`, response.status, page);
  // Someone else may have signed in, and must not be given this page's text.
  if (page.getElementById("work")?.dataset.account !== form.dataset.account) throw signedOut();
  for (const token of document.querySelectorAll("[name=csrf]")) token.value = page.querySelector("[name=csrf]").value;
  return page;
}

export const get = (url) => ask(url, { signal: AbortSignal.timeout(TIMEOUT) });

// `fields` are pairs of a name and a value. An upload may take as long as it needs.
export async function post(url, fields, keepalive = false) {
  function send() {
    const body = new FormData();
    for (const [name, value] of [["csrf", form.elements.csrf.value], ...fields]) body.append(name, value);
    return ask(url, { method: "POST", body, keepalive, signal: body.has("file") ? null : AbortSignal.timeout(TIMEOUT) });
  }
  try {
    return await send();
  } catch (refusal) {
    if (refusal.status === 401) throw signedOut();
    if (refusal.status !== 400) throw refusal;
    await get(location.pathname); // the student has signed in again since, and the forms need a new token
    return send();
  }
}
