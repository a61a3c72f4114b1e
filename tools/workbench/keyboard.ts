// Lets the editor suite press real keys. VS Code's `type` command would bypass the key bindings of Tab and Enter.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Page } from 'playwright-core';

export interface Keyboard {
  /** Takes a POST of a `KeyRequest`, and answers one without keys with the `Widgets` that show. */
  readonly address: string;
  attach(page: Page): void;
}

interface KeyRequest {
  /** Each a character, or a key's name such as `Tab`. */
  readonly keys?: readonly string[];
  /** Names the picture to take, if PAIMON_SQL_PICTURES names a folder. */
  readonly picture?: string;
  readonly readsPages?: boolean;
}

interface Widgets {
  /** The label of the item that Tab would accept. */
  readonly suggestion?: string | undefined;
  readonly hint?: string | undefined;
  /** The labels of the side bar's rows, each after the name of its icon. */
  readonly rows?: readonly string[];
  /** The focused element's class, and the text of the picker, the refactor preview and the webviews, if `readsPages`. */
  readonly pages?: string;
}

/** Just past VS Code's own timers, for asking after a key and for showing a list. A page's timers fire in order. */
const ASKING_MS = 15;
const SHOWING_MS = 110;

export async function serveKeyboard(): Promise<Keyboard> {
  let attach!: (page: Page) => void;
  const attached = new Promise<Page>((resolve) => (attach = resolve));
  const path = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (request.url !== path) return void response.writeHead(404).end();
    Promise.all([attached, json(request)])
      .then(([page, body]) => perform(page, body as KeyRequest))
      .then(
        (widgets) => response.end(JSON.stringify(widgets)),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, attach };
}

async function perform(page: Page, { keys, picture, readsPages }: KeyRequest): Promise<Widgets> {
  for (const key of keys ?? []) await page.keyboard.press(key);
  await page.evaluate(`new Promise((resolve) => setTimeout(resolve, ${keys ? ASKING_MS : SHOWING_MS}))`);
  const pages = readsPages ? `${await textOfDialogs(page)}\n${await textOfWebviews(page)}` : undefined;
  const folder = process.env.PAIMON_SQL_PICTURES;
  if (picture && folder) await page.screenshot({ path: join(folder, `${picture}.png`) });
  if (keys) return {};
  if (pages !== undefined) return { pages };
  const textOf = async (selector: string): Promise<string | undefined> =>
    (await page.locator(selector).allTextContents())[0]?.replaceAll('\u00a0', ' ');
  return {
    suggestion: await textOf('.suggest-widget.visible .monaco-list-row.focused .label-name'),
    hint: await textOf('.parameter-hints-widget.visible .signature'),
    rows: await page.locator('.sidebar .custom-view-tree-node-item').evaluateAll((rows) =>
      rows.map((row) => {
        const icon = /codicon-([\w-]+)/.exec(row.querySelector('.custom-view-tree-node-item-icon')?.className ?? '');
        return `${icon?.[1]} ${row.querySelector('.label-name')?.textContent}`;
      }),
    ),
  };
}

async function textOfWebviews(page: Page): Promise<string> {
  const read =
    '`${document.body.innerText} pictures shown: ${[...document.images].filter((one) => one.naturalWidth).length}`';
  const inner = page.frames().filter((frame) => frame.parentFrame()?.parentFrame());
  // A frame goes away when its page is replaced.
  return (await Promise.all(inner.map((frame) => frame.evaluate<string>(read).catch(() => '')))).join('\n');
}

async function textOfDialogs(page: Page): Promise<string> {
  // In one call, since the picker may close between two.
  const [question = ''] = await page
    .locator('.quick-input-box input:visible')
    .evaluateAll((inputs: { placeholder: string }[]) => inputs.map(({ placeholder }) => placeholder));
  const rows = await page.locator('.bulk-edit-panel .monaco-list-row:visible').allTextContents();
  const choices = await page.locator('.quick-input-list .monaco-list-row:visible').allTextContents();
  const focus = await page.evaluate<string>('document.activeElement.className');
  return `picker: ${question}\npreview: ${rows.join(' ')}\nchoices: ${choices.join('; ')}\nfocus: ${focus}`;
}
