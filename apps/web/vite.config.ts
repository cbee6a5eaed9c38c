import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

export default defineConfig({
  plugins: [react()],
  resolve: {
    // Siblings come from source, so the pages build alone and reload when a package changes.
    alias: [
      { find: "./library.cjs", replacement: `${packages}/policy-core/src/expressions/library.browser.ts` },
      { find: /^@rulebench\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@rulebench\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  build: {
    // The content security policy takes no font from a data: URL.
    assetsInlineLimit: 0,
    // React, the router and the components that every page uses come to about 700 kB.
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
  },
  server: {
    proxy: {
      "^/(api|mcp|docs|\\.well-known)([/?]|$)": { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` },
    },
  },
});
