export { asPictures, mediaIn, readPictures } from "./pictures.ts";
export { readAsPng, readImage } from "./read-image.ts";
export { mediaAdminRoutes } from "./routes.ts";
export { storeImage } from "./store-image.ts";
