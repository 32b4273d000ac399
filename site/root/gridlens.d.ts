/** A photo, a PDF or a puzzle file; a typed puzzle; or an object, which is passed as JSON. */
export type Input = Uint8Array | ArrayBuffer | Blob | string | object | null;

/** Named as on the command line, such as `steps` or `max-difficulty`. Lists are joined. */
export interface Options {
  lang?: "en" | "it";
  [name: string]: string | number | boolean | object | null | undefined;
}

/** Why there is no answer. */
export interface Failure {
  schema: number;
  error: { code: string; message: string; detail?: string; help?: string };
}

export interface Candidate {
  /** Such as `"r3c4"`. */
  cell: string;
  digit: number;
}

export interface Step {
  technique: string;
  text: string;
  placements?: Candidate[];
  eliminations?: Candidate[];
  [field: string]: unknown;
}

/** The commonest fields of `docs/json.md`. A grid is its digits in reading order, 0 for none. */
export interface Report {
  schema: number;
  error?: undefined;
  givens: string;
  entries?: string;
  notes?: Record<string, string>;
  /** Whether `givens` can be relied on without a look at the page. */
  sure?: boolean;
  uncertain?: string[];
  corners?: [number, number][];
  status?: "unique" | "none" | "multiple";
  solution?: string;
  steps?: Step[];
  verdict?: "right" | "mistakes" | "unsure";
  mistake_count?: number;
  rating?: number;
  difficulty?: string;
  count?: number;
  [field: string]: unknown;
}

export type Command = "read" | "solve" | "check" | "hint" | "grade" | "count" | "design";

/**
 * What `POST /api/OPERATION` answers, errors included: JSON as an object, and a file as its bytes.
 * The work is done on the calling thread. It rejects only if the engine cannot be loaded, or the
 * input cannot be read.
 */
export function call(
  operation: Command,
  input: Input,
  options: Options & { export: string },
): Promise<Uint8Array | Failure>;
export function call(
  operation: Command,
  input: Input,
  options?: Options,
): Promise<Report | Failure>;
export function call(operation: string, input?: Input, options?: Options): Promise<unknown>;
