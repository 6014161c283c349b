import { expect, test as base } from '@playwright/test';

/** Drills and deals draw a fresh code. Tests get the same ones on every run, so that a failure can be repeated. */
function fixFreshCodes() {
  let drawn = 0;
  crypto.getRandomValues = (numbers) => numbers.map(() => (drawn += 7919));
}

/** A test that is not about second taps need not wait after each first one: every press seems long after the last. */
function hideShields() {
  let pressedAt = 1e9;
  Object.defineProperty(UIEvent.prototype, 'timeStamp', { get: () => (pressedAt += 10_000) });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.tap-shield { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** Fails any test whose page logs an error, throws, or asks another origin for anything. */
export const test = base.extend({
  shields: [false, { option: true }],
  problems: [
    async ({ context, shields }, use) => {
      const problems = [];
      await context.addInitScript(fixFreshCodes);
      if (!shields) await context.addInitScript(hideShields);
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('weberror', (error) => problems.push(error.error().message));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1')
          problems.push(`Requested ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
