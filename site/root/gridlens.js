// gridlens for JavaScript. `gridlens.d.ts` describes it.

export { call } from "./app-VERSION/library.js";
