import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { parseAddress, UNKNOWN_ORIGIN } from './src/build/address.ts';
import { readContent } from './src/build/content/read.ts';
import { ruleIdType } from './src/build/content/rule-ids.ts';
import { preloadScripts } from './src/build/preload.ts';
import { offlineCopy } from './src/build/offline-copy.ts';
import { parseEditUrl } from './src/build/repository.ts';
import { searchIndex } from './src/build/search/integration.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';

function orExit(read) {
  try {
    return read();
  } catch (error) {
    // Thrown from here, the message would be buried under Astro's stack trace.
    console.error(error.message);
    process.exit(1);
  }
}

const { origin, base } = orExit(() => parseAddress(process.env));
const editUrl = orExit(() => parseEditUrl(process.env));
const content = orExit(() => readContent(new URL('.', import.meta.url)));
const [{ blind, emptySeat, mush }] = content.club;

// Left alone, each small shared module is a request of its own, and on a slow line the requests cost more than the bytes.
const SHARED_CHUNKS = [
  {
    name: 'page',
    priority: 4,
    test: /src.browser.(links|notice|load-failures|display|second-tap|search-ahead|offline.register)\.ts|engine.hash|storage.key\.ts|preload-helper/,
  },
  { name: 'store', priority: 3, test: /src.browser.store\.ts|teaching.settings|storage.table-rules-link/ },
  {
    name: 'island',
    priority: 2,
    test: /node_modules.(react|react-dom|scheduler|@astrojs.react)\W|src.components.(ui.(Island|Failure|KeptPlace|Mark|RuleNote|Verdict|hooks|toggled|use-loaded|use-saved)|table.(Tile(Back)?\.|geometry))|engine.charleston.passes/,
  },
  {
    name: 'table',
    priority: 1,
    test: /components.(table.(Table|Rack|Printed)|hands-on.Tray)|teaching.(words|pass-slips)|charleston.pass-judge|engine.ruling/,
  },
  {
    name: 'exercise',
    priority: 0,
    test: /components.ui.(LinkFaults|Share|use-address|use-steady|ProgressLine)|storage.game-link|teaching.questions.plan/,
  },
  { name: 'matcher', priority: 0, test: /engine.card.(hands|matcher)\.ts|browser.own-cards/ },
];

// docs/hosting.md states these, and browser/load-failures.ts turns older browsers away from the exercises.
const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome110', 'firefox121'];
// The rules stay readable in browsers that are too old for the scripts.
const OLDEST_READERS = ['safari14', 'ios14', 'chrome90', 'firefox90'];

// Astro hands `build.target` to the workers, but fixes the pages' own scripts at `esnext`.
const clientTarget = {
  name: 'client-target',
  configEnvironment(name, { build }) {
    if (name === 'client') build.target = OLDEST_BROWSERS;
  },
};

export default defineConfig({
  site: origin ?? UNKNOWN_ORIGIN,
  base,
  trailingSlash: 'always',
  compressHTML: true,
  devToolbar: { enabled: false },
  // The offline copy lists what the others wrote, so it comes last.
  integrations: [
    mdx(),
    react(),
    ruleIdType(content),
    preloadScripts(),
    searchIndex(),
    sitemap(),
    offlineCopy(),
  ],
  markdown: { syntaxHighlight: false },
  vite: {
    plugins: [clientTarget],
    define: {
      'import.meta.env.CLUB_TABLE_RULES': JSON.stringify({ blind, emptySeat, mush }),
      'import.meta.env.SITE_ORIGIN': JSON.stringify(origin ?? ''),
      'import.meta.env.EDIT_URL': JSON.stringify(editUrl),
    },
    // XState's hooks bring a stand-in for a hook that React now has.
    resolve: { alias: [{ find: /^use-sync-external-store\/shim$/, replacement: 'react' }] },
    build: {
      // Inlined scripts and art could not be cached from page to page.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      target: OLDEST_BROWSERS,
      cssTarget: OLDEST_READERS,
      license: { fileName: 'licenses/libraries.txt' },
    },
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS } } } } },
    },
  },
  security: {
    csp: {
      directives: ["default-src 'self'", "base-uri 'none'", "form-action 'self'", "object-src 'none'"],
      // Pagefind runs as WebAssembly.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
});
