import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const server = process.env.BATON_URL ?? "http://127.0.0.1:4740";

export default defineConfig({
  plugins: [react()],
  server: {
    proxy: {
      "/graphql": { target: server, ws: true },
      "/artifacts": server,
      "/uploads": server,
      "/oauth": server,
    },
  },
  build: {
    // The server embeds these files by name.
    rolldownOptions: {
      output: { entryFileNames: "console.js", assetFileNames: "console[extname]" },
    },
    license: { fileName: "LICENSES.md" },
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    assetsInlineLimit: 0,
    // These know light-dark().
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
});
