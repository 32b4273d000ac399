// A worker's whole life: it is sent a module, and then answers one request at a time.

import { Engine } from "./module.js";

/** @type {Engine} */
let engine;

onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) return void (engine = new Engine(data));
  try {
    const answer = await engine.answer(data);
    if (answer && data.input instanceof Uint8Array) answer.spare = data.input;
    const transfer = [answer?.bytes, answer?.spare].flatMap((bytes) => bytes?.buffer ?? []);
    postMessage({ answer }, { transfer });
  } catch (error) {
    // Only reading the file throws one of these.
    postMessage({ fault: error instanceof DOMException ? "unreadable-file" : "crashed" });
  }
};
