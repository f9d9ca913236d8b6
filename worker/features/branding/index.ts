export { loadLogo } from "./logo.ts";
export { shareImage } from "./routes.ts";
