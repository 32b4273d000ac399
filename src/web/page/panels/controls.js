// The few kinds of control that every panel is made of.

import { byId, h, patch } from "../core/dom.js";
import { t } from "../core/words.js";
import { icon } from "../draw/icons.js";
import { guardHistory } from "./back.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Icon } from "../draw/icons.js" */

/**
 * @typedef {object} Look
 * @property {string} [kind] a class of base.css; `bare` shows the icon alone
 * @property {Icon} [icon]
 * @property {boolean} [pressed]
 * @property {boolean} [repeats] whether it is meant to be tapped in quick succession
 * @property {boolean} [disabled] it keeps the focus all the same, unlike a disabled button
 */

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Look} look
 */
export function button(label, act, { kind, icon: name, pressed, repeats, disabled } = {}) {
  const bare = kind === "bare";
  const attributes = {
    type: "button",
    class: kind,
    title: bare && label,
    "aria-label": bare ? label : null,
    "aria-pressed": pressed,
    "data-repeats": repeats,
    "aria-disabled": disabled || null,
    onclick: () => void (disabled || act()),
  };
  return h("button", attributes, name && icon(name), !bare && label);
}

/**
 * One choice among a few.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value with its name
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, name]) =>
    button(name, () => choose(value), { pressed: value === chosen }),
  );
  return h("div", { class: "switch", role: "group", "aria-label": label }, ...buttons);
}

/**
 * Back and forward, around a line that says where one is.
 * @param {Child} middle
 * @param {(() => unknown) | false} back
 * @param {(() => unknown) | false} forward
 */
export function stepper(middle, back, forward) {
  /** @type {(label: string, name: Icon, act: (() => unknown) | false) => HTMLElement} */
  const arrow = (label, name, act) =>
    button(label, () => act && act(), { kind: "bare", icon: name, repeats: true, disabled: !act });
  return h(
    "div",
    { class: "stepper" },
    arrow(t("previous"), "back", back),
    middle,
    arrow(t("next"), "forward", forward),
  );
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row fill" }, ...children);

/** @param {string[]} sentences */
export const paragraphs = (sentences) => sentences.map((sentence) => h("p", {}, sentence));

/**
 * A panel beside the grid.
 * @param {{title: string, tone?: string, close?: () => unknown}} head
 * @param {Child[]} children
 */
export function card({ title, tone = "", close }, ...children) {
  const closer = close && button(t("close"), close, { kind: "bare", icon: "close" });
  const head = h("div", { class: "head" }, h("h2", {}, title), closer);
  return h("section", { class: `card stack ${tone}` }, head, ...children);
}

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * Shows a sheet over the page, in place of any other.
 * @param {string} title
 * @param {Child[]} children
 */
export function showDialog(title, ...children) {
  const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
  const closer = button(t("close"), () => dialog.close(), { kind: "bare", icon: "close" });
  const same = dialog.open && byId("dialog-title").textContent === title;
  if (!same) dialog.replaceChildren();
  patch(
    dialog,
    h("div", { class: "stack" }, h("div", { class: "head" }, heading, closer), ...children),
  );
  if (!dialog.open) dialog.showModal();
  guardHistory();
  if (!same) byId("dialog-title").focus();
}

/**
 * @param {() => unknown} act
 * @returns {() => unknown} the same, once the dialog is out of the way
 */
export const closing = (act) => () => {
  dialog.close();
  return act();
};

/**
 * Asks before doing something that the user may not want.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} act
 */
export function askFirst(title, text, label, act) {
  showDialog(
    title,
    h("p", {}, text),
    row(
      button(t("cancel"), () => dialog.close()),
      button(label, closing(act), { kind: "primary" }),
    ),
  );
}
