// One file's text on its way to the site. A save names the version that it was made from, so that the site can tell
// a stale one. Until the site confirms a text, the browser keeps a copy, which outlasts the tab.
import { post } from "./requests.js";

const SAVE_AFTER = 4000, FIRST_RETRY = 1000, LAST_RETRY = 15000; // milliseconds
const MAX_KEEPALIVE = 15000; // characters that may still be sent once the page has gone
const NO_VERSION = -999999999; // a base that is never the newest, so the text is set aside
const form = document.getElementById("work");
const thisPage = crypto.getRandomValues(new Uint32Array(2)).join("");

function withStorage(use) {
  try { return use(localStorage); } catch { return null; } // it may be full or turned off
}

function send(path, text, base, isAnew = false) {
  const fields = [["path", path], ["code", text], ["base", base], ...(isAnew ? [["anew", ""]] : [])];
  return post(form.dataset.versions, fields, text.length < MAX_KEEPALIVE);
}

export class Draft {
  trouble = null; // the Refusal of the last save, if it failed
  #unconfirmed = null; // a text that was sent, and may or may not have arrived
  #turn = Promise.resolve();
  #timer = null;
  #retryAfter = FIRST_RETRY;

  // `stored` has the path, and the text and version that the site holds. `onChange` is called when saving moves on.
  constructor(stored, editor, onChange) {
    Object.assign(this, { path: stored.path, stored, editor, onChange });
    this.prefix = `draft ${form.dataset.account} ${location.pathname} ${stored.path} `;
  }

  get isSaved() {
    return this.editor.text() === this.stored.text && this.#unconfirmed === null;
  }

  edited() {
    this.#keepCopy();
    if (!this.isSaved) this.#timer ??= setTimeout(() => this.save(), SAVE_AFTER);
    this.onChange();
  }

  // Never fails. Resolves to whether the site has confirmed the text.
  save(isAnew = false) {
    return (this.#turn = this.#turn.then(() => this.#save(isAnew)));
  }

  // Puts the site's version in the editor.
  take(stored) {
    Object.assign(this, { stored, trouble: null });
    if (stored.text !== this.editor.text()) this.editor.replace(stored.text);
    this.edited();
  }

  // Goes on with the editor's text, in full knowledge of the site's version.
  overrule(stored) {
    Object.assign(this, { stored, trouble: null });
    return this.save();
  }

  // Deals with what earlier pages left unsaved. Resolves to whether newer work made the site set any of it aside.
  async recover() {
    let isSetAside = false;
    for (const key of withStorage((storage) => Object.keys(storage)) ?? []) {
      const left = key.startsWith(this.prefix) && key !== this.prefix + thisPage && withStorage((storage) => JSON.parse(storage[key]));
      if (!left) continue;
      if (this.isSaved && (left.base === this.stored.version || left.unconfirmed === this.stored.text)) {
        this.editor.replace(left.text);
        this.save();
      } else if (left.text !== this.stored.text) {
        const refusal = await send(this.path, left.text, NO_VERSION).then(() => null, (error) => error);
        if (refusal && refusal.status !== 409) continue;
        isSetAside = true;
      }
      withStorage((storage) => storage.removeItem(key));
    }
    return isSetAside;
  }

  async #save(isAnew) {
    clearTimeout(this.#timer);
    this.#timer = null;
    const text = this.editor.text();
    try {
      // If the lost save did arrive, sending it again learns its version. Without that, the next would look stale.
      if (this.#unconfirmed !== null) await this.#send(this.#unconfirmed);
      if (text !== this.stored.text) await this.#send(text, isAnew);
      this.trouble = null;
      this.#retryAfter = FIRST_RETRY;
    } catch (refusal) {
      this.trouble = refusal;
      const isFinal = [409, 413, 422].includes(refusal.status);
      const sent = this.#unconfirmed;
      if (isFinal) this.#unconfirmed = null;
      if (isFinal && sent !== this.editor.text()) return this.#save(isAnew); // the refusal was of an older text
      if (!isFinal) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.save(), this.#retryAfter);
        this.#retryAfter = Math.min(2 * this.#retryAfter, LAST_RETRY);
      }
    }
    this.#keepCopy();
    this.onChange();
    return !this.trouble;
  }

  async #send(text, isAnew) {
    this.#unconfirmed = text;
    this.#keepCopy();
    const { version } = await send(this.path, text, this.stored.version, isAnew);
    this.stored = { path: this.path, text, version };
    this.#unconfirmed = null;
  }

  #keepCopy() {
    const key = this.prefix + thisPage;
    const copy = { text: this.editor.text(), base: this.stored.version, unconfirmed: this.#unconfirmed };
    withStorage((storage) => (this.isSaved ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(copy))));
  }
}
