// What is typed into a form stays until it is saved: across Back, a reload, or saving another form of the page.
// It is kept for this tab alone, and for the person who is signed in.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const PREFIX = "draft ";
/** Names the draft of the form that was sent last. */
const SENT = "sent draft";
/** Forms that must not be kept, or that another module redraws. */
const LEFT_ALONE = "[data-no-draft], [data-editor] form, [data-table] form, :has([type=password], [data-island])";

/** @type {WeakMap<Control, string>} */
const saved = new WeakMap();

export function keepDrafts() {
  // A page that comes back from the browser's memory would show how things stood when it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const forms = [...document.forms].filter((form) => form.method === "post" && !form.matches(LEFT_ALONE));
  forms.flatMap(controls).forEach((control) => saved.set(control, drawnValue(control)));
  // With site data blocked there is no storage, and forms simply work without drafts.
  if (!navigator.cookieEnabled) return;
  forgetWhatWasSaved();
  for (const form of forms) {
    // The browser would put back older values of its own.
    form.autocomplete = "off";
    restore(form);
    form.addEventListener("input", () => remember(form));
    form.addEventListener("submit", () => {
      if (["sign-out", "close-seat"].includes(field(form, "do"))) sessionStorage.clear();
      else sessionStorage.setItem(SENT, key(form));
    });
  }
}

/**
 * Whether a form says something other than what the server drew.
 * @param {HTMLFormElement} form
 */
export function isEdited(form) {
  return edits(form).length > 0;
}

/** A form that was refused, or that waits to be confirmed, keeps its draft. So does one that never arrived. */
function forgetWhatWasSaved() {
  const [arrival] = performance.getEntriesByType("navigation");
  const wentBack = arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward";
  const unsaved = wentBack || document.querySelector("[data-confirm], [data-unsaved]");
  if (!unsaved) sessionStorage.removeItem(sessionStorage.getItem(SENT) ?? "");
  sessionStorage.removeItem(SENT);
}

/** @param {HTMLFormElement} form */
function remember(form) {
  const changed = edits(form).map((control) => [name(control), value(control)]);
  if (changed.length > 0) sessionStorage.setItem(key(form), JSON.stringify(Object.fromEntries(changed)));
  else sessionStorage.removeItem(key(form));
}

/** @param {HTMLFormElement} form */
function restore(form) {
  /** @type {Record<string, string | undefined>} */
  const draft = JSON.parse(sessionStorage.getItem(key(form)) ?? "{}");
  for (const control of controls(form)) {
    const typed = draft[name(control)];
    if (typed === undefined) continue;
    if (isTick(control)) control.checked = typed !== "";
    else if (!(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === typed)) control.value = typed;
  }
  const restored = edits(form);
  if (restored.length === 0) return;
  for (const details of document.querySelectorAll("details")) {
    details.open ||= restored.some((control) => details.contains(control));
  }
  // The sheet says so in its own words.
  if (!form.querySelector("[data-unsent]")) {
    const note = Object.assign(document.createElement("p"), { className: "warning restored", textContent: document.body.dataset.restored });
    form.prepend(note);
  }
  restored[0].dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Control[]}
 */
function controls(form) {
  return [...form.elements]
    .filter((element) => element instanceof HTMLInputElement || element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement)
    .filter((control) => control.name && !["hidden", "file"].includes(control.type));
}

/** @param {HTMLFormElement} form */
function edits(form) {
  return controls(form).filter((control) => value(control) !== saved.get(control));
}

/** @param {HTMLFormElement} form */
function key(form) {
  return PREFIX + [location.pathname, document.body.dataset.person, ...["do", "about", "turn", "side"].map((name) => field(form, name))].join(" ");
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name of a hidden field
 */
function field(form, name) {
  return form.querySelector(`[type=hidden][name=${name}]`)?.getAttribute("value") ?? "";
}

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function isTick(control) {
  return control.type === "checkbox" || control.type === "radio";
}

/** @param {Control} control */
function name(control) {
  return isTick(control) ? `${control.name}=${control.value}` : control.name;
}

/** @param {Control} control */
function value(control) {
  if (isTick(control)) return control.checked ? "on" : "";
  return control.value;
}

/** @param {Control} control */
function drawnValue(control) {
  if (isTick(control)) return control.defaultChecked ? "on" : "";
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}
