import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // A proxy may serve the page under any path.
  base: './',
  resolve: { conditions: ['gemfall-source', ...defaultClientConditions] },
  // The Content-Security-Policy admits no script from a data: URL, so nothing is inlined.
  build: { outDir: '../../dist/apps/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
