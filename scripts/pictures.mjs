// Redraws the PNG icons from public/icon.svg, and the share image and README's screenshot from the built site.
import { chromium } from '@playwright/test';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { serve } from '../bin/serve.mjs';
import { DIST } from '../bin/site.mjs';
import { launchOptions } from './browser.mjs';

const icon = await readFile('public/icon.svg', 'utf8');
const felt = /fill="(.+?)"/.exec(icon)[1];

// A phone cuts its own shape out of the last two, so they are filled to the corners and keep a margin.
const ICONS = [
  { name: '192', size: 192, margin: 0, background: 'none' },
  { name: '512', size: 512, margin: 0, background: 'none' },
  { name: 'maskable', size: 512, margin: 48, background: felt },
  { name: 'apple-touch', size: 180, margin: 4, background: felt },
];

/** Each is an address, and then the buttons to tap. */
const SCREENS = [
  ['learn/first-charleston/'],
  ['practice/?deal=maple'],
  ['search/?q=can+I+pass+a+joker'],
  ['counter/', 'Next', 'Next'],
];
const SETTLE_MS = 2000;

const SHARE_STYLE = `
  html { font-size: 26px }
  body { display: grid; grid-template-columns: 1fr 506px; gap: 44px; align-items: center; height: 630px; padding: 0 60px }
  h1 { font-size: 92px; line-height: 1.02 }
  p { font-size: 34px; line-height: 1.3; margin: 24px 0 36px }
  .faces { display: flex; gap: 10px }
  .faces .tile { width: 80px; height: auto }
  .table-top { width: 100% }`;

/** Runs in the home page. */
function composeShare(faces) {
  const table = document.querySelector('.hero').lastElementChild;
  const tiles = faces.map(
    (face) => `<svg class="tile" viewBox="0 0 60 80"><use href="tiles.svg#t-${face}"/></svg>`,
  );
  document.body.innerHTML = `<div><h1>Charleston Coach</h1>
    <p>Learn the Charleston of American Mahjong, and look up any rule.</p>
    <div class="faces">${tiles.join('')}</div></div>`;
  document.body.append(table);
}

const { url, server } = await serve(DIST, { port: 0 });
const browser = await chromium.launch(await launchOptions());
const page = await browser.newPage({ bypassCSP: true, reducedMotion: 'reduce', serviceWorkers: 'block' });

await mkdir('public/icons', { recursive: true });
for (const { name, size, margin, background } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="display: grid; margin: ${margin}px; background: ${background}">${icon}`,
  );
  await writeFile(`public/icons/${name}.png`, await page.screenshot({ omitBackground: true }));
}

await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(url, { waitUntil: 'networkidle' });
await page.addStyleTag({ content: SHARE_STYLE });
await page.evaluate(composeShare, ['1B', '5D', '3C', 'RD', 'F', 'J']);
await page.waitForFunction(() => document.querySelector('.faces use').getBBox().width > 0);
await writeFile('public/share.png', await page.screenshot());

const screens = [];
for (const [path, ...taps] of SCREENS) {
  const phone = await browser.newPage({
    viewport: { width: 390, height: 664 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await phone.goto(url + path, { waitUntil: 'networkidle' });
  for (const name of taps) await phone.getByRole('button', { name, exact: true }).click();
  await phone.waitForTimeout(SETTLE_MS);
  screens.push(
    `<img style="border-radius: 14px" src="data:image/png;base64,${(await phone.screenshot()).toString('base64')}">`,
  );
}
await page.goto('about:blank');
await page.setViewportSize({ width: screens.length * 406 + 16, height: 696 });
await page.setContent(
  `<body style="display: flex; gap: 16px; margin: 16px; background: #857c66">${screens.join('')}`,
);
await writeFile('docs/screenshot.png', await page.screenshot());

await browser.close();
server.close();
