export { hasTag, meets } from "./conditions.ts";
export { segmentRoutes } from "./routes.ts";
export { loadSegment } from "./segments.ts";
export { changeTag } from "./tags.ts";
