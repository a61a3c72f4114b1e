// A program's SQL need not run in the order of the text, and its other code changes tables too.
import type { ProgramContext } from '../hosts/sql-source';
import type { QualifiedName, Statement } from '../sql/syntax';
import type { Environment, Step, TablePath } from './model';
import type { ParsedPart } from './read-parts';
import type { Session } from './session';

/** Has the session forget each table whose state the text no longer shows. */
export class ProgramTables {
  /** The names that more than one function creates or alters. */
  private readonly varying = new Set<string>();
  private functionIndex = 0;
  private readonly ofFunction: TablePath[] = [];
  private readonly sinceMerge: TablePath[] = [];

  constructor(
    parsed: readonly ParsedPart[],
    private readonly session: Session,
  ) {
    const firstFunctions = new Map<string, number>();
    for (const { part, segments } of parsed) {
      if (!part.program) continue;
      for (const statement of segments.flatMap(({ statements }) => statements)) {
        const name = nameDefinedBy(statement)?.parts.at(-1)?.value;
        if (name === undefined) continue;
        const first = firstFunctions.get(name) ?? part.program.functionIndex;
        firstFunctions.set(name, first);
        if (first !== part.program.functionIndex) this.varying.add(name);
      }
    }
  }

  enter({ functionIndex, made, mergesSchema }: ProgramContext): void {
    const { session } = this;
    if (functionIndex !== this.functionIndex) for (const path of this.ofFunction.splice(0)) session.forget(path);
    this.functionIndex = functionIndex;
    // Such a write adds columns, and often names its table by a folder.
    if (mergesSchema) for (const path of this.sinceMerge.splice(0)) session.forget(path);
    for (const { name, isTemporary } of made) session.forget(session.pathOf(name), isTemporary ? 'foreign' : undefined);
  }

  note({ statement, subject, view }: Step): void {
    const path = nameDefinedBy(statement) && (view?.path ?? subject);
    if (!path) return;
    this.sinceMerge.push(path);
    if (this.varying.has(path.name)) this.ofFunction.push(path);
  }
}

/** A program that creates a table under a computed name may mean that one by any name, whatever other files define. */
export function environmentOf(parsed: readonly ParsedPart[], environment: Environment): Environment {
  const isComputed = (statement: Statement): boolean =>
    statement.kind === 'create-table' && !!statement.name.parts.at(-1)?.isUnknown;
  const createsAny = parsed.some(
    ({ part, segments }) => part.program && segments.some(({ statements }) => statements.some(isComputed)),
  );
  const { project } = environment;
  return createsAny && project ? { ...environment, project: { ...project, table: () => undefined } } : environment;
}

function nameDefinedBy(statement: Statement): QualifiedName | undefined {
  if (statement.kind === 'create-table' || statement.kind === 'alter-table') return statement.name;
  return statement.kind === 'query' ? statement.view : undefined;
}
