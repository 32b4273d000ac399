// The page's own links. One ends in `#GIVENS`, in `#GIVENS+ENTRIES`, or, if there is more to the
// game than that, in `#game=` and its sheet: JSON, in the base 64 that suits an address.

import { countDigits } from "./game.js";

/** @import { Sheet } from "./engine.js" */

/** @param {Sheet} sheet */
export function linkTo(sheet) {
  const { givens, entries, ...rest } = sheet;
  // Without the query, and so without the token.
  const here = `${location.origin}${location.pathname}#`;
  const isPlain = Object.values(rest).every((part) => Object.keys(part ?? {}).length === 0);
  if (isPlain) return here + (countDigits(entries) > 0 ? `${givens}+${entries}` : givens);
  const packed = btoa(JSON.stringify(sheet)).replaceAll("+", "-").replaceAll("/", "_");
  return `${here}game=${packed.replaceAll("=", "")}`;
}

/**
 * @param {string} text
 * @returns {string | null} if it is such a link, its sheet as JSON, for the engine to judge
 */
export function sheetIn(text) {
  const [, ending = ""] = /^https?:[^\s#]+#(\S+)$/.exec(text.trim()) ?? [];
  const [, givens, entries] = /^(\d{16,})(?:(?:\+|%2B)(\d+))?$/.exec(ending) ?? [];
  if (givens) return JSON.stringify({ givens, entries });
  const [, packed] = /^game=([\w-]+)/.exec(ending) ?? [];
  // A link that was cut short may end in the middle of a byte.
  const whole = packed?.length % 4 === 1 ? packed.slice(0, -1) : packed;
  return whole ? atob(whole.replaceAll("-", "+").replaceAll("_", "/")) : null;
}
