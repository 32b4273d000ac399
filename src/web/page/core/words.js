// The page's sentences. They are written in locales/*/web.ftl, and come from the engine.

/** @typedef {Record<string, string | {one: string, other: string}>} Words */

/** @type {Words} */
let words = {};

/**
 * @param {string} lang
 * @param {Words} loaded
 */
export function useWords(lang, loaded) {
  words = loaded;
  document.documentElement.lang = lang;
}

export const hasWords = () => Object.keys(words).length > 0;

/**
 * The message `web-KEY`, with its arguments filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const wording = words[key];
  if (wording === undefined) console.error(`web.ftl has no web-${key}`);
  const pattern =
    typeof wording === "object" ? wording[values.count === 1 ? "one" : "other"] : (wording ?? key);
  return pattern.replace(/\{(\w+)\}/g, (_, name) =>
    values[name].toLocaleString(document.documentElement.lang),
  );
}
