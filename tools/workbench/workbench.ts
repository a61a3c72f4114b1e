import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { ROOT } from '../folders';
import { VSIX } from '../vsix';
import { startCodeServer, type CodeServer } from './code-server';
import { findProgram } from './install';

export interface WorkbenchOptions {
  /** The workbench opens a copy of this folder; examples/ by default. */
  folder?: string;
  /** A file of that folder to open. */
  file?: string;
  theme?: 'dark' | 'light';
  locale?: 'zh-cn';
  /** Opens the folder in Restricted Mode. */
  isUntrusted?: boolean;
  settings?: Record<string, unknown>;
  viewport?: { width: number; height: number };
  /** An extension whose `index.js` VS Code runs as a test suite. */
  suite?: string;
}

export interface Workbench {
  page: Page;
  /** The copy that is open. */
  folder: string;
  /** Settles with the suite's exit status, if there is a suite. */
  suiteStatus: Promise<number>;
}

const THEMES = { dark: 'Default Dark Modern', light: 'Default Light Modern' };
const WORKBENCH_CHATTER =
  /^(Resolv\w+ connection token|Creating a socket|Creation of workbench|(Ignoring fetching|Updating) additional)/;
const PATIENCE_MS = 90_000;

export const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'security.workspace.trust.startupPrompt': 'never',
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'telemetry.telemetryLevel': 'off',
  'extensions.ignoreRecommendations': true,
  'remote.autoForwardPorts': false,
};

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Opens real VS Code in headless Chromium with the packaged extension, runs `use`, and leaves nothing behind. */
export async function withWorkbench<T>(
  options: WorkbenchOptions,
  use: (workbench: Workbench) => Promise<T>,
): Promise<T> {
  const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
  const temporary = mkdtempSync(join(tmpdir(), 'paimon-sql-'));
  const folder = join(temporary, 'examples');
  let server: CodeServer | undefined;
  let browser: Browser | undefined;
  const cleanUp = (): void => {
    server?.stop();
    rmSync(temporary, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', cleanUp);
  try {
    cpSync(options.folder ?? join(ROOT, 'examples'), folder, { recursive: true });
    browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
    server = await startCodeServer({
      folder: join(temporary, 'profile'),
      vsix: VSIX,
      settings: { ...QUIET_SETTINGS, 'workbench.colorTheme': THEMES[options.theme ?? 'dark'], ...options.settings },
      locale: options.locale,
      isUntrusted: options.isUntrusted,
    });
    const page = await browser.newPage({ viewport: options.viewport ?? { width: 1280, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const { suiteStatus } = await listenToSuite(page);
    await page.request.post(`http://${server.host}/login`, { form: { password: server.password }, maxRedirects: 0 });
    await page.goto(addressOf(server.host, folder, options));
    await page.waitForSelector(options.file ? '.monaco-editor .view-line' : '.monaco-workbench');
    return await use({ page, folder, suiteStatus });
  } finally {
    await browser?.close();
    process.off('exit', cleanUp);
    cleanUp();
  }
}

/** VS Code for the web reports a test run through these two functions. */
async function listenToSuite(page: Page): Promise<Pick<Workbench, 'suiteStatus'>> {
  let finish: (status: number) => void;
  const suiteStatus = new Promise<number>((resolve) => (finish = resolve));
  await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
    if (!WORKBENCH_CHATTER.test(String(args[0]))) console.log(...args);
  });
  await page.exposeFunction('codeAutomationExit', (status: number) => finish(status));
  page.on('close', () => finish(1)).on('crash', () => finish(1));
  return { suiteStatus };
}

function addressOf(host: string, folder: string, { file, suite }: WorkbenchOptions): string {
  const remote = (...path: string[]): string => `vscode-remote://${host}${join(...path)}`;
  const payload = [];
  if (file) payload.push(['openFile', remote(folder, file)]);
  if (suite)
    payload.push(['extensionDevelopmentPath', remote(suite)], ['extensionTestsPath', remote(suite, 'index.js')]);
  return `http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(payload) }).toString()}`;
}
