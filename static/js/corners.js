// A dividing line or an outline in the map editor. Each tap adds a corner to the form, and the map shows them so far.

import { find, svg } from "./dom.js";

const DOT_RADIUS = 4;

export class Corners {
  #list;
  #stage;
  #isOutline;
  #buttons;
  #drawn = svg("g", { class: "corners" });

  /**
   * @param {HTMLFormElement} form
   * @param {import("./map_viewer.js").Stage} stage
   */
  constructor(form, stage) {
    this.#list = find(form, "textarea", HTMLTextAreaElement);
    this.#stage = stage;
    this.#isOutline = form.dataset.corners === "outline";
    this.#buttons = { finish: find(form, "[data-finish]", HTMLButtonElement), takeBack: find(form, "[data-take-back]", HTMLButtonElement) };
    this.#buttons.takeBack.hidden = false;
    this.#buttons.takeBack.addEventListener("click", () => this.#set(this.#lines().slice(0, -1)));
    this.#list.addEventListener("input", () => this.#draw());
    find(stage.map, ".overlay", SVGElement).append(this.#drawn);
    this.#draw();
  }

  /** @param {{x: string, y: string}} spot in percent */
  add({ x, y }) {
    this.#set([...this.#lines(), `${x} ${y}`]);
  }

  #lines() {
    return this.#list.value.split("\n").filter((line) => line.trim());
  }

  /** @param {string[]} lines */
  #set(lines) {
    this.#list.value = lines.join("\n");
    this.#draw();
  }

  #draw() {
    const shares = this.#lines().map((line) => line.trim().split(/\s+/).map(parseFloat));
    const corners = shares.filter((share) => share.length === 2 && share.every(Number.isFinite)).map(([x, y]) => this.#stage.spotAt({ x, y }));
    const line = svg(this.#isOutline ? "polygon" : "polyline", { points: corners.map(({ x, y }) => `${x},${y}`).join(" ") });
    this.#drawn.replaceChildren(line, ...corners.map(({ x, y }) => svg("circle", { cx: String(x), cy: String(y), r: String(DOT_RADIUS) })));
    this.#buttons.finish.disabled = corners.length < (this.#isOutline ? 3 : 2);
    this.#buttons.takeBack.disabled = shares.length === 0;
  }
}
