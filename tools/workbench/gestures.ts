import { basename } from 'node:path';
import type { Locator, Page } from 'playwright-core';

const LIGHT_BULB_DELAY_MS = 2000;

/** The middle of the first place where the editor shows `text`, which must be on screen and within one line. */
async function pointAt(page: Page, text: string): Promise<[x: number, y: number]> {
  const line = page.locator('.editor-instance .view-line', { hasText: text }).first();
  const shown = ((await line.textContent()) ?? '').replaceAll('\u00a0', ' ');
  const middle = shown.indexOf(text) + Math.floor(text.length / 2);
  return line.evaluate((element, offset) => {
    const walker = element.ownerDocument.createTreeWalker(element, 4 /* text nodes */);
    while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
    const range = element.ownerDocument.createRange();
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    const { x, y, height } = range.getBoundingClientRect();
    return [x + 1, y + height / 2] as [number, number];
  }, middle);
}

async function clickText(page: Page, text: string): Promise<void> {
  await page.mouse.click(...(await pointAt(page, text)));
}

export async function openFile(page: Page, path: string): Promise<void> {
  await page.keyboard.press('Control+P');
  await page.locator('.quick-input-box input').fill(path);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: basename(path) }).click();
}

export async function hoverText(page: Page, text: string): Promise<void> {
  await page.mouse.move(...(await pointAt(page, text)), { steps: 3 });
  await page.waitForSelector('.monaco-hover:visible .hover-row');
}

export async function openFixMenu(page: Page, text: string): Promise<void> {
  await clickText(page, text);
  // A click makes VS Code ask for the light bulb a moment later, which cancels a request for the menu.
  await page.waitForTimeout(LIGHT_BULB_DELAY_MS);
  await page.keyboard.press('Control+.');
  await page.waitForSelector('.action-widget');
}

/** Clicks the lens on CREATE CATALOG, and accepts the location that it proposes. */
export async function connectByLens(page: Page): Promise<void> {
  await page.locator('.codelens-decoration a', { hasText: '…' }).click();
  await page.locator('.quick-input-box input').waitFor();
  await page.keyboard.press('Enter');
}

export function treeRow(page: Page, label: string): Locator {
  return page.locator('.sidebar .monaco-list-row', { has: page.getByText(label, { exact: true }) });
}

export async function waitForSquiggles(page: Page): Promise<void> {
  await page.waitForSelector('.squiggly-error, .squiggly-warning', { state: 'attached' });
}
