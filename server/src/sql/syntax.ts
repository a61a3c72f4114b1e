// The syntax tree of a script. Any part may be missing, since the text may be half typed.
import type { MappedText } from './mapped-text';
import type { ColumnDetails, LikeOption, TableChange, Watermark } from './query/definitions';
import type { Command, NameList, QueryExpr } from './query/tree';
import type { Segment, Span } from './span';

export type Dialect = 'flink' | 'spark';

/** A syntax error that the parser recovered from. */
export interface ParseError extends Span {
  readonly kind: 'curly-quotes' | 'full-width' | 'odd-space' | 'missing-comma' | 'extra-comma' | 'open-quote';
  /** What belongs in its place; for a missing comma, what belongs after the item before the gap. */
  readonly replacement: string | undefined;
  /** Set on a comma in a query, where the mistake may also be a forgotten item or operator. */
  readonly isAmbiguous?: boolean;
}

/** Syntax that some engine, or some version of one, refuses. The span covers the words that show it. */
export interface Form extends Span {
  readonly kind:
    | ('reserved-word' | 'data-type' | 'open-parenthesis' | 'extra-parenthesis' | 'second-query')
    | ('decimal-size' | 'missing-type' | 'open-angle-bracket')
    // Spark's.
    | ('insert-table' | 'by-name' | 'with-before-insert' | 'lateral-view' | 'semi-join' | 'time-travel')
    | ('distribute-by' | 'lambda' | 'colon-cast' | 'double-equals' | 'null-safe-equals' | 'double-quotes')
    | ('bang-equals' | 'column-keyword' | 'alter-column' | 'map-function' | 'array-function' | 'query-without-as')
    | 'adjacent-string'
    // Flink's.
    | ('bracket-constructor' | 'no-column-keyword' | 'modify-column' | 'unnest');
}

export interface ListItem extends Span {
  /** The comma after it. */
  comma?: Span | undefined;
}

/** Items between parentheses, or in a string. The span is the text between the delimiters. */
export interface CommaList<Item extends ListItem> extends Span {
  readonly items: readonly Item[];
  readonly isClosed: boolean;
  /** A placeholder, or text that we cannot read, may stand for more items. */
  readonly isPartial: boolean;
}

export interface OptionEntry extends ListItem {
  readonly key: MappedText;
  /** The `=`, or a symbol such as `:` that is written for it. */
  readonly equals: Span | undefined;
  readonly value: MappedText | undefined;
}

export interface OptionClause extends CommaList<OptionEntry> {
  /** `WITH`, `TBLPROPERTIES`, `OPTIONS`, `SET`, `RESET` and so on, in upper case. */
  readonly keyword: string;
  readonly keywordSpan: Span;
  /** The entries under a template's conditions, branch by branch. They are not among the items. */
  readonly conditional: readonly CommaList<OptionEntry>[];
}

export interface QualifiedName extends Span {
  /** At least one. The last is empty after a final dot. */
  readonly parts: readonly MappedText[];
}

export interface DataType extends Span {
  /** In upper case, with synonyms folded: INTEGER is INT, and STRUCT is ROW. */
  readonly name: string;
  /** Length, or precision and scale. */
  readonly sizes: readonly number[];
  /** The types of an array's element, a map's key and value, or a row's fields. */
  readonly children: readonly DataType[];
  /** Set on a row's fields. */
  readonly fieldName?: string;
}

export interface Column extends ListItem, ColumnDetails {
  readonly name: MappedText;
  readonly type: DataType | undefined;
  /** Computed and metadata columns are not stored. */
  readonly isPhysical: boolean;
  readonly isNotNull: boolean;
}

export interface PrimaryKey extends Span {
  readonly columns: readonly MappedText[];
  readonly isNotEnforced: boolean;
  readonly isPartial: boolean;
}

export interface Partitioning extends Span {
  /** With a type where Spark's `PARTITIONED BY (dt STRING)` declares the column. */
  readonly columns: readonly Column[];
  /** A transform such as `days(ts)`, or a placeholder, hides some. */
  readonly isPartial: boolean;
}

export interface Hint extends Span {
  /** Flink applies a hint only right after a table's name, and only with no space before the plus. */
  readonly position: 'table' | 'after-alias' | 'elsewhere';
  readonly hasSpaceBeforePlus: boolean;
  readonly clause: OptionClause;
  readonly reference: TableReference | undefined;
}

export type TableRole = 'read' | 'lookup' | 'insert' | 'overwrite' | 'update' | 'delete' | 'merge';

export interface TableReference {
  readonly name: QualifiedName;
  readonly role: TableRole;
  /** A placeholder follows the name. */
  readonly mayHideHint: boolean;
}

/** A query or a write. Its tables and OPTIONS hints are listed in the order of the text, those in unknown parts too. */
export interface Query<Tree extends Command = Command> extends Span {
  readonly tree: Tree;
  readonly references: readonly TableReference[];
  readonly hints: readonly Hint[];
  readonly hasSelectWithoutFrom?: boolean;
}

export interface Expression extends Span {
  /** `name` is a bare word; `other` is anything that we do not compute, such as a cast or `map(…)`. */
  readonly kind: 'string' | 'number' | 'boolean' | 'null' | 'placeholder' | 'name' | 'other';
  readonly text: MappedText;
}

export interface Argument extends ListItem {
  readonly name: MappedText | undefined;
  /** The `=>` after the name, or an `=` written for it. */
  readonly arrow: Span | undefined;
  readonly value: Expression | undefined;
}

export interface CreateTable {
  readonly kind: 'create-table';
  readonly isTemporary: boolean;
  readonly ifNotExists: boolean;
  readonly tableKeyword: Span;
  readonly name: QualifiedName;
  readonly columns: readonly Column[];
  /** False if LIKE, AS SELECT, a placeholder or broken text may bring more. */
  readonly hasAllColumns: boolean;
  readonly primaryKeys: readonly PrimaryKey[];
  readonly watermarks: readonly Watermark[];
  readonly partitioning: Partitioning | undefined;
  /** Flink's DISTRIBUTED BY or Spark's CLUSTERED BY. */
  readonly distribution: Span | undefined;
  /** After USING or STORED BY/AS, or a table engine. */
  readonly provider: MappedText | undefined;
  readonly hasUsing: boolean;
  readonly clauses: readonly OptionClause[];
  /** The strings after COMMENT, of its columns and of the table. */
  readonly commentTexts: readonly MappedText[];
  /** False if LIKE or a placeholder may bring more options, keys or partitions. */
  readonly hasAllClauses: boolean;
  /** Where an option clause belongs if there is none. */
  readonly clauseOffset: number;
  readonly like: QualifiedName | undefined;
  readonly likeOptions: readonly LikeOption[];
  readonly query: Query<QueryExpr> | undefined;
}

export interface AlterTable {
  readonly kind: 'alter-table';
  readonly name: QualifiedName;
  /** What its changes amount to. */
  readonly change: 'set' | 'reset' | 'rename' | 'columns' | 'other';
  /** At least one. */
  readonly changes: readonly TableChange[];
  readonly clause?: OptionClause | undefined;
  readonly newName?: QualifiedName | undefined;
}

export interface CreateCatalog {
  readonly kind: 'create-catalog';
  readonly name: MappedText;
  readonly clause: OptionClause | undefined;
}

export interface Use {
  readonly kind: 'use';
  readonly isCatalog: boolean;
  readonly name: QualifiedName;
}

/** RESET is a SET with no value; with no entry either, it resets everything. */
export interface SetStatement {
  readonly kind: 'set' | 'reset';
  readonly entry: OptionEntry | undefined;
}

export interface CallStatement {
  readonly kind: 'call';
  readonly name: QualifiedName;
  readonly arguments: CommaList<Argument> | undefined;
}

export interface QueryStatement {
  readonly kind: 'query';
  readonly query: Query;
  /** False for EXPLAIN and CREATE VIEW, which start no job. */
  readonly runs: boolean;
  /** Set for CREATE VIEW and ALTER VIEW … AS. */
  readonly view: QualifiedName | undefined;
  readonly viewColumns?: NameList | undefined;
  readonly isTemporary?: boolean;
  readonly ifNotExists?: boolean;
}

export interface DropTable {
  readonly kind: 'drop-table';
  readonly name: QualifiedName;
}

/** It is plainly another database's, such as MySQL's or Doris's. */
export interface ForeignStatement {
  readonly kind: 'foreign';
  readonly createdTable: QualifiedName | undefined;
}

export interface OtherStatement {
  /** `too-long` is past a limit, and was not parsed. */
  readonly kind: 'begin-statement-set' | 'end' | 'too-long' | 'other';
}

export type StatementBody =
  | CreateTable
  | AlterTable
  | DropTable
  | CreateCatalog
  | Use
  | SetStatement
  | CallStatement
  | QueryStatement
  | ForeignStatement
  | OtherStatement;

/** A template's condition or loop. */
export interface Block {
  branchCount: number;
  /** Whether one of its branches is always kept. */
  hasElse: boolean;
}

/** One branch of a block. Statements in the same branch share the object. */
export interface Branch {
  readonly block: Block;
  readonly parent: Branch | undefined;
  readonly depth: number;
}

/** The span includes the semicolon. */
export interface StatementFrame extends Span {
  readonly hasSemicolon: boolean;
  /** The engine that alone takes this syntax. */
  readonly dialect: Dialect | undefined;
  /** Whether its own syntax is only Flink's or Spark's, and no other database's. */
  readonly isDistinctive?: boolean;
  /** Set if a template may leave it out. */
  readonly branch?: Branch | undefined;
  readonly parseErrors: readonly ParseError[];
  readonly forms?: readonly Form[];
  /** The offset at which reading first met text that it does not know, or missed some. */
  readonly unreadAt?: number | undefined;
}

export type Statement = StatementBody & StatementFrame;

/** A segment, and what the parser made of it. */
export interface ParsedSegment {
  readonly segment: Segment;
  readonly statements: readonly Statement[];
  /** Whether the other dialect would read some string or comment differently. */
  readonly dialectMatters: boolean;
  /** Whether it is parsed the same wherever it stands, whatever comes before and after it. */
  readonly isSelfContained: boolean;
  /** What it took from the budget. */
  readonly cost: { readonly tokens: number; readonly items: number };
}

export interface SqlFile {
  /** They follow each other with no gap. */
  readonly segments: readonly ParsedSegment[];
  /** Or a template's tag that is never closed. */
  readonly hasOpenQuote: boolean;
  /** Whether it has a template's condition or loop. */
  readonly hasDirectives: boolean;
  /** Whether parsing stopped at a limit before the end. */
  readonly isCutShort: boolean;
}
