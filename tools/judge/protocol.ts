// What goes to and comes from the JVM, one line of JSON each. Trial.java is the other side.

export type Options = Record<string, string>;

export type Step = {
  /** Tables that are still empty are filled first, so that the step does real work. */
  readonly needsData: boolean;
  readonly isQuery: boolean;
} & ({ readonly sql: string } | { readonly action: readonly string[]; readonly configuration: Options });

export interface Request {
  readonly warehouse: string;
  readonly catalog: string;
  /** The script makes a catalog of that name itself. */
  readonly createsCatalog: boolean;
  readonly steps: readonly Step[];
  readonly sessionOptions: Options;
  readonly dynamicOptions: readonly Options[];
  readonly catalogOptions: readonly Options[];
}

export interface Cause {
  readonly type: string;
  readonly message: string;
}

export type Rows = readonly (readonly string[])[];

export interface Answer {
  /** Causes are listed outermost first. */
  readonly failure?: { readonly step: string; readonly causes: readonly Cause[] };
  readonly rows?: Rows;
}
