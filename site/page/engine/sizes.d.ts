/** The length of each module's file, by its name. `cargo xtask site` writes `sizes.js`. */
declare const sizes: Record<string, number>;
export default sizes;
