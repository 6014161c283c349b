import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import { defineConfig } from 'astro/config';
import { searchIndex } from './src/search/integration.ts';

export default defineConfig({
  base: process.env.BASE_PATH ?? '/',
  trailingSlash: 'always',
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [mdx(), react(), searchIndex()],
  markdown: { syntaxHighlight: false },
  // Inlined scripts and art could not be cached from page to page.
  vite: { build: { assetsInlineLimit: 0 } },
  security: {
    csp: {
      directives: ["default-src 'self'", "base-uri 'none'", "form-action 'self'", "object-src 'none'"],
      // Pagefind runs as WebAssembly.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
});
