// Takes the pictures of the READMEs: English in the dark theme, Chinese in the light one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { ROOT } from '../folders';
import { connectByLens, hoverText, openFile, openFixMenu, treeRow, waitForSquiggles } from './gestures';
import { withWorkbench, type WorkbenchOptions } from './workbench';

const OPTIONS: WorkbenchOptions = {
  file: 'mistakes.sql',
  viewport: { width: 1280, height: 860 },
  settings: { 'workbench.activityBar.location': 'hidden', 'breadcrumbs.enabled': false },
};
/** Widgets fade in. */
const SETTLE_MS = 1000;

/** The example's table has an invalid merge engine, so its compaction is unknown and its page has no chart. */
const SOUND_TABLE = `-- paimon-sql: paimon=1.3 engine=flink-1.20
USE CATALOG lake;

CREATE TABLE bikes.trips (
  trip_id BIGINT,
  station STRING,
  fare DECIMAL(8, 2),
  PRIMARY KEY (trip_id) NOT ENFORCED
) WITH (
  'bucket' = '8',
  'snapshot.time-retained' = '2 h'
);
`;

async function photograph(suffix: string, look: WorkbenchOptions): Promise<void> {
  await withWorkbench({ ...OPTIONS, ...look }, async ({ page, folder }) => {
    async function capture(name: string): Promise<void> {
      const path = join(ROOT, 'docs/images', `${name}${suffix}.png`);
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path });
      await page.keyboard.press('Escape');
      console.log(path);
    }

    await waitForSquiggles(page);
    await page.keyboard.press('Control+B');
    await page.locator('.part.sidebar').waitFor({ state: 'hidden' });
    const lensOf = (buckets: number): Locator =>
      page.locator('.codelens-decoration a', { hasText: new RegExp(`·\\s${buckets}`) });
    await lensOf(4).waitFor();
    await hoverText(page, 'changelog-producer.lookup-wait');
    await capture('hover');

    writeFileSync(join(folder, 'trips.sql'), SOUND_TABLE);
    await openFile(page, join(folder, 'trips.sql'));
    await lensOf(8).click();
    await page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('svg').first().waitFor();
    await openFixMenu(page, 'time-retained');
    await capture('advisor');
  });
}

async function photographWarehouse(suffix: string, look: WorkbenchOptions): Promise<void> {
  const options = {
    file: 'live.sql',
    viewport: { width: 1440, height: 860 },
    settings: { 'breadcrumbs.enabled': false },
  };
  await withWorkbench({ ...options, ...look }, async ({ page }) => {
    await connectByLens(page);
    await treeRow(page, 'orders').locator('.codicon-warning, .codicon-error').waitFor();
    await treeRow(page, 'orders').locator('.monaco-tl-twistie').click();
    await treeRow(page, 'orders').locator('.label-name').click();
    await page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('svg').first().waitFor();
    await page.locator('.sidebar .monaco-list-row', { has: page.locator('.codicon-layers') }).click();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLE_MS);
    const path = join(ROOT, 'docs/images', `warehouse${suffix}.png`);
    await page.screenshot({ path });
    console.log(path);
  });
}

/** `npm run screenshots -- warehouse` takes only that scene. */
async function main(only: string | undefined): Promise<void> {
  for (const [name, scene] of Object.entries({ advisor: photograph, warehouse: photographWarehouse })) {
    if (only !== undefined && only !== name) continue;
    await scene('', { theme: 'dark' });
    await scene('.zh-cn', { theme: 'light', locale: 'zh-cn' });
  }
}

void main(process.argv[2]);
