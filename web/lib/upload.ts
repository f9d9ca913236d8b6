/** Request options that send a file as the whole body. One that the server would refuse is not sent at all. */
export function withinLimit(file: File, maxBytes: number, type = "application/octet-stream") {
  if (file.size > maxBytes)
    throw new Error(`That file is too large: the limit is ${maxBytes / 1024 / 1024} MB.`);
  return { init: { body: file }, headers: { "Content-Type": type } };
}

export const fileSize = (bytes: number): string =>
  bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
