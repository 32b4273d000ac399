// Files for the specs to open, made from the samples.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { BINARY } from "./fixtures.js";

/** @param {Buffer} buffer */
export const asFile = (buffer) => ({ name: "file", mimeType: "application/octet-stream", buffer });

/** @param {string} path a JPEG; the result is another file with the same picture */
export const retakeOf = (path) => asFile(Buffer.concat([readFileSync(path), Buffer.alloc(1)]));

/** @param {Buffer} jpeg */
function sizeOf(jpeg) {
  let at = 2;
  while (jpeg[at + 1] < 0xc0 || jpeg[at + 1] > 0xc2) at += 2 + jpeg.readUInt16BE(at + 2);
  return [jpeg.readUInt16BE(at + 7), jpeg.readUInt16BE(at + 5)];
}

/** @param {string[]} paths a colour JPEG for each page */
export function pdfOf(paths) {
  const stream = (entries, text) =>
    `<<${entries}/Length ${text.length}>>\nstream\n${text}\nendstream`;
  const pages = paths.flatMap((path, index) => {
    const jpeg = readFileSync(path);
    const [[width, height], own] = [sizeOf(jpeg), 3 + 3 * index];
    const image = `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB`;
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${width / 2} ${height / 2}]/Contents ${own + 1} 0 R` +
        `/Resources<</XObject<</I ${own + 2} 0 R>>>>>>`,
      stream("", `${width / 2} 0 0 ${height / 2} 0 0 cm /I Do`),
      stream(`${image}/BitsPerComponent 8/Filter/DCTDecode`, jpeg.toString("latin1")),
    ];
  });
  const kids = paths.map((_, index) => `${3 + 3 * index} 0 R`).join(" ");
  const tree = `<</Type/Pages/Count ${paths.length}/Kids[${kids}]>>`;
  const objects = ["<</Type/Catalog/Pages 2 0 R>>", tree, ...pages];
  let [text, table] = ["%PDF-1.4\n", `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  objects.forEach((object, index) => {
    table += `${String(text.length).padStart(10, "0")} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${text.length}\n%%EOF`;
  return asFile(Buffer.from(text + table + end, "latin1"));
}

/**
 * What the command line reads in a picture.
 * @param {Buffer} picture
 * @returns {{digits: string, corners: number[][]}}
 */
export function readBack(picture) {
  const json = execFileSync(BINARY, ["read", "-", "--json"], { input: picture, encoding: "utf8" });
  const { givens, entries, corners } = JSON.parse(json);
  const digits = [...givens].map((digit, cell) => (digit === "0" ? entries[cell] : digit));
  return { digits: digits.join(""), corners };
}
