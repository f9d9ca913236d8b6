import { sampleWebinars } from "#content/webinars.ts";
import { dayIn } from "#contracts/days.ts";
import { slugify } from "#contracts/markdown.ts";
import { searchKey } from "#worker/platform/db/lists.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { firm } from "#worker/platform/site.ts";
import { webinars } from "./tables.ts";
import { hourOn } from "./timing.ts";

export function sampleWebinarStatements(db: Database, published: boolean): Statement[] {
  // Oldest first, so that the admin list shows them in order.
  const inOrder = sampleWebinars.toSorted((a, b) => a.daysFromNow - b.daysFromNow);
  return inOrder.map(({ daysFromNow, ...sample }) => {
    const day = dayIn(firm().timeZone, new Date(Date.now() + daysFromNow * 86_400_000));
    return db.insert(webinars).values({
      ...sample,
      slug: slugify(sample.title),
      searchKey: searchKey(sample.title, sample.presenter),
      startsAt: new Date(hourOn(day, 14, firm().timeZone)),
      recorded: daysFromNow < 0,
      illustrative: true,
      published,
    });
  });
}
