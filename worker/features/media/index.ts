export { mediaIn, readPictures } from "./pictures.ts";
export { mediaAdminRoutes } from "./routes.ts";
export { storeImage } from "./store-image.ts";
