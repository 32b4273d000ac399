// The page's policy lets no text become a script's address, unless it has passed through here.

const rules = { createScriptURL: (/** @type {string} */ url) => url };
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("own-files", rules) ?? rules;

/** @type {(ownFile: URL) => string} */
export const scriptUrl = (ownFile) => policy.createScriptURL(ownFile.href);
