// A short lesson for each technique, with a worked example and exercises.

import { h, svg } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { fromSheet } from "../core/game.js";
import { attempt } from "../core/tasks.js";
import { t } from "../core/words.js";
import { digits, lines, numbering } from "../draw/board.js";
import { filling, numbered } from "../draw/geometry.js";
import { paint } from "../draw/scene.js";
import { button, paragraphs, row, showDialog } from "./controls.js";

const SHORT_CHAIN = 8;

/** @param {engine.Named} technique */
export function lessonButton({ id, name }) {
  return button(t("lesson", { technique: name }), () => showLesson(id), {
    kind: "bare",
    icon: "book",
  });
}

/**
 * A step in words. A long chain stays folded until it is wanted.
 * @param {engine.Frame} frame
 */
export function reasoning({ text, links }) {
  const summary = h("summary", {}, t("solve-links"));
  const chain = h("details", { open: links.length <= SHORT_CHAIN }, summary, ...paragraphs(links));
  return [h("p", {}, text), links.length > 0 && chain];
}

/** @param {{example: engine.Frame, size: number, layout: engine.Layout | null}} lesson */
function diagram({ example: frame, size, layout }) {
  const game = fromSheet({ givens: frame.givens, entries: frame.digits });
  const scene = [
    ...(layout?.scene ?? lines()),
    ...numbering(size),
    ...digits(game),
    ...frame.scene,
  ];
  const dark = document.documentElement.dataset.theme === "dark";
  const picture = {
    viewBox: "-0.05 -0.05 9.1 9.1",
    role: "img",
    "aria-label": t("lesson-example"),
  };
  return h(
    "div",
    { class: `paper diagram ${dark ? "dark" : ""}` },
    svg("svg", picture, ...paint(scene, filling(numbered, size))),
  );
}

/** @param {string} id */
function showLesson(id) {
  return attempt(t("busy-thinking"), async (signal) => {
    const lesson = await engine.lesson(id, signal);
    const { name, text, example, has_practice } = lesson;
    showDialog(
      name,
      ...paragraphs(text),
      h("h3", {}, t("lesson-example")),
      diagram(lesson),
      ...reasoning(example),
      has_practice && button(t("practice"), () => practise(id, 1), { kind: "primary" }),
      button(t("lessons"), listLessons, { kind: "plain", icon: "book" }),
    );
  });
}

/**
 * A position in which to find a technique. The answer takes another tap.
 * @param {string} id
 * @param {number} number
 */
function practise(id, number) {
  return attempt(t("busy-thinking"), async (signal) => {
    const { question, display } = await engine.exercise(id, number, signal);
    const { before, answer } = display;
    const title = t("practice-title", { technique: answer.technique.name, number });
    /** @type {(answered: boolean) => void} */
    const show = (answered) =>
      showDialog(
        title,
        h("p", {}, question),
        diagram({
          example: answered ? answer : { ...answer, scene: before },
          size: 9,
          layout: null,
        }),
        ...(answered ? reasoning(answer) : []),
        row(
          answered
            ? button(t("practice-next"), () => practise(id, number + 1), { kind: "primary" })
            : button(t("practice-answer"), () => show(true), { kind: "primary" }),
          lessonButton(answer.technique),
        ),
      );
    show(false);
  });
}

export function listLessons() {
  return attempt(t("busy-thinking"), async (signal) => {
    const groups = (await engine.lessons(signal)).flatMap(({ name, techniques }) => [
      h("h3", {}, name),
      h(
        "div",
        { class: "row" },
        ...techniques.map(({ id, name }) => button(name, () => showLesson(id))),
      ),
    ]);
    showDialog(t("lessons"), ...groups);
  });
}
