// Spending a claim: a tap on a marked location picks it in the form's list, and the list outlines it on the map.
import { find } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {import("./map_viewer.js").Stage} stage
 */
export function claimByTapping(form, stage) {
  const list = find(form, "select", HTMLSelectElement);
  stage.letTapsThrough(true);
  stage.onTap = (id) => {
    const isTarget = [...list.options].some((option) => option.value === id);
    list.value = isTarget ? id : "";
    return isTarget;
  };
  list.addEventListener("change", () => stage.outline(list.value));
  form.dataset.claim = "ready";
}
