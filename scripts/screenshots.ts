// Makes the pictures in docs/, and the installers' icon, from the built app and its sample campaign.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/support/browser';
import { ROOT, scratch, startServer } from '../test/support/process';

const home = scratch();
const server = await startServer(home);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const shoot = async (name: string) => {
    await page.mouse.move(640, 5);
    await page.waitForTimeout(500);
    await page.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`) });
  };

  await page.goto(server.url);
  await button('Try the sample campaign').click();
  await page.getByLabel('Say the spell').fill('throw a fireball at the bandit using the hearth, desperate');
  await shoot('table');

  await page.getByLabel('Say the spell').fill('fireball at the bandit, room, using the hearth, 2 harm');
  await page.getByLabel('Table dice').fill('6 3 2 4 1');
  await button(/^Cast$/).click();
  await shoot('result');
  await button(/^Undo$/).click();
  await page.getByText(/^Undone:/).waitFor();
  await page.getByText(/^Undone:/).waitFor({ state: 'hidden' });

  await button(/^Triggers/).click();
  await button(/^Advance to then$/).waitFor();
  await shoot('triggers');

  await button(/^Characters$/).click();
  await button(/^Mira/).click();
  await shoot('character');

  await button(/^Ledger$/).click();
  await button(/Trouble at the tavern/).click();
  await button(/Mira cast Shape Marrow Fog/).click();
  await shoot('ledger');

  await button(/^Rules$/).click();
  await shoot('rules');

  const { value: invited } = await server.call('phones.invite', { address: '127.0.0.1' });
  const phone = await browser.newPage({ viewport: { width: 360, height: 720 } });
  await phone.goto(invited.phones.invitation.url);
  await phone.getByRole('button', { name: 'Mira' }).click();
  await button(/^Table$/).click();
  await button('A phone asks').click();
  await button('Let Mira in').click();
  for (const name of ['Map', 'Fireball', 'Bandit', 'Tavern hearth'])
    await phone.getByRole('button', { name, exact: true }).click();
  await phone.waitForTimeout(1000);
  await phone.screenshot({ path: join(ROOT, 'docs', 'images', 'phone.png') });

  await page.goto('about:blank');
  await page.setViewportSize({ width: 1024, height: 1024 });
  await page.setContent(
    `<body style="margin: 0">${readFileSync(join(ROOT, 'src-renderer', 'icon.svg'), 'utf8')}`,
  );
  await page.screenshot({ path: join(ROOT, 'src-renderer', 'public', 'icon.png'), omitBackground: true });
} finally {
  await browser.close();
  await server.stop();
  rmSync(home, { recursive: true });
}
