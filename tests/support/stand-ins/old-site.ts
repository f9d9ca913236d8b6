// Images on a site that is being left. Each colour is another file.
import { Resvg } from "@resvg/resvg-js";

const png = (colour) =>
  new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48"><rect width="64" height="48" fill="${colour}"/></svg>`,
    { font: { loadSystemFonts: false } },
  )
    .render()
    .asPng();

export function createOldSite() {
  const asked = [];
  let isDown = false;
  const files = {
    "rack.png": () => png("teal"),
    "cover.png": () => png("navy"),
    "page.png": () => "<!doctype html><title>Not an image</title>",
    "huge.png": () => Buffer.alloc(11 * 1024 * 1024),
  };
  const served = Object.entries(files).map(([name, body]) => [
    `GET /uploads/${name}`,
    (_, response) => {
      asked.push(name);
      if (isDown) return { status: 503 };
      // Written apart, so that no Content-Length is sent.
      response.write(body());
      response.end();
    },
  ]);
  return {
    routes: {
      ...Object.fromEntries(served),
      "GET /uploads/moved.png": () => ({ status: 302, headers: { Location: "cover.png" } }),
      "GET /uploads/circle.png": () => ({ status: 302, headers: { Location: "circle.png" } }),
      "GET /state": () => ({ json: asked }),
      "PUT /down": ({ json }) => {
        isDown = json;
        return { json: {} };
      },
    },
  };
}
