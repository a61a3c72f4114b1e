// The part of `type-mismatch` that looks at what operators, functions and clauses are given.
import * as l10n from '@vscode/l10n';
import {
  categoryOf,
  isRefusedLate,
  refusesCast,
  refusesComparison,
  refusesMixing,
  type Category,
} from '../../script/query/compatibility';
import { functionName } from '../../script/query/functions';
import { conditionsIn } from '../../script/query/grouping';
import type { ResolvedQuery } from '../../script/query/model';
import { CONSTANT_PARAMETERS, PARAMETERS } from '../../script/query/parameters';
import { typeNamed } from '../../script/query/types';
import type { ColumnType } from '../../sql/data-types';
import { isOfUnknownWidth } from '../../sql/query/children';
import type { Cast, Expr, FunctionCall, Operation } from '../../sql/query/tree';
import { engineName, shown } from '../../wording/phrases';
import type { Report } from '../rule';
import { castFixes, shownType } from './casts';

const COMPARISONS = new Set(['=', '<>', '<', '<=', '>', '>=', '<=>', 'IS DISTINCT FROM', 'BETWEEN', 'IN']);
const EQUALITIES = new Set(['=', '<>', 'IS DISTINCT FROM']);
const CHOICES = new Set(['COALESCE', 'IFNULL', 'IF']);

export function* checkOperands(resolved: ResolvedQuery): Generator<Report> {
  const { values, selects, write, sources } = resolved;
  const checker = new Operands(resolved);
  const conditions = [...selects.keys()].flatMap(({ where, having, from }) => [where, having, ...conditionsIn(from)]);
  if (write && write.node.kind !== 'insert')
    conditions.push(write.node.kind === 'merge' ? write.node.on : write.node.where);
  for (const condition of conditions) yield* checker.condition(condition);
  for (const node of sources.keys()) {
    if (node.kind === 'lateral-view' || (node.kind === 'function' && resolved.engine === 'flink'))
      yield* checker.call(node.call);
  }
  for (const expression of values.keys()) yield* checker.expression(expression);
}

class Operands {
  constructor(private readonly resolved: ResolvedQuery) {}

  *expression(expression: Expr): Generator<Report> {
    if (expression.kind === 'call') {
      yield* this.call(expression);
    } else if (expression.kind === 'operation') {
      yield* this.operation(expression);
    } else if (expression.kind === 'case') {
      const { operand, branches, otherwise } = expression;
      for (const { when } of branches) yield* operand ? this.comparison(operand, when, true) : this.condition(when);
      yield* this.choice([...branches.map(({ result }) => result), ...(otherwise ? [otherwise] : [])]);
    } else if (expression.kind === 'cast' && (!expression.isTry || this.resolved.engine === 'flink')) {
      yield* this.rowCast(expression);
      yield* this.cast(expression, expression.operand, expression.type);
    }
  }

  private *cast(at: Expr, operand: Expr, to: ColumnType | undefined): Generator<Report> {
    const from = this.typeOf(operand);
    if (!refusesCast(from, to, this.resolved.engine)) return;
    yield {
      at,
      level: isRefusedLate(from, to, this.resolved.engine) ? 'warning' : 'error',
      message: l10n.t('The statement fails, because {0} cannot be cast to {1}.', shownType(from), shownType(to)),
    };
  }

  *condition(expression: Expr | undefined): Generator<Report> {
    const category = expression && this.categoryOf(expression);
    if (!expression || !category || category === 'boolean' || this.isBooleanText(category)) return;
    yield {
      at: expression,
      message: l10n.t(
        'The statement fails, because a condition is needed here, and this is {0}.',
        shownType(this.typeOf(expression)),
      ),
    };
  }

  *call(call: FunctionCall): Generator<Report> {
    const name = functionName(call);
    yield* this.arguments(name, call.arguments);
    if (CHOICES.has(name)) yield* this.choice(call.arguments.slice(name === 'IF' ? 1 : 0));
    const [rounded, unit] = call.arguments;
    // With a unit, these round a date or a time.
    if (
      /^(?:FLOOR|CEIL|CEILING)$/.test(name) &&
      rounded &&
      unit?.kind === 'keyword' &&
      this.categoryOf(rounded) !== 'string'
    )
      yield* this.arguments(name, [rounded], 'YEAR');
    const { engine } = this.resolved;
    const needsConstant = CONSTANT_PARAMETERS[engine].get(name);
    const variable =
      needsConstant && call.arguments.find((one, index) => needsConstant(index) && this.readsColumn(one));
    if (variable)
      yield {
        at: variable,
        message: l10n.t(
          'The statement fails, because {0} needs a constant here. Check the order of the arguments.',
          engineName(engine),
        ),
      };
  }

  private readsColumn(expression: Expr): boolean {
    if (expression.kind === 'name') return !!this.resolved.bindings.get(expression)?.source;
    return expression.kind === 'operation' && expression.operands.some((operand) => this.readsColumn(operand));
  }

  private *rowCast({ operand, type }: Cast): Generator<Report> {
    if (this.resolved.engine !== 'flink' || operand.kind !== 'operation' || operand.operator !== 'ROW') return;
    const [given, wanted] = [operand.operands.length, type?.name === 'ROW' ? type.children.length : 0];
    if (wanted === 0 || operand.operands.some(isOfUnknownWidth)) return;
    if (given === wanted) {
      for (const [index, field] of operand.operands.entries()) yield* this.cast(field, field, type?.children[index]);
      return;
    }
    yield {
      at: operand,
      message: l10n.t(
        'The statement fails, because the number of values here is {0}, but the number of fields in the type is {1}.',
        given,
        wanted,
      ),
    };
  }

  private *operation({ operator, operands }: Operation): Generator<Report> {
    const [first, ...others] = operands;
    if (operator === 'ARRAY') {
      yield* this.elements(operands);
    } else if (operator === 'MAP') {
      for (const side of [0, 1]) yield* this.elements(operands.filter((_, index) => index % 2 === side));
    } else if (first && COMPARISONS.has(operator)) {
      const isEquality = EQUALITIES.has(operator) || (operator === 'IN' && others[0]?.kind === 'subquery');
      // Spark finds one type for a whole list, and a string among them brings the others together.
      if (
        this.resolved.engine === 'spark' &&
        operator === 'IN' &&
        others.some((one) => (this.categoryOf(one) ?? 'string') === 'string')
      )
        return;
      for (const other of others) yield* this.comparison(first, other, isEquality);
    } else if (!/^(?:[-+*/%]|DIV)$/.test(operator) || operands.every((operand) => this.categoryOf(operand))) {
      yield* this.arguments(operator, operands, operator.replace(' ', '_'));
    } else if (
      first &&
      (operator === '+' || operator === '-') &&
      this.typeOf(others[0] ?? first)?.name === 'INTERVAL'
    ) {
      const category = this.categoryOf(first);
      if (category === 'number' || (category === 'string' && this.resolved.engine === 'flink'))
        yield {
          at: first,
          message: l10n.t(
            'The statement fails, because an interval needs a date or a time, and this is {0}.',
            shownType(this.typeOf(first)),
          ),
        };
    }
  }

  /** The elements of Flink's ARRAY[…], and the keys or the values of its MAP[…]. */
  private *elements(elements: readonly Expr[]): Generator<Report> {
    const { engine } = this.resolved;
    if (engine !== 'flink' || elements.some(({ kind }) => kind === 'unknown')) return;
    const first = elements.find((element) => this.categoryOf(element));
    if (!first) return;
    const wanted = this.typeOf(first);
    const odd = elements.find((element) => {
      const categories = [this.categoryOf(first), this.categoryOf(element)];
      return (
        (categories.includes('number') && categories.includes('string')) ||
        refusesMixing(wanted, this.typeOf(element), engine, 'choice')
      );
    });
    if (!odd) return;
    yield {
      at: odd,
      // Which types Flink brings together depends on its version.
      level: 'warning',
      message: l10n.t(
        'Flink needs one type here, but this is {0}, and an earlier value is {1}. Cast one of them.',
        shownType(this.typeOf(odd)),
        shownType(wanted),
      ),
    };
  }

  private *comparison(left: Expr, right: Expr, isEquality: boolean): Generator<Report> {
    const { engine } = this.resolved;
    const [a, b] = [this.typeOf(left), this.typeOf(right)];
    const categories = [this.categoryOf(left), this.categoryOf(right)];
    const isRefused = refusesComparison(a, b, engine);
    // Flink finds this only when it generates code, and it drops what the result does not need.
    const failsLate =
      engine === 'flink' && isEquality && categories.includes('number') && categories.includes('string');
    if (!isRefused && !failsLate) return;
    yield {
      at: right,
      level: isRefused ? 'error' : 'warning',
      message: l10n.t('The statement fails, because {0} cannot be compared with {1}.', shownType(a), shownType(b)),
      fixes: refusesCast(b, a, engine) || right.kind === 'subquery' ? [] : castFixes(right, a, engine),
    };
  }

  private *choice(branches: readonly Expr[]): Generator<Report> {
    const { engine } = this.resolved;
    if (engine === 'spark' && branches.some((one) => (this.categoryOf(one) ?? 'string') === 'string')) return;
    const first = branches.find((branch) => this.categoryOf(branch));
    const wanted = first && this.typeOf(first);
    const odd = branches.find((branch) => refusesMixing(wanted, this.typeOf(branch), engine, 'choice'));
    if (!odd) return;
    yield {
      at: odd,
      level: isRefusedLate(wanted, this.typeOf(odd), engine) ? 'warning' : 'error',
      message: l10n.t(
        'The statement fails, because this branch is {0}, and an earlier one is {1}. Give them the same type.',
        shownType(this.typeOf(odd)),
        shownType(wanted),
      ),
      fixes: refusesCast(this.typeOf(odd), wanted, engine) ? [] : castFixes(odd, wanted, engine),
    };
  }

  /** @param like The function whose parameters apply. */
  private *arguments(name: string, operands: readonly Expr[], like = name): Generator<Report> {
    const { engine } = this.resolved;
    const { takes = [], least = 0, most = 0 } = PARAMETERS[engine].get(like) ?? {};
    if (operands.length < least || operands.length > most || operands.some(({ kind }) => kind === 'unknown')) return;
    for (const [index, operand] of operands.entries()) {
      const taken = takes[Math.min(index, takes.length - 1)];
      const category = this.categoryOf(operand);
      if (!taken || !category || taken.includes(category) || (taken[0] === 'boolean' && this.isBooleanText(category)))
        continue;
      const cast = taken[0] === 'string' || (taken[0] === 'timestamp' && category !== 'number') ? taken[0] : undefined;
      const to = cast && typeNamed(cast.toUpperCase());
      yield {
        at: operand,
        message: l10n.t(
          "The statement fails, because '{0}' does not take {1} here.",
          shown(name),
          shownType(this.typeOf(operand)),
        ),
        fixes: refusesCast(this.typeOf(operand), to, engine) ? [] : castFixes(operand, to, engine),
      };
    }
  }

  /** In its ANSI mode, Spark reads a string as a truth value. */
  private isBooleanText(category: Category): boolean {
    return category === 'string' && this.resolved.engine === 'spark';
  }

  private typeOf(expression: Expr): ColumnType | undefined {
    return this.resolved.values.get(expression)?.type;
  }

  private categoryOf(expression: Expr): Category | undefined {
    return categoryOf(this.typeOf(expression), this.resolved.engine);
  }
}
