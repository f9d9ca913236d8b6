// Images on a site that is being left. Each colour is another file.
import { png } from "../images.ts";

export function createOldSite() {
  const asked = [];
  let isDown = false;
  const files = {
    "rack.png": () => png({ width: 64, height: 48, colour: 0x008080 }),
    "cover.png": () => png({ width: 64, height: 48, colour: 0x000080 }),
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
