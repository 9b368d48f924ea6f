// Running totals. The server draws the form again as it stands, and only its `data-live` part is swapped in.
import { find, redraw } from "./dom.js";

/** Typing asks only once it pauses. */
const PAUSE_MS = 150;

/** @param {Element} part */
export function keepLive(part) {
  const form = part.closest("form");
  if (!form) return;
  form.querySelector("[data-scriptless]")?.setAttribute("hidden", "");
  let latest = 0;
  form.addEventListener("input", async () => {
    const mine = ++latest;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (mine !== latest) return;
    const page = await redraw(form, "check");
    if (page && mine === latest) part.replaceChildren(...find(page, "[data-live]", Element).childNodes);
  });
}
