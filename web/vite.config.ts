import { defineConfig } from "vite";

// Relative addresses let the folder be served from any path.
export default defineConfig({ base: "./", worker: { format: "es" } });
