// What a browser has and jsdom lacks. Layout, taps and workers are left to the browser tests.
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';
import { CONTENT } from '../content.ts';

const nothing = () => {};
const material = { written: CONTENT.questions, card: CONTENT.practiceCard, typesByRule: {}, shortRules: {} };

Object.assign(globalThis, {
  matchMedia: () => ({ matches: false, addEventListener: nothing, removeEventListener: nothing }),
  scrollBy: nothing,
  findFailureCause: async () => 'connection',
  fetch: async (path) => (path.endsWith('material.json') ? Response.json(material) : Response.error()),
  Worker: class {
    postMessage = nothing;
    terminate = nothing;
  },
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
});
Element.prototype.scrollIntoView = nothing;
Element.prototype.getAnimations = () => [];
Element.prototype.animate = nothing;
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};

afterEach(() => {
  cleanup();
  localStorage.clear();
  history.replaceState(null, '', '/');
});
