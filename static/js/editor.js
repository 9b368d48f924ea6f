// The map editor: a tap on the map fills in the chosen tool's form and sends it. The server does all the drawing.
import { Corners } from "./corners.js";
import { fields, find, point, svg } from "./dom.js";

/** @typedef {import("./dom.js").Point} Point */

/** In map units: how near to its number a location is taken hold of, and how far is a drag. */
const GRIP = 24;
const LEAST_DRAG = 10;

export class Editor {
  #layout;
  #stage;
  /** The location's form has been typed into since it was drawn. */
  #typed = false;
  /** @type {Corners | null} Those of the line that is being drawn, with a tool that draws one. */
  #corners = null;

  /**
   * @param {HTMLElement} main
   * @param {import("./panel_swap.js").MapLayout} layout
   * @param {import("./map_viewer.js").Stage} stage
   */
  constructor(main, layout, stage) {
    this.#layout = layout;
    this.#stage = stage;
    stage.onPress = (id, spot) => {
      const share = stage.share(spot);
      this.#then(() => this.#tap(id, share));
    };
    layout.onChange = (old) => this.#carryOver(old);
    layout.panel.querySelector("[data-typed]")?.removeAttribute("open");
    this.#findCorners();

    main.addEventListener("input", ({ target }) => {
      this.#typed ||= target instanceof Element && target.closest("[data-describe]") !== null;
    });
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!(link instanceof HTMLAnchorElement)) return;
      const inPlace = link.matches(".tools a, #alterations a");
      if (!inPlace && !this.#typed) return;
      event.preventDefault();
      this.#then(async () => (inPlace ? layout.load(link.href) : location.assign(link.href)));
    });
    main.addEventListener("submit", (event) => this.#submit(event));
    stage.map.addEventListener("pointerdown", (event) => this.#grip(event), { capture: true });
  }

  /**
   * What was typed into the location's form is applied first, and must be accepted.
   * @param {() => Promise<unknown> | undefined} task
   */
  #then(task) {
    this.#layout.queue(async () => {
      if (!this.#typed || (await this.#send("[data-describe]"))) await task();
    });
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    event.stopPropagation();
    const name = `form:has([name=do][value="${fields(form).get("do")}"])`;
    const leavesEditor = event.submitter?.matches("[name=then]") || ["save", "discard"].includes(fields(form).get("do") ?? "");
    if (leavesEditor) this.#layout.queue(async () => this.#sendAsPage(name));
    else if (form.matches("[data-describe]")) this.#layout.queue(() => this.#send(name));
    else this.#then(() => this.#send(name));
  }

  /** @param {string} selector of a form that is answered with another page */
  #sendAsPage(selector) {
    const form = find(this.#layout.panel, selector, HTMLFormElement);
    if (form.id === "save") form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "then", value: "save" }));
    form.submit();
  }

  /**
   * @param {string} selector
   * @param {Record<string, string>} [values]
   */
  #send(selector, values = {}) {
    const form = this.#layout.panel.querySelector(selector);
    // The second press of a double click finds the form empty again.
    if (!(form instanceof HTMLFormElement) || form.querySelector("[data-finish]:disabled")) return Promise.resolve(false);
    const body = fields(form);
    for (const [name, value] of Object.entries(values)) body.set(name, value);
    return this.#layout.load(location.href, body);
  }

  /**
   * @param {string} id the location that was tapped, if any
   * @param {{x: string, y: string}} spot
   */
  #tap(id, spot) {
    const { tool, picked } = this.#layout.panel.dataset;
    if (this.#corners) return void this.#corners.add(spot);
    const addsAPiece = tool === "piece" && picked && (!id || id === picked);
    if (tool === "add" || tool === "erase" || addsAPiece || (tool === "move" && picked)) return this.#send("[data-tap]", spot);
    const toggles = tool === "base" || (tool === "border" && picked && picked !== id);
    if (toggles && id) return this.#send("[data-tap]", { location: id });
    return this.#layout.load(`?tool=${tool}&at=${id === picked ? "" : id}`);
  }

  /**
   * With the tool for moving, a press on a location's number drags it, and not the map.
   * @param {PointerEvent} event
   */
  #grip(event) {
    const [stage, start] = [this.#stage, this.#stage.spot(event)];
    const away = (/** @type {Point} */ spot) => Math.hypot(spot.x - start.x, spot.y - start.y);
    const land = [...stage.map.querySelectorAll("a")].find((land) => away(point(land.dataset.centre ?? "")) < GRIP);
    if (!land || this.#layout.panel.dataset.tool !== "move") return;
    event.stopImmediatePropagation();

    const [dot, drag] = [svg("circle", { class: "dragged", r: "0" }), new AbortController()];
    find(stage.map, ".overlay", SVGElement).append(dot);
    const follow = (/** @type {PointerEvent} */ event) => {
      const { x, y } = stage.spot(event);
      for (const [name, value] of Object.entries({ cx: x, cy: y, r: 9 })) dot.setAttribute(name, String(value));
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      drag.abort();
      const spot = stage.spot(event);
      if (event.type === "pointercancel" || away(spot) < LEAST_DRAG) return dot.remove();
      // The click that follows a drag is no tap.
      stage.map.addEventListener("click", (click) => click.preventDefault(), { capture: true, signal: AbortSignal.timeout(100) });
      const values = { about: land.dataset.id ?? "", ...stage.share(spot) };
      this.#then(() => this.#send("[data-tap]", values));
    };
    addEventListener("pointermove", follow, { signal: drag.signal });
    addEventListener("pointerup", drop, { signal: drag.signal });
    addEventListener("pointercancel", drop, { signal: drag.signal });
  }

  #findCorners() {
    const form = this.#layout.panel.querySelector("[data-corners]");
    this.#corners = form instanceof HTMLFormElement ? new Corners(form, this.#stage) : null;
  }

  /**
   * What the curator has opened, ticked or scrolled to stays so.
   * @param {HTMLElement} old
   */
  #carryOver(old) {
    const { panel } = this.#layout;
    this.#findCorners();
    this.#typed = panel.querySelector("[data-describe] [aria-invalid]") !== null;
    panel.querySelector("[data-typed]")?.toggleAttribute("open", old.querySelector("[data-typed][open]") !== null);
    for (const { id } of old.querySelectorAll("#alterations[open], #whole-map[open], #import-notes[open]")) panel.querySelector(`#${id}`)?.setAttribute("open", "");
    for (const name of ["keep", "hide", "reason"]) {
      const [was, is] = [old, panel].map((part) => part.querySelector(`[name=${name}]`));
      if (was && is) is.replaceWith(was);
    }
    const { tool, picked } = panel.dataset;
    if (tool === old.dataset.tool && picked === old.dataset.picked) panel.scrollTop = old.scrollTop;
    panel.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }
}
