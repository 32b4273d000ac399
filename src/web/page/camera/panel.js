// The live camera, over the whole screen. It ends by itself once it is sure of the puzzle, unless
// the user has chosen to see the solution on the moving page.

import { h, patch } from "../core/dom.js";
import { complain } from "../core/tasks.js";
import { t } from "../core/words.js";
import { guardHistory } from "../panels/back.js";
import { button, choice } from "../panels/controls.js";
import { borrow, hasCamera } from "./lens.js";
import { drawSight, erase } from "./overlay.js";
import { Watch } from "./watching.js";

/** @import { Shot, Sight } from "./watching.js" */

/**
 * @typedef {object} Exits
 * @property {(shot: Shot) => unknown} read goes on with a frame, as with any photo
 * @property {() => unknown} choose opens the file picker
 * @property {() => unknown} fallBack the same, offering the system's own camera
 */

// In milliseconds.
/** Advice stays for long enough to be read. */
const ADVICE_TIME = 900;
/** After the last digits, frames are drawn for this long, or each blurred one would be a jolt. */
const LINGER = 1000;

/** Once the camera has been refused or found missing, asking again would only be in the way. */
let isUnavailable = false;

/** @param {Exits} exits */
export function openCamera(exits) {
  if (hasCamera() && !isUnavailable) new Panel(exits).open();
  else exits.fallBack();
}

class Panel {
  #video = h("video", { playsinline: true, "aria-hidden": true });
  #overlay = h("canvas", { "aria-hidden": true });
  #advice = h("p", { class: "advice", role: "status" });
  #controls = h("div", { class: "stack controls" });
  #dialog = h("dialog", { id: "live", "aria-label": t("camera") });
  #exits;
  /** Never remembered: a solution must be asked for each time. */
  #isSolving = false;
  #hasFailed = false;
  /** Aborted when the camera is to be given back. */
  #loan = new AbortController();
  #watch = new Watch(this.#video);
  #advisedAt = -Infinity;
  #solvedAt = -Infinity;

  /** @param {Exits} exits */
  constructor(exits) {
    this.#exits = exits;
  }

  open() {
    this.#video.muted = true;
    const closer = button(t("close"), () => this.#close(), { kind: "bare", icon: "close" });
    const view = h("div", { class: "view" }, this.#video, this.#overlay, closer, this.#advice);
    this.#dialog.append(view, this.#controls);
    this.#dialog.addEventListener("close", () => this.#close());
    // The game beneath is not to be played.
    this.#dialog.addEventListener("keydown", (event) => event.stopPropagation());
    document.addEventListener("visibilitychange", this.#restart);
    document.body.append(this.#dialog);
    this.#drawControls();
    this.#dialog.showModal();
    guardHistory();
    this.#restart();
  }

  #close() {
    this.#loan.abort();
    document.removeEventListener("visibilitychange", this.#restart);
    this.#dialog.close();
    this.#dialog.remove();
  }

  /** Gives the camera back, and borrows it anew if the page is being shown. */
  #restart = () => {
    this.#loan.abort();
    if (document.hidden || this.#hasFailed) return;
    this.#loan = new AbortController();
    erase(this.#overlay);
    patch(this.#advice, t("camera-starting"));
    void this.#run(this.#loan.signal);
  };

  /** @param {AbortSignal} signal */
  async #run(signal) {
    try {
      await borrow(this.#video, signal, () => this.#fail());
    } catch (error) {
      if (signal.aborted) return;
      const name = error instanceof DOMException ? error.name : "";
      isUnavailable = ["NotAllowedError", "NotFoundError"].includes(name);
      return this.#fail();
    }
    if (signal.aborted) return;
    const watch = (this.#watch = new Watch(this.#video));
    try {
      for (;;) {
        const sight = await watch.next(() => this.#isSolving);
        if (signal.aborted) return;
        this.#show(sight);
        if (sight.is_read && !this.#isSolving) return await this.#goOn();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#close();
      complain(error, { label: t("start-choose"), run: this.#exits.choose });
    }
  }

  /** A browser opens its file picker only just after a tap. Past that, it takes another. */
  #fail() {
    if (navigator.userActivation?.isActive) return this.#leaveFor(this.#exits.fallBack);
    this.#loan.abort();
    this.#hasFailed = true;
    erase(this.#overlay);
    patch(this.#advice, t("camera-unavailable"));
    this.#drawControls();
  }

  /** @param {() => unknown} exit */
  #leaveFor(exit) {
    this.#close();
    exit();
  }

  async #goOn() {
    const shot = await this.#watch.shot();
    if (shot && this.#dialog.open) this.#leaveFor(() => this.#exits.read(shot));
  }

  /** @param {Sight} sight */
  #show(sight) {
    const now = performance.now();
    // The user may have changed their mind while the engine was at work.
    const solution = this.#isSolving ? sight.solution : undefined;
    if (solution) this.#solvedAt = now;
    // The video is a little ahead of the engine. Digits go on the very frame that they were placed
    // for, so they neither lag behind the page nor land on the next one.
    const withFrame = now - this.#solvedAt < LINGER;
    drawSight(this.#overlay, this.#watch.frame, { ...sight, solution }, withFrame);

    const advice = sight.refusal
      ? t("camera-refusal", { reason: sight.refusal })
      : t(solution ? "camera-solved" : `camera-${sight.advice}`);
    const isUrgent = sight.advice === "sure";
    if (advice !== this.#advice.textContent && (isUrgent || now - this.#advisedAt > ADVICE_TIME)) {
      this.#advisedAt = now;
      patch(this.#advice, advice);
    }
  }

  #drawControls() {
    const choose = () => this.#leaveFor(this.#exits.choose);
    if (this.#hasFailed) {
      const look = /** @type {const} */ ({ kind: "primary", icon: "image" });
      return patch(this.#controls, button(t("start-choose"), choose, look));
    }
    /** @type {[boolean, string][]} */
    const modes = [
      [false, t("camera-read")],
      [true, t("solve")],
    ];
    const setMode = (/** @type {boolean} */ isSolving) => {
      this.#isSolving = isSolving;
      erase(this.#overlay);
      this.#drawControls();
    };
    patch(
      this.#controls,
      choice(t("camera-mode"), modes, this.#isSolving, setMode),
      h(
        "div",
        { class: "row fill" },
        button(t("start-choose"), choose),
        button(t("camera-use"), () => this.#goOn(), { kind: "primary" }),
      ),
    );
  }
}
