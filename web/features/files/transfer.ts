import { ApiError, refusal } from "#web/lib/api.ts";

const stalledMs = 120_000;

interface Transfer {
  url: string;
  /** With a file it is an upload. */
  file?: File;
  headers?: Record<string, string>;
  signal: AbortSignal;
  onProgress: (bytes: number) => void;
}

/** Not `fetch`, which cannot say how much of an upload has gone. */
export async function transfer({ url, file, headers = {}, signal, onProgress }: Transfer): Promise<Blob> {
  const request = new XMLHttpRequest();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watch = (bytes: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), stalledMs);
    onProgress(bytes);
  };
  request.open(file ? "POST" : "GET", url);
  request.responseType = "blob";
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  (file ? request.upload : request).addEventListener("progress", (event) =>
    watch((event as ProgressEvent).loaded),
  );
  signal.addEventListener("abort", () => request.abort());
  watch(0);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  clearTimeout(timer);
  const { status, response } = request;
  if (status >= 300) throw await refusal(new Response(response, { status }));
  if (status > 0) return response;
  if (signal.aborted) throw new Error("You cancelled it.");
  throw new ApiError(
    0,
    file
      ? "The upload broke off. If the file is not in the list, choose it again: it will not be added twice."
      : "The download broke off, so nothing was saved. Try again, and tell us if it keeps failing.",
    { unconfirmed: Boolean(file) },
  );
}
