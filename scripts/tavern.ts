// Makes the sample's map from tavern.svg.
import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/support/browser';

const [width, height] = [1600, 1040];
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width, height } });
await page.setContent(
  `<body style="margin: 0">${readFileSync(join(import.meta.dirname, 'tavern.svg'), 'utf8')}`,
);
const session = await page.context().newCDPSession(page);
const { data: base64 } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
await browser.close();

const file = `${hash('sha256', Buffer.from(base64, 'base64'))}.webp`;
writeFileSync(
  join(import.meta.dirname, '..', 'src-main', 'campaign', 'sample', 'tavern.json'),
  `${JSON.stringify({ file, width, height, base64 }, null, 2)}\n`,
);
