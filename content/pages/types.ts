import type { BlockInput } from "#contracts/blocks.ts";
import type { ServiceFields } from "#contracts/pages.ts";

export interface PageFile {
  slug: string;
  title: string;
  description?: string;
  service?: Partial<ServiceFields>;
  blocks: BlockInput[];
}
