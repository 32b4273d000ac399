import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/**
 * The gzipped bytes of a site: of what is fetched for PDF and HEIC alone, and of everything else
 * that a browser may fetch, whether or not the first photo waits for it.
 * @param {string} site
 */
export function weigh(site) {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" });
  const files = names.map((name) => path.join(site, name)).filter((f) => statSync(f).isFile());
  /** @param {(file: string) => boolean} counts */
  const sum = (counts) =>
    files.filter(counts).reduce((bytes, file) => bytes + gzipSync(readFileSync(file)).length, 0);
  return {
    first: sum((file) => !/(full\.wasm|notices\.txt)$/.test(file)),
    screen: sum((file) => /(quick\.wasm|\.js|\.css|\.html|\.svg)$/.test(file)),
    onDemand: sum((file) => file.endsWith("full.wasm")),
  };
}
