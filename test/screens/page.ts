import { cleanup, fireEvent, render, screen } from '@testing-library/react';

/** Opens an island at an address, as a visit or a reload does. */
export function visit(island, address = location.href) {
  cleanup();
  history.replaceState(history.state, '', address);
  render(island);
}

export const tap = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const all = (selector) => [...document.querySelectorAll(selector)];
export const textOf = (selector) => document.querySelector(selector)?.textContent;
export const rackNames = () =>
  all('[aria-label="Your rack"] button').map((tile) =>
    tile.getAttribute('aria-label').replace(/, (new|suggested)/g, ''),
  );
export const verdict = () =>
  ['right', 'wrong'].find((result) => document.querySelector(`.verdict.${result}`)) ?? null;
