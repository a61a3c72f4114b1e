import { isPaimonOnlyKey, optionFact } from '../paimon/options';
import { NONE } from '../sql/kept';
import type { Release } from '../paimon/releases';
import type { Access, Option, OptionList, Script, Step } from '../script/model';
import { enginesIn, forgetQuery, resolveQuery } from '../script/query/resolve';
import { hasTooLongStatement, readsOtherSample } from '../script/steps';
import { resolveState } from '../script/table-schema';
import { releasesIn, soleEngine, type Targets } from '../script/target';
import { Findings, MAX_FINDINGS, Overflow, type Finding } from './findings';
import { listenersOf, type Listeners } from './listeners';
import type { Hooks, Report, Rule, RuleContext, SuppressionUsage } from './rule';
import { SuppressionIndex } from './suppression-index';
import { atView } from './views';
import type { FindingCache } from './finding-cache';

export interface RuleRun {
  readonly findings: Finding[];
  readonly isCutShort: boolean;
  /** The first error that each failing rule threw. */
  readonly failures: ReadonlyMap<string, unknown>;
}

/**
 * Runs rules over a script. A rule that throws loses only its own findings.
 * @param cache What the same rules found in earlier versions of the script.
 */
export function runRules(
  script: Script,
  rules: readonly Rule[],
  isOff: (id: string) => boolean = () => false,
  cache?: FindingCache,
): RuleRun {
  return new Runner(script, rules, isOff, cache).run();
}

class Context implements RuleContext {
  rule: Rule | undefined;
  readonly releases: readonly Release[];

  constructor(
    readonly script: Script,
    readonly step: Step,
    readonly targets: Targets,
    private readonly possible: Targets,
    private readonly findings: Findings,
    private readonly view?: Access,
  ) {
    this.releases = releasesIn(targets);
  }

  report(report: Report): void {
    const placed = this.view ? atView(report, this.view.reference.name) : report;
    if (this.rule) this.findings.add(this.rule, placed, this.targets, this.possible);
  }
}

class Runner {
  private readonly suppressionIndex: SuppressionIndex;
  private readonly findings: Findings;
  private readonly failures = new Map<string, unknown>();
  private readonly listeners: Listeners;

  constructor(
    private readonly script: Script,
    private readonly rules: readonly Rule[],
    private readonly isOff: (id: string) => boolean,
    private readonly cache: FindingCache | undefined,
  ) {
    this.listeners = listenersOf(rules.filter(({ id }) => !isOff(id)));
    this.suppressionIndex = new SuppressionIndex(script.suppressions);
    this.findings = new Findings(this.suppressionIndex, script.layout);
  }

  run(): RuleRun {
    const { steps } = this.script;
    for (let index = 0, step = steps[0]; step && !this.isFull; step = steps[++index])
      this.checkCached(step, steps[index + 1]);
    for (const { rule } of this.listeners.of('onScript')) {
      const contextOf = (step: Step): Context =>
        Object.assign(this.context(step, step.targets, step.targets), { rule });
      try {
        rule.onScript?.(this.script, contextOf);
      } catch (error) {
        this.fail(rule, error);
      }
    }
    this.findings.settle();
    this.checkSuppressions();
    const findings = this.findings.inOrder();
    return { findings: findings.slice(0, MAX_FINDINGS), isCutShort: this.isFull, failures: this.failures };
  }

  private checkSuppressions(): void {
    const {
      steps: [first],
      suppressions,
    } = this.script;
    // A comment may be meant for what was not read.
    if (!first || this.isFull || this.script.isCutShort || hasTooLongStatement(this.script)) return;
    const ruleIds = new Set(this.rules.map(({ id }) => id));
    const hasRun = (id: string): boolean => ruleIds.has(id) && !this.isOff(id) && !this.failures.has(id);
    const usage: SuppressionUsage = {
      ruleIds,
      isUnused: (name) =>
        hasRun(name.value) && !this.suppressionIndex.used.has(name) && name.value !== 'unused-suppression',
    };
    const context = this.context(first, first.targets, first.targets);
    for (const suppression of suppressions) {
      if (this.isFull) break;
      this.each('onSuppression', suppression, context, usage);
    }
    this.findings.settle();
  }

  private get isFull(): boolean {
    return this.findings.isFull;
  }

  private checkCached(step: Step, next: Step | undefined): void {
    const known = this.cache?.get(step, next);
    if (known && this.findings.hasRoomFor(known.findings) && this.findings.hasAll(known.repeats))
      return this.findings.adopt(known.findings);
    this.check(step);
    if (step.query) forgetQuery(step.query, !!step.view);
    const { places, repeats } = this.findings;
    const found = this.findings.settle();
    if (!this.isFull && this.failures.size === 0)
      this.cache?.set(step, { findings: found, repeats: repeats.length > 0 ? repeats : NONE, next }, places);
  }

  private check(step: Step): void {
    const { call, targets } = step;
    // A target that cannot make a call at all fails anyway, so it does not lower the level of the findings on its arguments.
    const possible = call?.targets ?? targets;
    if (step.owner === 'paimon') {
      const context = this.context(step, targets, targets);
      this.each('onStatement', step, context);
      this.checkQuery(step);
      const command = call?.command;
      if (command) this.each('onCommand', command, context);
      else if (call) this.each('onCall', call, context);
      for (const binding of call?.bindings ?? []) {
        const narrowed = this.context(step, binding.targets, possible);
        this.each('onBinding', binding, narrowed);
      }
    }
    for (const list of step.optionLists) {
      if (this.isFull) return;
      if (list.owner === 'paimon') this.checkList(list, this.context(step, list.targets, possible));
    }
    for (const state of step.tableStates) {
      if (this.isFull) return;
      const context = this.context(step, state.targets, possible);
      if (state.table.owner === 'paimon') {
        const resolved = resolveState(state, context.releases);
        this.each('onTable', state, context, resolved, this.listeners.ofTable(resolved.keys));
      } else if (state.table.catalog.kind === 'paimon' && state.cause === 'create') {
        this.each('onForeignTable', state, context);
      }
    }
    for (const access of step.accesses) {
      if (this.isFull) return;
      if (access.table.owner !== 'paimon') continue;
      const context = this.context(step, targets, targets);
      this.each('onAccess', access, context);
    }
    if (step.statement.kind === 'query' && !step.statement.runs) return;
    for (const access of step.viewAccesses) {
      if (this.isFull) return;
      if (access.table.owner !== 'paimon') continue;
      this.each('onViewAccess', access, new Context(this.script, step, targets, targets, this.findings, access.via));
    }
  }

  private checkQuery(step: Step): void {
    const { query, statement, targets } = step;
    if (!query || query.settings.hasOtherRules || statement.parseErrors.length > 0) return;
    if (readsOtherSample(this.script, step)) return;
    for (const engine of enginesIn(targets)) {
      const own = soleEngine(targets) ? targets : targets.filter((target) => target.engine === engine);
      this.each('onQuery', resolveQuery(query, engine), this.context(step, own, targets));
    }
  }

  private checkList(list: OptionList, context: Context): void {
    this.each('onOptionList', list, context);
    for (const option of list.options) {
      if (this.isFull) return;
      if (option.key.isUnknown || (list.mayBeForeign && isSharedWithOthers(option))) continue;
      this.each('onOption', option, context, list, this.listeners.ofOption(option));
    }
  }

  private each<Name extends Exclude<keyof Hooks, 'onScript'>>(
    name: Name,
    subject: Parameters<Hooks[Name]>[0],
    context: Context,
    extra?: Parameters<Hooks[Name]>[2],
    listeners = this.listeners.of(name),
  ): void {
    for (const { rule, hook } of listeners) {
      context.rule = rule;
      try {
        hook(subject, context, extra);
      } catch (error) {
        this.fail(rule, error);
      }
    }
  }

  private fail(rule: Rule, error: unknown): void {
    this.findings.dropUnfinished(rule);
    if (!(error instanceof Overflow) && !this.failures.has(rule.id)) this.failures.set(rule.id, error);
  }

  private context(step: Step, targets: Targets, possible: Targets): Context {
    return new Context(this.script, step, targets, possible, this.findings);
  }
}

function isSharedWithOthers({ key, scope }: Option): boolean {
  return optionFact(scope, key.value) !== undefined && !isPaimonOnlyKey(key.value);
}
