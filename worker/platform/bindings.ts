import type {
  D1Database,
  ImagesBinding,
  Queue,
  R2Bucket,
  RateLimit,
  SendEmail,
} from "@cloudflare/workers-types/index.ts";

/** The resources in wrangler.toml. Settings arrive beside them, and are read in settings.ts. */
export interface Bindings {
  /** The files of the build. The dev server has none. */
  ASSETS?: { fetch(request: Request): Promise<Response> };
  DB: D1Database;
  FILES: R2Bucket;
  IMAGES: ImagesBinding;
  SEARCH_LIMIT: RateLimit;
  URGENT: Queue<{ id: string }>;
  OUTBOX: Queue<{ id: string }>;
  BULK: Queue<{ id: string }>;
  WEBHOOKS: Queue<{ id: string }>;
  URGENT_WEBHOOKS: Queue<{ id: string }>;
  EMAIL: SendEmail;
  FORM_LIMIT: RateLimit;
  AUTH_LIMIT: RateLimit;
  TOOL_LIMIT: RateLimit;
  ASSISTANT_LIMIT: RateLimit;
  /** The part of Workers AI that we use. Its own types know only the models of their day, and ours is a setting. */
  AI?: {
    run(
      model: string,
      input: object,
      options: { signal: AbortSignal },
    ): Promise<ReadableStream<BufferSource>>;
  };
}
