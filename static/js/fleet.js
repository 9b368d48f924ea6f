// Keeps a table of Last Fleet up to date. The server draws the page again, and the parts that differ are swapped in.
import { fields, find } from "./dom.js";

/** New buttons ignore taps for this long, so that a double tap does not answer the next question too. */
const SETTLE_MS = 350;
const HOUR_S = 3600;

export class Table {
  /** Each part as the server last drew it. @type {Map<string, string>} */
  #drawn = new Map();
  /** Requests go one at a time, so that an older page never replaces a newer one. @type {Promise<unknown>} */
  #line = Promise.resolve();
  /** @type {EventSource | undefined} */
  #events;
  #dueAt = Infinity;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.querySelectorAll("[data-part]").forEach((part) => this.#drawn.set(part.id, part.innerHTML));
    root.addEventListener("submit", (event) => this.#submit(event));
    root.addEventListener("change", () => this.#addUp());
    document.addEventListener("visibilitychange", () => this.#listen());
    setInterval(() => this.#countDown(), 1000);
    this.#listen();
    this.#setClock();
    this.#addUp();
    root.ariaBusy = "false";
  }

  /** A browser has only six connections to a host, so a hidden tab keeps one only while a deadline is near. */
  #listen() {
    this.#events?.close();
    if (document.hidden && this.#dueAt - Date.now() > HOUR_S * 1000) return;
    const events = (this.#events = new EventSource(`${location.pathname}/events?seen=${this.#root.dataset.digest}`));
    events.onmessage = ({ data }) => this.#queue(async () => data === this.#root.dataset.digest || this.#refresh());
    // The browser gives up for good on a proxy's error page.
    events.onerror = () => events.readyState === EventSource.CLOSED && setTimeout(() => this.#listen(), 5000);
  }

  /** @param {() => Promise<unknown>} request */
  #queue(request) {
    this.#line = this.#line.then(request).catch(() => {
      const alert = Object.assign(document.createElement("p"), { className: "message bad", role: "alert" });
      alert.textContent = this.#root.dataset.offline ?? "";
      find(this.#root, "#messages", Element).replaceChildren(alert);
    });
    return this.#line;
  }

  async #refresh() {
    const page = await parsed(await fetch(location.href));
    if (!this.#show(page)) location.reload();
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    event.stopPropagation();
    const body = fields(form);
    if (submitter instanceof HTMLButtonElement && submitter.name) body.set(submitter.name, submitter.value);
    this.#root.ariaBusy = "true";
    await this.#queue(async () => this.#answered(form, await fetch(location.href, { method: "POST", body })));
    setTimeout(() => (this.#root.ariaBusy = "false"), SETTLE_MS);
  }

  /**
   * @param {HTMLFormElement} form
   * @param {Response} response
   */
  async #answered(form, response) {
    const [page, playing] = [await parsed(response), form.closest("#decision")];
    if (!this.#show(page) && response.ok) return location.assign(response.url);
    const messages = find(this.#root, "#messages", Element);
    messages.replaceChildren(...page.querySelectorAll("main .message, main > [role=alert]"));
    if (!response.ok) return messages.scrollIntoView({ block: "nearest" });
    if (form.closest("#composer")) form.reset();
    if (!playing) return;
    find(this.#root, "#decision", HTMLElement).focus({ preventScroll: true });
    if (this.#root.getBoundingClientRect().top < 0) this.#root.scrollIntoView();
  }

  /**
   * @param {Document} page
   * @returns {boolean} whether it is still the same kind of page
   */
  #show(page) {
    const root = page.querySelector("[data-table]");
    if (!(root instanceof HTMLElement) || root.dataset.table !== this.#root.dataset.table) return false;
    for (const part of root.querySelectorAll("[data-part]")) {
      if (this.#drawn.get(part.id) === part.innerHTML) continue;
      this.#drawn.set(part.id, part.innerHTML);
      swap(find(this.#root, `#${part.id}`, Element), part);
      if (part.id === "status") this.#setClock();
    }
    this.#root.dataset.digest = root.dataset.digest;
    document.title = page.title;
    this.#addUp();
    return true;
  }

  #setClock() {
    this.#dueAt = Date.now() + 1000 * Number(this.#root.querySelector("[data-left]")?.getAttribute("data-left") ?? Infinity);
    this.#countDown();
  }

  #countDown() {
    const left = Math.max(0, Math.round((this.#dueAt - Date.now()) / 1000));
    const clock = this.#root.querySelector("[data-left]");
    if (clock && left < HOUR_S) clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  #addUp() {
    const ticked = [...this.#root.querySelectorAll("[data-counts]:checked")];
    const sum = ticked.reduce((total, box) => total + Number(box.getAttribute("data-counts")), 0);
    this.#root.querySelector("[data-sum] output")?.replaceChildren(sum > 0 ? `+${sum}` : String(sum).replace("-", "−"));
  }
}

/** @param {Response} response */
async function parsed(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * What was unfolded stays so, but for a loyalty card. So do the cards ticked for a check that is still open.
 * @param {Element} old
 * @param {Element} drawn
 */
function swap(old, drawn) {
  const check = (/** @type {Element} */ part) => part.querySelector("[name=check]")?.getAttribute("value");
  for (const { id } of old.querySelectorAll("details[id][open]:not(#covered, #reveal)")) {
    drawn.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  for (const box of check(old) === check(drawn) ? old.querySelectorAll("[data-counts]:checked") : []) {
    drawn.querySelector(`[name="${box.getAttribute("name")}"]`)?.setAttribute("checked", "");
  }
  old.replaceChildren(...drawn.childNodes);
}
