import { lineBreakOf } from '../edits/layout';
import { StepResults } from '../rules/step-results';
import type { Environment, Script } from '../script/model';
import { Rereader } from '../script/rereading/rereader';

/** What one version of an open SQL document leaves for the next. Reading a version spoils the analysis of the last. */
export class History {
  results = new StepResults();
  private readonly rereader = new Rereader();
  private lineBreak = '';

  read(text: string, environment: Environment): Script {
    // Fixes follow the document's line ends.
    const lineBreak = lineBreakOf(text);
    if (lineBreak !== this.lineBreak) this.results = new StepResults();
    this.lineBreak = lineBreak;
    return this.rereader.read(text, environment);
  }
}
