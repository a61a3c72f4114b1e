// What the server and the VS Code client say to each other about warehouses. Both import this file.
// A request that fails has a message for the user, and `LakeFailure` as its data.

/** `Place` -> `PlaceReport`. It reads nothing. */
export const DESCRIBE_REQUEST = 'paimonSql/lake/describe';
/** `ConnectParams` -> null. The only message that carries keys, so the client keeps it out of its trace. */
export const CONNECT_REQUEST = 'paimonSql/lake/connect';
/** `Scope` -> null. It cancels the connection's reads. */
export const DISCONNECT_REQUEST = 'paimonSql/lake/disconnect';
/** `Scope` -> null. It forgets what the connection has read. */
export const REFRESH_REQUEST = 'paimonSql/lake/refresh';
/** `Scope` -> the names of the databases, or of one database's tables. It reads no manifest. */
export const LIST_REQUEST = 'paimonSql/lake/list';
/** `TableScope` -> `TableSummary`. */
export const SUMMARY_REQUEST = 'paimonSql/lake/summary';
/** `DocumentParams` -> the text. */
export const DOCUMENT_REQUEST = 'paimonSql/lake/document';

/** A client command. Its argument, if any, is a `Proposal`. */
export const CONNECT_COMMAND = 'paimonSql.connect';
/** A client command that shows the tree. */
export const SHOW_WAREHOUSES_COMMAND = 'paimonSql.warehouses.focus';
/** A client command. Its argument is a `Scope`. */
export const SHOW_HEALTH_COMMAND = 'paimonSql.showHealth';

/** The hidden subcommand under which the bundle runs as a connection's thread. */
export const WORKER_COMMAND = 'lake-worker';

export interface LakeFailure {
  /** `denied` asks for other keys. */
  code: string;
}

export interface Place {
  location: string;
  /** Paimon's catalog options. */
  conf: Record<string, string>;
}

export interface PlaceReport {
  /** The options that this kind of location takes, in the order to ask for them. */
  fields: { key: string; secret: boolean; required: boolean }[];
  /** Who receives the keys. Absent for a local disk, and if there is a problem. */
  endpoint?: string | undefined;
  /** A translated sentence. With no fields, it is the location that cannot be used. */
  problem?: string;
}

/** What a CREATE CATALOG says. Its `conf` has only the options that tell where. The user has yet to agree to it. */
export interface Proposal extends Place {
  catalog: string;
  /** The catalog's warehouse, in the spelling by which catalogs are compared. */
  warehouse?: string | undefined;
  /** The document whose release and engine the plan is written for; a workspace folder's, without one. */
  uri?: string | undefined;
}

export interface ConnectParams extends Proposal {
  id: string;
  /** The receiver of the keys that the user agreed to; absent for a local disk. No other is contacted. */
  endpoint?: string | undefined;
}

/** A connection, one of its databases, or a table. */
export interface Scope {
  id: string;
  database?: string | undefined;
  table?: string | undefined;
}

export interface TableScope extends Scope {
  database: string;
  table: string;
}

/** All of its texts are plain. */
export interface Detail {
  label: string;
  description?: string | undefined;
  tooltip?: string | undefined;
  /** A codicon's name. */
  icon: string;
  children?: Detail[];
}

export interface TableSummary {
  headline: string;
  /** Of the worst finding, if the table is unhealthy. */
  severity?: 'error' | 'warning' | undefined;
  findings: string[];
  details: Detail[];
}

export interface DocumentParams extends Scope {
  kind: 'page' | 'plan' | 'ddl';
  /** Where the page's button leads. */
  planLink?: string;
  /** Gets `$/progress` with the whole percentage that is done. */
  progressToken?: string;
}
